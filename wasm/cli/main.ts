#!/usr/bin/env node
import { FlipbeamError } from "../facade/errors.ts";
import { startCore, tell, UsageError } from "./context.ts";
import { isPlainSolve, solvePlainly } from "./plain-solve.ts";

async function main(): Promise<void> {
  const args = process.argv.slice(2);
  if (isPlainSolve(args)) return solvePlainly(args);
  const { runCommand } = await import("./commands.ts");
  return runCommand(await startCore());
}

main().catch((error: unknown) => {
  if (!(error instanceof FlipbeamError || error instanceof UsageError)) throw error;
  tell("error", error.message);
  process.exitCode = 2;
});
