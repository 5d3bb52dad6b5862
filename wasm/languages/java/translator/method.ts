// Translates one method into a JavaScript function. Its locals are `v0` and up, with `this` first.
import { isShort } from "../runtime/arrays.ts";
import { type Code, is } from "./class-file.ts";
import { type JavaClass, keyOf, type Method } from "./classes.ts";
import type { Constant, Member } from "./constant-pool.ts";
import {
  classOfType,
  isReference,
  isWide,
  objectType,
  signatureOf,
  typeOfClass,
} from "./descriptors.ts";
import { type Block, blocksOf, jumpTo } from "./flow.ts";
import type { Instruction } from "./instructions.ts";
import { lacking, type Names, propertyOf } from "./names.ts";
import type { Operator } from "./operators.ts";
import { calleesOf } from "./recursion.ts";
import { Stack } from "./stack.ts";

type Of<Op> = Instruction & { op: Op };

class Translation {
  private readonly out: string[] = [];
  private readonly stack = new Stack((statement) => this.out.push(statement));
  /** The stack at each place that is jumped to. */
  private readonly shapes = new Map<number, string[]>([[0, []]]);
  private readonly owner: JavaClass;
  readonly parameters: string[] = [];
  private readonly locals = new Set<string>();
  /** The locals that may hold objects, by which the program's memory is weighed. */
  private readonly roots = new Set<string>();
  /** Only the user's own methods have lines. */
  private readonly firstLine: number | undefined;
  private line = 0;

  /** A deep translation is a generator, which yields its recursive calls to `Machine.runDeep`. */
  constructor(
    method: Method,
    private readonly code: Code,
    private readonly names: Names,
    private readonly isDeep: boolean,
  ) {
    this.owner = method.owner;
    this.firstLine = code.lines.size > 0 ? Math.min(...code.lines.values()) : undefined;
    const { parameters } = signatureOf(method.descriptor);
    let slot = 0;
    for (const type of is("static", method) ? parameters : [objectType, ...parameters]) {
      this.parameters.push(`v${slot}`);
      if (isReference(type)) this.roots.add(`v${slot}`);
      slot += isWide(type) ? 2 : 1;
    }
    for (const instruction of code.instructions) {
      if (instruction.op !== "store") continue;
      this.locals.add(`v${instruction.slot}`);
      if (isReference(instruction.type)) this.roots.add(`v${instruction.slot}`);
    }
  }

  /** Roughly the words that a call takes on the engine's stack. */
  get frameSize(): number {
    return 30 + this.parameters.length + this.locals.size;
  }

  body(): string {
    const { firstLine, out } = this;
    if (firstLine) this.step(firstLine, true);
    for (const block of blocksOf(this.code)) this.block(block);
    const variables = [
      ...[...this.locals].filter((local) => !this.parameters.includes(local)),
      ...Array.from({ length: this.stack.size }, (_, place) => `s${place}`),
      ...(firstLine ? [`line = ${firstLine}`] : []),
    ];
    const declared = variables.length > 0 ? `var ${variables.join(", ")};\n` : "";
    const statements = out.filter(Boolean).join("\n");
    if (!firstLine) return declared + statements;
    return `${declared}try {\n${statements}\n} catch (error) { throw $.thrown(error, line); }`;
  }

  /** A method's first line may be a loop's, so its entry is told apart by half a line. */
  private step(line: number, isEntry: boolean): void {
    const entry = (this.firstLine ?? 0) + 0.5;
    const refuel = `$.refuel(${isEntry ? entry : line}, ${entry})`;
    this.out.push(`if (--$.fuel < 0 && ${refuel}) $.weigh(${[...this.roots].join(", ")});`);
  }

  private block(block: Block): void {
    const { out, stack } = this;
    const shape = this.shapes.get(block.at);
    out.push(block.before);
    if (shape) {
      stack.shape = shape;
      if (block.handlers.length > 0) out.push("try {");
      for (const instruction of block.instructions) {
        this.noteLine(instruction, block);
        this.instruction(instruction, block);
      }
      this.fallThrough(block);
      if (block.handlers.length > 0) this.catchIn(block);
    }
    out.push(block.after);
  }

  private noteLine({ at }: Instruction, block: Block): void {
    if (!this.firstLine) return;
    const line = this.code.lines.get(at);
    this.line = line ?? this.line;
    if (line || at === block.at) this.out.push(`line = ${this.line};`);
    if (at === block.at && block.isLoopHead) this.step(this.line, false);
  }

