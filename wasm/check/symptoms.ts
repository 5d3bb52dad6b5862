// What describing a failure shares with finding it. Only this much of the check is in the lone page.
import type { Run } from "../sandbox/run.ts";
import type { Test } from "./suite.ts";

/** No search recurses thousands deep among so few. */
export const fewStates = 200;

export const linesIn = (text: string) => text.trim().split("\n");

/** Whether it prints more lines than the judge wants. */
export const isChatty = ({
  run,
  test,
}: {
  run: Run;
  test: Pick<Test, "frame" | "output">;
}): boolean =>
  run.ending === "exited" &&
  test.frame !== "" &&
  linesIn(run.output).length > linesIn(test.output).length;
