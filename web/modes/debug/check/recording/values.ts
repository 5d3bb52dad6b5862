// A recorded value as text, and laid out by cell.
import type { Axes } from "../../../../../wasm/facade/program-search.ts";
import type { Value } from "../../../../../wasm/facade/recording.ts";

import { entriesOf } from "../../../../../wasm/sandbox/updates.ts";

const mostItems = 8;

const listed = (items: string[]) =>
  [...items.slice(0, mostItems), ...(items.length > mostItems ? ["…"] : [])].join(", ");

/** The same in every language. A text keeps its quotes, since `'1'` is not `1`. */
export function textOf(value: Value): string {
  if (typeof value === "string") return `'${JSON.stringify(value).slice(1, -1)}'`;
  if (typeof value !== "object" || !value) return String(value);
  if (Array.isArray(value)) return `(${listed(value.map(textOf))})`;
  if ("text" in value) return value.text;
  if ("set" in value) return `{${listed(value.set.map(textOf))}}`;
  const named =
    "map" in value
      ? value.map.map(([key, item]) => `${textOf(key)}: ${textOf(item)}`)
      : Object.entries(value.fields).map(([name, item]) => `${name}: ${textOf(item)}`);
  return `{${listed(named)}}`;
}

/** Such as `dist[2][1]`. */
export const elementText = (name: string, key: Value[]): string =>
  name + key.map((index) => `[${textOf(index)}]`).join("");

/** Whether it fits beside a line of code. */
export const isBrief = (value: Value): boolean =>
  !entriesOf(value) && textOf(value).length <= 32 && !textOf(value).includes("…");

/** Each innermost value with its key. A row that is a text has a value for each character. */
export function leavesOf(value: Value, axes: Axes, key: Value[] = []): [Value[], Value][] {
  const isRow = typeof value === "string" && key.length <= Math.max(axes.row, axes.col);
  const items: Value[] | undefined = isRow ? [...value] : Array.isArray(value) ? value : undefined;
  const keyed = key.length === 0 ? entriesOf(value) : undefined;
  if (keyed) return keyed.map(([name, item]) => [[name], item]);
  return items?.flatMap((item, at) => leavesOf(item, axes, [...key, at])) ?? [[key, value]];
}
