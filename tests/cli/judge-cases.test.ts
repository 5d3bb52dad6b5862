// FLIPBEAM_CASES names a folder with a subfolder for each puzzle or judge, holding NAME.in and NAME.out.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { flipbeam } from "../support/command.ts";
import { core } from "../support/core.ts";

const root = process.env.FLIPBEAM_CASES;

describe.skipIf(!root)("judge cases", () => {
  const cases = core.catalogue.puzzles
    .flatMap(({ name, judges }) => [name, ...judges.map(({ id }) => id)])
    .filter((name) => root && existsSync(join(root, name)))
    .flatMap((name) =>
      readdirSync(join(root, name))
        .filter((file) => file.endsWith(".in"))
        .map((file) => [name, file]),
    );

  test("the folder holds some", () => {
    expect(cases.length).toBeGreaterThan(0);
  });

  test.each(cases)("%s %s", (name, file) => {
    const path = resolve(root, name, file);
    const given = `${readFileSync(path.replace(/in$/, "out"), "utf8").trim()}\n`;
    const linked = core
      .readAll(readFileSync(path), name)
      .map(({ map }) => core.decode(core.encode(map)));
    const answers = core.answers(linked);
    expect(flipbeam(["solve", name, path])).toEqual({ status: 0, stdout: answers, stderr: "" });

    // Any best route is right.
    const isRoute = /^[LRUD]+$/m;
    expect(answers.replace(isRoute, "")).toBe(given.replace(isRoute, ""));
    if (isRoute.test(given)) expect(core.lab.hasBestRoute(linked[0], given)).toBe(true);
  });
});
