// A program in the page, ready to meet any judge. Debug and marking both check through this.

import {
  type Checking,
  checkPastChatter,
  type Progress,
  type Report,
} from "../../../../wasm/check/check.ts";
import { type Fit, measureFit } from "../../../../wasm/check/identify.ts";
import { conditionsInPage, type JudgeLimits, judgeLimits } from "../../../../wasm/check/limits.ts";
import { type Fix, findFix, type Repairing } from "../../../../wasm/check/repair.ts";
import { isOverLimit } from "../../../../wasm/check/result.ts";
import type { AnyTest, Suite, TestSuite } from "../../../../wasm/check/suite.ts";
import { randomSeed } from "../../../../wasm/facade/arguments.ts";
import type { JudgeId, JudgeInfo, PuzzleInfo } from "../../../../wasm/facade/types.ts";
import type { Language } from "../../../../wasm/languages/language.ts";
import { languages } from "../../../../wasm/languages/registry.ts";
import type { Submission } from "../../../../wasm/languages/submission.ts";
import { librariesFolder, type Preparing } from "../../../../wasm/sandbox/engine.ts";
import type { CompileError, Run, Runner, Task } from "../../../../wasm/sandbox/run.ts";
import type { Program } from "../../../model/program.ts";
import { unlessAborted } from "../../../platform/parts.ts";
import { type Prepared, type PreparedProgram, prepareProgram } from "../../../runtimes/index.ts";
import type { RemoteCore } from "../../../solver/remote-core.ts";

export type CheckResult =
  | { kind: "judged"; report: Report; limits: JudgeLimits }
  | { kind: "compile"; errors: CompileError[] }
  /** It does not define the function that the judge calls. */
  | { kind: "uncallable" };

interface Options extends Pick<Preparing, "onProgress"> {
  signal: AbortSignal;
  /** No test is run twice. For one judge only. */
  remembersRuns?: boolean;
}

export function suiteIn(worker: RemoteCore, judge: JudgeId): Suite {
  const get =
    (_: unknown, method: keyof TestSuite) =>
    async (...given: unknown[]) => {
      // The worker would ask for it too, but could not say that a file is missing.
      await import("../../../solver/whole-core.ts");
      return worker.call("askSuite", judge, method, given);
    };
  return new Proxy({}, { get }) as Suite;
}

export class SubmissionRunner {
  /** Only the latest, since a language may have one interpreter. */
  private latest?: Prepared & { harness: string };
  /** By task. One that took long while the problem was being identified is not waited for again. */
  private readonly runs = new Map<string, Run>();

  private constructor(
    readonly submission: Submission,
    readonly language: Language,
    private readonly options: Options,
  ) {
    options.signal.addEventListener("abort", () => this.close());
  }

  /** Nothing if its language does not run here. Aborting closes it. */
  static async of(program: Program, options: Options): Promise<SubmissionRunner | undefined> {
    const { recognise, Submission } = await unlessAborted(
      import("../../../../wasm/languages/analysis.ts"),
      options.signal,
    );
    const { source, language: recognised } = recognise(program.source);
    const name = program.language ?? recognised;
    return name && new SubmissionRunner(new Submission(source, name), languages[name], options);
  }

  /** As it was last prepared. */
  get program(): PreparedProgram | undefined {
    return this.latest?.program;
  }

  conditionsAt(judge: JudgeInfo) {
    return conditionsInPage(judge, this.language);
  }

  async fitTo(judge: JudgeInfo, worker: RemoteCore, isGlance = false): Promise<Fit | undefined> {
    const checking = await this.checking(judge, worker);
    return Array.isArray(checking) ? undefined : measureFit(checking, isGlance);
  }

  async check(
    judge: JudgeInfo,
    worker: RemoteCore,
    onProgress?: (progress: Progress) => void,
    onLastRun?: Checking["onLastRun"],
  ): Promise<CheckResult> {
    if (judge.function && this.submission.lacksEntry(judge)) return { kind: "uncallable" };
    const checking = await this.checking(judge, worker);
    if (Array.isArray(checking)) return { kind: "compile", errors: checking };
    const report = await checkPastChatter({
      ...checking,
      onLastRun,
      onProgress: (progress) => {
        if (progress.phase === "shrinking") this.program?.expectRecording();
        onProgress?.(progress);
      },
    });
    return { kind: "judged", report, limits: judgeLimits(judge, this.language) };
  }

