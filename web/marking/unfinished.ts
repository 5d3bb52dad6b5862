// The programs that the teacher told this tab to run, so that a reload goes on with them.
import * as v from "valibot";
import { parseJson, readAs } from "../platform/json.ts";
import { guardedStore } from "../platform/storage.ts";

const store = guardedStore("sessionStorage");
const key = "flipbeam.marking.1";
const schema = v.object({ table: v.string(), jobs: v.array(v.string()) });

export const unfinishedRun = () => readAs(schema, parseJson(store.get(key)));

export function noteRun(run?: v.InferOutput<typeof schema>): void {
  if (run) store.set(key, JSON.stringify(run));
  else store.remove(key);
}
