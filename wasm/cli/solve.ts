import type { Command } from "commander";
import { asksRoute } from "../facade/answers.ts";
import { judgeInfo, puzzleInfo } from "../facade/catalogue.ts";
import type { Core } from "../facade/core.ts";
import { judgedCost, report } from "../facade/report.ts";
import type { Algorithm, GridMap, Reading } from "../facade/types.ts";
import { help, say } from "../messages/en/command.ts";
import { en } from "../messages/en/index.ts";
import { phraseDeadEnd } from "../messages/phrase.ts";
import { explanationsOf } from "../puzzles/registry.ts";
import { tell } from "./context.ts";
import { drawRoute } from "./draw-route.ts";
import { readMaps, withMapArguments } from "./input.ts";
import { print } from "./output.ts";

interface Options {
  rules?: string;
  route?: boolean;
  json?: boolean;
  algorithm?: Algorithm;
}

/** An algorithm that does not suit the puzzle may be chosen, to see it fail. */
export function warnIfWrong(
  core: Core,
  map: GridMap,
  algorithm: Algorithm,
  found: number | null,
): void {
  const info = puzzleInfo(core.catalogue, map.judge);
  if (info.rightAlgorithms.includes(algorithm)) return;
  const [got, right] = [found, core.cost(map)].map((cost) => judgedCost(info, map, cost) ?? -1);
  if (got !== right)
    tell("warning", say.wrongAlgorithm(algorithm, Number(got), Number(right), info.algorithm));
}

/** What is printed for the `number`th map of the input. */
function solved(core: Core, reading: Reading, number: number, options: Options): string {
  const { map } = reading;
  const { algorithm, route, json } = options;
  if (!algorithm && !route && !json) return core.output(map, number);

  const solution = core.solve(map, algorithm);
  if (algorithm) warnIfWrong(core, map, algorithm, solution.cost);
  const info = puzzleInfo(core.catalogue, map.judge);
  if (json) return `${JSON.stringify(report(reading, solution, info))}\n`;
  const { isNumber } = judgeInfo(core.catalogue, map.judge).answer;
  const line = isNumber ? core.answerLine(map, solution.cost, number) : core.output(map, number);
  if (!route || !asksRoute(info)) return line;
  if (solution.cost !== null) return line + drawRoute(core, map, solution);
  return `${line}${phraseDeadEnd(en, explanationsOf(map.puzzle), core.deadEnd(map).cause)}\n`;
}

export function addSolve(program: Command, core: Core): void {
  withMapArguments(program.command("solve").description(help.solve), core)
    .option("--route", help.route)
    .option("--json", help.json)
    .option("--algorithm <name>", help.algorithm(core.catalogue.algorithms))
    .action(async (first: string | undefined, second: string | undefined, options: Options) => {
      const algorithm =
        options.algorithm === undefined ? undefined : core.algorithm(options.algorithm);
      const readings = await readMaps(core, first, second, options.rules);
      for (const [index, reading] of readings.entries())
        print(solved(core, reading, index + 1, { ...options, algorithm }));
    });
}
