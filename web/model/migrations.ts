// Brings what earlier versions stored into the present form, so that no reader knows the old ones.
// docs/storage.md lists them.
import * as v from "valibot";
import { ownPuzzle } from "../../wasm/facade/catalogue.ts";
import { readAs } from "../platform/json.ts";
import type { Store } from "../platform/storage.ts";

/** Version 1 held only these puzzles, and named no judge. */
const firstJudges = { gravity: "boj-5827", laser: "boj-6087", walls: "boj-1261" };

const mapOfVersion1 = v.pipe(
  v.looseObject({ version: v.literal(1), puzzle: v.picklist(["gravity", "laser", "walls"]) }),
  v.transform((map) => ({ ...map, judge: firstJudges[map.puzzle], kinds: "", parameters: [] })),
);

const mapOfVersion2 = v.looseObject({ version: v.literal(2) });

/** Version 3 was for own rules, and could be saved with a K other than the one that they fix. */
const mapOfVersion3 = v.pipe(
  v.looseObject({ version: v.literal(3), judge: v.string(), parameters: v.array(v.number()) }),
  v.transform((map) => {
    const ranges = ownPuzzle(map.judge)?.judges[0].parameters ?? [];
    const parameters = map.parameters.map((value, at) =>
      ranges[at]?.fixed ? ranges[at].least : value,
    );
    return { ...map, parameters };
  }),
);

const mapOfVersion4 = v.looseObject({ version: v.literal(4) });

export function upgradeMap(value: unknown): unknown {
  const map = readAs(v.union([mapOfVersion1, mapOfVersion2, mapOfVersion3, mapOfVersion4]), value);
  return map ? { ...map, version: 5, numbers: [], floors: 1 } : value;
}

const draftWithoutHistory = v.looseObject({
  replaced: v.string(),
  earlier: v.fallback(v.array(v.unknown()), []),
});

/** A draft used to hold the one source that it had `replaced`. */
export function upgradeDraft(value: unknown): unknown {
  const draft = readAs(draftWithoutHistory, value);
  return draft ? { ...draft, earlier: [{ source: draft.replaced }, ...draft.earlier] } : value;
}

/** One key used to hold a single rule text, after a line with its judge. It stays until it is moved. */
export function upgradeRuleText(store: Store): void {
  const old = "flipbeam.rules.1";
  const [judge, ...lines] = store.get(old)?.split("\n") ?? [];
  if (!judge) return;
  const key = `flipbeam.rules.2.${judge}`;
  if (store.get(key) ?? store.set(key, JSON.stringify({ text: lines.join("\n") })))
    store.remove(old);
}
