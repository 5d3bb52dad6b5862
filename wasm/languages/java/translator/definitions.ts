// The top-level names of a translated program. Each is written once, when it is first needed, and
// those of the library serve every later program.
import { is } from "./class-file.ts";
import type { Field, JavaClass, Method } from "./classes.ts";
import { classOfType, isWide, zeroOf } from "./descriptors.ts";
import { translateMethod } from "./method.ts";
import { lacking, type Names, propertyOf } from "./names.ts";

let count = 0;

export class Definition {
  /** Definitions are written in this order, so one that is made sooner can be used at once. */
  readonly order = ++count;
  readonly name: string;
  private written?: { text: string; needs: Needs };
  /** For a program's own state: the statement that undoes a run. */
  reset?: string;

  constructor(
    hint: string,
    private readonly write: (name: string, needs: Needs) => string,
  ) {
    this.name = `${hint.replace(/\W/g, "")}_${this.order}`.replace(/^\d/, "_$&");
  }

  get content(): { text: string; needs: Needs } {
    if (!this.written) {
      const needs = new Needs();
      this.written = { text: this.write(this.name, needs), needs };
    }
    return this.written;
  }
}

function remembered<Key, Value>(
  known: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  make: (key: Key) => Value,
): (key: Key) => Value {
  return (key) => {
    const value = known.get(key) ?? make(key);
    known.set(key, value);
    return value;
  };
}

const forEach = <Key extends object>(make: (key: Key) => Definition) =>
  remembered(new WeakMap<Key, Definition>(), make);

const dotted = (name: string) => JSON.stringify(name.replaceAll("/", "."));

export const selectorOf = remembered(
  new Map<string, string>(),
  (key) => `$${key.replace(/\(.*|\W/g, "")}_${++count}`,
);

const stringOf = remembered(
  new Map<string, Definition>(),
  () => new Definition("text", (name) => `var ${name};`),
);

export const methodOf = forEach(
  (method: Method) =>
    new Definition(method.name, (name, needs) => {
      const fullName = `${method.owner.name}.${method.name}`;
      if (is("native", method)) return `var ${name} = $.native(${dotted(fullName)});`;
      if (method.code) return translateMethod(method, method.code, name, needs);
      return `function ${name}() { ${lacking(fullName)}; }`;
    }),
);

const staticFieldOf = forEach(({ name, descriptor, owner }: Field) => {
  const field = new Definition(name, (name) => `var ${name} = ${zeroOf(descriptor)};`);
  if (owner.path.isProgram) field.reset = `${field.name} = ${zeroOf(descriptor)};`;
  return field;
});

const initialiserIn = (type: JavaClass) => type.methods.get("<clinit>()V");

const initialiserOf = forEach((type: JavaClass) => {
  const initialiser = new Definition("initialise", (name, needs) => {
    const own = initialiserIn(type);
    return `var ${name}_done = false;
function ${name}() {
${name}_done = true;
try { ${type.parent ? needs.initialise(type.parent) : ""} ${own ? `${needs.method(own)}();` : ""} }
catch (error) { ${name}_done = false; throw $.initialiserFailed(error); }
}`;
  });
  if (type.path.isProgram) initialiser.reset = `${initialiser.name}_done = false;`;
  return initialiser;
});

const typeOf: (type: JavaClass) => Definition = forEach((type: JavaClass) => {
  const above = type.supertypes.slice(1).map(typeOf);
  return new Definition("type", (name, needs) => {
    const supertypes = above.map((definition) => needs.use(definition)).join(", ");
    const values = is("enum", type) && type.methods.get(`values()[L${type.name};`);
    const constants =
      values && `, () => { ${needs.initialise(type)} return ${needs.method(values)}(); }`;
    const facts = `${dotted(type.name)}, ${type.lineage.length}, [${supertypes}]${constants || ""}`;
    return `var ${name} = $.defineType(${facts});`;
  });
});

const arrayTypeOf = forEach(
  (item: Definition) =>
    new Definition("arrayType", (name, needs) => `var ${name} = ${needs.use(item)}.array;`),
);

/** Of a primitive, or of a class that is missing. */
const namedTypeOf = remembered(
  new Map<string, Definition>(),
  (text) => new Definition("type", (name) => `var ${name} = $.typeNamed(${dotted(text)});`),
);

function typeOfDescriptor(descriptor: string, user: JavaClass): Definition {
  if (descriptor.startsWith("[")) return arrayTypeOf(typeOfDescriptor(descriptor.slice(1), user));
  const found = descriptor.startsWith("L") && user.path.find(classOfType(descriptor));
  return found ? typeOf(found) : namedTypeOf(classOfType(descriptor));
}

export const markOf = (type: JavaClass): string => `$is${typeOf(type).order}`;

/** An object's size is what it would be in a JVM. `$seen` is for weighing. */
export const creatorOf = forEach((type: JavaClass) => {
  const made = typeOf(type);
  return new Definition("Class", (name, needs) => {
    const fields = type.lineage.flatMap(({ fields }) => fields).filter((one) => !is("static", one));
    const bytes = fields.reduce((sum, { descriptor }) => sum + (isWide(descriptor) ? 8 : 4), 12);
    const zeros = fields.map((field) => `this.${propertyOf(field)} = ${zeroOf(field.descriptor)};`);
    const letters = fields.map((field) => [propertyOf(field), field.descriptor[0]]);
    return `function ${name}() { $.room -= ${bytes}; this.$seen = 0; ${zeros.join(" ")} }
$.defineClass(${name}, ${needs.use(made)}, ${bytes}, ${JSON.stringify(letters)});`;
  });
});

/** What one definition refers to. */
export class Needs implements Names {
  readonly definitions = new Set<Definition>();
  readonly calls: [key: string, owner: JavaClass][] = [];
  readonly created = new Set<JavaClass>();

  use(definition: Definition): string {
    this.definitions.add(definition);
    return definition.name;
  }

  method(method: Method): string {
    return this.use(methodOf(method));
  }

  selector(key: string, owner: JavaClass): string {
    this.calls.push([key, owner]);
    return selectorOf(key);
  }

  staticField(field: Field): string {
    return this.use(staticFieldOf(field));
  }

  creator(type: JavaClass): string {
    this.created.add(type);
    return this.use(creatorOf(type));
  }

  initialise(type: JavaClass, user?: JavaClass): string {
    if (user?.lineage.includes(type) || !type.lineage.some(initialiserIn)) return "";
    const name = this.use(initialiserOf(type));
    return `if (!${name}_done) ${name}();`;
  }

  type(descriptor: string, user: JavaClass): string {
    return this.use(typeOfDescriptor(descriptor, user));
  }

  mark(type: JavaClass): string {
    return markOf(type);
  }

  string(text: string): string {
    return `${this.use(stringOf(text))} ??= $.intern(${JSON.stringify(text)})`;
  }
}
