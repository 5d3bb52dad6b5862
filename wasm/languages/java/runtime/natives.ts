// The native methods of the JDK and of ../library, by class and name. An instance method is given its
// object first. One that is not here makes the run unjudged.
import { Stop } from "../../../sandbox/streams.ts";
import { bytesOfArray, copyItems, copyOfArray } from "./arrays.ts";
import type { Machine, Native } from "./machine.ts";
import {
  isArray,
  type JavaArray,
  type JavaObject,
  JavaType,
  primitives,
  type Reference,
  type Value,
} from "./types.ts";

type Natives = Record<string, Native>;

const inClass = (name: string, methods: Natives): Natives =>
  Object.fromEntries(Object.entries(methods).map(([method, run]) => [`${name}.${method}`, run]));

const nothing = () => {};

function numbers(): Natives {
  const bits = new DataView(new ArrayBuffer(8));
  const functions = ["sqrt", "pow", "floor", "ceil"] as const;
  return {
    ...inClass("java.lang.Math", Object.fromEntries(functions.map((name) => [name, Math[name]]))),
    "java.lang.Float.floatToRawIntBits"(value: number) {
      bits.setFloat32(0, value);
      return bits.getInt32(0);
    },
    "java.lang.Float.intBitsToFloat"(value: number) {
      bits.setInt32(0, value);
      return bits.getFloat32(0);
    },
    "java.lang.Double.doubleToRawLongBits"(value: number) {
      bits.setFloat64(0, value);
      return bits.getBigInt64(0);
    },
    "java.lang.Double.longBitsToDouble"(value: bigint) {
      bits.setBigInt64(0, value);
      return bits.getFloat64(0);
    },
  };
}

function objects(machine: Machine): Natives {
  const hashes = new WeakMap<Reference, number>();
  let lastHash = 1;
  function hashCode(object: Reference | null): number {
    if (object && !hashes.has(object)) {
      lastHash = (lastHash * 48271) % 0x7fffffff;
      hashes.set(object, lastHash | 0);
    }
    return (object && hashes.get(object)) ?? 0;
  }
  function arraycopy(from: JavaArray, start: number, to: JavaArray, at: number, count: number) {
    const [source, target] = [from.$type.item, to.$type.item];
    if (!source || !target || source.letter !== target.letter)
      machine.fail("arrayStore", "arraycopy: type mismatch");
    if ((start | at | count) < 0 || start + count > from.length || at + count > to.length)
      machine.fail("outOfBounds", `arraycopy: ${count} items from index ${start} to index ${at}`);
    if (!source.isA(target))
      for (let index = start; index < start + count; index++)
        machine.checkStore(to, from[index] as Reference | null);
    copyItems(from, start, to, at, count);
  }
  return {
    "java.lang.Object.getClass": ({ $type }: Reference) => machine.classOf($type),
    "java.lang.Object.hashCode": hashCode,
    "java.lang.Object.notify": nothing,
    "java.lang.Object.notifyAll": nothing,
    "java.lang.System.identityHashCode": hashCode,
    "java.lang.System.arraycopy": arraycopy,
    "java.lang.System.nanoTime": () => BigInt(Math.round(performance.now() * 1e6)),
    "java.lang.System.currentTimeMillis": () => BigInt(Date.now()),
    "java.lang.String.intern": (text: JavaObject) => machine.intern(machine.textOf(text), text),
    "java.lang.StringUTF16.isBigEndian": () => 0,
    "java.lang.Throwable.fillInStackTrace": (error: JavaObject) => error,
    "java.lang.NullPointerException.getExtendedNPEMessage": () => null,
    "java.util.concurrent.atomic.AtomicLong.VMSupportsCS8": () => 1,
    "flipbeam.Host.copy"(object: Reference) {
      if (!isArray(object))
        return Object.assign(new (object.constructor as new () => object)(), object);
      machine.take(bytesOfArray(object.$type, object.length));
      return copyOfArray(object);
    },
  };
}