  private fallThrough({ instructions, next }: Block): void {
    const last = instructions.at(-1);
    const leaves = ["return", "throw", "switch"].includes(last?.op ?? "");
    if (leaves || (last?.op === "jump" && !last.test) || next === undefined) return;
    this.stack.settle();
    this.shapes.set(next, this.stack.shape);
  }

  private catchIn(block: Block): void {
    const { out } = this;
    this.stack.shape = ["s0"];
    out.push(`} catch (error) {\ns0 = $.caught(error, ${this.firstLine ? "line" : 0});`);
    for (const { type, target } of block.handlers) {
      const test = type ? this.isInstance("s0", typeOfClass(type)) : "true";
      out.push(`if (${test}) ${this.jump(target, block)}`);
    }
    out.push("throw s0;\n}");
  }

  private jump(target: number, from: Block): string {
    this.shapes.set(target, this.stack.shape);
    return jumpTo(target, from);
  }

  private apply({ operands, write }: Operator): string {
    const [a = "", b = ""] = this.stack.popMany(operands.length);
    return write(a, b);
  }

  private instruction(instruction: Instruction, block: Block): unknown {
    const { out, stack } = this;
    switch (instruction.op) {
      case "constant":
        return this.constant(instruction.constant);
      case "load":
        return stack.push(`v${instruction.slot}`, instruction.type);
      case "store":
        return this.assign(instruction.slot, stack.pop());
      case "increment":
        return this.assign(instruction.slot, `v${instruction.slot} + ${instruction.by} | 0`);
      case "loadItem":
        return stack.compute(this.item(), instruction.type);
      case "storeItem":
        return this.storeItem(instruction.type);
      case "drop":
        return stack.drop(instruction.count);
      case "copy":
        return stack.copy(instruction.count, instruction.under);
      case "swap":
        stack.copy(1, 1);
        return stack.drop(1);
      case "compute":
        return stack.compute(this.apply(instruction.operator), instruction.operator.result);
      case "jump": {
        const condition = instruction.test ? `if (${this.apply(instruction.test)}) ` : "";
        stack.settle();
        return out.push(condition + this.jump(instruction.target, block));
      }
      case "switch":
        return this.choose(instruction, block);
      case "return":
        return out.push(instruction.type === "V" ? "return;" : `return ${stack.pop()};`);
      case "throw":
        return out.push(`throw $.notNull(${stack.pop()});`);
      case "monitor":
        return out.push(`$.notNull(${stack.pop()});`);
      case "get":
      case "put":
        return this.field(instruction);
      case "invoke":
        return this.invoke(instruction);
      case "new":
        return this.create(classOfType(instruction.type));
      case "newArray":
        return this.createArray(instruction);
      case "cast":
        return this.cast(stack.top, instruction.type);
      case "instanceOf": {
        const value = stack.pop();
        const test = this.isInstance(value, instruction.type);
        return stack.compute(`${value} !== null && ${test} ? 1 : 0`, "Z");
      }
      case "dynamic":
        throw new Error("A call site was not expanded.");
    }
  }

  private constant(constant: Constant): void {
    const { stack, names } = this;
    if (constant.kind === "plain") stack.push(constant.code, constant.type);
    else if (constant.kind === "string") stack.compute(names.string(constant.text), objectType);
    else if (constant.kind === "class")
      stack.compute(`$.classOf(${this.type(typeOfClass(constant.text))})`, objectType);
    else stack.compute(lacking("java.lang.invoke"), objectType);
  }

  private assign(slot: number, value: string): void {
    this.stack.settle(`v${slot}`);
    this.out.push(`v${slot} = ${value};`);
  }

  /** Takes an array and an index, and checks them. */
  private item(): string {
    const [array, index] = this.stack.popMany(2);
    this.out.push(`if (${index} >>> 0 >= ${array}.length) $.outOfBounds(${array}, ${index});`);
    return `${array}[${index}]`;
  }

  private storeItem(type: string): void {
    const value = this.stack.pop();
    const array = this.stack.shape.at(-2);
    const item = this.item();
    if (this.firstLine && isReference(type)) this.out.push(`$.checkStore(${array}, ${value});`);
    this.out.push(`${item} = ${value};`);
  }

  private choose({ cases, target }: Of<"switch">, block: Block): void {
    const value = this.stack.pop();
    this.stack.settle();
    const arms = cases.map(([label, to]) => `case ${label}: ${this.jump(to, block)}\n`);
    this.out.push(`switch (${value}) {\n${arms.join("")}default: ${this.jump(target, block)}\n}`);
  }

