import type { Remote } from "../../../../wasm/check/suite.ts";
import type { Patterns } from "../../../../wasm/facade/patterns.ts";
import type { PatternFault } from "../../../../wasm/facade/types.ts";
import type { OtherProblem } from "../../../model/problem-store.ts";

export interface Studied {
  /** The user's own, or else the one that is proposed. */
  pattern: string;
  fault?: PatternFault;
  /** Inputs that it gives. There are none if the fault is its own, and not the sample's. */
  examples: string[];
}

/** Random inputs grow with their index. */
const exampleIndexes = [1, 40, 80];

export async function studyPattern(
  patterns: Remote<Patterns>,
  { input, pattern: own }: Pick<OtherProblem, "input" | "pattern">,
): Promise<Studied> {
  const pattern = own ?? (await patterns.propose(input));
  const fault = await patterns.fault(pattern, input.trim() === "" ? "" : input);
  const examples = new Set<string | undefined>();
  for (const index of exampleIndexes) examples.add(await patterns.random(pattern, 1, index));
  return { pattern, fault, examples: [...examples].filter((example) => example !== undefined) };
}
