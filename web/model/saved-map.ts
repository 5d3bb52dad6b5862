// One saved map as JSON. docs/storage.md describes it.
import * as v from "valibot";
import { fromBase64, toBase64 } from "../../wasm/facade/base64.ts";
import type { Core } from "../../wasm/facade/core.ts";
import type { GridMap } from "../../wasm/facade/types.ts";
import { ifSound, isNewerThan, parseJson, wholeNumber } from "../platform/json.ts";
import { type Origin, origins } from "./document.ts";
import { upgradeMap } from "./migrations.ts";

export interface SavedMap {
  map: GridMap;
  origin: Origin;
  /** Milliseconds since 1970. */
  savedAt: number;
  /** The user's own. */
  name?: string;
}

export const longestName = 80;

const version = 5;
/** The last moment that a `Date` can hold. */
const latestTime = 8.64e15;

const bytes = v.pipe(
  v.string(),
  v.transform((text) => fromBase64(text)),
);
/** -1 for an end that the map does not mark. */
const cell = v.object({ row: wholeNumber(-1), col: wholeNumber(-1) });

/** Only the shape. Whether these make a map is for the core to say. */
const savedMap = v.object({
  version: v.literal(version),
  origin: v.picklist(origins),
  savedAt: wholeNumber(-latestTime, latestTime),
  name: ifSound(v.string()),
  puzzle: v.string(),
  judge: v.string(),
  rows: wholeNumber(1),
  cols: wholeNumber(1),
  walls: bytes,
  kinds: bytes,
  start: cell,
  goal: cell,
  parameters: v.array(wholeNumber(0)),
  numbers: v.pipe(
    v.array(wholeNumber(0, 2 ** 31 - 1)),
    v.transform((all) => Int32Array.from(all)),
  ),
  floors: wholeNumber(1, 2 ** 31 - 1),
});

export function writeSavedMap({ map, origin, savedAt, name }: SavedMap): string {
  const [walls, kinds] = [toBase64(map.walls), toBase64(map.kinds)];
  return JSON.stringify({
    version,
    origin,
    savedAt,
    name,
    ...map,
    walls,
    kinds,
    numbers: [...map.numbers],
  });
}

export const isNewer = (text: string): boolean => isNewerThan(version, parseJson(text));

/** From parsed JSON. Nothing if it is damaged or from a newer version. */
export function readSavedMap(value: unknown, core: Core): SavedMap | undefined {
  try {
    const { version: _, origin, savedAt, name, ...fields } = v.parse(savedMap, upgradeMap(value));
    const map = fields as GridMap;
    if (!core.isValid(map)) return undefined;
    return { map, origin, savedAt, ...(name && { name: name.slice(0, longestName) }) };
  } catch {
    return undefined;
  }
}