  private find(name: string): JavaClass | undefined {
    return this.owner.path.find(name.startsWith("[") ? "java/lang/Object" : name);
  }

  private type(descriptor: string): string {
    return this.names.type(descriptor, this.owner);
  }

  private field({ op, isStatic, member }: Of<"get" | "put">): void {
    const { stack, names, out } = this;
    const value = op === "put" ? stack.pop() : undefined;
    const object = isStatic ? undefined : stack.pop();
    const field = this.find(member.owner)?.findField(member.name);
    let place = `${lacking(`${member.owner}.${member.name}`)}.field`;
    if (field) place = object ? `${object}.${propertyOf(field)}` : names.staticField(field);
    if (field && isStatic) out.push(names.initialise(field.owner, this.owner));
    if (value) out.push(`${place} = ${value};`);
    else stack.compute(place, member.descriptor);
  }

  private invoke(instruction: Of<"invoke">): void {
    const { call, member } = instruction;
    const { parameters, result } = signatureOf(member.descriptor);
    const given = this.stack.popMany(parameters.length + (call === "static" ? 0 : 1));
    const callee = this.callee(member, call, given[0] ?? "");
    const [plain, deep] = [callee, `${callee}.deep`].map((name) => `${name}(${given.join(", ")})`);
    const mayRecurse =
      this.isDeep && calleesOf(instruction, this.owner.path).some((one) => one.isRecursive);
    this.stack.compute(
      mayRecurse ? `${callee}.deep ? yield ${deep} : ${plain}` : `${plain}`,
      result,
    );
  }

  private callee(member: Member, call: Of<"invoke">["call"], receiver: string): string {
    const { names, out } = this;
    const owner = this.find(member.owner);
    const method = owner?.findMethod(keyOf(member));
    if (!owner || !method) return lacking(`${member.owner}.${member.name}`);
    if (call === "virtual" && !is("private", method))
      return `${receiver}.${names.selector(keyOf(member), owner)}`;
    if (call === "static") out.push(names.initialise(method.owner, this.owner));
    if (call === "virtual") out.push(`$.notNull(${receiver});`);
    return names.method(method);
  }

  private create(name: string): void {
    const type = this.find(name);
    if (type) this.out.push(this.names.initialise(type, this.owner));
    this.stack.compute(type ? `new ${this.names.creator(type)}()` : lacking(name), objectType);
  }

  private createArray({ type, dimensions }: Of<"newArray">): void {
    const sizes = this.stack.popMany(dimensions);
    const length = Number(sizes[0]);
    // A queue's entries are often made so, and an engine makes a literal fastest.
    if (type === "[I" && isShort(length)) {
      this.out.push(`$.room -= ${16 + 4 * length};`);
      this.stack.compute(`[${Array(length).fill(0).join(", ")}]`, type);
    } else if (dimensions === 1) {
      this.stack.compute(`$.newArray(${this.type(type)}, ${sizes[0]})`, type);
    } else this.stack.compute(`$.newArrays(${this.type(type)}, [${sizes.join(", ")}])`, type);
  }

  private cast(value: string, type: string): void {
    if (type === objectType) return;
    const fails = `${value} !== null && !(${this.isInstance(value, type)})`;
    this.out.push(`if (${fails}) $.badCast(${value}, ${this.type(type)});`);
  }

  /** Requires a value that is not null. A class that is missing has no instances. */
  private isInstance(value: string, type: string): string {
    if (type.startsWith("[")) return `${value}.$type.isA(${this.type(type)})`;
    const found = this.find(classOfType(type));
    return found ? `${value}.${this.names.mark(found)} === true` : "false";
  }
}

/** The declaration of a function called `name`. */
export function translateMethod(method: Method, code: Code, name: string, names: Names): string {
  const plain = new Translation(method, code, names, false);
  const parameters = plain.parameters.join(", ");
  if (!method.isRecursive) return `function ${name}(${parameters}) {\n${plain.body()}\n}`;
  // Generators are slow, so they take over only once the stack is partly used.
  return `function ${name}(${parameters}) {
if ($.stack < 0) return $.runDeep(${name}.deep(${parameters}));
$.stack -= ${plain.frameSize};
try {\n${plain.body()}\n} finally { $.stack += ${plain.frameSize}; }
}
${name}.deep = function* (${parameters}) {\n${new Translation(method, code, names, true).body()}\n};`;
}
