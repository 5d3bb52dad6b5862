import { batch, signal } from "@preact/signals";
import type { Failure, Progress } from "../../../../wasm/check/check.ts";
import { identify } from "../../../../wasm/check/identify.ts";
import type { Fix } from "../../../../wasm/check/repair.ts";
import { isOverLimit } from "../../../../wasm/check/result.ts";
import type { GridMap, JudgeInfo } from "../../../../wasm/facade/types.ts";
import type { Progress as Preparation } from "../../../../wasm/sandbox/engine.ts";
import { checkWords } from "../../../i18n/check.ts";
import { t } from "../../../i18n/index.ts";
import { newId, type Version } from "../../../model/document.ts";
import { sameMap, samePuzzle } from "../../../model/grid-map.ts";
import type { Program } from "../../../model/program.ts";
import { isPartMissing } from "../../../platform/parts.ts";
import type { Session } from "../../../session/session.ts";
import type { RemoteCore } from "../../../solver/remote-core.ts";
import {
  debugView,
  draftOnShow,
  openOtherProblem,
  replaceProgram,
  studentOnShow,
} from "../view.ts";
import { type Check, type CheckState, isBusy } from "./check-state.ts";
import { agreeingWith, lineToChange, suspicionOf } from "./evidence.ts";
import { type Inspection, Inspector } from "./inspector.ts";
import { SubmissionRunner } from "./submission-runner.ts";
import { TestWorker } from "./test-worker.ts";
import { type Trial, tryInput } from "./trial.ts";

interface Starting {
  /** The user has said which problem it is for. */
  judge?: JudgeInfo;
  /** It has just been pasted over this program of the open judge's. */
  replaced?: Program;
}

/** A program that has been compiled, and can be run again. */
interface Ready {
  judge: JudgeInfo;
  source: string;
  runner: SubmissionRunner;
  inspector?: Inspector;
}

/** The latest check. It outlives Debug's screen, so that a map can be edited and tried again. */
export class Checker {
  readonly check = signal<Check | undefined>(undefined);
  /** What the program did on the board's map. */
  readonly inspection = signal<(Inspection & { source: string }) | undefined>(undefined);
  /** The latest run on an input that the user chose. */
  readonly trial = signal<Trial | undefined>(undefined);
  private running?: AbortController;
  private ready?: Ready;
  private inspecting?: { map: GridMap; done: Promise<Inspection | undefined> };
  /** The judge that the last program turned out to be for. An edit of that is not asked again. */
  private settled?: JudgeInfo;
  private replaced?: Program;
  /** The user's own map, while a failing one has its place. */
  private displaced?: Version;

  private readonly testWorker: TestWorker;

  constructor(private readonly session: Session) {
    this.testWorker = new TestWorker(session.createWorker);
  }

  async start(program: Program, { judge: given, replaced }: Starting = {}): Promise<void> {
    const { session } = this;
    const open = this.openJudge;
    const isAssigned = session.programs.isTask(open.id) || studentOnShow(session);
    if (!given) this.replaced = replaced;
    this.stop();
    this.running = new AbortController();
    const { signal } = this.running;
    const subjectAt = (judge: JudgeInfo, isMoved = false) => ({
      judge,
      draft: draftOnShow(session, judge.id),
      source: program.source,
      isMoved,
    });
    let subject = subjectAt(open);
    const tell = (outcome: CheckState) => {
      if (!signal.aborted) this.check.value = { ...subject, outcome };
    };
    tell({ kind: "preparing" });
    try {
      const onProgress = (progress: Preparation) => tell({ kind: "preparing", progress });
      const runner = await SubmissionRunner.of(program, { signal, onProgress });
      if (!runner) return tell({ kind: "foreign" });
      const known =
        given ?? (isAssigned || (!replaced && this.settled === open) ? open : undefined);
      signal.throwIfAborted();
      await this.testWorker.use(open, async (worker) => {
        const found = known ? { judge: known } : await this.identify(runner, worker);
        if (!found.judge) {
          const fitsOpen = !runner.submission.lacksEntry(open);
          return tell({ kind: "asking", suggested: found.suggested, fitsOpen });
        }
        signal.throwIfAborted();
        // The user may have gone to another problem meanwhile, and is then left there.
        if (found.judge !== open && this.openJudge !== open) return tell({ kind: "stopped" });
        if (found.judge !== open) await this.move(program, found.judge);
        if (found.judge !== open) subject = subjectAt(found.judge, !known);
        await this.judge(
          { judge: found.judge, source: program.source, runner },
          worker,
          tell,
          signal,
        );
      });
    } catch (error) {
      tell(isPartMissing(error) ? { kind: "missing" } : { kind: "failed", error });
    }
  }

