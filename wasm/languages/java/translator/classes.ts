// Loaded classes, and how the JVM finds their fields and methods.
import { type ClassFile, type Code, type Declaration, is, type MethodFile } from "./class-file.ts";
import { classForSite } from "./dynamic.ts";
import type { Instruction } from "./instructions.ts";

export const keyOf = ({ name, descriptor }: Omit<Declaration, "access">): string =>
  name + descriptor;

export interface Field extends Declaration {
  owner: JavaClass;
}

export class Method {
  readonly access: number;
  readonly name: string;
  readonly descriptor: string;
  /** It can call itself, through the program's own methods. */
  isRecursive = false;
  private expanded?: Code;

  constructor(
    readonly owner: JavaClass,
    private readonly file: MethodFile,
  ) {
    this.access = file.access;
    this.name = file.name;
    this.descriptor = file.descriptor;
  }

  /** With a plain call in the place of each `invokedynamic`, and only the lines that the user wrote. */
  get code(): Code | undefined {
    if (this.expanded || !this.file.readCode) return this.expanded;
    const { instructions, handlers, lines } = this.file.readCode();
    const { owner } = this;
    this.expanded = {
      instructions: instructions.map((instruction) => owner.expand(instruction)),
      handlers,
      lines: new Map([...lines].filter(([, line]) => owner.path.isUsers(line))),
    };
    return this.expanded;
  }
}

export class JavaClass {
  readonly name: string;
  readonly access: number;
  readonly fields: Field[];
  readonly methods: Map<string, Method>;
  /** Itself and its superclasses, the nearest first. */
  readonly lineage: JavaClass[];
  /** Those, and then every interface that they have. */
  readonly supertypes: JavaClass[];
  private sites = 0;

  constructor(
    private readonly file: ClassFile,
    readonly path: ClassPath,
    readonly parent: JavaClass | undefined,
  ) {
    this.name = file.name;
    this.access = file.access;
    this.fields = file.fields.map((field) => ({ ...field, owner: this }));
    this.methods = new Map(file.methods.map((method) => [keyOf(method), new Method(this, method)]));
    this.lineage = [this, ...(parent?.lineage ?? [])];
    const above = [parent, ...file.interfaces.map((name) => path.find(name))];
    const inherited = above.flatMap((type) => type?.supertypes ?? []);
    this.supertypes = [...new Set([...this.lineage, ...inherited])];
  }

  findField(name: string): Field | undefined {
    return this.supertypes.flatMap(({ fields }) => fields).find((field) => field.name === name);
  }

  /** A class's method comes first, and then the default method of the most specific interface. */
  findMethod(key: string, isVirtual = false): Method | undefined {
    let best: Method | undefined;
    for (const type of this.supertypes) {
      const method = type.methods.get(key);
      if (!method || (isVirtual && (is("private", method) || is("static", method)))) continue;
      if (type === this || !is("interface", type)) return method;
      const isNearer = !best || is("abstract", best) || type.supertypes.includes(best.owner);
      if (!best || (isNearer && !is("abstract", method))) best = method;
    }
    return best;
  }

  expand(instruction: Instruction): Instruction {
    if (instruction.op !== "dynamic") return instruction;
    const { at, bootstrap, descriptor } = instruction;
    const owner = `${this.name}$$Lambda$${++this.sites}`;
    const made = classForSite(owner, instruction, this.file.bootstrap(bootstrap));
    if (made) this.path.define(made);
    return { at, op: "invoke", call: "static", member: { owner, name: "site", descriptor } };
  }
}

export interface ClassSource {
  read(name: string): ClassFile | undefined;
  /** For a program: the classes that it stands on. */
  library?: ClassPath;
  /** For a program: whether the user wrote this line, so that it takes steps and can be blamed. */
  isUsers?(line: number): boolean;
}

/** The library's classes, or one program's. */
export class ClassPath {
  readonly loaded = new Map<string, JavaClass | undefined>();

  constructor(private readonly source: ClassSource) {}

  get isProgram(): boolean {
    return this.source.library !== undefined;
  }

  isUsers(line: number): boolean {
    return this.source.isUsers?.(line) ?? false;
  }

  find(name: string): JavaClass | undefined {
    if (!this.loaded.has(name)) {
      const file = this.source.read(name);
      if (file) this.define(file);
      else this.loaded.set(name, undefined);
    }
    return this.loaded.get(name) ?? this.source.library?.find(name);
  }

  /** A class whose superclass is missing is missing too. */
  define(file: ClassFile): void {
    const parent = file.parent === undefined ? undefined : this.find(file.parent);
    const isWhole = parent !== undefined || file.parent === undefined;
    this.loaded.set(file.name, isWhole ? new JavaClass(file, this, parent) : undefined);
  }
}
