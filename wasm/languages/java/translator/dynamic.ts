// Does what `invokedynamic` would do as the program runs: makes a class for each lambda, joining of
// strings, method of a record and switch on patterns.
import { type ClassFile, flags, type MethodFile } from "./class-file.ts";
import { type Call, type Constant, type Member, plainConstant } from "./constant-pool.ts";
import {
  classOfType,
  isReference,
  isWide,
  objectType,
  signatureOf,
  stringType,
  typeOfClass,
} from "./descriptors.ts";
import type { Operation } from "./instructions.ts";
import { conversions } from "./operators.ts";

/** The class must have a static method `site`, with the site's descriptor. */
interface Site {
  className: string;
  name: string;
  descriptor: string;
  given: Constant[];
}

type Made = Partial<ClassFile> & Pick<ClassFile, "methods">;

const boxes: Record<string, [box: string, unbox: string]> = {
  Z: ["Boolean", "booleanValue"],
  B: ["Byte", "byteValue"],
  C: ["Character", "charValue"],
  S: ["Short", "shortValue"],
  I: ["Integer", "intValue"],
  J: ["Long", "longValue"],
  F: ["Float", "floatValue"],
  D: ["Double", "doubleValue"],
};

const boxOf = (type: string) => `java/lang/${boxes[type]?.[0]}`;
const builder = "java/lang/StringBuilder";
const helpers = "flipbeam/Bootstraps";

const textOf = (constant?: Constant) => (constant && "text" in constant ? constant.text : "");
const push = (constant: Constant): Operation => ({ op: "constant", constant });
const copy: Operation = { op: "copy", count: 1, under: 0 };

function invoke(call: Call, owner: string, name: string, descriptor: string): Operation {
  return { op: "invoke", call, member: { owner, name, descriptor } };
}

/** The loads of a method's parameters. */
function loadsOf(types: string[], slot = 0): Operation[] {
  return types.map((type) => {
    slot += isWide(type) ? 2 : 1;
    return { op: "load", type, slot: slot - (isWide(type) ? 2 : 1) };
  });
}

function method(access: number, name: string, descriptor: string, body: Operation[]): MethodFile {
  const all: Operation[] = [...body, { op: "return", type: signatureOf(descriptor).result }];
  const instructions = all.map((operation, at) => ({ ...operation, at }));
  const readCode = () => ({ instructions, handlers: [], lines: new Map() });
  return { access, name, descriptor, readCode };
}

const siteMethod = ({ descriptor }: Site, body: Operation[]) =>
  method(flags.static, "site", descriptor, body);

/** Boxes, unboxes, widens or casts the top of the stack. */
function convert(from: string, to: string): Operation[] {
  if (from === to || to === "V") return [];
  if (isReference(from) && isReference(to)) return [{ op: "cast", type: to }];
  if (isReference(to))
    return [invoke("static", boxOf(from), "valueOf", `(${from})L${boxOf(from)};`)];
  if (isReference(from)) {
    const held = Object.keys(boxes).find((type) => boxOf(type) === classOfType(from)) ?? to;
    const unbox = invoke("virtual", boxOf(held), boxes[held]?.[1] ?? "", `()${held}`);
    return [{ op: "cast", type: typeOfClass(boxOf(held)) }, unbox, ...convert(held, to)];
  }
  const operands = "JF".includes(from) ? from : "I";
  const operator = conversions.find((one) => one.operands === operands && one.result === to);
  return operator ? [{ op: "compute", operator }] : [];
}

function lambda(site: Site): Made | undefined {
  const [erased, target, exact, , ...extras] = site.given;
  if (target?.kind !== "handle" || target.use === "field") return undefined;
  const { use, member } = target;
  const { parameters: captured, result: implemented } = signatureOf(site.descriptor);
  const fields = captured.map((descriptor, at) => ({ access: 0, name: `held${at}`, descriptor }));
  const access = (op: "get" | "put", field: Omit<Member, "owner">): Operation => ({
    op,
    isStatic: false,
    member: { ...field, owner: site.className },
  });
  const called = signatureOf(member.descriptor);
  const owner = typeOfClass(member.owner);
  const wanted = [...(use === "static" || use === "new" ? [] : [owner]), ...called.parameters];
  const exactTypes = signatureOf(textOf(exact)).parameters;

  function forwarding(descriptor: string): MethodFile {
    const { parameters, result } = signatureOf(descriptor);
    const passed = loadsOf(parameters, 1).flatMap((load, at) => {
      const type = exactTypes[at] ?? "";
      const taken = wanted[captured.length + at] ?? "";
      return [load, ...convert(parameters[at] ?? "", type), ...convert(type, taken)];
    });
    return method(flags.public, site.name, descriptor, [
      ...(use === "new" ? [{ op: "new", type: owner } as const, copy] : []),
      ...fields.flatMap((field) => [...loadsOf([objectType]), access("get", field)]),
      ...passed,
      { op: "invoke", call: use === "new" ? "special" : (use as Call), member },
      ...convert(use === "new" ? owner : called.result, result),
    ]);
  }

  const loads = loadsOf(captured);
  const making = siteMethod(site, [
    { op: "new", type: typeOfClass(site.className) },
    ...fields.flatMap((field, at) => [copy, ...loads.slice(at, at + 1), access("put", field)]),
  ]);
  const extra = (kind: string) => extras.filter((one) => one.kind === kind).map(textOf);
  // Only a serializable lambda, or one with markers or bridges, has more than three arguments.
  const markers = site.given.length > 3 ? ["java/io/Serializable", ...extra("class")] : [];
  return {
    interfaces: [classOfType(implemented), ...markers],
    fields,
    methods: [making, ...[textOf(erased), ...extra("methodType")].map(forwarding)],
  };
}

