// Loads a module that TeaVM compiled to WebAssembly GC. TeaVM's own loader builds functions from text,
// which the sandbox's policy forbids, so this supplies the imports that the compiler's module has.

type Bag = Record<string | symbol, unknown>;
type Callable = (...given: unknown[]) => unknown;
type Wrapper = (new (held: object) => object) & Bag;

const identity = (value: unknown) => value;
const nothing = () => {};

/** The module asks for each by its text. */
function functionFor(...texts: string[]): Callable {
  const body = texts.at(-1) ?? "";
  if (body.includes("Object.create")) return () => Object.create(null);
  return body.includes("new Array") ? (size) => new Array(size) : identity;
}

const forArities = (name: string, call: unknown) =>
  Object.fromEntries([0, 1, 2, 3].map((arity) => [name + arity, call]));

function bindings(exported: () => Bag) {
  const javaObjects = new WeakMap<object, object>();
  const holder = (object: Bag | null) => object ?? (globalThis as Bag);
  const onJavaObject = (method: Callable) =>
    function (this: object, ...given: unknown[]) {
      return method(this, ...given);
    };
  return {
    wrapInt: identity,
    unwrapInt: identity,
    unwrapByte: identity,
    defineFunction: identity,
    wrapBoolean: Boolean,
    stringBuiltinsSupported: () => false,
    isUndefined: (value: unknown) => value === undefined,
    isPrimitive: (value: unknown, type: string) => typeof value === type,
    instanceOf: (value: unknown, Type: Wrapper) => value instanceof Type,
    global: (name: string) => holder(null)[name],
    getProperty: (object: Bag | null, name: string) => holder(object)[name],
    setProperty: (object: Bag | null, name: string, value: unknown) =>
      Reflect.set(holder(object), name, value),
    ...forArities("callMethod", (object: Bag | null, name: string, ...given: unknown[]) =>
      (holder(object)[name] as Callable).apply(object, given),
    ),
    ...forArities("callFunction", (call: Callable, ...given: unknown[]) => call(...given)),
    ...forArities("construct", (Type: Wrapper, ...given: unknown[]) =>
      Reflect.construct(Type, given),
    ),
    ...forArities("createFunction", functionFor),
    createClass: (_: string, Parent: Wrapper | null) =>
      class extends (Parent ?? Object) {
        constructor(held: object) {
          super(held);
          javaObjects.set(this, held);
        }
      },
    defineMethod({ prototype }: Wrapper, name: string, method: Callable) {
      prototype[name] = onJavaObject(method);
    },
    defineProperty: ({ prototype }: Wrapper, name: string, get: Callable) =>
      Object.defineProperty(prototype, name, { get: onJavaObject(get) }),
    defineStaticMethod: Reflect.set,
    javaObjectToJS: (held: object | null, Type: Wrapper) => held && new Type(held),
    unwrapJavaObject: (wrapper: object) => javaObjects.get(wrapper),
    wrapObject: (value: object | null) =>
      value === null
        ? null
        : (javaObjects.get(value) ?? (exported()["teavm.jso.createWrapper"] as Callable)(value)),
    asFunction: (object: Bag, name: string) => (object[name] as Callable).bind(object),
    functionAsObject: (call: Callable, name: string) => ({ [name]: call }),
  };
}

const strings = {
  fromCharCode: String.fromCharCode,
  concat: (one: string, other: string) => one + other,
  length: ({ length }: string) => length,
  charCodeAt: (text: string, at: number) => text.charCodeAt(at),
  substring: (text: string, from: number, to: number) => text.substring(from, to),
  // These two are used only where `stringBuiltinsSupported`.
  fromCharCodeArray: nothing,
  intoCharCodeArray: nothing,
};

/** Gives a function that the module exports. */
export async function loadExport(binary: Uint8Array<ArrayBuffer>, name: string): Promise<Callable> {
  const exported = (): Bag => instance.exports;
  const { instance }: { instance: WebAssembly.Instance } = await WebAssembly.instantiate(binary, {
    teavmJso: bindings(exported),
    "wasm:js-string": strings,
    teavm: {
      linearMemory: () => (exported()["teavm.memory"] as WebAssembly.Memory).buffer,
      createWeakRef: (target: unknown) => ({ target }),
      deref: ({ target }: Bag) => target,
      takeStackTrace: () => ({ getStack: () => [] }),
      decorateException: nothing,
      notifyHeapResized: nothing,
    },
    teavmDate: { currentTimeMillis: Date.now },
    teavmMath: { ceil: Math.ceil },
    teavmConsole: { putcharStdout: nothing, putcharStderr: nothing },
  });
  return (exported()[name] as WebAssembly.Global).value;
}
