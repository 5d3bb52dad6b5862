// A problem's rules, input, output and limits, all put together from what the core knows of it.
import type { Core } from "../../../../wasm/facade/core.ts";
import type { JudgeInfo } from "../../../../wasm/facade/types.ts";
import { lacksSize } from "../../../../wasm/languages/judge-form.ts";
import { checkWords } from "../../../i18n/check.ts";
import { code } from "../../../i18n/code.ts";
import { isWall, sameCell } from "../../../model/grid-map.ts";
import type { Puzzle } from "../../../puzzles/puzzle.ts";
import { Rules } from "../../../puzzles/Rules.tsx";
import { useSession } from "../../../session/session.ts";
import { Sentence } from "./recording/Sentence.tsx";

/** What each sign in the samples stands for. */
function legendOf(judge: JudgeInfo, puzzle: Puzzle, core: Core): string[] {
  const words = checkWords().statement;
  const meanings = new Map<string, string>();
  if (judge.form.wall) meanings.set(judge.form.wall, puzzle.words.legend.wall ?? words.signs.wall);
  for (const map of core.lab.samples(judge.id)) {
    const signs = [...core.signs(map).replaceAll("\n", "")];
    const ends = [map.start, map.goal].map(({ row, col }) => signs[row * map.cols + col]);
    for (const [at, sign] of signs.entries()) {
      const cell = { row: Math.floor(at / map.cols), col: at % map.cols };
      const kind = puzzle.kinds[map.kinds[at] ?? -1];
      const isOnlyAtEnds =
        signs.filter((other) => other === sign).length <= ends.filter((end) => end === sign).length;
      const end = sameCell(cell, map.start) ? "start" : "goal";
      if (isWall(map, cell) || meanings.has(sign)) continue;
      if (isOnlyAtEnds && !puzzle.fixedEnds && !map.kinds[at] && judge.answer.asks !== "regions")
        meanings.set(sign, words.signs[ends[0] === ends[1] ? "end" : end]);
      else
        meanings.set(
          sign,
          kind
            ? puzzle.words.kind(kind)
            : words.signs[judge.answer.asks === "regions" ? "counted" : "open"],
        );
    }
  }
  // A digit's cost, or a colour's letter, explains itself.
  const isPlain = ([sign, meaning]: [string, string]) =>
    meaning === sign || (/\d/.test(sign) && meaning.endsWith(sign));
  return [...meanings]
    .filter((entry) => !isPlain(entry))
    .sort()
    .map(([sign, meaning]) => `${code(sign)} ${meaning}`);
}

function inputOf(judge: JudgeInfo, puzzle: Puzzle, core: Core): (string | false)[] {
  const words = checkWords().statement;
  const { header, footer, cells, cases, argument, startName, firstIndex } = judge.form;
  const names = [...header, ...footer].flatMap((line) => line.split(" "));
  const given = puzzle.parameters
    .filter((_, at) => judge.parameters[at]?.fixed === false)
    .map(({ name }) => name);
  const call = `${judge.function}(${[argument, startName, ...given].filter(Boolean).join(", ")})`;
  const hasSigns = !["points", "rectangles", "none"].includes(cells) && !puzzle.numbers;
  const legend = hasSigns ? legendOf(judge, puzzle, core) : [];
  return [
    judge.function !== "" && words.call(code(call)),
    cases !== "one" && words.cases[cases],
    header.length > 0 && words.header(header.map(code)),
    lacksSize(judge) && words.noSize(cells === "spaced"),
    names.includes("n") && words.side(code("n")),
    cells !== "none" && !lacksSize(judge) && words.cells[cells],
    puzzle.hasFloors && words.floors(judge.form.partsFloors),
    legend.length > 0 && words.legend(legend.join(", ")),
    footer.length > 0 && words.footer(footer.map(code)),
    startName !== "" && words.startArgument(code(startName)),
    (names.includes("start_r") || startName !== "") && words.firstIndex(firstIndex),
    names.includes("start_facing") && words.facings(puzzle.numberedFacings),
  ];
}

function outputOf({ answer, adds, function: name }: JudgeInfo, puzzle: Puzzle): (string | false)[] {
  const words = checkWords().statement;
  const blanks = Object.entries(words.blanks).filter(([blank]) =>
    answer.text.includes(`{${blank}}`),
  );
  const isBare = blanks.length === 1 && answer.text === `{${blanks[0]?.[0]}}`;
  const meanings = blanks.map(([blank, meaning]) => {
    // Among heights the regions depend on a level, which the rules explain.
    const isTheQuestion = blank === "cost" || (blank === "count" && puzzle.numbers);
    const countsCells = adds > 0 && puzzle.exit !== "off_edge";
    const asked = countsCells
      ? words.cellsOnRoute
      : `${words.blanks.cost} (${puzzle.words.question})`;
    return [blank, isTheQuestion ? asked : meaning] as const;
  });
  return [
    isBare
      ? words.bare(meanings[0]?.[1] ?? "", name !== "")
      : words.lines(answer.text.split("/").map(code)),
    ...(isBare ? [] : meanings.map(([blank, meaning]) => words.blank(code(`{${blank}}`), meaning))),
    answer.asks !== "regions" &&
      answer.asks !== "distances" &&
      words.noWay(code(answer.noWay || "-1")),
  ];
}

function limitsOf(judge: JudgeInfo, puzzle: Puzzle): (string | false | undefined)[] {
  const words = checkWords().statement;
  const budget = puzzle.parameters[0]?.name === "k" && judge.parameters[0];
  return [
    puzzle.line
      ? words.numbers(puzzle.line.first, puzzle.line.most)
      : words.sides(judge.leastSide, judge.side),
    judge.mostCells > 0 && words.mostCells(judge.mostCells),
    puzzle.numbers && words.numbers(puzzle.numbers.least, puzzle.numbers.most),
    budget && words.budget(code("k"), budget.least, budget.most),
    judge.seconds > 0 && words.allows(judge.seconds, judge.megabytes),
  ];
}

export function Statement({ judge }: { judge: JudgeInfo }) {
  const session = useSession();
  const puzzle = session.puzzle.value;
  const words = checkWords().statement;
  const [sample] = judge.samples;
  const parts = [
    [words.input, inputOf(judge, puzzle, session.localCore)],
    [words.output, outputOf(judge, puzzle)],
    [words.limits, limitsOf(judge, puzzle)],
  ] as const;
  return (
    <>
      <Rules puzzle={puzzle} />
      {parts.map(([title, sentences]) => (
        <section key={title}>
          <h2 class="eyebrow">{title}</h2>
          <p>
            <Sentence text={sentences.filter(Boolean).join(" ")} />
          </p>
        </section>
      ))}
      {sample && (
        <section class="sample">
          <h2 class="eyebrow">{words.sample}</h2>
          <pre class="snippet mono">{sample.input}</pre>
          <pre class="snippet mono">{sample.output}</pre>
        </section>
      )}
    </>
  );
}
