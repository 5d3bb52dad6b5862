// A recording, and the search that the core read from it, as a link holds them.
import * as v from "valibot";
import type { Cause, ProgramSearch } from "../../../../wasm/facade/program-search.ts";
import {
  type Event,
  type Recording,
  type Sites,
  statementKinds,
  type Value,
} from "../../../../wasm/facade/recording.ts";
import { t } from "../../../i18n/index.ts";
import { parseJson, wholeNumber } from "../../../platform/json.ts";
import { keyOf } from "./result-schema.ts";

const whole = wholeNumber(-(2 ** 31));
const wholes = v.array(whole);
const cell = v.object({ row: whole, col: whole });

const value: v.GenericSchema<Value> = v.lazy(() => anyValue);
const values = v.array(value);
const anyValue = v.union([
  v.number(),
  v.string(),
  v.boolean(),
  v.null(),
  values,
  v.object({ text: v.string() }),
  v.object({ fields: v.record(v.string(), value) }),
  v.object({ set: values }),
  v.object({ map: v.array(v.tuple([value, value])) }),
]);

const sitesSchema: v.GenericSchema<Sites> = v.object({
  variables: v.array(v.object({ name: v.string(), line: whole })),
  statements: v.array(
    v.object({
      kind: v.picklist(statementKinds),
      line: whole,
      loops: whole,
      uses: wholes,
      sets: wholes,
    }),
  ),
  expressions: v.array(
    v.object({
      line: whole,
      text: v.string(),
      operands: wholes,
      lookup: v.optional(v.object({ variable: whole, key: wholes })),
    }),
  ),
});

const evaluated = { expression: whole, value, key: v.optional(values) };

const eventSchema: v.GenericSchema<Event> = v.variant("kind", [
  v.object({ kind: v.literal("line"), statement: whole, isTrue: v.optional(v.boolean()) }),
  v.object({
    kind: v.literal("test"),
    isTrue: v.boolean(),
    operands: v.array(v.object(evaluated)),
    ...evaluated,
  }),
  v.object({ kind: v.picklist(["call", "return"]) }),
  v.object({
    kind: v.picklist(["set", "write", "erase", "push", "pop"]),
    statement: whole,
    variable: whole,
    key: values,
    value,
  }),
]);

const mostEvents = 110_000;

export const packedRecording = {
  sites: sitesSchema,
  isCut: v.boolean(),
  /** Loops repeat themselves, so each is written once. In `order`, 0 is the next of them, and any other number a place from 1. */
  events: v.array(eventSchema),
  order: v.pipe(v.array(wholeNumber(0)), v.maxLength(mostEvents)),
};

/** Only its first `kept` events. */
export function packRecording({ events, isCut, ...sites }: Recording, kept: number) {
  const places = new Map<string, number>();
  const order = events.slice(0, kept).map((event) => {
    const text = JSON.stringify(event);
    const place = places.get(text) ?? 0;
    if (place === 0) places.set(text, places.size + 1);
    return place;
  });
  return {
    sites,
    isCut: isCut || kept < events.length,
    events: [...places.keys()].map(parseJson),
    order,
  };
}

/** Nothing if its order names an event that it lacks. */
export function unpackRecording(
  packed: v.InferOutput<v.ObjectSchema<typeof packedRecording, undefined>>,
): Recording | undefined {
  const { sites, isCut, events: distinct, order } = packed;
  let met = 0;
  const events = order.flatMap((place) => distinct[place === 0 ? met++ : place - 1] ?? []);
  return events.length < order.length ? undefined : { ...sites, events, isCut };
}

const cause = v.object({
  kind: keyOf<Cause["kind"]>(() => t().check.causes),
  event: whole,
  line: v.optional(whole),
  from: cell,
  to: cell,
  variable: whole,
  marker: whole,
  found: whole,
  wanted: whole,
});

/** Its `layers` are left out, since the page's own core gives those for any map. */
export const searchSchema: v.GenericSchema<Omit<ProgramSearch, "layers">> = v.object({
  origin: whole,
  queue: whole,
  steps: v.array(
    v.object({ event: whole, cell, isVisit: v.boolean(), parent: whole, refusal: whole }),
  ),
  arrays: v.array(v.object({ variable: whole, floor: v.optional(whole), row: whole, col: whole })),
  route: v.array(v.object({ cell, count: whole })),
  cause: v.optional(cause),
  ruledOut: v.array(v.string()),
});
