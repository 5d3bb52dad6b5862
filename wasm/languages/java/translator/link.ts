// Joins programs and the part of the library that they can reach into one script.
import { is } from "./class-file.ts";
import type { ClassPath, JavaClass, Method } from "./classes.ts";
import { creatorOf, Definition, markOf, methodOf, selectorOf } from "./definitions.ts";

/** A virtual method is reached once it is called on anything, and its class has an object. */
class Reach {
  readonly definitions = new Set<Definition>();
  /** For each class that has objects, its methods by their keys. */
  readonly tables = new Map<JavaClass, Map<string, Method>>();
  private readonly called = new Set<string>();
  /** The classes that have objects and a method with that key, until it is called. */
  private readonly waiting = new Map<string, JavaClass[]>();

  constructor(root: Definition) {
    this.definitions.add(root);
    for (const { content } of this.definitions) {
      for (const definition of content.needs.definitions) this.definitions.add(definition);
      for (const type of content.needs.created) this.create(type);
      for (const key of content.needs.selectors) this.call(key);
    }
  }

  private create(type: JavaClass): void {
    if (this.tables.has(type)) return;
    this.tables.set(type, new Map());
    for (const key of new Set(type.supertypes.flatMap(({ methods }) => [...methods.keys()]))) {
      if (this.called.has(key)) this.bind(type, key);
      else if (!this.waiting.get(key)?.push(type)) this.waiting.set(key, [type]);
    }
  }

  private call(key: string): void {
    this.called.add(key);
    for (const type of this.waiting.get(key) ?? []) this.bind(type, key);
    this.waiting.delete(key);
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
