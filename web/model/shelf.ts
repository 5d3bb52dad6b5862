import type { GridMap, PuzzleName } from "../../wasm/facade/types.ts";
import { newId, type Version } from "./document.ts";
import { sameMap } from "./grid-map.ts";
import { isNewer, type Limits, readSavedMap, type SavedMap, writeSavedMap } from "./saved-map.ts";

/** Storage that never throws. */
export interface Store {
  keys(): string[];
  get(key: string): string | undefined;
  /** False when it is full or blocked. */
  set(key: string, value: string): boolean;
  remove(key: string): void;
}

export type Entry = Version & SavedMap;

const mapPrefix = "flipbeam.map.";
const currentKey = (puzzle: PuzzleName) => `flipbeam.current.${puzzle}`;
const puzzleKey = "flipbeam.puzzle";

/** Maps that were only opened or generated make way beyond this many. Drawn ones never do. */
const undrawnKept = 12;

/** The user's saved maps, a key each, so that two tabs or one damaged entry spoil nothing else. */
export class Shelf {
  /** The stored text that this tab last saw for each key. */
  private readonly seen = new Map<string, string>();
  /** Where a map is saved now, after another tab took over its first entry. */
  private readonly forks = new Map<string, string>();

  constructor(
    private readonly store: Store,
    private readonly limits: Limits,
  ) {}

  /** Newest first. */
  list(): Entry[] {
    return this.store
      .keys()
      .filter((key) => key.startsWith(mapPrefix))
      .flatMap((key) => this.peek(key.slice(mapPrefix.length)) ?? [])
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  /** How many entries a later format holds. They are left as they are. */
  countNewer(): number {
    return this.store
      .keys()
      .filter((key) => key.startsWith(mapPrefix) && isNewer(this.store.get(key) ?? "")).length;
  }

  /** For editing: saving it later replaces the entry, unless another tab has changed that since. */
  take(id: string): Version | undefined {
    const entry = this.peek(id);
    if (!entry) return undefined;
    this.seen.set(id, this.store.get(mapPrefix + id) ?? "");
    this.forks.delete(id);
    return entry;
  }

  takeMatching(map: GridMap): Version | undefined {
    const entry = this.list().find((candidate) => sameMap(candidate.map, map));
    return entry && this.take(entry.id);
  }

  takeCurrent(puzzle: PuzzleName): Version | undefined {
    const version = this.take(this.store.get(currentKey(puzzle)) ?? "");
    return version?.map.puzzle === puzzle ? version : undefined;
  }

  lastPuzzle(): PuzzleName | undefined {
    return this.limits.puzzles.find(({ name }) => name === this.store.get(puzzleKey))?.name;
  }

  savedId(version: Version): string {
    return this.forks.get(version.id) ?? version.id;
  }

  /** Saves it as its puzzle's current map. False when the storage would not take it. */
  save(version: Version): boolean {
    const stored = this.store.get(mapPrefix + this.savedId(version));
    if (stored !== undefined && stored !== this.seen.get(this.savedId(version))) {
      this.forks.set(version.id, newId());
    }
    const id = this.savedId(version);
    const text = writeSavedMap({ ...version, savedAt: Date.now() });
    if (!this.store.set(mapPrefix + id, text)) {
      this.prune(0);
      if (!this.store.set(mapPrefix + id, text)) return false;
    }
    this.seen.set(id, text);
    this.store.set(currentKey(version.map.puzzle), id);
    this.store.set(puzzleKey, version.map.puzzle);
    if (stored === undefined) this.prune(undrawnKept);
    return true;
  }

  remove(id: string): void {
    this.store.remove(mapPrefix + id);
    this.seen.delete(id);
  }

  private peek(id: string): Entry | undefined {
    const saved = readSavedMap(this.store.get(mapPrefix + id) ?? "", this.limits);
    return saved && { id, ...saved };
  }

  private prune(keep: number): void {
    const current = this.limits.puzzles.map(({ name }) => this.store.get(currentKey(name)));
    const spare = this.list().filter(
      ({ id, origin }) => origin !== "drawn" && !current.includes(id),
    );
    for (const { id } of spare.slice(keep)) this.remove(id);
  }
}
