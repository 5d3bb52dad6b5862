// Drives web/runtimes in the built page, through a script that only the tests have.
import { resolve } from "node:path";
import { bundleScript } from "../../wasm/toolchain/parts/scripts.ts";

const judge = {
  id: "",
  function: "",
  fileStem: "",
  parameters: [],
  form: { cells: "numbers", startName: "" },
  answer: { isNumber: true },
};
export const judges = {
  plain: judge,
  files: { ...judge, fileStem: "gravity" },
  lists: { ...judge, id: "leetcode-1", function: "shortestPath", parameters: [{ fixed: false }] },
  strings: { ...judge, function: "solution", form: { ...judge.form, cells: "strings" } },
};

let script: Promise<string>;

/** Gives the open page `self.runtimes`. */
export async function addRuntimes(page) {
  script ??= bundleScript(resolve("tests/browser/runtimes-entry.ts"));
  await page.evaluate(`${await script}\nself.runtimes = exported; undefined`);
}

/** Prepares a program, and makes the calls: `["run", input, limits]` and the like. */
export function attempt(page, language, source, calls, judge = judges.plain) {
  return page.evaluate(
    (given) => self.runtimes.attempt(...given),
    [{ language, source, judge }, calls],
  );
}

/** Checks for one language. Each gives the first call's result, or the compile errors. */
export function checksOf(page, language) {
  const one =
    (call) =>
    async (source, input = "2 3\n", judge = judges.plain, limits = {}) => {
      const { errors, results } = await attempt(
        page,
        language,
        source,
        [[call, input, limits]],
        judge,
      );
      return errors ?? results[0];
    };
  return { run: one("run"), record: one("record") };
}
