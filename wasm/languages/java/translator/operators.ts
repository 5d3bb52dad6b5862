// The JVM's arithmetic and comparisons, in JavaScript. A long is a BigInt, and `$` is the `Machine`.

export interface Operator {
  /** The types that it takes, a letter each. */
  operands: string;
  result: string;
  write(a: string, b: string): string;
}

type Write = Operator["write"];

const long = (code: string) => `BigInt.asIntN(64, ${code})`;
const nonZero = (divisor: string) => `(${divisor} || $.divideByZero())`;
const distance = (count: string) => `BigInt(${count} & 63)`;

const of = (operands: string, result: string, write: Write) => ({ operands, result, write });

/** For int, long, float and double, in the order of the opcodes. */
function forEachType(arity: number, write: Write, whole = write, int = whole): Operator[] {
  return [
    of("I".repeat(arity), "I", (a, b) => `${int(a, b)} | 0`),
    of("J".repeat(arity), "J", (a, b) => long(whole(a, b))),
    of("F".repeat(arity), "F", (a, b) => `Math.fround(${write(a, b)})`),
    of("D".repeat(arity), "D", write),
  ];
}

function infix(sign: string): Write {
  return (a, b) => `${a} ${sign} ${b}`;
}

const dividing = (sign: string) =>
  forEachType(2, infix(sign), (a, b) => `${a} ${sign} ${nonZero(b)}`);

const bitwise = (sign: string) => [of("II", "I", infix(sign)), of("JJ", "J", infix(sign))];

/** Where an operand is NaN, the first gives -1 and the second 1. */
const compareLow: Write = (a, b) => `${a} > ${b} ? 1 : ${a} === ${b} ? 0 : -1`;
const compareHigh: Write = (a, b) => `${a} < ${b} ? -1 : ${a} === ${b} ? 0 : 1`;

/** From `iadd` to `lxor`. */
export const arithmetic: Operator[] = [
  ...forEachType(2, infix("+")),
  ...forEachType(2, infix("-")),
  ...forEachType(2, infix("*"), infix("*"), (a, b) => `Math.imul(${a}, ${b})`),
  ...dividing("/"),
  ...dividing("%"),
  ...forEachType(1, (a) => `-${a}`),
  of("II", "I", infix("<<")),
  of("JI", "J", (a, b) => long(`${a} << ${distance(b)}`)),
  of("II", "I", infix(">>")),
  of("JI", "J", (a, b) => `${a} >> ${distance(b)}`),
  of("II", "I", (a, b) => `${a} >>> ${b} | 0`),
  of("JI", "J", (a, b) => long(`BigInt.asUintN(64, ${a}) >> ${distance(b)}`)),
  ...bitwise("&"),
  ...bitwise("|"),
  ...bitwise("^"),
];

/** From `i2l` to `dcmpg`. */
export const conversions: Operator[] = [
  of("I", "J", (a) => `BigInt(${a})`),
  of("I", "F", (a) => `Math.fround(${a})`),
  of("I", "D", (a) => a),
  of("J", "I", (a) => `Number(BigInt.asIntN(32, ${a})) | 0`),
  of("J", "F", (a) => `Math.fround(Number(${a}))`),
  of("J", "D", (a) => `Number(${a})`),
  of("F", "I", (a) => `$.toInt(${a})`),
  of("F", "J", (a) => `$.toLong(${a})`),
  of("F", "D", (a) => a),
  of("D", "I", (a) => `$.toInt(${a})`),
  of("D", "J", (a) => `$.toLong(${a})`),
  of("D", "F", (a) => `Math.fround(${a})`),
  of("I", "B", (a) => `${a} << 24 >> 24`),
  of("I", "C", (a) => `${a} & 65535`),
  of("I", "S", (a) => `${a} << 16 >> 16`),
  of("JJ", "I", compareLow),
  of("FF", "I", compareLow),
  of("FF", "I", compareHigh),
  of("DD", "I", compareLow),
  of("DD", "I", compareHigh),
];

const relations = ["===", "!==", "<", ">=", ">", "<="];

/** From `ifeq` to `if_acmpne`. */
export const tests: Operator[] = [
  ...relations.map((sign) => of("I", "Z", (a) => `${a} ${sign} 0`)),
  ...relations.map((sign) => of("II", "Z", infix(sign))),
  ...relations.slice(0, 2).map((sign) => of("LL", "Z", infix(sign))),
];

export const isNull = of("L", "Z", (a) => `${a} === null`);
export const isNotNull = of("L", "Z", (a) => `${a} !== null`);
export const lengthOf = of("L", "I", (array) => `${array}.length`);
