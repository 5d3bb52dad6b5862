import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { App, expect, test } from "./app.ts";
import { examples, verdictOn } from "./checking.ts";
import { addRuntimes, attempt, checksOf, judges } from "./runtimes.ts";

const sum = "(text) => String(text).trim().split(/\\s+/).reduce((a, b) => a + +b, 0)";

test("JavaScript runs as it does in Node", async ({ app, page }) => {
  await app.open();
  await addRuntimes(page);
  const { run } = checksOf(page, "javascript");
  const reader = 'require("readline").createInterface({ input: process.stdin })';
  for (const source of [
    'console.log(sum(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "x")))',
    'import fs, { readFileSync as read } from "node:fs"\nfs.writeFileSync("gravity.out", sum(read(0, "utf8")) + "\\n"); console.log("noise")',
    `const all = []; ${reader}.on("line", (l) => all.push(l)).on("close", () => { console.log(sum(all.join(" "))); process.exit(); console.log(1) })`,
    `(async () => { for await (const line of ${reader}) console.log("%d",\u00a0sum(line)) })()`,
    'let all = ""; process.stdin.on("data", (d) => all += d); process.stdin.on("end", () => process.stdout.write(sum(all) + "\\n"))',
  ])
    expect(
      await run(`const sum = ${sum};\n${source}`, "2 3\n", judges.files),
      source,
    ).toMatchObject({
      status: 0,
      output: "5\n",
    });

  const method =
    "var shortestPath = function (grid, k) {\nconsole.log(grid);\nconst q = new MinPriorityQueue((x) => x[0]);\nfor (const x of [k, 9, 8]) q.enqueue([x]);\nreturn q.dequeue()[0] + grid[1][0] }";
  expect(await run(method, "grid = [[0,1],[1,0]], k = 4\n", judges.lists)).toMatchObject({
    output: "5\n",
  });

  const supplied =
    "var shortestPath = (grid, k) => new PriorityQueue((a, b) => a - b, [9, k]).pop() + _.sum(new Deque(grid).popBack());";
  expect(await run(supplied, "grid = [[0,1],[1,0]], k = 4\n", judges.lists)).toMatchObject({
    output: "5\n",
  });
  const { status, unsupported } = await run('require("lodash")');
  expect([status, unsupported]).toEqual(["Error", undefined]);
  expect(await run('\nrequire("fs").readFileSync("input.txt")')).toMatchObject({
    line: 2,
    strayFile: "input.txt",
  });

  const foreign = 'const { range } = require("node:vm");';
  expect(await run(`${foreign} console.log(5)`)).toMatchObject({ status: 0, output: "5\n" });
  expect(await run(`${foreign} range(5)`)).toMatchObject({ unsupported: "library" });

  expect(await run("let a;\nlet b = ;")).toEqual([
    { line: 2, column: 9, message: "Unexpected token" },
  ]);
  expect(await run("const a = [];\n\na[1][2] = 0")).toMatchObject({ status: "TypeError", line: 3 });
  expect(await run("(async () => {\nawait 0;\nnull.x })()")).toMatchObject({
    status: "TypeError",
    line: 3,
  });
  expect(await run("for (;;)\nconsole.log(1)")).toMatchObject({ ending: "flooded", line: 2 });
  expect(await run("\nconst f = (n) => f(n + 1) + 1; f(0)")).toMatchObject({
    ending: "stack",
    line: 2,
  });
  const deep = `let turns = 0
const sum = (n, by = 1) => (n ? n + sum(n - by) : 0)
function fall(n) {
  if (!n) throw new RangeError("floor")
  turns++
  try { fall(n - 1) } finally { turns++ }
}
const counter = { total: 0, count() { const down = (n) => { this.total++; if (n) down(n - 1) }; down(2e5) } }
counter.count()
console.log(sum(3e5), counter.total)
try { fall(1e5) } catch ({ message }) { console.log(message, turns) }
const crash = function (n) {
  return n ? crash(n - 1) : null.x }
crash(1e5)`;
  expect(await run(deep, " ".repeat(5000))).toMatchObject({
    output: "45000150000 200001\nfloor 200000\n",
    status: "TypeError",
    line: 13,
  });
  expect(await run('function f() { "use strict"; return this }\nconsole.log(f())')).toMatchObject({
    output: "undefined\n",
  });

  const moody = `const text = require("fs").readFileSync(0, "utf8");
    while (text === "loop");
    if (text === "stuck") /(a+)+b/.test("a".repeat(99));
    runs = (globalThis.runs ?? 0) + 1; console.log(runs)`;
  const calls = [
    ["run", ""],
    ["run", ""],
    ["run", "loop", { steps: 1e5 }],
    ["run", "stuck", { seconds: 0.1 }],
    ["run", ""],
  ];
  expect((await attempt(page, "javascript", moody, calls)).results).toMatchObject([
    { output: "1\n" },
    { output: "1\n" },
    { ending: "timeout", line: 2 },
    { ending: "timeout" },
    { output: "1\n" },
  ]);
});