  /** Puts the mended source in the editor and checks it, and offers the old one back. */
  async useFix(program: Program, { source }: Fix): Promise<void> {
    const { session, openJudge: judge } = this;
    const draft = draftOnShow(session, judge.id);
    const show = (shown: Program) => {
      session.notice.value = undefined;
      if (draft !== draftOnShow(session, judge.id)) return;
      replaceProgram(session, judge.id, shown);
      return this.start(shown, { judge });
    };
    const checked = show({ ...program, source });
    session.notice.value = {
      tone: "info",
      text: () => checkWords().fix.used,
      choices: () => [{ label: checkWords().fix.undo, onClick: () => void show(program) }],
    };
    await checked;
  }

  stop(): void {
    const check = this.check.peek();
    if (check && isBusy(check)) {
      this.check.value = { ...check, outcome: { kind: "stopped" } };
      this.testWorker.end();
    }
    this.running?.abort();
    this.ready = this.inspecting = this.inspection.value = this.trial.value = undefined;
  }

  /** Runs the program on one input, and shows it there if that is a map. A changed program ends the check. */
  async run(program: Program, input: string): Promise<void> {
    const { session, openJudge: judge } = this;
    const { source } = program;
    if (this.ready?.source !== source || this.ready.judge !== judge) {
      this.stop();
      this.running = new AbortController();
      if (this.check.peek()?.source !== source) this.check.value = undefined;
    }
    const { signal } = this.running ?? new AbortController();
    const begun = { judge, source, input, isRunning: true };
    this.trial.value = begun;
    const trial = await this.readyFor(program, judge, signal).then(
      (ready) =>
        tryInput(ready?.runner, { judge, input, core: session.core, standIn: session.map.peek() }),
      (error) => ({ error }),
    );
    if (this.trial.peek() !== begun) return;
    this.trial.value = { judge, source, input, ...trial };
    const map = "map" in trial && trial.map;
    if (!map || session.mode.peek() !== "debug" || this.openJudge !== judge) return;
    if (!sameMap(map, session.map.peek())) this.showMap(map, () => checkWords().panel.shown);
    await this.follow();
  }

  /** Opens the program as another problem's, and gives the open judge its own program back. */
  moveToOther({ source, language }: Program): void {
    const { session, replaced } = this;
    const { problems, programs } = session;
    const known = problems.ids().find((id) => problems.of(id).program.source === source);
    const id = known ?? newId();
    problems.edit(id, { program: { source, language } });
    if (replaced) programs.replace(this.openJudge.id, replaced);
    this.stop();
    this.check.value = this.replaced = undefined;
    openOtherProblem(session, id);
  }

  /** Shows a task's fix, which counts as help. */
  revealFix(): void {
    const check = this.check.peek();
    const { outcome } = check ?? {};
    if (!check || outcome?.kind !== "judged" || outcome.repair?.stage !== "withheld") return;
    const { fix } = outcome.repair;
    this.check.value = {
      ...check,
      isHelped: true,
      outcome: { ...outcome, line: fix.line, repair: { stage: "found", fix } },
    };
  }

  /** Puts a map on the board, under the same title and note, and offers the user's own back. */
  showMap(map: GridMap, text = () => t().check.failingMapShown): void {
    const { session } = this;
    const { title, note } = session.views.page;
    const present = session.document.peek().present.peek();
    if (present.origin !== "example" && !sameMap(present.map, map)) this.displaced = present;
    batch(() => {
      session.showMap(map, "example");
      session.views.page.set({ title, note });
    });
    const { displaced } = this;
    if (!displaced || !samePuzzle(displaced.map, map)) return;
    session.notice.value = {
      tone: "info",
      text,
      choices: () => [{ label: t().check.backToMyMap, onClick: () => session.show(displaced) }],
    };
  }

  /** Records the program on the board's map, unless that is done. */
  follow(isSlow = false): Promise<Inspection | undefined> {
    const { ready, session } = this;
    const map = session.map.peek();
    const inspector = ready && this.inspectorFor(ready);
    if (!inspector || map.judge !== ready.judge.id) return Promise.resolve(undefined);
    if (this.inspecting?.map === map) return this.inspecting.done;
    // Nothing else depends on a recording.
    const done = inspector.inspect(map, isSlow).catch(() => undefined);
    this.inspecting = { map, done };
    void done.then((inspection) => {
      if (this.inspecting?.done === done)
        this.inspection.value = inspection && { ...inspection, source: ready.source };
    });
    return done;
  }

