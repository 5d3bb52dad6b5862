import { resolve } from "node:path";
import { Submission } from "../../wasm/languages/submission.ts";

/** A program for the machine's own compiler or interpreter, as `stress` makes it. */
export function wrapProgram({ source, language, judge }) {
  const submission = new Submission(source, language);
  const harness = submission.harnessFor(judge, resolve("dist/libraries"));
  return harness ? submission.wrappedIn(harness) : source;
}
