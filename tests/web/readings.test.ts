import { expect, test } from "vitest";
import { findPuzzles, nextJudge, pathThrough } from "../../web/app/find-puzzles.ts";
import { puzzlesOf } from "../../web/puzzles/registry.ts";
import { createReader } from "../../web/solver/readings.ts";
import { core } from "../support/core.ts";
import { referees } from "../support/referees/index.ts";

const { readWhole, readTyped } = createReader(core);
const judges = core.catalogue.puzzles.flatMap((puzzle) => puzzle.judges.map(({ id }) => id));
const generated = (puzzle) =>
  core.generate({ puzzle, rows: 7, cols: 7, shape: "scatter", seed: 3 }).map;

test("a judge's own text stays with it, and from any other is read as it or offers it", () => {
  for (const meant of judges) {
    const map = generated(meant);
    const text = core.write(map);
    expect(readWhole(text, meant)).toMatchObject({ opened: { map }, others: [] });
    expect(readTyped(text, meant).opened.map).toEqual(map);
    // The other judges are never guessed: see the next test.
    for (const open of referees[meant] ? [] : judges) {
      const { opened, others } = readWhole(text, open);
      // Two judges may write a map alike, and then the open one is taken at its word.
      const isOpenOnes =
        opened.map.judge === open && (referees[open] || core.write(opened.map) === text);
      if (!isOpenOnes) expect([opened.map.judge, ...others], `under ${open}`).toContain(meant);
    }
  }
});

test("a text with signs of its own is recognised, and a grid's header is no number line", () => {
  for (const meant of ["boj-4179", "boj-7576", "boj-10026", "cses-1193", "boj-13460"])
    expect(readWhole(core.write(generated(meant)), "boj-5827").opened.map.judge).toBe(meant);
  for (const meant of ["boj-5827", "boj-2178", "boj-4179"]) {
    const text = core.write(generated(meant));
    expect(readWhole(text, "boj-1697").opened.map.rows).toBe(7);
    expect(() => core.read(text, "boj-1697")).toThrow(
      expect.objectContaining({ code: "wrong_puzzle" }),
    );
  }
});

// biome-ignore format: a case a line
test.each([
  ["a grid with no header", "010\n110", "boj-2206", "boj-2206", undefined],
  ["a header the other way round", "2 3\n010\n110", "boj-1261", "boj-1261", "boj-2206"],
  ["a K in the header", "2 3 2\n010\n110", "boj-2206", "boj-14442", "boj-1600"],
  ["a K among the arguments", "grid = [[0,1],[1,0]], k = 2", "boj-1261", "leetcode-1293", "boj-1600"],
  ["a K on its own line", "2\n3 2\n0 1 0\n1 1 0", "boj-5827", "boj-1600", "boj-1261"],
  ["corners of 1", "2 3\n100\n111", "boj-1261", "boj-2178", "boj-4485"],
  ["a lone side", "2\n1 1\n1 1\n0", "boj-5827", "boj-2665", "boj-4485"],
  ["a map with a line that the open judge reads", "[1, #]\n[., .]\n[0, #]", "boj-4485", "boj-1194", undefined],
  ["a text that is not recognised", "1 2\n01\n", "boj-5827", "boj-1194", undefined],
])("%s", (_, text, open, chosen, offered) => {
  const { opened, others } = readWhole(text, open);
  expect(opened.map.judge).toBe(chosen);
  expect(others[0]).toBe(offered);
});

test("a broken map is not taken for a number line", () => {
  expect(() => readWhole("3 2\n011\n1x0", "boj-1261")).toThrow("Line 3, column 2");
  expect(() => readWhole("3 2\n011\n1x0", "boj-1697")).toThrow("Line 3, column 2");
});

test("a link keeps its own judge", () => {
  const map = generated("boj-14442");
  for (const read of [readWhole, readTyped])
    expect(read(`#map=${core.encode(map)}`, "boj-2206").opened.map).toEqual(map);
});

test("the picker finds every judge by number and by either title", () => {
  const puzzles = puzzlesOf(core.catalogue);
  const first = (query) => findPuzzles(puzzles, query)[0];
  for (const { id, label, title } of puzzles.flatMap((puzzle) => puzzle.judges)) {
    for (const query of [id, label]) expect(first(query).judge, query).toBe(id);
    // Two sites have a problem 1926, and BOJ 5427 has the title of BOJ 4179.
    for (const query of [id.split("-")[1], ...(id === "boj-5427" ? [] : [title.en, title.ko])])
      expect(
        findPuzzles(puzzles, query)
          .slice(0, 2)
          .map(({ judge }) => judge),
        query,
      ).toContain(id);
  }
  for (const puzzle of puzzles)
    for (const { name } of Object.values(puzzle.wording))
      expect(first(name)).toMatchObject({ puzzle: { name: puzzle.name } });
  expect(first("백준 2206번").judge).toBe("boj-2206");
  expect(first("벽부수고").judge).toBe("boj-2206");
  expect(first("zelda green").judge).toBe("boj-4485");
  expect(findPuzzles(puzzles, " ").map(({ puzzle }) => puzzle)).toEqual(puzzles);
  expect(findPuzzles(puzzles, "99999")).toEqual([]);
});

test("the path has every judge once, and meets an idea before what builds on it", () => {
  const puzzles = puzzlesOf(core.catalogue);
  const path = pathThrough(puzzles).map(({ id }) => id);
  expect([...path].sort()).toEqual(
    puzzles.flatMap(({ judges }) => judges.map(({ id }) => id)).sort(),
  );
  const landmarks = [2178, 2667, 7576, 7569, 4179, 2206, 1261, 6087, 2151, 4485].map(
    (n) => `boj-${n}`,
  );
  expect(path.filter((id) => landmarks.includes(id))).toEqual(landmarks);

  const next = (passed, open) => nextJudge(puzzles, (id) => passed.includes(id), open)?.id;
  expect(next([], "boj-5827")).toBe("boj-2178");
  expect(next(["boj-7576"], "boj-7576")).toBe("leetcode-994");
  expect(next(["boj-2178"], "boj-7576")).toBe("programmers-1844");
  expect(next(path.slice(1), path.at(-1))).toBe("boj-2178");
  expect(next(path, "boj-2178")).toBeUndefined();
});
