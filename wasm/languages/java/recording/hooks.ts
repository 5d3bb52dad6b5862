// The native methods of Hooks.java. They hand a program's values to the recorder.
import type { Value as Plain } from "../../../facade/recording.ts";
import type { Machine, Native } from "../runtime/machine.ts";
import { isArray, type JavaArray, type JavaObject, type Value } from "../runtime/types.ts";

const deepest = 4;
const mostKeys = 5000;
const longestText = 400;
const mostFields = 8;

const boxes = /^java\.lang\.(Boolean|Character|Byte|Short|Integer|Long|Float|Double)$/;

/** The library's classes that programs use as entries. */
const entries = /^java\.(awt\.Point|util\.(AbstractMap\$Simple\w+|KeyValueHolder))$/;

/** `letter` is the descriptor of its type. */
function scalarOf(value: number | bigint, letter = ""): Plain {
  if (letter === "Z") return value !== 0;
  // A `char` is often only a small number.
  if (letter === "C" && value >= 32) return String.fromCharCode(Number(value));
  return Math.abs(Number(value)) < 2 ** 53 ? Number(value) : { text: String(value) };
}

/** An object's fields, with the first letter of each one's descriptor. */
const fieldsOf = (object: JavaObject) =>
  [...object.$fields].map(([property, letter]) => ({
    name: property.slice(0, property.lastIndexOf("$")),
    value: object[property] as Value,
    letter,
  }));

class Reader {
  constructor(private readonly machine: Machine) {}

  plain(value: Value | undefined, depth = 0, letter?: string): Plain | undefined {
    if (value === null || value === undefined) return value;
    if (typeof value !== "object") return scalarOf(value, letter);
    if (isArray(value)) return this.list(value, depth);
    const { name } = value.$type;
    if (name === "java.lang.String") return this.machine.textOf(value).slice(0, longestText);
    const isLibrarys = /^(java|jdk|sun)\./.test(name);
    if (isLibrarys && !boxes.test(name) && !entries.test(name))
      return this.collection(value, depth);
    const [first] = fieldsOf(value);
    return boxes.test(name) ? this.plain(first?.value, 0, first?.letter) : this.entry(value, depth);
  }

  private items(array: JavaArray, count: number, depth: number): Plain[] {
    const letter = array.$type.item?.letter;
    const length = Math.min(count, array.length);
    return Array.from({ length }, (_, at) => {
      const item = this.plain(array[at], depth + 1, letter);
      return item === undefined ? { text: "…" } : item;
    });
  }

  private list(array: JavaArray, depth: number): Plain | undefined {
    if (depth > deepest) return undefined;
    const first = array[0];
    const firstLength = typeof first === "object" && first && isArray(first) ? first.length : 0;
    return this.items(
      array,
      this.machine.recorder?.kept(array.length, depth, firstLength) ?? 0,
      depth,
    );
  }

  private collection(object: JavaObject, depth: number): Plain | undefined {
    const { calls } = this.machine.linked;
    const items = depth <= deepest && calls.itemsOf(object);
    if (!items) return undefined;
    const is = (type: string) => object.$type.supertypes.some(({ name }) => name === type);
    if (is("java.util.Set")) return { set: this.items(items, mostKeys, depth) };
    if (!is("java.util.Map")) return this.list(items, depth);
    const values = this.items(calls.valuesOf(object), mostKeys, depth);
    return { map: this.items(items, mostKeys, depth).map((key, at) => [key, values[at] ?? null]) };
  }

  /** Only its numbers, texts and points, since an object may lead to the whole search. */
  private entry(object: JavaObject, depth: number): Plain | undefined {
    const isEnum = object.$type.supertypes.some(({ name }) => name === "java.lang.Enum");
    const shown = fieldsOf(object).flatMap(({ name, value, letter }): [string, Plain][] => {
      if (value === null || name.includes("$") || (isEnum && name !== "ordinal")) return [];
      const isInner = typeof value === "object";
      if (isInner && (isArray(value) || value.$type === object.$type || depth > deepest)) return [];
      const plain = this.plain(value, deepest + 1, letter);
      return plain === undefined ? [] : [[name, plain]];
    });
    return shown.length > 0
      ? { fields: Object.fromEntries(shown.slice(0, mostFields)) }
      : undefined;
  }
}

export function hooksOf(machine: Machine): Record<string, Native> {
  const reader = new Reader(machine);
  return {
    "flipbeam.Hooks.report"(site: number, given: JavaArray | null, outcome: JavaObject | null) {
      const values = Array.from((given ?? []) as ArrayLike<Value>, (value) => reader.plain(value));
      machine.recorder?.after(site, values, outcome ? reader.plain(outcome) === true : undefined);
      return Number(machine.recorder?.isFull === false);
    },
    "flipbeam.Hooks.note": (site: number, value: Value) =>
      machine.recorder?.operand(site, reader.plain(value, 1)),
    "flipbeam.Hooks.test"(site: number, isTrue: number) {
      machine.recorder?.test(site, undefined, isTrue !== 0);
      return isTrue;
    },
    "flipbeam.Hooks.enter": () => machine.recorder?.enter(),
    "flipbeam.Hooks.leave": () => machine.recorder?.leave(),
  };
}
