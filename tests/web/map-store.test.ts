import { expect, test } from "vitest";
import { mergeMaps, readBackup, writeBackup } from "../../web/model/backup.ts";
import { newVersion } from "../../web/model/document.ts";
import { MapStore } from "../../web/model/map-store.ts";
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

const shelfOn = (store) => new MapStore(store, core);
const kept = (mapStore) =>
  mapStore
    .list()
    .map(({ map }) => rowsOf(map))
    .sort();
const version = (rows, origin = "drawn") => newVersion(mapOf(rows), origin);

test("edits replace their entry, and each puzzle has a current map", () => {
  const store = storeOf();
  const mapStore = shelfOn(store);
  const first = version("C..D");
  mapStore.save(first);
  mapStore.save({ ...first, map: mapOf("C#.D") });
  mapStore.save(version("C.C"));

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
  two.save({ ...two.take(one.entryIdOf(shared)), map: mapOf("C#.D") });
  one.save({ ...shared, map: mapOf("C.#D") });
  one.save({ ...shared, map: mapOf("C##D") });
  expect(kept(two)).toEqual(["C##D", "C#.D"]);
});

test("a tab's undo history is never saved over another tab's drawing", () => {
  const store = storeOf();
  const [one, two] = [shelfOn(store), shelfOn(store)];
  const old = version("C..D");
  one.save(old);
  two.save({ ...two.takeCurrent("gravity"), map: mapOf("C##D") });
  one.save(one.takeMatching(mapOf("C##D")));
  one.save(old);
  expect(kept(one)).toEqual(["C##D", "C..D"]);
});

test("a tab that only looks at a map causes no second copy", () => {
  const store = storeOf();
  const [one, two] = [shelfOn(store), shelfOn(store)];
  const drawing = version("C..D");
  one.save(drawing);
  const key = `flipbeam.map.${one.entryIdOf(drawing)}`;
  store.set(key, store.get(key).replace(/"savedAt":\d+/, '"savedAt":5'));
  one.save({ ...drawing, map: mapOf("C#.D") });
  expect(kept(two)).toEqual(["C#.D"]);
});

test("a save that fails costs no map, and one that needs room costs the fewest", () => {
  const store = storeOf();
  const used = (but) =>
    store.keys().reduce((sum, key) => sum + (key === but ? 0 : store.get(key).length), 0);
  const mapStore = shelfOn({
    ...store,
    set: (key, value) => used(key) + value.length <= 1500 && store.set(key, value),
  });
  const long = (cells) => `C${".".repeat(cells)}C`;
  for (const rows of ["C#D", "C.D", long(4000)]) mapStore.save(version(rows, "opened"));
  const tooLarge = version(
    long(4000).concat("/", ".".repeat(4002), "/", ".".repeat(4002)),
    "opened",
  );
  expect(mapStore.save(tooLarge)).toBe(false);
  expect(kept(mapStore)).toEqual(["C#D", long(4000), "C.D"]);
  expect(mapStore.entryIdOf(tooLarge)).toBeUndefined();
  expect(mapStore.unsaved()).toEqual([tooLarge]);

  expect(mapStore.save(version(long(4001), "opened"))).toBe(true);
  expect(kept(mapStore)).toEqual(["C#D", long(4001), "C.D"]);
});

test("a backup adds only what is missing, and what it adds stays", () => {
  const saved = (rows, origin) => ({ map: mapOf(rows), origin, savedAt: 1 });
  const maps = [saved("C#D", "drawn"), saved("C.D", "opened"), saved("D.C", "drawn")];
  const backup = readBackup(
    writeBackup({ maps, tasks: ["states.play"], passed: ["boj-2178"] }),
    core,
  );
  expect(backup).toEqual({
    maps,
    tasks: ["states.play"],
    passed: ["boj-2178"],
    programs: {},
    sets: {},
    work: {},
    rules: {},
    marks: {},
    problems: {},
    unreadable: [],
  });

  const mapStore = shelfOn(storeOf());
  mapStore.save(version("C#D"));
  mapStore.save(version("D.C", "opened"));
  expect(mergeMaps(mapStore, backup.maps)).toEqual({ added: 2, present: 1, refused: 0 });
  expect(mergeMaps(mapStore, backup.maps)).toEqual({ added: 0, present: 3, refused: 0 });
  for (let n = 0; n < 20; n++) mapStore.save(version(`C${".".repeat(n)}D#`, "generated"));
  expect(kept(mapStore).filter((rows) => !rows.endsWith("#"))).toEqual(["C#D", "C.D", "D.C"]);
  expect(mergeMaps(shelfOn(storeOf(1)), maps)).toEqual({ added: 1, present: 0, refused: 2 });
});

test("a damaged or newer backup is told apart, and one bad map spoils no other", () => {
  const maps = ["C#D", "C.D"].map((rows, savedAt) => ({
    map: mapOf(rows),
    origin: "drawn",
    savedAt,
  }));
  const text = writeBackup({ maps, tasks: [] });
  const read = (changed) => readBackup(changed, core);
  expect(read(text.slice(0, -20))).toBe("damaged");
  expect(read(text.replace('"tasks":[]', '"tasks":[7]'))).toBe("damaged");
  expect(read(text.replace('"version":2', '"version":3'))).toBe("newer");
  expect(read(text.replace('"savedAt":1', '"savedAt":1e20'))).toEqual({
    maps: [maps[0]],
    tasks: [],
    passed: [],
    programs: {},
    sets: {},
    work: {},
    rules: {},
    marks: {},
    problems: {},
    unreadable: [2],
  });
});

test("drawn maps are never dropped to make room", () => {
  const mapStore = shelfOn(storeOf(4));
  mapStore.save(version("C#D"));
  for (let n = 0; n < 20; n++)
    expect(mapStore.save(version(`C${".".repeat(n)}D`, "generated"))).toBe(true);
  for (const rows of ["D#C", "D##C", "D###C"]) mapStore.save(version(rows));
  expect(mapStore.save(version("D####C"))).toBe(false);
  expect(kept(mapStore)).toEqual(["C#D", "D###C", "D##C", "D#C"]);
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
    good.replace(":1,", ":3,"),
    good.replace("AAU=", "AA=="),
    good.replace("AAU=", "AQU="),
  ];
  for (const [id, text] of [good, ...bad].entries()) store.set(`flipbeam.map.${id}`, text);
  const mapStore = shelfOn(store);
  expect(kept(mapStore)).toEqual(["C../#D#"]);
  mapStore.save(version("C.C"));
  expect(bad.map((_, id) => store.get(`flipbeam.map.${id + 1}`))).toEqual(bad);
});
