// How strong the tests are: the share of right programs' faulty mutants that they catch.
import { table } from "../measure.ts";
import { solutionsIn } from "../mutants/run.ts";
import { type Score, scorer, statementOf } from "../mutants/score.ts";
import { freshCore } from "../subjects.ts";

const otherInputs = 10_000;
const groups = { tuned: "tests/solutions", "held out": "tests/solutions/held-out" };

function cellsOf(scores: Score[]): (string | number)[] {
  const sum = (of: (score: Score) => number) => scores.reduce((all, one) => all + of(one), 0);
  const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(2)}%`;
  const caught = sum((score) => score.caught);
  const faulty = caught + sum((score) => score.missed.length);
  const easy = sum((score) => score.caughtBySamples);
  const shares = [share(caught, faulty), faulty - easy, share(caught - easy, faulty - easy)];
  return [scores.length, sum((score) => score.mutants), faulty, caught, ...shares];
}

export async function mutants(): Promise<void> {
  const { subject: core } = await freshCore();
  const row = table(
    "judge",
    "programs",
    "mutants",
    "faulty",
    "caught",
    "share",
    "faulty, but pass the samples",
    "share of those",
  );
  const results: { group: string; score: Score; name: string }[] = [];
  for (const judge of core.catalogue.puzzles.flatMap(({ judges }) => judges).filter(statementOf)) {
    const scoreOf = scorer(core, judge, otherInputs);
    const own = Object.entries(groups).flatMap(([group, folder]) =>
      solutionsIn(`${folder}/${judge.puzzle}.js`).map(({ name, source }) => ({
        group,
        name: `${judge.id} ${name}`,
        score: scoreOf(source),
      })),
    );
    row(judge.id, ...cellsOf(own.map(({ score }) => score)));
    results.push(...own);
  }
  for (const group of Object.keys(groups))
    row(`**${group}**`, ...cellsOf(results.flatMap((it) => (it.group === group ? it.score : []))));
  console.log();
  for (const { name, score } of results)
    for (const change of score.missed) console.log(`- Missed: ${name}, ${change}`);
}
