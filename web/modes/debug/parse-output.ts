import { spelled } from "../../../wasm/facade/answers.ts";
import type { JudgeInfo } from "../../../wasm/facade/types.ts";
import { parseInteger } from "../../ui/parse-integer.ts";

/** The number that a program prints, alone or in the judge's line. Its words for no way are -1. */
export function parseOutput(text: string, judge: JudgeInfo): number | undefined {
  if (text.trim() === spelled(judge, -1)) return -1;
  const [before = "", after = ""] = judge.answer.text.split("{cost}");
  return parseInteger(
    text.replace(/^.*:/, "").replace(before.trim(), "").replace(after.trim(), ""),
  );
}
