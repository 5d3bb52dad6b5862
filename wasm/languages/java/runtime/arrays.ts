// Arrays of primitives are typed arrays, except short ones: those are slow to make, and take ten times
// the memory. A plain array carries its type, unless it is an int[].
import { type JavaArray, type JavaType, primitives } from "./types.ts";

const longestShort = 16;

export const isShort = (length: number): boolean => length >= 0 && length <= longestShort;

const typedArrays = {
  Z: Uint8Array,
  B: Int8Array,
  C: Uint16Array,
  S: Int16Array,
  I: Int32Array,
  J: BigInt64Array,
  F: Float32Array,
  D: Float64Array,
};

const typedArrayFor = ({ item }: JavaType) =>
  item?.letter ? typedArrays[item.letter as keyof typeof typedArrays] : undefined;

const intArray = primitives.get("I")?.array;
const zeros = Array.from({ length: longestShort }, () => 0);
const longZeros = zeros.map(BigInt);

/** Gives every array its type, and the members of `java.lang.Object`. */
export function setUpArrays(members: object): void {
  const give = (prototype: object, $type: JavaType | undefined) => {
    for (const [name, value] of Object.entries({ ...members, $type }))
      if (name.startsWith("$")) Object.defineProperty(prototype, name, { value, writable: true });
  };
  give(Array.prototype, intArray);
  for (const [letter, { prototype }] of Object.entries(typedArrays))
    give(prototype, primitives.get(letter)?.array);
}

/** As in a JVM. */
export const bytesOfArray = (type: JavaType, length: number): number =>
  16 + length * (typedArrayFor(type)?.BYTES_PER_ELEMENT ?? 4);

function withType(plain: unknown, type: JavaType): JavaArray {
  const array = plain as JavaArray;
  if (type !== intArray) array.$type = type;
  return array;
}

export function makeArray(type: JavaType, length: number): JavaArray {
  const Typed = typedArrayFor(type);
  if (!Typed) return withType(new Array(length).fill(null), type);
  if (!isShort(length)) return new Typed(length) as unknown as JavaArray;
  return withType((Typed === BigInt64Array ? longZeros : zeros).slice(0, length), type);
}

export const copyOfArray = (array: JavaArray): JavaArray =>
  Array.isArray(array) ? withType(array.slice(), array.$type) : array.slice();

/** Requires arrays of one type, and ranges that are in them. */
export function copyItems(
  from: JavaArray,
  start: number,
  to: JavaArray,
  at: number,
  count: number,
) {
  if (count > 64 && ArrayBuffer.isView(from)) {
    const [source, target] = [from, to] as unknown as [Int8Array, Int8Array];
    target.set(source.subarray(start, start + count), at);
  } else if (from === to && start < at) {
    for (let index = count - 1; index >= 0; index--) to[at + index] = from[start + index] ?? null;
  } else for (let index = 0; index < count; index++) to[at + index] = from[start + index] ?? null;
}
