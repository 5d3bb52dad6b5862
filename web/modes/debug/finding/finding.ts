// What a check found, as it travels in a link. docs/links.md describes the format.
import * as v from "valibot";
import type { Verdict } from "../../../../wasm/check/result.ts";
import type { Core } from "../../../../wasm/facade/core.ts";
import type { ProgramSearch } from "../../../../wasm/facade/program-search.ts";
import type { Recording } from "../../../../wasm/facade/recording.ts";
import type { GridMap } from "../../../../wasm/facade/types.ts";
import { type Program, programSchema } from "../../../model/program.ts";
import { parseJson, readAs, wholeNumber } from "../../../platform/json.ts";
import { packText, unpackText } from "../../../platform/packed-text.ts";
import { eventSchema, searchSchema, sitesSchema } from "./recording-schema.ts";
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
const mostEvents = 110_000;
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
      sites: sitesSchema,
      isCut: v.boolean(),
      /** Loops repeat themselves, so each is written once. In `order`, 0 is the next of them, and any other number a place from 1. */
      events: v.array(eventSchema),
      order: v.pipe(v.array(wholeNumber(0)), v.maxLength(mostEvents)),
    }),
  ),
});

function packRecorded(
  { recording: { events, isCut, ...sites }, search, ...rest }: Recorded,
  kept: number,
) {
  const places = new Map<string, number>();
  const order = events.slice(0, kept).map((event) => {
    const text = JSON.stringify(event);
    const place = places.get(text) ?? 0;
    if (place === 0) places.set(text, places.size + 1);
    return place;
  });
  const steps = search.steps
    .filter(({ event }) => event < kept)
    .map((step) => (step.refusal < kept ? step : { ...step, refusal: -1 }));
  return {
    ...rest,
    search: { ...search, steps },
    sites,
    isCut: isCut || kept < events.length,
    events: [...places.keys()].map(parseJson),
    order,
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
  const { sites, isCut, events: distinct, order, search, result, signs } = read.recorded;
  let met = 0;
  const events = order.flatMap((place) => distinct[place === 0 ? met++ : place - 1] ?? []);
  if (events.length < order.length) return "damaged";
  const recorded = {
    recording: { ...sites, events, isCut },
    search: { ...search, layers: core.layers(map) },
    signs,
    result: { ...result, test: { ...result.test, map } },
  };
  return { ...read, map, recorded };
}