  /** For the failure of its latest check. */
  async findFix(
    judge: JudgeInfo,
    worker: RemoteCore,
    given: Pick<Repairing, "failure" | "suspicion" | "onVerifying" | "onPrintFound">,
  ): Promise<Fix | undefined> {
    const suite = suiteIn(worker, judge.id);
    const conditions = this.conditionsAt(judge);
    return this.findFixBy({ ...given, suite, conditions }, await suite.signs(), {
      ...judge,
      line: await suite.line(),
    });
  }

  /** The same by any suite, whose inputs have these signs. */
  async findFixBy<T extends AnyTest>(
    given: Omit<Repairing<T>, "source" | "edits" | "original" | "vary" | "prepare" | "seed">,
    signs: string,
    judge?: JudgeInfo & Pick<PuzzleInfo, "line">,
  ): Promise<Fix | undefined> {
    const { program, submission, options } = this;
    if (!program) return undefined;
    const { proposeEdits } = await import("../../../../wasm/languages/analysis.ts");
    const { source, language } = submission;
    const harness = judge && submission.harnessFor(judge, librariesFolder);
    const outputs = { printed: given.failure.run.output, wanted: given.failure.test.output };
    return findFix({
      ...given,
      source,
      edits: proposeEdits(source, language, judge ?? { side: 0, parameters: [] }, signs, outputs),
      original: program,
      vary: (variants) => program.vary(variants),
      async prepare(edited) {
        const same = program.withSource?.(edited);
        if (same) return { ...same, close() {} };
        const { program: mended } = await prepareProgram(
          language,
          { source: edited, harness },
          { signal: options.signal },
        );
        options.signal.addEventListener("abort", () => mended?.close());
        return mended;
      },
      seed: randomSeed(),
    });
  }

  close(): void {
    this.latest?.program?.close();
  }

  /** What running tests takes, or else the compiler's errors. */
  async checking(judge: JudgeInfo, worker: RemoteCore) {
    const suite = suiteIn(worker, judge.id);
    const conditions = this.conditionsAt(judge);
    // The worker makes the first tests while the program is compiled, and keeps them.
    for (const group of this.latest ? [] : (["samples", "corners", "random"] as const))
      Promise.resolve(suite.tests(group, conditions.mostMoves)).catch(() => {});
    const { program, errors } = await this.prepare(judge);
    return program ? { suite, runner: this.remembering(program), conditions } : errors;
  }

  private remembering(program: Runner): Runner {
    const { remembersRuns } = this.options;
    const keyOf = ({ isTrial: _, ...asked }: Task) =>
      remembersRuns || asked.input.length < 10_000 ? JSON.stringify(asked) : "";
    const remember = (task: Task | undefined, run: Run) => {
      const key = task && !task.isTrial && (remembersRuns || isOverLimit(run)) && keyOf(task);
      if (key) this.runs.set(key, run);
      return run;
    };
    return {
      run: async (task) => this.runs.get(keyOf(task)) ?? remember(task, await program.run(task)),
      async runFirstFew(tasks) {
        const runs = (await program.runFirstFew?.(tasks)) ?? [];
        return runs.map((run, at) => remember(tasks[at], run));
      },
    };
  }

  /** Compiles it for the judge, unless that is done. With no judge, it is a whole program. */
  async prepare(judge?: JudgeInfo): Promise<Prepared> {
    const { submission } = this;
    const unsupported = judge && submission.unsupportedBy(judge);
    if (unsupported) return { errors: [{ line: 1, message: "", unsupported }] };
    const harness = judge && submission.harnessFor(judge, librariesFolder);
    const key = JSON.stringify(harness ?? null);
    if (this.latest?.harness !== key) {
      this.close();
      const source = { source: submission.source, harness };
      const prepared = await prepareProgram(submission.language, source, this.options);
      this.latest = { ...prepared, harness: key };
    }
    return this.latest;
  }
}
