// Java's values as translated code holds them. A boolean or a char is a number, and a long a BigInt.

export type Value = number | bigint | Reference | null;

export type Reference = JavaObject | JavaArray;

/** Its fields are named by `propertyOf`. */
export interface JavaObject {
  $type: JavaType;
  /** Its size in a JVM, and the fields that hold references. */
  $bytes: number;
  $references: string[];
  /** Each field, with the first letter of its descriptor. */
  $fields: Map<string, string>;
  /** The last weighing that met it. */
  $seen: number;
  /** Of an exception: the user's line that it first passed. */
  $line?: number;
  [field: string]: unknown;
}

/** A typed array, or a plain one. */
export interface JavaArray {
  $type: JavaType;
  $seen?: number;
  length: number;
  [index: number]: Value;
  slice(from?: number, to?: number): JavaArray;
}

const primitiveNames: Record<string, string> = {
  Z: "boolean",
  B: "byte",
  C: "char",
  S: "short",
  I: "int",
  J: "long",
  F: "float",
  D: "double",
  V: "void",
};

const aboveArrays = ["java.lang.Object", "java.lang.Cloneable", "java.io.Serializable"];

export class JavaType {
  /** Of an array. */
  item?: JavaType;
  /** Of a primitive: its descriptor. */
  letter?: string;
  /** Its `java.lang.Class`. */
  object?: JavaObject;
  private arrayType?: JavaType;

  /** `constants` gives an enum's. The `depth` of `Object` is 1. */
  constructor(
    readonly name: string,
    readonly depth = 0,
    readonly supertypes: JavaType[] = [],
    readonly constants?: () => JavaArray,
  ) {}

  get array(): JavaType {
    if (!this.arrayType) {
      this.arrayType = new JavaType(
        `[${this.letter ?? (this.item ? this.name : `L${this.name};`)}`,
      );
      this.arrayType.item = this;
    }
    return this.arrayType;
  }

  isA(other: JavaType): boolean {
    if (this === other) return true;
    if (!this.item) return this.supertypes.includes(other);
    return other.item ? this.item.isA(other.item) : aboveArrays.includes(other.name);
  }
}

/** By their descriptors. */
export const primitives = new Map(
  Object.entries(primitiveNames).map(([letter, name]) => {
    const type = new JavaType(name);
    type.letter = letter;
    return [letter, type];
  }),
);

export const isArray = (value: Reference): value is JavaArray => value.$type.item !== undefined;
