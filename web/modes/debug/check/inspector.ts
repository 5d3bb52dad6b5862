// Records a program on a map, and has the core read its search.
import type { Conditions } from "../../../../wasm/check/limits.ts";
import { type Result, runTest } from "../../../../wasm/check/result.ts";
import {
  type PackedRun,
  type ProgramSearch,
  packRun,
  packSource,
  type RecordedRun,
} from "../../../../wasm/facade/program-search.ts";
import type { Recording } from "../../../../wasm/facade/recording.ts";
import type { GridMap } from "../../../../wasm/facade/types.ts";
import type { Runner, Task } from "../../../../wasm/sandbox/run.ts";
import { sameMap } from "../../../model/grid-map.ts";
import type { PreparedProgram } from "../../../runtimes/index.ts";
import type { RemoteCore } from "../../../solver/remote-core.ts";
import { suiteIn } from "./submission-runner.ts";

/** What a program did on one map. */
export interface Inspection {
  /** The map that was asked for. `result` is of a smaller one, if this is too large to record. */
  map: GridMap;
  result?: Result;
  /** Neither is there if the program cannot be recorded. */
  recording?: Recording;
  search?: ProgramSearch;
  /** The sign of each cell, a line a row. */
  signs: string;
}

/** A larger map has cells too small for their numbers. */
export const longestRecordedSide = 30;

const onShow = { mostEvents: 100_000, seconds: 3, steps: Number.MAX_SAFE_INTEGER };
const inBackground = { ...onShow, mostEvents: 15_000, seconds: 1 };
/** The end of a slow run is not worth waiting for. By then its recording has long been full. */
const whileSlow = { ...inBackground, steps: 200_000 };
type Limits = typeof onShow;
const mapsInBackground = 3;

const isSmall = ({ rows, cols }: GridMap) => Math.max(rows, cols) <= longestRecordedSide;

function endingOf({ verdict }: Result, { isCut }: Recording): RecordedRun["ending"] {
  if (isCut && verdict === "wrong") return "wrongLater";
  if (isCut || verdict === "timeout" || verdict === "unjudged") return "unfinished";
  return ({ ok: "right", wrong: "wrong", crash: "crashed" } as const)[verdict];
}

export class Inspector {
  /** Runs on maps with some way to go. A tiny failing one shows little of how a program searches. */
  private readonly usual = new Map<Limits, Promise<PackedRun[]>>();

  private ahead?: { map: GridMap; done: Promise<Inspection> };

  constructor(
    private readonly core: RemoteCore,
    private readonly program: PreparedProgram,
    private readonly conditions: Conditions,
  ) {}

  /** Begins on a map that is about to be asked for. */
  expect(map: GridMap): void {
    this.ahead = { map, done: this.inspect(map, false) };
    this.ahead.done.catch(() => {});
  }

  /** With `isSlow`, a smaller map stands in for a large one, since wasted work shows on any. */
  async inspect(map: GridMap, isSlow: boolean): Promise<Inspection> {
    const { core, ahead } = this;
    if (ahead && !isSlow && sameMap(ahead.map, map)) return { ...(await ahead.done), map };
    const [standIn] = !isSmall(map) && isSlow ? await core.call("calibrationMaps", map.judge) : [];
    const shown = standIn ?? map;
    if (!isSmall(shown) || !(await core.call("canStepThrough", shown))) return { map, signs: "" };

    const { result, run } = await this.record(shown, isSlow ? whileSlow : onShow);
    const signs = await core.call("signs", shown);
    if (!run) return { map, result, signs };
    const limits = isSlow ? whileSlow : inBackground;
    const usual = this.usual.get(limits) ?? this.recordUsualRuns(map, limits);
    this.usual.set(limits, usual);
    const search = await core.call("readSearch", packSource(run.recording), [
      packRun(run),
      ...(await usual),
    ]);
    return { map, result, recording: run.recording, search, signs };
  }

  private async test(runner: Runner, map: GridMap): Promise<Result> {
    const suite = suiteIn(this.core, map.judge);
    return runTest(
      { runner, conditions: this.conditions, suite, ignoresChatter: true },
      await suite.testAlone(map),
    );
  }

  /** A recording decides no verdict, so the clock may cut it short. */
  private async record(map: GridMap, { mostEvents, seconds, steps }: Limits) {
    let recording: Recording | undefined;
    const recorded = { side: Math.max(map.rows, map.cols) + 2, mostEvents };
    const run = async (task: Task) => {
      const unhurried = { steps, secondsPerStep: 0, isTrial: true };
      const done = await this.program.perform({ ...task, ...unhurried, seconds, recorded });
      recording = done.recording;
      return done.run;
    };
    const result = await this.test({ run }, map);
    const { printed } = result;
    return {
      result,
      run: recording && { map, recording, ending: endingOf(result, recording), printed },
    };
  }

  private async recordUsualRuns({ judge }: GridMap, limits: Limits): Promise<PackedRun[]> {
    const runs: PackedRun[] = [];
    for (const map of (await this.core.call("calibrationMaps", judge)).slice(0, mapsInBackground)) {
      const { result, run } = await this.record(map, limits);
      if (run) runs.push(packRun(run));
      if (result.verdict === "timeout") break;
    }
    return runs;
  }
}
