// The hooks that sites.ts puts into a program. They hand its values to the recorder.
import type { Value } from "../../facade/recording.ts";
import type { Recorder } from "../../sandbox/recorder.ts";

const deepest = 4;
const mostKeys = 5000;
const longestText = 400;
const mostFields = 8;

const isList = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value);

const isScalar = (value: unknown) => ["number", "string", "boolean"].includes(typeof value);

/** As globals. */
export function hooksFor(recorder: Recorder) {
  function plain(value: unknown, depth = 0): Value | undefined {
    if (typeof value === "string") return value.slice(0, longestText);
    if (value === null || typeof value === "boolean" || Number.isFinite(value))
      return value as Value;
    if (typeof value === "function" || typeof value === "symbol") return undefined;
    if (typeof value !== "object") return { text: String(value) };
    if (depth > deepest) return undefined;
    const inner = (item: unknown) => plain(item, depth + 1) ?? { text: "…" };
    if (isList(value)) {
      const length = recorder.kept(value.length, depth, isList(value[0]) ? value[0].length : 0);
      return Array.from({ length }, (_, at) => inner(value[at]));
    }
    if (value instanceof Set) return { set: [...value].slice(0, mostKeys).map(inner) };
    const entries = value instanceof Map ? [...value] : Object.entries(value);
    const isRecord =
      entries.length > 0 && entries.every(([key]) => /^[a-z_$]\w*$/i.test(String(key)));
    if (value instanceof Map || (!isRecord && value.constructor === Object))
      return { map: entries.slice(0, mostKeys).map(([key, item]) => [inner(key), inner(item)]) };
    // Only an object's numbers and texts, since it may lead to the whole search.
    const fields = entries
      .filter(([name, item]) => isScalar(item) && !String(name).startsWith("_"))
      .slice(0, mostFields);
    if (fields.length === 0) return undefined;
    return { fields: Object.fromEntries(fields.map(([name, item]) => [name, inner(item)])) };
  }

  function read(reader: () => unknown): Value | undefined {
    try {
      return plain(reader());
    } catch {
      // It is not yet declared, or out of scope.
      return undefined;
    }
  }

  return {
    $after(site: number, ...readers: (() => unknown)[]): void {
      if (!recorder.isFull) recorder.after(site, readers.map(read));
    },
    $decide(site: number, value: unknown, ...readers: (() => unknown)[]): unknown {
      if (!recorder.isFull) recorder.after(site, readers.map(read), Boolean(value));
      return value;
    },
    $test(site: number, value: unknown): unknown {
      recorder.test(site, typeof value === "object" ? undefined : plain(value), Boolean(value));
      return value;
    },
    $operand(site: number, value: unknown): unknown {
      if (!recorder.isFull) recorder.operand(site, plain(value, 1));
      return value;
    },
    $enter: () => recorder.enter(),
    $leave(result?: unknown): unknown {
      recorder.leave();
      return result;
    },
    $restart: () => recorder.restart(),
  };
}
