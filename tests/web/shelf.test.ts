import { expect, test } from "vitest";
import { newVersion } from "../../web/model/document.ts";
import { Shelf } from "../../web/model/shelf.ts";
import { core, mapOf, rowsOf } from "../support/core.ts";

function storeOf(most = Number.POSITIVE_INFINITY) {
  const items = new Map();
  const maps = () => [...items.keys()].filter((key) => key.includes(".map."));
  return {
    keys: () => [...items.keys()],
    get: (key) => items.get(key),
    set: (key, value) =>
      (!key.includes(".map.") || items.has(key) || maps().length < most) && !!items.set(key, value),
    remove: (key) => items.delete(key),
  };
}

const shelfOn = (store) => new Shelf(store, core.catalogue);
const kept = (shelf) =>
  shelf
    .list()
    .map(({ map }) => rowsOf(map))
    .sort();
const version = (rows, origin = "drawn") => newVersion(mapOf(rows), origin);

test("edits replace their entry, and each puzzle has a current map", () => {
  const store = storeOf();
  const shelf = shelfOn(store);
  const first = version("C..D");
  shelf.save(first);
  shelf.save({ ...first, map: mapOf("C#.D") });
  shelf.save(version("C.C"));

  const later = shelfOn(store);
  expect(kept(later)).toEqual(["C#.D", "C.C"]);
  expect(rowsOf(later.takeCurrent("gravity").map)).toBe("C#.D");
  expect(later.lastPuzzle()).toBe("laser");
});

test("two tabs that edit one entry both keep their work", () => {
  const store = storeOf();
  const [one, two] = [shelfOn(store), shelfOn(store)];
  const shared = version("C..D");
  one.save(shared);
  two.save({ ...two.take(shared.id), map: mapOf("C#.D") });
  one.save({ ...shared, map: mapOf("C.#D") });
  one.save({ ...shared, map: mapOf("C##D") });
  expect(kept(two)).toEqual(["C##D", "C#.D"]);
});

test("drawn maps are never dropped to make room", () => {
  const shelf = shelfOn(storeOf(4));
  shelf.save(version("C#D"));
  for (let n = 0; n < 20; n++)
    expect(shelf.save(version(`C${".".repeat(n)}D`, "generated"))).toBe(true);
  for (const rows of ["D#C", "D##C", "D###C"]) shelf.save(version(rows));
  expect(shelf.save(version("D####C"))).toBe(false);
  expect(kept(shelf)).toEqual(["C#D", "D###C", "D##C", "D#C"]);
});

test("version 1 entries open, and damaged or newer ones are left alone", () => {
  const store = storeOf();
  const good =
    '{"version":1,"origin":"drawn","savedAt":1,"puzzle":"gravity","rows":2,"cols":3,"walls":"AAU=",' +
    '"start":{"row":0,"col":0},"goal":{"row":1,"col":1}}';
  const bad = [
    "{",
    "null",
    good.replace(":1,", ":2,"),
    good.replace("AAU=", "AA=="),
    good.replace("AAU=", "AQU="),
  ];
  for (const [id, text] of [good, ...bad].entries()) store.set(`flipbeam.map.${id}`, text);
  const shelf = shelfOn(store);
  expect(kept(shelf)).toEqual(["C../#D#"]);
  shelf.save(version("C.C"));
  expect(bad.map((_, id) => store.get(`flipbeam.map.${id + 1}`))).toEqual(bad);
});
