// What record.h calls. It puts the pieces of each value together, and hands that to the recorder.
import type { Value } from "../../facade/recording.ts";
import type { Recorder } from "../../sandbox/recorder.ts";

/** As in record.h. */
const pieces = [
  "number",
  "truth",
  "character",
  "hidden",
  "list",
  "text",
  "fields",
  "set",
  "map",
] as const;
type Piece = (typeof pieces)[number];

interface Whole {
  piece?: Piece;
  items: (Value | undefined)[];
  names: string[];
}

function scalarOf(piece: Piece | undefined, number: number): Value | undefined {
  if (piece === "truth") return number !== 0;
  // A `char` is often only a small number.
  if (piece === "character" && number >= 32) return String.fromCharCode(number);
  if (piece === "hidden") return undefined;
  return Number.isFinite(number) ? number : { text: String(number) };
}

function valueOfWhole({ piece, items, names }: Whole): Value | undefined {
  const values = items.map((item) => item ?? { text: "…" });
  if (piece === "text")
    return items.map((item) => (typeof item === "string" ? item : "�")).join("");
  if (piece === "set") return { set: values };
  if (piece === "map") return { map: values as [Value, Value][] };
  if (piece === "list") return values;
  if (names.length === 0) return undefined;
  return { fields: Object.fromEntries(names.map((name, at) => [name, values[at] ?? null])) };
}

export function importsFor(recorder: Recorder, textAt: (address: number) => string) {
  const outermost: Whole = { items: [], names: [] };
  const open = [outermost];
  const add = (value: Value | undefined) => void open.at(-1)?.items.push(value);
  const take = () => outermost.items.splice(0);
  const names = new Map<number, string>();
  return {
    isFull: () => recorder.isFull,
    kept: recorder.kept.bind(recorder),
    scalar: (piece: number, number: number) => add(scalarOf(pieces[piece], number)),
    open: (piece: number) => void open.push({ piece: pieces[piece], items: [], names: [] }),
    name(address: number) {
      if (!names.has(address)) names.set(address, textAt(address).replace("__flipbeam_", ""));
      open.at(-1)?.names.push(names.get(address) ?? "");
    },
    close: () => add(valueOfWhole(open.pop() ?? outermost)),
    after: (site: number, outcome: number) =>
      recorder.after(site, take(), outcome < 0 ? undefined : outcome > 0),
    operand: (site: number) => recorder.operand(site, take()[0]),
    test: (site: number, isTrue: number) => recorder.test(site, take()[0], isTrue !== 0),
    enter: () => recorder.enter(),
    leave: () => recorder.leave(),
  };
}
