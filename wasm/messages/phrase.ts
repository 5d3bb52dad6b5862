import type { DeadEndCause, Problem, PuzzleName } from "../facade/types.ts";
import type { PageMessages } from "./en/index.ts";

export function phraseProblem(messages: PageMessages, problem: Problem): string {
  const what = messages.problems[problem.code](problem);
  return problem.at.line > 0 && problem.code !== "no_map" ? messages.at(problem.at, what) : what;
}

/** A character as a message can safely show it: controls and bidirectional marks by number. */
export function visible(sign: string): string {
  const code = sign.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return /[\p{C}\p{Z}\p{M}]/u.test(sign) ? `U+${code}` : sign;
}

export function phraseDeadEnd(
  messages: PageMessages,
  puzzle: PuzzleName,
  cause: DeadEndCause,
): string {
  const { deadEnd } = messages.puzzles[puzzle];
  return deadEnd[cause] ?? deadEnd.walled_off;
}

export function mistakeWords(messages: PageMessages, puzzle: PuzzleName, name: string) {
  return messages.puzzles[puzzle].mistakes[name] ?? { title: name, why: "" };
}
