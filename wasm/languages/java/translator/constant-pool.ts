// A class file's constants. Chapter 4.4 of the JVM specification has their layout.
import type { Bytes } from "./bytes.ts";

/** A field or a method, as an instruction names it. */
export interface Member {
  owner: string;
  name: string;
  descriptor: string;
}

export type Call = "virtual" | "special" | "static";

export type Constant =
  /** Its `code` is JavaScript. */
  | { kind: "plain"; code: string; type: string }
  | { kind: "string" | "class" | "methodType"; text: string }
  | { kind: "handle"; use: Call | "new" | "field"; member: Member }
  /** One that a bootstrap method works out. */
  | { kind: "computed" };

export function plainConstant(value: number | bigint | null, type = "I"): Constant {
  const digits = Object.is(value, -0) ? "-0" : `${value}${typeof value === "bigint" ? "n" : ""}`;
  return { kind: "plain", code: digits.startsWith("-") ? `(${digits})` : digits, type };
}

const tags = { text: 1, int: 3, float: 4, long: 5, double: 6, class: 7, string: 8 };
const [handleTag, methodTypeTag] = [15, 16];

/** The bytes that follow each tag, where that is not four. */
const sizes: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };

const handleUses = { 5: "virtual", 6: "static", 7: "special", 8: "new", 9: "virtual" } as const;

/** Each entry is read when it is asked for, since most of a library's never are. */
export class ConstantPool {
  private readonly places: number[] = [0];
  private readonly texts: string[] = [];

  /** Takes `bytes` for its own, and leaves them at the pool's end. */
  constructor(
    private readonly bytes: Bytes,
    private readonly rename: (text: string) => string,
  ) {
    for (const count = bytes.u16(); this.places.length < count; ) {
      this.places.push(bytes.at);
      const tag = bytes.u8();
      bytes.skip(tag === tags.text ? bytes.u16() : (sizes[tag] ?? 4));
      if (tag === tags.long || tag === tags.double) this.places.push(0);
    }
  }

  text(index: number): string {
    this.texts[index] ??= this.rename(this.entry(index).text());
    return this.texts[index];
  }

  className(index: number): string {
    return this.text(this.entry(index).u16());
  }

  member(index: number): Member {
    const { first, ...named } = this.named(index);
    return { owner: this.className(first), ...named };
  }

  /** Members and call sites have one number of their own, and then a name with a type. */
  named(index: number): { first: number; name: string; descriptor: string } {
    const [first, nameAndType] = this.pair(index);
    const [name, descriptor] = this.pair(nameAndType);
    return { first, name: this.text(name), descriptor: this.text(descriptor) };
  }

  constant(index: number): Constant {
    const { bytes } = this;
    bytes.at = this.places[index] ?? 0;
    switch (bytes.u8()) {
      case tags.int:
        return plainConstant(bytes.i32());
      case tags.float:
        return plainConstant(bytes.f32(), "F");
      case tags.long:
        return plainConstant(bytes.i64(), "J");
      case tags.double:
        return plainConstant(bytes.f64(), "D");
      case tags.class:
        return { kind: "class", text: this.text(bytes.u16()) };
      case tags.string:
        return { kind: "string", text: this.text(bytes.u16()) };
      case methodTypeTag:
        return { kind: "methodType", text: this.text(bytes.u16()) };
      case handleTag: {
        const use = handleUses[bytes.u8() as keyof typeof handleUses] ?? "field";
        return { kind: "handle", use, member: this.member(bytes.u16()) };
      }
      default:
        return { kind: "computed" };
    }
  }

  private pair(index: number): [number, number] {
    const bytes = this.entry(index);
    return [bytes.u16(), bytes.u16()];
  }

  /** The bytes after its tag. */
  private entry(index: number): Bytes {
    this.bytes.at = (this.places[index] ?? 0) + 1;
    return this.bytes;
  }
}
