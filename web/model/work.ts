// What a student did for a task. It never holds a score: web/sets/mark.ts works that out afresh.
import * as v from "valibot";
import { readAs, wholeNumber } from "../platform/json.ts";
import { longestProgram, programSchema } from "./program.ts";
import { setLimits } from "./set.ts";

export const mostAnswers = 200;

const whole = wholeNumber(-1);

export const workSchema = v.variant("kind", [
  v.object({
    kind: v.literal("play"),
    /** The inputs, as in a link's `moves`. */
    moves: v.pipe(v.array(whole), v.maxLength(100_000)),
  }),
  v.object({
    kind: v.literal("number"),
    answer: v.pipe(v.number(), v.safeInteger()),
    /** The one on show, which counts only in practice. */
    step: v.optional(whole),
  }),
  v.object({
    kind: v.literal("quiz"),
    /** For each question, the position at which it is asked and the choice made, from 0. */
    answers: v.pipe(v.array(v.strictTuple([whole, whole])), v.maxLength(mostAnswers)),
  }),
  v.object({
    kind: v.literal("fool"),
    /** Its code, as in a link's `map`. */
    map: v.pipe(v.string(), v.maxLength(setLimits.text)),
  }),
  v.object({
    kind: v.literal("program"),
    ...programSchema.entries,
    source: v.pipe(v.string(), v.maxLength(longestProgram)),
    /** The page showed a fix before the task was done. */
    helped: v.optional(v.literal(true)),
  }),
]);

export type Work = v.InferOutput<typeof workSchema>;

/** From parsed JSON. Nothing if it is damaged. */
export const readWork = (value: unknown): Work | undefined => readAs(workSchema, value);
