import { expect, test } from "vitest";
import { markOfCheck } from "../../web/sets/mark-program.ts";

const failure = { test: { map: {}, input: "", noWay: "-1" }, run: { output: "" } };

test.each([
  ["passed", { verdict: "ok", obstacles: [] }],
  ["unjudged", { verdict: "unjudged", obstacles: ["stack"] }],
  ["unjudged", { verdict: "unjudged", obstacles: ["stopped"] }],
  ["failed", { verdict: "timeout", obstacles: ["stack"], failure }],
])("a program is %s by the report %j", (verdict, report) => {
  expect(markOfCheck({ outcome: { kind: "judged", report } }).verdict).toBe(verdict);
});

test("a check that was stopped gives no mark", () => {
  expect(markOfCheck({ outcome: { kind: "stopped" } })).toBeUndefined();
});