test("JavaScript's steps are counted, and its memory is capped", async ({ app, page }) => {
  await app.open();
  await addRuntimes(page);
  const { run } = checksOf(page, "javascript");
  const { steps } = await run("const f = (n) => n;\nfor (let i = 0; i < 5e5; i++) f(i)");
  expect(Math.abs(steps - 1e6)).toBeLessThan(3000);
  const stubborn =
    "function f() {\n  for (let i = 0; i < 9; i++);\n}\nwhile (true) {\n  try { for (const _ of [1]) f() } catch {}\n}";
  expect(await run(stubborn, "", judges.plain, { steps: 1e5 })).toMatchObject({
    ending: "timeout",
    line: 4,
  });

  const limits = { megabytes: 100 };
  for (const source of [
    "const q = [];\nfor (;;) q.push(Array(1e5).fill(0))",
    "const q = [];\nfor (let i = 0; ; i++) q.push([i, i, i])",
    "const seen = new Set();\nfor (let i = 0; ; i++) seen.add(i)",
    "const q = { head: {} }; q.tail = q.head;\nfor (;;) q.tail = q.tail.next = { at: [1, 2] }",
    "\nArray.from({ length: 1e4 }, () => new Int32Array(1e5).fill(1))",
  ])
    expect(await run(source, "", judges.plain, limits), source).toMatchObject({
      ending: "memory",
      line: 2,
    });
  // What is shared, thrown away or never written is not held.
  for (const source of [
    "const row = Array(1e5).fill(0), q = [];\nfor (let i = 0; i < 1e6; i++) q.push([i, row])",
    "let row;\nfor (let i = 0; i < 1e3; i++) row = Array(1e5).fill(row?.length)",
    "const q = new Int32Array(1e8);\nfor (let i = 0; i < 1e8; i++) q[i % 9] = i",
  ])
    expect(await run(source, "", judges.plain, limits), source).toMatchObject({ ending: "exited" });
});

test("JavaScript is recorded, without a function's own tests", async ({ app, page }) => {
  await app.open("C./#D");
  await addRuntimes(page);
  const { record } = checksOf(page, "javascript");
  const withOwnTest = `function shortestPath(grid, k) {
  const q = []
  q.push([0, k])
  return q.shift()[1]
}
shortestPath([[0]], 9)`;
  const recorded = await record(withOwnTest, "grid = [[0]], k = 4", judges.lists);
  expect(recorded).toMatchObject({ output: "4\n", isCut: false });
  expect(recorded.events).toEqual([
    "1 set grid ((0))",
    "1 set k 4",
    "2 set q ()",
    "3 push q[0] (0, 4)",
  ]);
  const stopped = await record("const q = [0];\nfor (;;) q.push(q.shift())", "", judges.plain, {
    steps: 1e5,
  });
  expect(stopped).toMatchObject({ ending: "timeout", line: 2, isCut: true });
});

test("a program reaches neither a server nor storage", async ({ page, site }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on(
    "connection",
    () => connections++,
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${server.address().port}/`;
  await page.goto(site);
  await addRuntimes(page);
  const source = `const to = "${address}";
    const refused = (attempt) => { try { attempt(); return false } catch { return true } };
    fetch(to, { mode: "no-cors" }).catch(() => {});
    refused(() => new WebSocket(to.replace("http", "ws")));
    refused(() => new EventSource(to));
    console.log(origin, [
      () => { const request = new XMLHttpRequest(); request.open("GET", to, false); request.send() },
      () => importScripts(to),
      () => importScripts("${site}parts/none.js"),
      () => indexedDB.open("maps"),
      () => caches.open("maps"),
      () => localStorage.length,
    ].map(refused).join())`;
  const { results } = await attempt(page, "javascript", source, [
    ["run", ""],
    ["run", ""],
  ]);
  expect(results[1].output).toBe("null true,true,true,true,true,true\n");
  await fetch(address);
  server.close();
  expect(connections).toBe(1);
});

test("a program is checked from file://", async ({ page }) => {
  const app = new App(page, pathToFileURL(resolve("dist/index.html")).href);
  await app.open("C./#D");
  const found = await verdictOn(app, examples.wrong("gravity", "javascript"));
  expect(found).toMatchObject({ verdict: "wrong", mistakes: "visited_by_cell" });
});

test("a runtime that cannot be fetched is called missing, and is tried again", async ({
  app,
  page,
}) => {
  await page.route("**/parts/engine-*", (route) => route.abort());
  await app.open("C./#D");
  await app.paste(examples.wrong("gravity", "javascript"));
  await expect(page.getByText("needs the folder “parts”")).toBeVisible();
  await page.unrouteAll();
  await app.click("Check");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-verdict", "wrong", {
    timeout: 45_000,
  });
});

test("a program that assigns to a built-in name spoils neither its report nor its next run", async ({
  app,
  page,
}) => {
  await app.open();
  await addRuntimes(page);
  const source = "console.log(Number('7'), new Map().size);\nNumber = Map = 0;\nnull.x;";
  const twice = [0, 1].map(() => ["run", ""]);
  expect((await attempt(page, "javascript", source, twice)).results).toMatchObject(
    twice.map(() => ({ output: "7 0\n", status: "TypeError", line: 3 })),
  );
});
