import type { Command } from "commander";
import { randomSeed } from "../facade/arguments.ts";
import { judgeInfo, puzzleInfo } from "../facade/catalogue.ts";
import type { Core } from "../facade/core.ts";
import type { JudgeName, Recipe } from "../facade/types.ts";
import { help, say } from "../messages/en/command.ts";
import { en } from "../messages/en/index.ts";
import { puzzleNames, tell, toNumber, UsageError } from "./context.ts";
import { readRules, withRules } from "./input.ts";
import { print } from "./output.ts";

type Options = Pick<Recipe, "shape"> & Partial<Recipe> & { rules?: string };

export function addGen(program: Command, core: Core): void {
  withRules(program.command("gen"))
    .description(help.gen)
    .argument("[puzzle]", help.puzzle(puzzleNames(core)))
    .option("--rows <n>", help.rows, toNumber)
    .option("--cols <n>", help.cols, toNumber)
    .option("--floors <n>", help.floors, toNumber)
    .option("--shape <name>", help.shape(core.catalogue.shapes), "scatter")
    .option("--seed <n>", help.seed, toNumber)
    .action(async (named: JudgeName | undefined, options: Options) => {
      const puzzle =
        options.rules === undefined ? named : !named && (await readRules(core, options.rules));
      if (!puzzle) throw new UsageError(say.puzzleOrRules);
      const judge = judgeInfo(core.catalogue, puzzle);
      const { hasFloors } = puzzleInfo(core.catalogue, puzzle);
      if (!hasFloors && options.floors !== undefined) throw new UsageError(say.noFloors(judge.id));
      const floors = options.floors ?? (hasFloors ? 3 : 1);
      const usual = (side: number) => (judge.rules ? side : Math.min(side, judge.side));
      const rows = options.rows ?? (judge.square ? options.cols : undefined) ?? usual(12);
      const cols = options.cols ?? (judge.square ? rows : usual(20));
      const seed = options.seed ?? randomSeed();
      const { map, solvable } = core.generate({
        puzzle,
        rows,
        cols,
        floors,
        shape: options.shape,
        seed,
      });
      if (!solvable) tell("warning", en.unsolvableSize);
      if (!core.fitsJudge(map)) tell("note", en.beyondJudge(judge));
      print(core.write(map));
    });
}
