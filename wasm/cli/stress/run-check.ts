// Checks a command as the page checks a program, and prints the report.
import { constants } from "node:os";
import { checkProgram, type Phase, type Progress } from "../../check/check.ts";
import type { Conditions } from "../../check/limits.ts";
import { TestSuite } from "../../check/suite.ts";
import { fewStates } from "../../check/symptoms.ts";
import { checkedSeed, randomSeed } from "../../facade/arguments.ts";
import { judgeInfo } from "../../facade/catalogue.ts";
import type { Core } from "../../facade/core.ts";
import type { JudgeInfo } from "../../facade/types.ts";
import { say, stress as words } from "../../messages/en/command.ts";
import { tell, UsageError } from "../context.ts";
import { endWith, exitStatus, OutputError, print, printAside } from "../output.ts";
import { copyLimits } from "./copy-folder.ts";
import { withFunctionWrapped } from "./function-file.ts";
import { Program } from "./program.ts";
import { asJson, asText } from "./report.ts";
import { Scratch } from "./scratch.ts";

export interface Options {
  seconds?: number;
  timeout?: number;
  seed?: number;
  json?: boolean;
  rules?: string;
}

const usualTimeout = 10;
/** A program that passes the fixed tests sooner than this goes on to random maps of the seed's. */
const usualSeconds = 20;
const mostExtraTests = 6000;
/** Of the time. The rest is kept for explaining a failure among them. */
const extrasShare = 0.8;

/** On a terminal, one line that is rewritten; elsewhere, a line for each phase. */
function progressLine() {
  const { stderr } = process;
  let shown: { phase?: Phase; at: number } = { at: 0 };
  const clear = () => stderr.isTTY && printAside("\r\x1b[K");
  return {
    clear,
    update({ phase, tally }: Progress): void {
      if (phase === shown.phase && (!stderr.isTTY || performance.now() - shown.at < 100)) return;
      shown = { phase, at: performance.now() };
      clear();
      printAside(stderr.isTTY ? words.progress(phase, tally) : `${words.progress(phase)}\n`);
    },
  };
}

/** A process's steps and memory are not counted. */
const conditionsFor = (seconds: number, { answer }: JudgeInfo): Conditions => ({
  taskFor: ({ input }) => ({
    input,
    seconds,
    fileStem: "",
    steps: 0,
    secondsPerStep: 0,
    megabytes: 0,
  }),
  wouldExhaustJudge: (_, { states }) => answer.asks !== "regions" || states <= fewStates,
});

export async function stress(
  core: Core,
  name: string,
  command: string[],
  options: Options,
): Promise<void> {
  const judge = judgeInfo(core.catalogue, name);
  const seed = checkedSeed(options.seed ?? randomSeed());
  if (!command[0])
    throw new UsageError(say.noProgram(options.rules ? `--rules ${options.rules}` : name));

  const scratch = new Scratch(judge.fileStem);
  let runner: Program | undefined;
  const line = progressLine();
  process.on("exit", () => {
    runner?.end();
    line.clear();
    scratch.remove();
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
  }

  const leftOut = scratch.fill(command);
  const wrapped = withFunctionWrapped(core, judge, command, scratch.root);
  runner = new Program(wrapped, scratch, options.timeout === undefined);
  const suite = new TestSuite(core, judge.id);
  const began = performance.now();
  const isPast = (seconds = Number.POSITIVE_INFINITY) => performance.now() - began > 1000 * seconds;
  function* extraTests() {
    const seconds = extrasShare * (options.seconds ?? usualSeconds);
    for (let index = 0; index < mostExtraTests && !isPast(seconds); index++)
      yield suite.randomTest(index, seed);
  }
  const report = await checkProgram({
    suite,
    runner,
    conditions: conditionsFor(options.timeout ?? usualTimeout, judge),
    isOutOfTime: () => isPast(options.seconds),
    extraTests: extraTests(),
    onProgress: line.update,
  }).finally(line.clear);

  const { failure, verdict } = report;
  // A missing file could be the cause only of a failure that nothing else explains.
  if (leftOut && failure?.mistakes.length === 0)
    tell("note", say.notAllCopied(leftOut, copyLimits));
  if (failure?.verdict === "wrong" && failure.run.output.trim() === "")
    tell("note", say.printedNothing(scratch.inputs, scratch.outputs, scratch.newFiles()));
  try {
    print((options.json ? asJson : asText)({ core, judge, report, seed }));
  } catch (error) {
    // Elsewhere a reader may leave early. Here status 0 would say that the program had passed.
    throw error instanceof OutputError ? new Error(say.cannotPrint(error.message)) : error;
  }
  if (verdict !== "ok") endWith(failure ? exitStatus.found : exitStatus.unfinished);
}
