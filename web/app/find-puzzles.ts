import type { JudgeId, JudgeInfo } from "../../wasm/facade/types.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";

export interface Found {
  puzzle: Puzzle;
  /** Set if it was a judge's number or title that matched. */
  judge?: JudgeId;
}

/** Each puzzle that is no variant, followed by its variants. */
export const familiesOf = (puzzles: readonly Puzzle[]): [Puzzle, ...Puzzle[]][] =>
  puzzles
    .filter(({ family }) => !family)
    .map((first) => [first, ...puzzles.filter(({ family }) => family === first.name)]);

/** The judges as a learner should meet them. Gravity and laser lead the list, but need 0-1 BFS. */
export function pathThrough(puzzles: readonly Puzzle[]): JudgeInfo[] {
  const indexOf = (wanted: string) => puzzles.findIndex(({ name }) => name === wanted);
  const [first, taught] = [indexOf("maze"), indexOf("walls") + 1];
  const path = [
    ...puzzles.slice(first, taught),
    ...puzzles.slice(0, first),
    ...puzzles.slice(taught),
  ];
  return path.flatMap(({ judges }) => judges);
}

/** The first that has not passed: after the open judge if that has passed, or else from the start. */
export function nextJudge(
  puzzles: readonly Puzzle[],
  hasPassed: (id: JudgeId) => boolean,
  open: JudgeId,
): JudgeInfo | undefined {
  const path = pathThrough(puzzles);
  const from = hasPassed(open) ? path.findIndex(({ id }) => id === open) + 1 : 0;
  return [...path.slice(from), ...path].find(({ id }) => !hasPassed(id));
}

/** Korean titles are spaced in many ways, and a number is often written "백준 2206번". */
const plain = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/백준|baekjoon/, "boj")
    .replace("프로그래머스", "programmers")
    .replace("리트코드", "leetcode")
    .replace(/(\d)번|[^\p{L}\d* ]/gu, "$1 ");

/** In either language. Whole names and numbers come first, and then the order is the given one. */
export function findPuzzles(puzzles: readonly Puzzle[], query: string): Found[] {
  const terms = plain(query).split(" ");
  const joined = (text: string) => plain(text).replaceAll(" ", "");
  function score(texts: string[]): number {
    const all = texts.map(joined);
    if (all.includes(terms.join(""))) return 3;
    if (all.some((text) => text.includes(terms.join("")))) return 2;
    return terms.every((term) => all.join(" ").includes(term)) ? 1 : 0;
  }
  const scored = puzzles.flatMap((puzzle) => {
    const wordings = Object.values(puzzle.wording);
    const own = score([puzzle.name, ...wordings.flatMap(({ name, teaches }) => [name, teaches])]);
    let best: Found & { score: number } = { puzzle, score: own };
    for (const { id, title } of puzzle.judges) {
      const ofJudge = score([id, id.replace(/\D/g, ""), title.en, title.ko]);
      if (ofJudge > best.score || (ofJudge === 3 && !best.judge))
        best = { puzzle, judge: id, score: ofJudge };
    }
    return best.score > 0 ? best : [];
  });
  return scored.sort((a, b) => b.score - a.score);
}