/** A text, or a value with what puts it on the stack. */
type Piece = string | { type: string; load: Operation[] };

function joining(pieces: Piece[]): Operation[] {
  const append = (type: string) => {
    const taken = isReference(type) ? objectType : "BS".includes(type) ? "I" : type;
    return invoke("virtual", builder, "append", `(${taken})L${builder};`);
  };
  return [
    { op: "new", type: typeOfClass(builder) },
    copy,
    invoke("special", builder, "<init>", "()V"),
    ...pieces.flatMap((piece) =>
      typeof piece === "string"
        ? [push({ kind: "string", text: piece }), append(stringType)]
        : [...piece.load, append(piece.type)],
    ),
    invoke("virtual", builder, "toString", `()${stringType}`),
  ];
}

/** In the recipe, \1 stands for the next argument and \2 for the next constant. */
function concatenation(site: Site): Made {
  const [recipe = "", ...constants] = site.given.map(textOf);
  const { parameters } = signatureOf(site.descriptor);
  const loads = loadsOf(parameters);
  const pieces: Piece[] = [];
  for (const sign of recipe) {
    const text = sign === "\u0002" ? (constants.shift() ?? "") : sign;
    if (sign === "\u0001")
      pieces.push({ type: parameters.shift() ?? "", load: loads.splice(0, 1) });
    else pieces.push(typeof pieces.at(-1) === "string" ? pieces.pop() + text : text);
  }
  return { methods: [siteMethod(site, joining(pieces))] };
}

/** Each item is what puts one reference on the stack. */
function arrayOf(items: Operation[][]): Operation[] {
  const store: Operation = { op: "storeItem", type: objectType };
  return [
    push(plainConstant(items.length)),
    { op: "newArray", type: `[${objectType}`, dimensions: 1 },
    ...items.flatMap((item, at) => [copy, push(plainConstant(at)), ...item, store]),
  ];
}

function recordMethod(site: Site): Made {
  const record = textOf(site.given[0]);
  const fields = site.given.flatMap((one) => (one.kind === "handle" ? [one.member] : []));
  const read = (member: Member, slot: number): Operation[] => [
    ...loadsOf([objectType], slot),
    { op: "get", isStatic: false, member },
  ];
  const boxed = (member: Member, slot: number) => [
    ...read(member, slot),
    ...convert(member.descriptor, objectType),
  ];
  if (site.name === "toString") {
    const parts = fields.flatMap((field, at) => [
      `${at > 0 ? ", " : ""}${field.name}=`,
      { type: field.descriptor, load: read(field, 0) },
    ]);
    const name = record.replace(/.*(\/|\$\d*)/, "");
    return { methods: [siteMethod(site, joining([`${name}[`, ...parts, "]"]))] };
  }
  if (site.name === "hashCode") {
    const mix = invoke("static", helpers, "mix", `(I${objectType})I`);
    const mixing = fields.flatMap((field) => [...boxed(field, 0), mix]);
    return { methods: [siteMethod(site, [push(plainConstant(0)), ...mixing])] };
  }
  const same = invoke("static", helpers, "alsoEqual", `(Z${objectType}${objectType})Z`);
  const comparing = [
    ...loadsOf([objectType], 1),
    { op: "instanceOf", type: typeOfClass(record) } as const,
    // An object of another class is replaced by the record itself, so that its fields can be read.
    ...loadsOf([objectType, objectType]),
    invoke("static", helpers, "comparable", `(${objectType}${objectType})${objectType}`),
    { op: "store", slot: 1, type: objectType } as const,
    ...fields.flatMap((field) => [...boxed(field, 0), ...boxed(field, 1), same]),
  ];
  return { methods: [siteMethod(site, comparing)] };
}

function patternSwitch(site: Site): Made {
  const labels = site.given.map((label) => [
    push(label),
    ...(label.kind === "plain" ? convert("I", objectType) : []),
  ]);
  const choose = invoke("static", helpers, "caseOf", `(${objectType}I[${objectType})I`);
  const body = [...loadsOf([objectType, "I"]), ...arrayOf(labels), choose];
  return { methods: [siteMethod(site, body)] };
}

const makers: Record<string, (site: Site) => Made | undefined> = {
  metafactory: lambda,
  altMetafactory: lambda,
  makeConcatWithConstants: concatenation,
  bootstrap: recordMethod,
  typeSwitch: patternSwitch,
  enumSwitch: patternSwitch,
};

/** Nothing for a kind of site that javac does not write. */
export function classForSite(
  className: string,
  { name, descriptor }: Omit<Member, "owner">,
  [maker, ...given]: Constant[],
): ClassFile | undefined {
  const make = maker?.kind === "handle" ? makers[maker.member.name] : undefined;
  const made = make?.({ className, name, descriptor, given });
  const empty = { access: 0, parent: "java/lang/Object", interfaces: [], fields: [] };
  return made && { ...empty, name: className, bootstrap: () => [], ...made };
}
