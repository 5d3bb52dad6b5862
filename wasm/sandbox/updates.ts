// How one value of a variable became the next: worked out while recording, and done again to draw it.
import type { Update, Value } from "../facade/recording.ts";

type Difference = Pick<Update, "kind" | "key" | "value">;

export function isSame(one: Value | undefined, other: Value | undefined): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((item, at) => isSame(item, other[at]));
  return (
    one === other || (typeof one === "object" && JSON.stringify(one) === JSON.stringify(other))
  );
}

/** Those of a set or a dictionary. */
export function entriesOf(value: Value | undefined): [Value, Value][] | undefined {
  if (typeof value !== "object" || !value) return undefined;
  if ("set" in value) return value.set.map((key) => [key, true]);
  return Array.isArray(value) || !("map" in value) ? undefined : value.map;
}

function keyedDifferences(old: [Value, Value][], now: [Value, Value][]): Difference[] {
  const left = new Map(old.map((entry) => [JSON.stringify(entry[0]), entry]));
  const writes = now.flatMap(([key, value]): Difference[] => {
    const name = JSON.stringify(key);
    const isKept = isSame(left.get(name)?.[1], value);
    left.delete(name);
    return isKept ? [] : [{ kind: "write", key: [key], value }];
  });
  const erased = [...left.values()].map(
    ([key, value]): Difference => ({ kind: "erase", key: [key], value }),
  );
  return [...erased, ...writes];
}

/** The places in `list` of the entries that `other` lacks. */
function extrasIn(list: Value[], other: Value[]): number[] {
  const counts = new Map<string, number>();
  for (const entry of other.map((one) => JSON.stringify(one)))
    counts.set(entry, (counts.get(entry) ?? 0) + 1);
  return [...list.keys()].filter((at) => {
    const entry = JSON.stringify(list[at]);
    counts.set(entry, (counts.get(entry) ?? 0) - 1);
    return (counts.get(entry) ?? 0) < 0;
  });
}

function pushesAndPops(old: Value[], now: Value[], key: Value[]): Difference[] {
  const of = (kind: "push" | "pop", list: Value[]) => (at: number) => ({
    kind,
    key: [...key, at],
    value: list[at] ?? null,
  });
  if (isSame(old.slice(1), now)) return [of("pop", old)(0)];
  if (isSame(old, now.slice(1)) && !isSame(old, now.slice(0, -1))) return [of("push", now)(0)];
  const found: Difference[] = [
    ...extrasIn(old, now).reverse().map(of("pop", old)),
    ...extrasIn(now, old).map(of("push", now)),
  ];
  const done = found.reduce<Value>((list, one) => updated(list, one, key.length), old);
  // A heap also moves the entries that stay.
  return isSame(done, now) ? found : [...found, { kind: "set", key, value: now }];
}

export function differences(old: Value, now: Value, key: Value[] = []): Difference[] {
  if (isSame(old, now)) return [];
  const whole: Difference[] = [{ kind: key.length > 0 ? "write" : "set", key, value: now }];
  if (Array.isArray(old) && Array.isArray(now)) {
    if (old.length === now.length)
      return now.flatMap((item, at) => differences(old[at] ?? null, item, [...key, at]));
    const isNewRow = key.length > 0 && now.length > old.length + 1;
    return isNewRow ? whole : pushesAndPops(old, now, key);
  }
  const isRow = typeof old === "string" && typeof now === "string" && key.length > 0;
  if (isRow && old.length === now.length && now.length > 1)
    return differences([...old], [...now], key);
  const [before, after] = [entriesOf(old), entriesOf(now)];
  return before && after && key.length === 0 ? keyedDifferences(before, after) : whole;
}

/** Leaves `old` as it is. */
export function updated(old: Value | undefined, update: Difference, depth = 0): Value {
  const { kind, key, value } = update;
  const place = key[depth];
  if (place === undefined || old === undefined) return value;
  if (typeof old === "string") return (updated([...old], update, depth) as string[]).join("");
  const entries = entriesOf(old);
  if (entries) {
    const others = entries.filter(([other]) => !isSame(other, place));
    const map: [Value, Value][] = kind === "erase" ? others : [...others, [place, value]];
    return "set" in (old as object) ? { set: map.map(([member]) => member) } : { map };
  }
  const [list, at] = [[...(old as Value[])], Number(place)];
  // A recording in a link may have any key.
  if (!(at <= list.length)) return list;
  if (depth === key.length - 1 && kind === "push") list.splice(at, 0, value);
  else if (depth === key.length - 1 && kind === "pop") list.splice(at, 1);
  else list[at] = updated(list[at], update, depth + 1);
  return list;
}
