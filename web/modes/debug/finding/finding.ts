// What a check found, as it travels in a link. docs/links.md describes the format.
import * as v from "valibot";
import type { Verdict } from "../../../../wasm/check/result.ts";
import type { Core } from "../../../../wasm/facade/core.ts";
import type { ProgramSearch } from "../../../../wasm/facade/program-search.ts";
import type { Recording } from "../../../../wasm/facade/recording.ts";
import type { GridMap } from "../../../../wasm/facade/types.ts";
import { type Program, programSchema } from "../../../model/program.ts";
import { parseJson, readAs } from "../../../platform/json.ts";
import { packText, unpackText } from "../../../platform/packed-text.ts";
import {
  packedRecording,
  packRecording,
  searchSchema,
  unpackRecording,
} from "./recording-schema.ts";
import { input, line, printed, resultSchema, type ToldResult, verdict } from "./result-schema.ts";

/** A run on the finding's map. */
export interface Recorded {
  recording: Recording;
  search: ProgramSearch;
  signs: string;
  result: {
    verdict: Verdict;
    run: { line?: number };
    test: { map: GridMap; input: string };
    printed?: number;
    expected?: number;
  };
}

/** How the map stands to the failing one. A stand-in is there because that one is too large. */
const mapIs = v.picklist(["failing", "standIn", "other"]);

export interface Finding {
  program: Program;
  map: GridMap;
  mapIs: v.InferOutput<typeof mapIs>;
  /** Missing if the program was only run, and not checked. */
  result?: ToldResult;
  recorded?: Recorded;
}

const version = 1;
const mostBytes = 2 ** 25;

const schema = v.object({
  program: programSchema,
  mapIs,
  result: v.optional(resultSchema),
  recorded: v.optional(
    v.object({
      signs: v.string(),
      result: v.object({
        verdict,
        run: v.object({ line }),
        test: v.object({ input }),
        printed,
        expected: printed,
      }),
      search: searchSchema,
      ...packedRecording,
    }),
  ),
});

function packRecorded({ recording, search, ...rest }: Recorded, kept: number) {
  const steps = search.steps
    .filter(({ event }) => event < kept)
    .map((step) => (step.refusal < kept ? step : { ...step, refusal: -1 }));
  return {
    ...rest,
    search: { ...search, steps },
    ...packRecording(recording, kept),
  };
}

/**
 * To come under `longest` characters, the recording loses its end, but never the cause or the
 * event `needed`. The map is not in it.
 */
export async function findingToLink(
  finding: Finding,
  longest: number,
  needed = 0,
): Promise<string> {
  const { recorded } = finding;
  const { events = [] } = recorded?.recording ?? {};
  const last = Math.max(needed, recorded?.search.cause?.event ?? 0);
  const least =
    events.findIndex(({ kind }, at) => at >= last && kind === "line") + 1 || events.length;
  for (let kept = events.length; ; kept = Math.max(least, Math.floor(kept / 2))) {
    const packed = v.parse(schema, {
      ...finding,
      recorded: recorded && packRecorded(recorded, kept),
    });
    const code = `${version}.${await packText(JSON.stringify(packed))}`;
    if (code.length <= longest || kept === least) return code;
  }
}

export async function findingFromLink(
  code: string,
  map: GridMap,
  core: Pick<Core, "layers">,
): Promise<Finding | "damaged" | "newer"> {
  const [given, packed = ""] = code.split(".");
  if (Number(given) > version) return "newer";
  // A value may also be nested too deeply to check.
  const read = await unpackText(packed, mostBytes)
    .then((text) => readAs(schema, parseJson(text)))
    .catch(() => undefined);
  if (!read || Number(given) !== version) return "damaged";
  if (!read.recorded) return { ...read, map, recorded: undefined };
  const { search, result, signs } = read.recorded;
  const recording = unpackRecording(read.recorded);
  if (!recording) return "damaged";
  const recorded = {
    recording,
    search: { ...search, layers: core.layers(map) },
    signs,
    result: { ...result, test: { ...result.test, map } },
  };
  return { ...read, map, recorded };
}
