import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { commandPath, flipbeam } from "../support/command.ts";

test("with no command it serves the page, and nothing else, on loopback", async () => {
  const server = spawn(process.execPath, [commandPath, "--no-open", "--port", "0"]);
  onTestFinished(() => void server.kill());
  const [said] = await once(server.stdout, "data");
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(said);

  expect(await (await fetch(address)).text()).toBe(readFileSync("dist/index.html", "utf8"));
  expect((await fetch(`${address}core.wasm`)).status).toBe(404);
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
  expect(flipbeam(["--no-open", "--port", port])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("in use"),
  });
});
