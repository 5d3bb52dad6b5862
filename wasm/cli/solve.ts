import type { Command } from "commander";
import { type Core, puzzleInfo } from "../facade/core.ts";
import { report } from "../facade/report.ts";
import { Route } from "../facade/route.ts";
import { help } from "../messages/en/command.ts";
import { en } from "../messages/en/index.ts";
import { phraseDeadEnd } from "../messages/phrase.ts";
import { drawRoute } from "./draw-route.ts";
import { readMap, withMapArguments } from "./input.ts";

interface Options {
  route?: boolean;
  json?: boolean;
}

export function addSolve(program: Command, core: Core): void {
  withMapArguments(program.command("solve").description(help.solve), core)
    .option("--route", help.route)
    .option("--json", help.json)
    .action(async (first: string | undefined, second: string | undefined, options: Options) => {
      const reading = await readMap(core, first, second);
      const { map } = reading;
      const info = puzzleInfo(core.catalogue, map.puzzle);
      if (!options.route && !options.json) {
        process.stdout.write(`${core.cost(map) ?? -1}\n`);
        return;
      }

      const solution = core.solve(map);
      if (options.json) {
        process.stdout.write(`${JSON.stringify(report(reading, solution, info))}\n`);
      } else if (solution.cost === null) {
        process.stdout.write(`-1\n${phraseDeadEnd(en, map.puzzle, core.deadEnd(map).cause)}\n`);
      } else {
        const route = new Route(map.start, solution.route, info.actions, 0);
        process.stdout.write(`${solution.cost}\n${drawRoute(map, core.write(map), route)}`);
      }
    });
}
