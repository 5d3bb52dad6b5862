// All that a browser keeps, as one file. docs/storage.md describes it.
import * as v from "valibot";
import type { Core } from "../../wasm/facade/core.ts";
import { isNewerThan, parseJson, readAs } from "../platform/json.ts";
import { sameMap } from "./grid-map.ts";
import { type MapStore, staysUntilDeleted } from "./map-store.ts";
import { readSavedMap, type SavedMap, writeSavedMap } from "./saved-map.ts";

/** One store's entries by their names. That store checks them. */
const section = v.fallback(v.record(v.string(), v.unknown()), {});

const backupFile = v.object({
  version: v.picklist([1, 2]),
  maps: v.array(v.unknown()),
  /** The tasks done, each as LESSON.PART. */
  tasks: v.array(v.pipe(v.string(), v.regex(/^[\w-]+\.[\w-]+$/))),
  /** The judges that a program has passed. */
  passed: v.fallback(v.array(v.string()), []),
  programs: section,
  sets: section,
  work: section,
  rules: section,
  problems: section,
  marks: section,
});

export interface Backup extends Omit<v.InferOutput<typeof backupFile>, "version" | "maps"> {
  maps: SavedMap[];
}

const format = "flipbeam-backup";
const latestVersion = 2;

/** Its start is enough, so a file that was cut short is still known for what it is. */
export const isBackup = (text: string): boolean => text.slice(0, 200).includes(`"${format}"`);

/** `unreadable` are stored maps that this page cannot open. They go as they are, for one that can. */
export function writeBackup({ maps, ...others }: Backup, unreadable: string[] = []): string {
  const asStored = unreadable.map((text) => JSON.stringify(parseJson(text) ?? text));
  const lines = [...maps.map(writeSavedMap), ...asStored].join(",\n");
  const head = JSON.stringify({ format, version: latestVersion, ...others });
  return `${head.slice(0, -1)},"maps":[\n${lines}\n]}\n`;
}

/** `unreadable` numbers the damaged maps from 1. The rest of such a file is still good. */
export function readBackup(
  text: string,
  core: Core,
): (Backup & { unreadable: number[] }) | "damaged" | "newer" {
  const value = parseJson(text);
  if (isNewerThan(latestVersion, value)) return "newer";
  const file = readAs(backupFile, value);
  if (!file) return "damaged";
  const { version: _, maps, ...others } = file;
  const read = maps.map((map) => readSavedMap(map, core));
  return {
    ...others,
    maps: read.filter((saved) => saved !== undefined),
    unreadable: read.flatMap((saved, index) => (saved ? [] : index + 1)),
  };
}

/** Adds the maps that the store lacks, to stay until they are deleted. No entry changes or leaves. */
export function mergeMaps(mapStore: MapStore, maps: SavedMap[]) {
  const counts = { added: 0, present: 0, refused: 0 };
  const here: SavedMap[] = mapStore.list().filter(({ origin }) => origin !== "example");
  for (const saved of maps) {
    // A copy that may make way later does not stand in for one that would stay.
    const standsIn = ({ map, origin, name }: SavedMap) =>
      sameMap(map, saved.map) &&
      (!saved.name || name === saved.name) &&
      (staysUntilDeleted(origin) || !staysUntilDeleted(saved.origin));
    const entry: SavedMap = { ...saved, origin: saved.origin === "drawn" ? "drawn" : "restored" };
    if (here.some(standsIn)) {
      counts.present++;
    } else if (mapStore.add(entry)) {
      counts.added++;
      here.push(entry);
    } else {
      counts.refused++;
    }
  }
  return counts;
}