  get openJudge(): JudgeInfo {
    return this.session.puzzle.peek().judgeOf(this.session.map.peek());
  }

  private inspectorFor(ready: Ready): Inspector | undefined {
    const { runner, judge } = ready;
    if (!runner.program) return undefined;
    ready.inspector ??= new Inspector(
      this.session.core,
      runner.program,
      runner.conditionsAt(judge),
    );
    return ready.inspector;
  }

  private async readyFor(program: Program, judge: JudgeInfo, signal: AbortSignal) {
    if (this.ready) return this.ready;
    const runner = await SubmissionRunner.of(program, { signal });
    signal.throwIfAborted();
    this.ready = runner && { judge, source: program.source, runner };
    return this.ready;
  }

  private async identify(runner: SubmissionRunner, worker: RemoteCore) {
    const { session, openJudge: open } = this;
    return identify({
      submission: runner.submission,
      open,
      isChosen: this.settled === open || session.isProblemChosen(),
      judges: session.puzzles.flatMap(({ judges }) => judges),
      fitTo: (judge, isGlance) => runner.fitTo(judge, worker, isGlance),
    });
  }

  /** Opens the judge with the program, and gives the open one its own program back. */
  private async move(program: Program, judge: JudgeInfo): Promise<void> {
    const { session, replaced } = this;
    if (replaced) session.programs.replace(this.openJudge.id, replaced);
    session.programs.replace(judge.id, program);
    await session.openJudge(judge);
    session.setMode("debug");
  }

  private async judge(
    ready: Ready,
    worker: RemoteCore,
    tell: (outcome: CheckState) => void,
    signal: AbortSignal,
  ): Promise<void> {
    const { runner, judge } = ready;
    tell({ kind: "preparing" });
    let told = { at: 0, phase: "" };
    const onProgress = (progress: Progress) => {
      const { phase, tally } = progress;
      if (phase === told.phase && phase !== "largest" && performance.now() - told.at < 100) return;
      told = { at: performance.now(), phase };
      tell({ kind: "testing", ...progress, tally: tally && { ...tally } });
    };
    const onLastRun = ({ test }: Failure) => this.inspectorFor(ready)?.expect(test.map);
    const result = await runner.check(judge, worker, onProgress, onLastRun);
    const { program } = runner;
    if (result.kind !== "judged" || !program) return tell(result);
    this.settled = judge;
    signal.throwIfAborted();
    if (result.report.verdict === "ok" && !studentOnShow(this.session) && !judge.rules)
      this.session.progress.markPassed(judge.id);
    if (!result.report.obstructed?.run.unsupported) this.ready = ready;
    // Only the account of a failure depends on the recording.
    if (!result.report.failure) tell(result);
    const inspection = await this.showFailure(result.report.failure, judge, signal);
    if (!result.report.failure) return;
    const failure = agreeingWith(inspection, result.report.failure);
    const line = lineToChange(failure, inspection);
    let judged: CheckState & { kind: "judged" } = {
      ...result,
      report: { ...result.report, failure },
      line,
    };
    const isTask = this.session.programs.isTask(judge.id);
    tell({ ...judged, repair: { stage: "searching" } });
    const onPrintFound = (printLine: number) => {
      judged = { ...judged, printLine, line: line ?? printLine };
      tell({ ...judged, repair: { stage: "searching" } });
    };
    const onVerifying = () => tell({ ...judged, repair: { stage: "verifying" } });
    // The verdict stands, whatever becomes of the search.
    const fix = await runner
      .findFix(judge, worker, {
        failure,
        suspicion: suspicionOf(failure, inspection),
        onVerifying,
        onPrintFound,
      })
      .catch(() => undefined);
    if (!fix) tell({ ...judged, repair: { stage: "none" } });
    else if (isTask) tell({ ...judged, repair: { stage: "withheld", fix } });
    else tell({ ...judged, line: fix.line, repair: { stage: "found", fix } });
  }

  private async showFailure(failure: Failure | undefined, judge: JudgeInfo, signal: AbortSignal) {
    const { session } = this;
    // The user may have gone on to draw meanwhile, and then the board is theirs.
    const isWatching = session.mode.peek() === "debug" && session.map.peek().judge === judge.id;
    if (!isWatching || signal.aborted) return undefined;
    if (failure) this.showMap(failure.test.map);
    session.views.of(debugView).set({ step: undefined });
    return this.follow(failure && isOverLimit(failure.run));
  }
}

const checkers = new WeakMap<Session, Checker>();

export function checkerOf(session: Session): Checker {
  if (!checkers.has(session)) checkers.set(session, new Checker(session));
  return checkers.get(session) as Checker;
}
