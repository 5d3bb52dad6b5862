// What was found for a problem that we lack, and how both travel in a link. See docs/links.md.
import * as v from "valibot";
import type { Recording } from "../../../../wasm/facade/recording.ts";
import { type OtherProblem, problemSchema, sides } from "../../../model/problem-store.ts";
import { parseJson, readAs } from "../../../platform/json.ts";
import { packText, unpackText } from "../../../platform/packed-text.ts";
import { packedRecording, packRecording, unpackRecording } from "../finding/recording-schema.ts";
import { count, error, fix, input, obstacle, run, verdict } from "../finding/result-schema.ts";

const longestShown = 2000;

export const abridged = (text: string): string =>
  text.length > longestShown ? `${text.slice(0, longestShown)}…` : text;

const shownText = v.pipe(v.string(), v.transform(abridged));

const oneRun = v.object({
  /** Whose run it is, and what gave the expected output. With `untrusted` it is the second program's. */
  kind: v.picklist(["ran", "differs", "untrusted"]),
  input,
  expected: v.optional(shownText),
  run: v.object({ ...run.entries, output: shownText }),
  verdict,
  obstacle: v.optional(obstacle),
  /** The first words that differ, and their line in the run's output. Either may have ended. */
  difference: v.optional(v.object({ line: count, printed: shownText, expected: shownText })),
});

const outcome = v.variant("kind", [
  oneRun,
  v.object({
    kind: v.literal("compared"),
    passed: count,
    dropped: count,
    answers: count,
    obstacles: v.array(obstacle),
  }),
  v.object({
    kind: v.picklist(["compile", "foreign", "function"]),
    side: v.picklist(sides),
    errors: v.array(error),
  }),
]);

export type OneRun = v.InferOutput<typeof oneRun>;
export type Outcome = v.InferOutput<typeof outcome>;

export interface OtherFinding {
  problem: OtherProblem;
  outcome: Outcome;
  fix?: v.InferOutput<typeof fix>;
  recording?: Recording;
}

const found = v.object({
  outcome,
  fix: v.optional(fix),
  recording: v.optional(v.object(packedRecording)),
});

const version = 1;
const mostBytes = 2 ** 25;

const toCode = async (value: unknown) => `${version}.${await packText(JSON.stringify(value))}`;

async function fromCode<Schema extends v.GenericSchema>(schema: Schema, code: string) {
  const [given, packed = ""] = code.split(".");
  if (Number(given) > version) return "newer";
  // A value may also be nested too deeply to check.
  const read = await unpackText(packed, mostBytes)
    .then((text) => readAs(schema, parseJson(text)))
    .catch(() => undefined);
  return read && Number(given) === version ? read : "damaged";
}

export const problemToLink = (problem: OtherProblem): Promise<string> => toCode(problem);

/** To come under `longest` characters the recording loses its end, and at last goes altogether. */
export async function findingToLink(finding: OtherFinding, longest: number): Promise<string> {
  const { recording } = finding;
  for (let kept = recording?.events.length ?? 0; ; kept = Math.floor(kept / 2)) {
    const part = recording && kept > 0 ? packRecording(recording, kept) : undefined;
    const code = await toCode(v.parse(found, { ...finding, recording: part }));
    if (code.length <= longest || !part) return code;
  }
}

export type Linked = { problem: OtherProblem; finding?: OtherFinding } | "damaged" | "newer";

export async function readLink(problemCode: string, findingCode?: string): Promise<Linked> {
  const problem = await fromCode(problemSchema, problemCode);
  if (typeof problem === "string") return problem;
  if (findingCode === undefined) return { problem };
  const read = await fromCode(found, findingCode);
  if (typeof read === "string") return read;
  const recording = read.recording && unpackRecording(read.recording);
  return read.recording && !recording
    ? "damaged"
    : { problem, finding: { ...read, problem, recording } };
}
