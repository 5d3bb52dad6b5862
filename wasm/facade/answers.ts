// Reading the number in a program's output, and writing a number as a judge would.
import type { JudgeInfo } from "./catalogue.ts";

/** An input, and what should be printed for it. */
export interface Texts {
  input: string;
  output: string;
  /** The output with `{}` for the last map's number. Empty where that has no one number. */
  frame: string;
  /** The output if the last map had no way. */
  noWay: string;
}

/** A judge minds the words of an output, and not the spaces between them. */
export const evenlySpaced = (text: string): string => text.trim().replace(/\s+/g, " ");

/** Its number for the last map, which is -1 for no way, if the rest is as it should be. */
export function numberIn(output: string, { frame, noWay }: Texts): number | undefined {
  if (frame === "") return undefined;
  const text = evenlySpaced(output);
  if (text === evenlySpaced(noWay)) return -1;
  const [before = "", after = ""] = evenlySpaced(frame).split("{}");
  const middle = text.slice(before.length, text.length - after.length);
  const fits = before + middle + after === text && /^(0|-?[1-9]\d*)$/.test(middle);
  // The judge has words of its own for no way, so -1 is not them.
  return fits && middle !== "-1" ? Number(middle) : undefined;
}

/** The number itself, or for -1 the judge's own words for no way. */
export const spelled = ({ answer }: Pick<JudgeInfo, "answer">, number: number): string =>
  number === -1 && answer.noWay
    ? answer.noWay.replaceAll("/", " ").replaceAll("{case}", "N")
    : String(number);

export const asksRoute = ({ judges }: { judges: JudgeInfo[] }): boolean =>
  judges[0]?.answer.asks === "route";

export const countsRegions = ({ judges }: { judges: JudgeInfo[] }): boolean =>
  judges[0]?.answer.asks === "regions";
