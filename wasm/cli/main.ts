#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { FlipbeamError } from "../facade/errors.ts";
import { help } from "../messages/en/command.ts";
import { startCore, tell, UsageError } from "./context.ts";
import { addGen } from "./gen.ts";
import { addLink } from "./link.ts";
import { addServe } from "./serve.ts";
import { addShow } from "./show.ts";
import { addSolve } from "./solve.ts";
import { addStress } from "./stress.ts";
import { addTrace } from "./trace.ts";

async function main(): Promise<void> {
  const core = await startCore();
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
  await program.parseAsync();
}

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

main().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error instanceof FlipbeamError || error instanceof UsageError) {
    tell("error", error.message);
    process.exitCode = 2;
  } else {
    throw error;
  }
});
