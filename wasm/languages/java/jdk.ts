// Takes the page's Java library from the pinned JDK, when the site is built.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { globSync } from "tinyglobby";
import type { Files } from "./translator/archive.ts";
import { is, readClassFile } from "./translator/class-file.ts";
import { classesOfDescriptor } from "./translator/descriptors.ts";

/** Packages end with a slash, and the rest are classes with their nested classes. */
const shipped = `java/lang/ java/lang/annotation/ java/lang/constant/ java/lang/ref/ java/lang/reflect/
  java/lang/runtime/ java/io/ java/math/ java/nio/charset/ java/nio/charset/spi/ java/util/
  java/util/concurrent/ java/util/concurrent/atomic/ java/util/concurrent/locks/ java/util/function/
  java/util/random/ java/util/regex/ java/util/stream/ jdk/internal/math/ sun/security/action/
  java/lang/invoke/{CallSite,LambdaMetafactory,MethodHandle,MethodHandles,MethodType,SerializedLambda}
  java/lang/invoke/{StringConcatFactory,TypeDescriptor,ConstantBootstraps}
  java/nio/{Buffer,ByteBuffer,CharBuffer,HeapByteBuffer,HeapCharBuffer,StringCharBuffer,ByteOrder}
  java/nio/{BufferOverflowException,BufferUnderflowException}
  java/security/PrivilegedAction java/text/DecimalFormatSymbols
  jdk/internal/access/{JavaLangAccess,JavaUtilCollectionAccess} jdk/internal/misc/Unsafe
  jdk/internal/util/{ArraysSupport,Preconditions} jdk/internal/util/random/RandomSupport
  sun/nio/cs/{StandardCharsets,StreamDecoder,StreamEncoder,Surrogate,Unicode,US_ASCII,ISO_8859_1}
  sun/nio/cs/{UTF_8,UTF_16,UTF_16BE,UTF_16LE,HistoricallyNamedCharset,ArrayDecoder,ArrayEncoder}
  java/awt/Point java/awt/geom/Point2D`;

/** The top-level classes that a program may import. */
const exported = /^(java|javax|org|com\/sun\/(source|jdi|net))\/[^$]*$/;

function namesIn(list: string): Set<string> {
  const names = list.split(/\s+/).flatMap((entry) => {
    const [folder = "", classes = ""] = entry.split(/[{}]/);
    return classes.split(",").map((name) => folder + name);
  });
  return new Set(names);
}

const packageOf = (name: string) => name.slice(0, name.lastIndexOf("/") + 1);

/** The classes whose names are wanted, by those names. A jmod is a zip file after four bytes. */
function classesIn(jmod: string, isWanted: (name: string) => boolean): Files {
  const nameOf = (path: string) => path.slice("classes/".length, -".class".length);
  const files = unzipSync(readFileSync(jmod).subarray(4), {
    filter: ({ name }) => name.endsWith(".class") && isWanted(nameOf(name)),
  });
  return new Map(Object.entries(files).map(([path, content]) => [nameOf(path), content]));
}

/** To choose among overloads, javac reads the class of every parameter, with its supertypes. */
function namedBy(classes: Files, all: Files): Set<string> {
  const members = [...classes.values()]
    .map((file) => readClassFile(file))
    .filter((type) => is("public", type))
    .flatMap(({ methods, fields }) => [...methods, ...fields])
    .filter((member) => is("public", member));
  const named = new Set(members.flatMap(({ descriptor }) => classesOfDescriptor(descriptor)));
  for (const name of named) {
    const file = all.get(name);
    const { parent = name, interfaces = [] } = file ? readClassFile(file) : {};
    for (const other of [parent, ...interfaces, name.split("$")[0] ?? name]) named.add(other);
  }
  return named;
}

export interface Library {
  classes: Files;
  /** Only for the compiler. */
  declared: Files;
  /** The names of the classes that do not run here, and that a judge would have. */
  absent: string[];
}

export function libraryIn(home: string): Library {
  const wanted = namesIn(shipped);
  const isShipped = (name: string) =>
    wanted.has(packageOf(name)) || wanted.has(name.split("$")[0] ?? "");
  // LeetCode supplies this one, and so does the harness.
  const absent = ["javafx.util.Pair"];
  const all: Files = new Map();
  for (const jmod of readdirSync(join(home, "jmods")).sort()) {
    const read = classesIn(join(home, "jmods", jmod), (name) => {
      if (!isShipped(name) && exported.test(name)) absent.push(name.replaceAll("/", "."));
      return isShipped(name) || (jmod === "java.base.jmod" && name.startsWith("java/"));
    });
    for (const [name, file] of read) all.set(name, file);
  }
  const those = (isKept: (name: string) => boolean): Files =>
    new Map(
      [...all].filter(([name]) => isKept(name)).map(([name, file]) => [`${name}.class`, file]),
    );
  const classes = those(isShipped);
  const named = namedBy(classes, all);
  return { classes, declared: those((name) => named.has(name) && !isShipped(name)), absent };
}

export function compiledClasses(home: string, sources: string[]): Files {
  const folder = mkdtempSync(join(tmpdir(), "flipbeam-java-"));
  try {
    // A patch's methods move to another class, which would not have their bootstrap methods.
    execFileSync(join(home, "bin/javac"), [
      "-g:none",
      "-XDstringConcat=inline",
      "-d",
      folder,
      ...sources,
    ]);
    const names = globSync("**/*.class", { cwd: folder }).sort();
    return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
