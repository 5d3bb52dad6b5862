// Decodes a method's bytecode. Chapter 6 of the JVM specification lists the opcodes.
import type { Bytes } from "./bytes.ts";
import {
  type Call,
  type Constant,
  type ConstantPool,
  type Member,
  plainConstant,
} from "./constant-pool.ts";
import { objectType, typeOfClass } from "./descriptors.ts";
import {
  arithmetic,
  conversions,
  isNotNull,
  isNull,
  lengthOf,
  type Operator,
  tests,
} from "./operators.ts";

/** Counts of the stack's entries are the JVM's, in which a long or a double takes two. */
export type Operation =
  | { op: "constant"; constant: Constant }
  | { op: "load" | "store"; slot: number; type: string }
  | { op: "increment"; slot: number; by: number }
  | { op: "loadItem" | "storeItem" | "return" | "new" | "cast" | "instanceOf"; type: string }
  | { op: "newArray"; type: string; dimensions: number }
  | { op: "drop"; count: number }
  | { op: "copy"; count: number; under: number }
  | { op: "swap" | "throw" | "monitor" }
  | { op: "compute"; operator: Operator }
  | { op: "jump"; target: number; test?: Operator }
  | { op: "switch"; target: number; cases: [value: number, target: number][] }
  | { op: "get" | "put"; isStatic: boolean; member: Member }
  | { op: "invoke"; call: Call; member: Member }
  | { op: "dynamic"; bootstrap: number; name: string; descriptor: string };

export type Instruction = Operation & { at: number };

/** Families of opcodes run through the types in this order. */
const types = ["I", "J", "F", "D", objectType, "B", "C", "S"];

const smallConstants = [
  plainConstant(null, objectType),
  ...[-1, 0, 1, 2, 3, 4, 5].map((value) => plainConstant(value)),
  ...[0n, 1n].map((value) => plainConstant(value, "J")),
  ...[0, 1, 2].map((value) => plainConstant(value, "F")),
  ...[0, 1].map((value) => plainConstant(value, "D")),
];

function nth<Item>(items: ArrayLike<Item>, index: number): Item {
  const item = items[index];
  if (item === undefined) throw new Error("The bytecode is not what javac writes.");
  return item;
}

function readSwitch(bytes: Bytes, at: number, isTable: boolean): Operation {
  bytes.skip(-bytes.at & 3);
  const target = at + bytes.i32();
  const first = isTable ? bytes.i32() : 0;
  const length = isTable ? bytes.i32() - first + 1 : bytes.i32();
  const cases = Array.from({ length }, (_, index): [number, number] => [
    isTable ? first + index : bytes.i32(),
    at + bytes.i32(),
  ]);
  return { op: "switch", target, cases };
}

/** The opcodes from `iload` to `iinc`. After `wide`, their numbers take two bytes. */
function readLocal(opcode: number, bytes: Bytes, isWide: boolean): Operation {
  const slot = () => (isWide ? bytes.u16() : bytes.u8());
  if (opcode === 132)
    return { op: "increment", slot: slot(), by: isWide ? bytes.i16() : bytes.i8() };
  const op = opcode < 54 ? "load" : "store";
  const index = opcode - (op === "load" ? 21 : 54);
  if (index < 5) return { op, slot: slot(), type: nth(types, index) };
  if (index < 25) return { op, slot: (index - 5) & 3, type: nth(types, (index - 5) >> 2) };
  return { op: `${op}Item`, type: nth(types, index - 25) };
}

/** The opcodes from `getstatic` on. */
function readObjectOperation(opcode: number, bytes: Bytes, pool: ConstantPool): Operation {
  const member = () => pool.member(bytes.u16());
  const type = () => typeOfClass(pool.className(bytes.u16()));
  const padded = (operation: Operation) => {
    bytes.skip(2);
    return operation;
  };
  if (opcode <= 181)
    return { op: opcode % 2 ? "put" : "get", isStatic: opcode <= 179, member: member() };
  switch (opcode) {
    case 182:
      return { op: "invoke", call: "virtual", member: member() };
    case 183:
      return { op: "invoke", call: "special", member: member() };
    case 184:
      return { op: "invoke", call: "static", member: member() };
    case 185:
      return padded({ op: "invoke", call: "virtual", member: member() });
    case 186: {
      const { first, ...named } = pool.named(bytes.u16());
      return padded({ op: "dynamic", bootstrap: first, ...named });
    }
    case 187:
      return { op: "new", type: type() };
    case 188:
      return { op: "newArray", type: `[${nth("ZCFDBSIJ", bytes.u8() - 4)}`, dimensions: 1 };
    case 189:
      return { op: "newArray", type: `[${type()}`, dimensions: 1 };
    case 190:
      return { op: "compute", operator: lengthOf };
    case 191:
      return { op: "throw" };
    case 192:
      return { op: "cast", type: type() };
    case 193:
      return { op: "instanceOf", type: type() };
    case 196:
      return readLocal(bytes.u8(), bytes, true);
    case 197:
      return { op: "newArray", type: type(), dimensions: bytes.u8() };
    default:
      return { op: "monitor" };
  }
}

function readOperation(bytes: Bytes, pool: ConstantPool): Operation {
  const { at } = bytes;
  const opcode = bytes.u8();
  const constant = (constant: Constant): Operation => ({ op: "constant", constant });
  const jump = (test?: Operator): Operation => ({ op: "jump", test, target: at + bytes.i16() });
  if (opcode === 0) return { op: "drop", count: 0 };
  if (opcode <= 15) return constant(nth(smallConstants, opcode - 1));
  if (opcode <= 17) return constant(plainConstant(opcode === 16 ? bytes.i8() : bytes.i16()));
  if (opcode <= 20) return constant(pool.constant(opcode === 18 ? bytes.u8() : bytes.u16()));
  if (opcode <= 86 || opcode === 132) return readLocal(opcode, bytes, false);
  if (opcode <= 88) return { op: "drop", count: opcode - 86 };
  if (opcode <= 94) return { op: "copy", count: opcode <= 91 ? 1 : 2, under: (opcode - 89) % 3 };
  if (opcode === 95) return { op: "swap" };
  if (opcode <= 131) return { op: "compute", operator: nth(arithmetic, opcode - 96) };
  if (opcode <= 152) return { op: "compute", operator: nth(conversions, opcode - 133) };
  if (opcode <= 166) return jump(nth(tests, opcode - 153));
  if (opcode === 167) return jump();
  if (opcode <= 171) return readSwitch(bytes, at, opcode === 170);
  if (opcode <= 177) return { op: "return", type: opcode === 177 ? "V" : nth(types, opcode - 172) };
  if (opcode <= 197) return readObjectOperation(opcode, bytes, pool);
  if (opcode <= 199) return jump(opcode === 198 ? isNull : isNotNull);
  return { op: "jump", target: at + bytes.i32() };
}

export function readInstructions(bytes: Bytes, pool: ConstantPool): Instruction[] {
  const instructions: Instruction[] = [];
  while (!bytes.isDone) instructions.push({ at: bytes.at, ...readOperation(bytes, pool) });
  return instructions;
}
