import { constants } from "node:os";
import type { Command } from "commander";
import { checkedSeed } from "../facade/arguments.ts";
import { puzzleInfo } from "../facade/catalogue.ts";
import type { Core } from "../facade/core.ts";
import { help, say, stress as words } from "../messages/en/command.ts";
import { puzzleNames, randomSeed, toNumber, UsageError } from "./context.ts";
import { Hunt, type Phase } from "./stress/hunt.ts";
import { Program } from "./stress/program.ts";
import { asJson, asText } from "./stress/report.ts";

interface Options {
  seconds: number;
  timeout: number;
  seed?: number;
  json?: boolean;
}

function toSeconds(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= 86_400) return seconds;
  throw new UsageError(say.badSeconds(text));
}

/** On a terminal, one line that is rewritten; elsewhere, a line for each phase. */
function progress() {
  const { stderr } = process;
  let shown: { phase?: Phase; at: number } = { at: 0 };
  const clear = () => stderr.isTTY && stderr.write("\r\x1b[K");
  return {
    clear,
    update(phase: Phase, runs: number): void {
      if (phase === shown.phase && (!stderr.isTTY || performance.now() - shown.at < 100)) return;
      shown = { phase, at: performance.now() };
      clear();
      stderr.write(stderr.isTTY ? words.progress(phase, runs) : `${words.progress(phase, runs)}\n`);
    },
  };
}

async function stress(
  core: Core,
  name: string,
  command: string[],
  options: Options,
): Promise<void> {
  const puzzle = puzzleInfo(core.catalogue, name);
  const seed = checkedSeed(options.seed ?? randomSeed());
  if (!command[0]) throw new UsageError(say.noProgram(puzzle.name));

  const program = new Program(command, puzzle.fileStem, options.timeout);
  const meter = progress();
  process.on("exit", () => {
    program.cleanUp();
    meter.clear();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  const hunt = new Hunt(core, program, {
    puzzle,
    seed,
    seconds: options.seconds,
    onProgress: meter.update,
  });
  const finding = await hunt.find().finally(meter.clear);
  process.stdout.write(
    (options.json ? asJson : asText)({
      core,
      puzzle,
      hunt,
      finding,
      seed,
      timeout: options.timeout,
    }),
  );
  process.exitCode = finding ? 1 : 0;
}

export function addStress(program: Command, core: Core): void {
  program
    .command("stress")
    .description(help.stress)
    .usage("[options] <puzzle> -- <command...>")
    .argument("<puzzle>", help.puzzle(puzzleNames(core)))
    .argument("[command...]", help.stressCommand)
    .option("--seconds <n>", help.seconds, toSeconds, 20)
    .option("--timeout <n>", help.timeout, toSeconds, 10)
    .option("--seed <n>", help.stressSeed, toNumber)
    .option("--json", help.stressJson)
    .action((puzzle: string, command: string[], options: Options) =>
      stress(core, puzzle, command, options),
    );
}
