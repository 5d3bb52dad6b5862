// What marking found in one program: plain JSON in no language, since it is stored.
import * as v from "valibot";
import { wholeNumber } from "../platform/json.ts";

const whole = wholeNumber(0);
const count = v.object({ passed: whole, of: whole, undecided: whole });

export const programMarkSchema = v.object({
  /** `unjudged` is neither a pass nor a failure. */
  verdict: v.picklist(["passed", "failed", "unjudged"]),
  /** How it failed, or why it is unjudged. `phraseVerdict` puts it in words. */
  reason: v.optional(v.string()),
  /** What it printed on the failing input, and the answer. */
  got: v.optional(v.number()),
  wanted: v.optional(v.number()),
  /** The size of the failing map, and the input itself if that is short. */
  size: v.optional(v.object({ rows: whole, cols: whole })),
  input: v.optional(v.string()),
  /** The names of known mistakes, of which it behaves like one. */
  mistakes: v.optional(v.array(v.string())),
  line: v.optional(whole),
  /** The compiler's message, or the last words of a program that gave no number. */
  said: v.optional(v.string()),
  /** The kind of cause that its recording shows, or else `print` or `constant`. */
  cause: v.optional(v.string()),
  counts: v.optional(v.object({ samples: count, corners: count, random: count, largest: count })),
  /** A hash of the tests that it gets wrong, and of what it prints there. */
  failures: v.optional(v.string()),
  /** Missing if none was looked for. */
  hasFix: v.optional(v.boolean()),
  /** The map's code and the finding, for a link that shows the student all this. */
  feedback: v.optional(v.object({ map: v.string(), finding: v.string() })),
});

export type ProgramMark = v.InferOutput<typeof programMarkSchema>;
