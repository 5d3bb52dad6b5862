import { spelled } from "../../../../wasm/facade/answers.ts";
import { t } from "../../../i18n/index.ts";
import type { Puzzle } from "../../../puzzles/puzzle.ts";
import { describeResult } from "../check/describe-result.ts";
import type { Finding } from "./finding.ts";
import type { ToldFailure } from "./result-schema.ts";

export const failureIn = ({ result }: Finding): ToldFailure | undefined =>
  result?.kind === "judged" ? result.report.failure : undefined;

/** Its verdict, and a sentence on the recorded run where that is not the failing one. */
export function describeFinding({ result, recorded, map, mapIs }: Finding, puzzle: Puzzle) {
  const judge = puzzle.judgeOf(map);
  const words = t().check;
  const { printed, expected } = recorded?.result ?? {};
  const onMap =
    mapIs === "standIn"
      ? recorded && words.recording.standIn(map)
      : mapIs === "other" &&
        expected !== undefined &&
        words.onBoard(
          printed === undefined ? undefined : spelled(judge, printed),
          spelled(judge, expected),
        );
  return { verdict: result && describeResult(result, judge, puzzle), onMap };
}

/** A run that is right needs no route beside it, and nor does a stand-in. */
export const needsRoute = ({ recorded, mapIs }: Finding): boolean =>
  recorded?.result.verdict !== "ok" && mapIs !== "standIn";
