// Joins programs and the part of the library that they can reach into one script.
import { is } from "./class-file.ts";
import type { ClassPath, JavaClass, Method } from "./classes.ts";
import { creatorOf, Definition, markOf, methodOf, selectorOf } from "./definitions.ts";

/** What is known of a class or an interface. */
interface Use {
  /** The keys of the methods that are called through it. */
  called: Set<string>;
  /** The classes below it that have objects. */
  created: JavaClass[];
}

/** A virtual method is reached once its class has an object, and it is called through a supertype. */
class Reach {
  readonly definitions = new Set<Definition>();
  /** For each class that has objects, its methods by their keys. */
  readonly tables = new Map<JavaClass, Map<string, Method>>();
  private readonly uses = new Map<JavaClass, Use>();

  constructor(root: Definition) {
    this.definitions.add(root);
    for (const { content } of this.definitions) {
      for (const definition of content.needs.definitions) this.definitions.add(definition);
      for (const type of content.needs.created) this.create(type);
      for (const [key, owner] of content.needs.calls) this.call(key, owner);
    }
  }

  private useOf(type: JavaClass): Use {
    const use = this.uses.get(type) ?? { called: new Set(), created: [] };
    this.uses.set(type, use);
    return use;
  }

  private create(type: JavaClass): void {
    if (this.tables.has(type)) return;
    this.tables.set(type, new Map());
    for (const supertype of type.supertypes) {
      const { called, created } = this.useOf(supertype);
      created.push(type);
      for (const key of called) this.bind(type, key);
    }
  }

  private call(key: string, owner: JavaClass): void {
    const { called, created } = this.useOf(owner);
    if (called.has(key)) return;
    called.add(key);
    for (const type of created) this.bind(type, key);
  }

  private bind(type: JavaClass, key: string): void {
    const method = type.findMethod(key, true);
    if (!method) return;
    this.tables.get(type)?.set(key, method);
    this.definitions.add(methodOf(method));
  }
}

function prototypeOf(type: JavaClass, table: Map<string, Method>): string {
  const members = [
    ...type.supertypes.map((supertype) => `${markOf(supertype)}: true`),
    ...[...table].map(([key, method]) => `${selectorOf(key)}: ${methodOf(method).name}`),
  ];
  return `Object.assign(${creatorOf(type).name}.prototype, { ${members.join(", ")} });`;
}

/** Gives a function from the `Machine` to a `Linked`, as JavaScript. A missing `main` keeps its place. */
export function link(library: ClassPath, mains: (Method | undefined)[]): string {
  const root = new Definition("linked", (name, needs) => {
    const starter = (method: Method) =>
      `(...given) => { ${needs.initialise(method.owner)} return ${needs.method(method)}(...given); }`;
    const calls = [...(library.find("flipbeam/Calls")?.methods.values() ?? [])]
      .filter((method) => is("public", method))
      .map((method) => `${method.name}: ${starter(method)}`);
    const starters = mains.map((main) => (main ? starter(main) : "undefined"));
    const classClass = library.find("java/lang/Class");
    if (classClass) calls.push(`newClass: () => new ${needs.creator(classClass)}()`);
    return `var ${name} = { calls: { ${calls.join(",\n")} }, mains: [${starters.join(",\n")}] };`;
  });
  const { definitions, tables } = new Reach(root);
  const ordered = [...definitions].sort((one, other) => one.order - other.order);
  const state = ordered.filter(({ reset }) => reset);
  return `function ($) {
"use strict";
${ordered.map(({ content }) => content.text).join("\n")}
${Array.from(tables, ([type, table]) => prototypeOf(type, table)).join("\n")}
return {
...${root.name},
reset() { ${state.map(({ reset }) => reset).join(" ")} },
statics: () => [${state.map(({ name }) => name).join(", ")}],
};
}`;
}
