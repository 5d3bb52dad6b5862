// The page's Java is our own translator, so faulty programs must go wrong in it just as in the JDK.
import { readdirSync, readFileSync } from "node:fs";
import { Code } from "../../wasm/languages/edits/code.ts";
import { slips } from "../../wasm/languages/edits/slips.ts";
import { statements } from "../../wasm/languages/edits/statements.ts";
import { grammar } from "../../wasm/languages/java/grammar.ts";
import { parser } from "../../wasm/languages/java/syntax.ts";
import { withChanges } from "../../wasm/sandbox/changes.ts";
import { core } from "../support/core.ts";
import { nativeJava } from "../support/java.ts";
import { expect, test } from "./app.ts";
import { addRuntimes, attempt } from "./runtimes.ts";

test.describe.configure({ timeout: 900_000 });

const count = 72;

/** The same ones every time, from all over the list. */
function mutantsOf(source) {
  const code = new Code(source, parser, grammar.parts);
  const edits = [...slips(code, grammar, "01#"), ...statements(code, grammar)];
  const likely = edits.filter(({ oddness }) => oddness < 4);
  return Array.from({ length: Math.min(count, likely.length) }, (_, at) => {
    return likely[(at * 7919) % likely.length].changes;
  });
}

/** Each mutant is built alone, and also runs as a variant of the one build that a fix is sought in. */
async function runInPage({ sources, mutants, inputs }) {
  const { prepareProgram } = self.runtimes;
  const variants = await (await prepareProgram("java", { source: sources[0] })).program.vary(
    mutants,
  );
  const limits = { steps: 3e5, seconds: 20, secondsPerStep: 0, megabytes: 256, fileStem: "" };
  const [runs, joined] = [mutants.map(() => []), mutants.map(() => [])];
  for (const [at, source] of sources.entries()) {
    const { program } = await prepareProgram("java", { source });
    for (const input of program ? inputs : []) {
      runs[at].push(await program.run({ ...limits, input }));
      joined[at].push(await variants.run(at, { ...limits, input }));
    }
    program?.close();
  }
  return { runs, joined };
}

for (const file of readdirSync("tests/java/solutions"))
  test(`mutants of ${file} end as they do in the JDK @slow`, async ({ app, page }, {
    outputDir,
  }) => {
    const source = readFileSync(`tests/java/solutions/${file}`, "utf8");
    const judge = file.replace(".java", "");
    const maps = [3, 40, 90, 150, 220].map((index) => core.lab.randomTrial(judge, 1, index));
    const inputs = maps.map((map) => core.lab.trialTexts(map).input);
    const mutants = [[], ...mutantsOf(source)];
    const sources = mutants.map((changes) => withChanges(source, changes));
    const native = nativeJava(sources, outputDir);

    await app.open();
    await addRuntimes(page);
    for (const [at, line] of native.errorLines.entries())
      if (line > 0)
        expect((await attempt(page, "java", sources[at], [])).errors?.[0].line, sources[at]).toBe(
          line,
        );

    const { runs, joined } = await page.evaluate(runInPage, { sources, mutants, inputs });
    expect(runs[0].map(({ output }) => output)).toEqual(
      maps.map((map) => core.lab.trialTexts(map).output),
    );
    // The JDK would never finish the endless ones.
    const ending = [...runs.keys()].filter(
      (at) => native.errorLines[at] === 0 && runs[at].every(({ ending }) => ending === "exited"),
    );
    // An error in one variant of the joined build can take a sound neighbour with it.
    const leftOut = ending.filter((at) => joined[at][0].status === "compile");
    const expected = native.run(ending, inputs);
    for (const [place, at] of ending.entries()) {
      const seen = runs[at].map(({ status, line, output }) => ({ status, line, output }));
      expect(seen, sources[at]).toEqual(expected[place]);
      const outcomes = (some) => some.map(({ status, output }) => ({ status, output }));
      if (!leftOut.includes(at)) expect(outcomes(joined[at]), sources[at]).toEqual(outcomes(seen));
    }
    expect(leftOut.length).toBeLessThan(ending.length / 10);
    const crashing = expected.filter((own) => own.some(({ status }) => status !== 0));
    expect(ending.length).toBeGreaterThan(mutants.length / 2);
    expect(crashing.length).toBeGreaterThan(0);
  });