function classes(machine: Machine): Natives {
  const typeOf = (object: JavaObject) => machine.typesOfClasses.get(object) ?? new JavaType("");
  const classOf = (type?: JavaType) => (type ? machine.classOf(type) : null);
  return {
    ...inClass("java.lang.Class", {
      getName: (self: JavaObject) => machine.intern(typeOf(self).name),
      isArray: (self: JavaObject) => Number(typeOf(self).item !== undefined),
      isPrimitive: (self: JavaObject) => Number(typeOf(self).letter !== undefined),
      getComponentType: (self: JavaObject) => classOf(typeOf(self).item),
      getSuperclass: (self: JavaObject) => classOf(typeOf(self).supertypes[0]),
      getEnumConstantsShared: (self: JavaObject) => typeOf(self).constants?.() ?? null,
      isInstance: (self: JavaObject, value: Reference | null) =>
        Number(value?.$type.isA(typeOf(self)) ?? false),
      isAssignableFrom: (self: JavaObject, other: JavaObject) =>
        Number(typeOf(other).isA(typeOf(self))),
      getPrimitiveClass: (name: JavaObject) =>
        classOf([...primitives.values()].find((type) => type.name === machine.textOf(name))),
    }),
    ...inClass("java.lang.reflect.Array", {
      newArray: (item: JavaObject, length: number) => machine.newArray(typeOf(item).array, length),
      getLength: ({ length }: JavaArray) => length,
    }),
  };
}

/** A field's offset is its place in a list of properties, and an item's is its index. */
function unsafe(machine: Machine): Natives {
  const properties: string[] = [];
  type Holder = Reference & Record<string | number, Value>;
  const keyIn = (holder: Holder, offset: bigint) =>
    isArray(holder) ? Number(offset) : (properties[Number(offset)] ?? "");
  const get = (_: Value, holder: Holder, offset: bigint) => holder[keyIn(holder, offset)];
  function put(_: Value, holder: Holder, offset: bigint, value: Value) {
    (holder as Record<string, Value>)[keyIn(holder, offset)] = value;
  }
  function compareAndSet(self: Value, holder: Holder, offset: bigint, old: Value, value: Value) {
    if (get(self, holder, offset) !== old) return 0;
    put(self, holder, offset, value);
    return 1;
  }
  const accesses = ["Int", "Long", "Reference"].flatMap((type) => [
    [`get${type}`, get],
    [`get${type}Volatile`, get],
    [`put${type}`, put],
    [`put${type}Volatile`, put],
    [`compareAndSet${type}`, compareAndSet],
  ]);
  return inClass("jdk.internal.misc.Unsafe", {
    ...Object.fromEntries(accesses),
    fullFence: nothing,
    objectFieldOffset1(_: Value, owner: JavaObject, name: JavaObject) {
      const depth = machine.typesOfClasses.get(owner)?.depth;
      return BigInt(properties.push(`${machine.textOf(name)}$${depth}`) - 1);
    },
  });
}

function host(machine: Machine): Natives {
  const decoder = new TextDecoder();
  return inClass("flipbeam.Host", {
    input: () => new Int8Array(new TextEncoder().encode(machine.task.input).buffer),
    holdsInput: (path: JavaObject) => Number(machine.streams.holdsInput(machine.textOf(path))),
    open: (path: JavaObject) => Number(machine.streams.open(machine.textOf(path))),
    write(path: JavaObject, bytes: JavaArray, from: number, count: number) {
      const written = Uint8Array.from(bytes.slice(from, from + count) as ArrayLike<number>);
      const text = decoder.decode(written, { stream: true });
      if (!machine.streams.write(machine.textOf(path), text)) throw new Stop();
    },
    exit: (status: number) => machine.streams.stop({ status: status & 255 }),
    lack: (name: JavaObject) => machine.lack(machine.textOf(name)),
    threadFailed(error: JavaObject) {
      machine.threadFailure ??= error;
    },
  });
}

export const nativesOf = (machine: Machine): Natives => ({
  ...numbers(),
  ...objects(machine),
  ...classes(machine),
  ...unsafe(machine),
  ...host(machine),
});
