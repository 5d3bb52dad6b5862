import type { Command } from "commander";
import type { Core } from "../facade/core.ts";
import { help } from "../messages/en/command.ts";
import { print } from "./output.ts";

export function addPuzzles(program: Command, core: Core): void {
  program
    .command("puzzles")
    .description(help.puzzles)
    .action(() => {
      for (const { name, judges } of core.catalogue.puzzles)
        print(`${name.padEnd(12)}${judges.map(({ id }) => id).join(" ")}\n`);
    });
}
