import { expect, test } from "vitest";
import { MarkStore } from "../../web/model/mark-store.ts";
import { memoryStore } from "../support/storage.ts";

const [ann, bob] = ["ann", "bob"].map((name) => ({ name, text: name }));

function storeWith(entries, verdict) {
  const store = new MarkStore(memoryStore());
  store.change("one", () => ({ entries }));
  store.keepMark("one", "k", { verdict });
  return store;
}

test("restoring adds rows once, keeps a row that was handed in twice, and changes no mark", () => {
  const saved = JSON.parse(JSON.stringify(storeWith([ann, ann, bob], "passed").all()));
  const here = storeWith([ann], "failed");
  expect([here.merge(saved).restored, here.merge(saved).restored]).toEqual([1, 0]);
  expect(here.gradebook("one").entries).toEqual([ann, ann, bob]);
  expect(here.mark("one", "k")).toEqual({ verdict: "failed" });
});

test("what is damaged in a backup's tables is counted, and the rest is restored", () => {
  const store = new MarkStore(memoryStore());
  const tables = {
    "a.b": { entries: [ann], marks: {} },
    cut: 5,
    partly: { entries: [ann, { name: 3 }], marks: { k: { verdict: "passed", counts: 1 } } },
  };
  expect(store.merge(tables)).toEqual({ restored: 1, damaged: 3 });
  expect(store.all()).toEqual({ partly: { entries: [ann], marks: {} } });
});
