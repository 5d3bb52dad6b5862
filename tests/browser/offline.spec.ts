import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { App, expect, test } from "./app.ts";
import { examples, verdictOn } from "./checking.ts";

test.use({ serviceWorkers: "allow" });

/** A host that can be switched off, and whose files can be replaced. */
async function host() {
  const state = { isUp: true, edit: (_path, text) => text };
  const server = createServer((request, response) => {
    const path = request.url.replace("/course/", "dist/").replace("beam.html", "index.html");
    if (!state.isUp) return request.socket.destroy();
    if (!existsSync(path)) return response.writeHead(404).end("Not Flipbeam");
    const type = path.endsWith(".js") ? "text/javascript" : "text/html";
    const headers = { "content-type": type, "cache-control": "no-store" };
    response.writeHead(200, headers).end(state.edit(path, readFileSync(path, "utf8")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const folder = `http://127.0.0.1:${server.address().port}/course/`;
  return { state, server, folder, address: `${folder}beam.html` };
}

const kept = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
  });

test("after one visit it works with no network, and a new release still arrives @slow", async ({
  page,
}) => {
  test.setTimeout(240_000);
  const { state, server, folder, address } = await host();
  const app = new App(page, address);
  const wrong = examples.wrong("laser", "python");
  const check = async () => {
    await page.goto("about:blank");
    await page.goto(`${address}#judge=laser&mode=debug`);
    await app.board.waitFor();
    expect(await verdictOn(app, wrong)).toMatchObject({ verdict: "wrong" });
    await page.getByTestId("my-array").first().waitFor();
  };
  await check();
  await expect.poll(() => kept(page)).toContain(address);
  state.isUp = false;
  await check();

  state.isUp = true;
  state.edit = (path, text) =>
    path.endsWith("offline.js")
      ? text.replaceAll('"pyodide-', '"newer-')
      : text.replace("<head>", "<head><meta name=newer>");
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator("meta[name=newer]")).toHaveCount(1);
  await expect.poll(async () => String(await kept(page))).not.toContain("pyodide-");

  // The host's other pages are none of its business.
  await page.goto(`${folder}other.html`);
  expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  server.close();
});
