// For a judge of functions: makes a command of a source file that is only the function.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Core } from "../../facade/core.ts";
import type { JudgeInfo } from "../../facade/types.ts";
import { withPlainSpaces } from "../../languages/clean.ts";
import { languageOfFile, languages } from "../../languages/registry.ts";
import { argumentCount, Submission } from "../../languages/submission.ts";
import { say } from "../../messages/en/command.ts";
import { harmless, installed, UsageError } from "../context.ts";

function compile([compiler = "", ...flags]: string[], wrapped: string, named: string): void {
  const { status, stderr, error } = spawnSync(compiler, flags, { encoding: "utf8" });
  if (error) throw new UsageError(say.cannotRun(compiler, error.message));
  if (status === 0) return;
  const lines = stderr.replaceAll(wrapped, named).split("\n").slice(0, 20);
  throw new UsageError(say.doesNotCompile(named, lines.map(harmless).join("\n")));
}

/** The wrapped file goes in `folder`. Any other command comes back as it is. */
export function withFunctionWrapped(
  core: Core,
  judge: JudgeInfo,
  command: readonly string[],
  folder: string,
): readonly string[] {
  const file = command.find(
    (word) => languageOfFile(word) && statSync(word, { throwIfNoEntry: false })?.isFile(),
  );
  const name = file && languageOfFile(file);
  if (!name || judge.function === "") return command;
  const submission = new Submission(withPlainSpaces(core.text(readFileSync(file))), name);
  if (submission.unsupportedBy(judge) || submission.lacksEntry(judge))
    throw new UsageError(say.cannotCall(file, judge.function, argumentCount(judge)));
  const harness = submission.harnessFor(judge, installed("libraries"));
  if (!harness) return command;

  const { extensions, native } = languages[name];
  const program = join(folder, "flipbeam-function");
  const { outline } = submission;
  const wrapped = join(folder, (outline.file?.publicClass ?? "flipbeam-function") + extensions[0]);
  writeFileSync(wrapped, submission.wrappedIn(harness));
  if ("compile" in native) {
    compile(native.compile(wrapped, program), wrapped, file);
    return native.run?.(program, outline) ?? [program];
  }
  if (command.length > 1) return command.map((word) => (word === file ? wrapped : word));
  return [native.interpreter(), wrapped];
}
