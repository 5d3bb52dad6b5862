// As much of a check's result as it takes to put it into words. Parsing a whole one leaves just this.
import * as v from "valibot";
import type { Obstacle } from "../../../../wasm/check/result.ts";
import type { Edit } from "../../../../wasm/languages/edits/edit.ts";
import type { Unsupported } from "../../../../wasm/sandbox/run.ts";
import { t } from "../../../i18n/index.ts";
import { wholeNumber } from "../../../platform/json.ts";

/** A name for which the page has words. */
export const keyOf = <Name extends string>(words: () => object) =>
  v.custom<Name>((name) => typeof name === "string" && Object.hasOwn(words(), name));

const clipped = (clip: (text: string) => string) => v.pipe(v.string(), v.transform(clip));
export const mostToldOutput = 2000;
const output = clipped((text) => text.slice(0, mostToldOutput));
/** A part of an input would be taken for the whole, so a long one is left out. */
export const input = clipped((text) => (text.length > 8000 ? "" : text));

export const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const line = v.optional(count);
export const printed = v.optional(v.number());
export const verdict = v.picklist(["ok", "wrong", "crash", "timeout", "unjudged"]);
export const obstacle = keyOf<Obstacle>(() => t().check.obstacles);

export const run = v.object({
  ending: v.picklist(["exited", "timeout", "flooded", "memory", "stack"]),
  status: v.union([v.number(), v.string()]),
  output,
  errors: clipped((text) => text.slice(-1000)),
  seconds: v.number(),
  steps: v.optional(v.number()),
  line,
  undefinedBehaviour: v.optional(v.picklist(["bounds", "return"])),
  strayFile: v.optional(output),
});

const failure = v.object({
  verdict,
  test: v.object({
    map: v.object({ rows: count, cols: count, floors: wholeNumber(1) }),
    input,
    output,
    frame: output,
    takesAnyRoute: v.boolean(),
    states: count,
  }),
  run,
  printed,
  expected: printed,
  mistakes: v.array(v.string()),
  together: v.boolean(),
});

const report = v.object({
  verdict,
  failure: v.optional(failure),
  tallies: v.record(v.string(), v.object({ passed: count, of: count })),
  obstacles: v.array(obstacle),
  obstructed: v.optional(v.object({ obstacle: v.optional(obstacle), run })),
  cutDownTo: v.optional(v.object({ rows: count, cols: count })),
  tooDeep: count,
});

const fault = {
  line: count,
  kind: v.optional(keyOf<NonNullable<Edit["kind"]>>(() => t().check.fix.headlines)),
};
const lines = v.array(v.string());

export const fix = v.object({
  ...fault,
  source: v.string(),
  hunks: v.array(v.object({ line: count, before: lines, after: lines })),
  others: v.array(v.object(fault)),
  tests: count,
});

export const error = v.object({
  line: count,
  message: output,
  unsupported: v.optional(keyOf<Unsupported>(() => t().check.obstacles)),
});

export const resultSchema = v.variant("kind", [
  v.object({
    kind: v.literal("judged"),
    report,
    line,
    printLine: line,
    fix: v.optional(fix),
  }),
  v.object({ kind: v.literal("compile"), errors: v.array(error) }),
  v.object({ kind: v.literal("uncallable") }),
]);

export type ToldResult = v.InferOutput<typeof resultSchema>;
export type ToldReport = v.InferOutput<typeof report>;
export type ToldFailure = v.InferOutput<typeof failure>;
