// What a program may use. docs/programs.md gives the reasons for the numbers.
import type { JudgeInfo } from "../facade/types.ts";
import type { Allowance, Language } from "../languages/language.ts";
import { mostMegabytes } from "../sandbox/engine.ts";
import type { Limits, Run, Task } from "../sandbox/run.ts";
import type { AnyTest } from "./suite.ts";
import { fewStates } from "./symptoms.ts";

/** How a check runs its tests. */
export interface Conditions {
  taskFor(test: Pick<AnyTest, "map" | "input">): Task;
  /** Whether a judge too would have run out, where a run had no more stack or memory. */
  wouldExhaustJudge(run: Run, test: AnyTest): boolean;
  /** No right program in the language finishes a test with more moves than this. */
  mostMoves?: number;
}

type Speed = Pick<Language, "time" | "memory" | "stepsPerSecond" | "slowdown">;

type Stated = Pick<JudgeInfo, "seconds" | "extraTime" | "megabytes" | "hasFiles" | "fileStem">;

/** 0 where the judge states none. */
export interface JudgeLimits {
  seconds: number;
  megabytes: number;
}

const allowed = (limit: number, { times, plus }: Allowance) => limit && limit * times + plus;

/** What the judge gives a program in that language. */
export const judgeLimits = (judge: Stated, { time, memory }: Speed): JudgeLimits => ({
  seconds: judge.extraTime ? allowed(judge.seconds, time) : judge.seconds,
  megabytes: allowed(judge.megabytes, memory),
});

/** Where a judge states no limit. */
const assumedSeconds = 3;

/** A tiny map gets this share of the limits, which is still enough to fill the largest tables. */
const tiny = { cells: 150, share: 1 / 4 };

/** No search holds this much for each state. */
const mostBytesPerState = 2000;

/** A plain search takes a few steps for each move, and must finish well within the limit. */
const stepsPerMove = 5;

export function conditionsInPage(judge: Stated, language: Speed): Conditions {
  // With the extra time even where there is none, since faster interpreters than ours compete there.
  const seconds = allowed(judge.seconds || assumedSeconds, language.time);
  const memory = judgeLimits(judge, language).megabytes;
  const full: Limits = {
    steps: seconds * language.stepsPerSecond,
    leastSeconds: seconds * (language.slowdown ?? 1),
    seconds: Math.max(3 * seconds, 6),
    secondsPerStep: 20 / language.stepsPerSecond,
    megabytes: Math.min(2 * memory || mostMegabytes, mostMegabytes),
  };
  const brief = {
    ...full,
    leastSeconds: 0,
    steps: full.steps * tiny.share,
    seconds: full.seconds * tiny.share,
  };
  return {
    taskFor: ({ map, input }) => ({
      ...(map && map.rows * map.cols <= tiny.cells ? brief : full),
      input,
      fileStem: judge.hasFiles ? judge.fileStem : "",
    }),
    wouldExhaustJudge: ({ ending }, { states }) =>
      ending === "stack"
        ? states <= fewStates
        : (memory > 0 && 1.5 * memory <= full.megabytes) ||
          states * mostBytesPerState <= full.megabytes * 2 ** 20,
    mostMoves: full.steps / stepsPerMove,
  };
}
