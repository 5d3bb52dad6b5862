// Reads a class file. Chapter 4 of the JVM specification has its layout.
import { Bytes } from "./bytes.ts";
import { type Constant, ConstantPool } from "./constant-pool.ts";
import { type Instruction, readInstructions } from "./instructions.ts";

export const flags = {
  public: 0x1,
  private: 0x2,
  static: 0x8,
  native: 0x100,
  interface: 0x200,
  abstract: 0x400,
  enum: 0x4000,
};

export const is = (flag: keyof typeof flags, { access }: { access: number }): boolean =>
  (access & flags[flag]) !== 0;

/** With no `type`, it catches everything. */
export interface Handler {
  from: number;
  to: number;
  target: number;
  type?: string;
}

export interface Code {
  instructions: Instruction[];
  handlers: Handler[];
  /** The source line that begins at each place. */
  lines: Map<number, number>;
}

export interface Declaration {
  access: number;
  name: string;
  descriptor: string;
}

export interface MethodFile extends Declaration {
  readCode?(): Code;
}

export interface ClassFile {
  access: number;
  name: string;
  parent?: string;
  interfaces: string[];
  fields: Declaration[];
  methods: MethodFile[];
  /** For `invokedynamic`: the method that makes a call site, followed by its arguments. */
  bootstrap(index: number): Constant[];
}

function readAttributes(bytes: Bytes, pool: ConstantPool): Map<string, Uint8Array> {
  return new Map(bytes.list(() => [pool.text(bytes.u16()), bytes.take(bytes.i32())]));
}

function listIn<Item>(attribute: Uint8Array | undefined, item: (bytes: Bytes) => Item): Item[] {
  const bytes = attribute && new Bytes(attribute);
  return bytes?.list(() => item(bytes)) ?? [];
}

function readCode(bytes: Bytes, pool: ConstantPool): Code {
  bytes.skip(4);
  const instructions = readInstructions(new Bytes(bytes.take(bytes.i32())), pool);
  const handlers = bytes.list(() => {
    const [from, to, target, type] = [bytes.u16(), bytes.u16(), bytes.u16(), bytes.u16()];
    return { from, to, target, type: type ? pool.className(type) : undefined };
  });
  const table = readAttributes(bytes, pool).get("LineNumberTable");
  const lines = new Map(listIn(table, (entry) => [entry.u16(), entry.u16()]));
  return { instructions, handlers, lines };
}

/** `rename` is applied to every name and descriptor. */
export function readClassFile(file: Uint8Array, rename = (text: string) => text): ClassFile {
  const head = new Bytes(file);
  head.skip(8);
  const pool = new ConstantPool(head, rename);
  const bytes = new Bytes(file.subarray(head.at));
  const readMember = (): MethodFile => {
    const access = bytes.u16();
    const [name, descriptor] = [pool.text(bytes.u16()), pool.text(bytes.u16())];
    const code = readAttributes(bytes, pool).get("Code");
    return { access, name, descriptor, readCode: code && (() => readCode(new Bytes(code), pool)) };
  };
  const [access, name, parent] = [bytes.u16(), pool.className(bytes.u16()), bytes.u16()];
  const interfaces = bytes.list(() => pool.className(bytes.u16()));
  const [fields, methods] = [bytes.list(readMember), bytes.list(readMember)];
  const bootstraps = listIn(readAttributes(bytes, pool).get("BootstrapMethods"), (entry) => [
    entry.u16(),
    ...entry.list(() => entry.u16()),
  ]);
  return {
    access,
    name,
    parent: parent ? pool.className(parent) : undefined,
    interfaces,
    fields,
    methods,
    bootstrap: (index) => bootstraps[index]?.map((entry) => pool.constant(entry)) ?? [],
  };
}
