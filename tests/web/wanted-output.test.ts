import { expect, test } from "vitest";
import { describeWanted } from "../../web/modes/debug/check/describe-result.ts";

const cases = { output: "Escaped in 1 minute(s).\nTrapped!\n", takesAnyRoute: false };

test.each([
  ["", "line 1 of the answer, which is “*Escaped in 1 minute(s).*”."],
  ["Escaped in 1 minute(s). Trapped\n", "line 2 of the answer, which is “*Trapped!*”."],
  ["Escaped in 1 minute(s).\n\nTrapped!!\n", "line 2 "],
  ["Escaped in 1 minute(s).\nTrapped!\nTrapped!\n", "nothing after the answer's 2 lines"],
])("of several lines, the first that %j gets wrong is named", (printed, said) => {
  expect(describeWanted(printed, cases)).toContain(said);
});

test("a route is not held to the one that was found", () => {
  const wanted = (output) => describeWanted("YES\n2\nDD\n", { output, takesAnyRoute: true });
  expect(wanted("YES\n2\nRD\n")).toContain("*RD* or any other route");
  expect(wanted("NO\n")).toBe("The whole output should be “*NO*”.");
});

test("an output that a link may have cut is not blamed where it ends", () => {
  const test = { output: "1\n".repeat(1000), takesAnyRoute: false };
  expect(describeWanted("1 \n".repeat(700).slice(0, 2000), test)).toContain("first line is");
});
