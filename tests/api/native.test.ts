import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { core } from "../support/core.ts";
import { gravitySample } from "../support/maps.ts";

test("WebAssembly makes the same maps, links, answers and routes as the native build", () => {
  const { puzzles, shapes } = core.catalogue;
  const recipes = puzzles.flatMap(({ name, judges }) =>
    Array.from({ length: judges[0].isPlainRoute ? 40 : 12 }, (_, seed) => ({
      puzzle: name,
      rows: seed < 2 && judges[0].isPlainRoute ? 129 : 1 + (seed % 11),
      cols: seed < 2 && judges[0].isPlainRoute ? 127 : 2 + (seed % 17),
      shape: shapes[seed % shapes.length],
      seed: seed * 35_000_000,
    })),
  );
  const input = recipes
    .map((r) => `${r.puzzle} ${r.rows} ${r.cols} ${shapes.indexOf(r.shape)} ${r.seed}\n`)
    .join("");
  const native = execFileSync("build/quick/tests/core/flipbeam-twin", {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 26,
  });

  const ours = recipes.map((recipe) => {
    const { map } = core.generate(recipe);
    const { cost, route } = core.solve(map);
    return [core.encode(map), cost ?? -1, ...route].join(" ");
  });
  expect(ours).toEqual(native.trim().split("\n"));
});

test("the example judge program answers, and refuses a bad map", () => {
  const judge = (input) =>
    spawnSync("build/quick/core/flipbeam-judge", { input, encoding: "utf8" });
  expect(judge(gravitySample)).toMatchObject({ status: 0, stdout: "3\n" });
  expect(judge("Cx\n#D")).toMatchObject({ status: 2, stderr: "1:2: bad_cell\n" });
});
