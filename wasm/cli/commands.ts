import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import type { Core } from "../facade/core.ts";
import { help } from "../messages/en/command.ts";
import { tell } from "./context.ts";
import { addGen } from "./gen.ts";
import { addLink } from "./link.ts";
import { addServe } from "./serve.ts";
import { addShow } from "./show.ts";
import { addSolve } from "./solve.ts";
import { addStress } from "./stress.ts";
import { addTrace } from "./trace.ts";

/** Parses the process's arguments, and runs the subcommand that they name. */
export async function runCommand(core: Core): Promise<void> {
  // A reader such as `head` may close the pipe early, and that is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit();
  });

  const program = new Command("flipbeam")
    .description(help.program)
    .version(version)
    .addHelpText("after", help.exitStatus)
    .helpCommand(true)
    .enablePositionalOptions()
    .configureOutput({
      outputError: (text) =>
        tell(
          "error",
          text
            .replace(/^error: /, "")
            .trim()
            .replaceAll("\n", " "),
        ),
    })
    .showHelpAfterError()
    .exitOverride();
  for (const add of [addSolve, addTrace, addLink, addShow, addGen, addStress]) add(program, core);
  addServe(program);
  await program.parseAsync().catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  });
}
