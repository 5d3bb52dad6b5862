// Makes class paths from class files.
import type { Files } from "./archive.ts";
import { is, readClassFile } from "./class-file.ts";
import { ClassPath, type Method } from "./classes.ts";
import { patched, patchNameOf, readOwnClass } from "./patches.ts";
import { markRecursion } from "./recursion.ts";

/** The compiler knows these, but they need a real JVM. Leaving them out keeps scripts small. */
const cannotRun =
  /^java\/(lang\/(invoke|module|constant|reflect\/(?!Array$|Type$)|Character\$Unicode|ClassLoader|Module|Process|Virtual|Security)|io\/Object(?!StreamField)|text\/(?!DecimalFormatSymbols)|util\/(.*Calendar|TimeZone|ResourceBundle|ServiceLoader|concurrent\/(ForkJoin|Counted)))/;

/** `own` has the classes of ../library. */
export function loadLibrary(jdk: Files, own: Files): ClassPath {
  return new ClassPath({
    read(name) {
      const real = cannotRun.test(name) ? undefined : jdk.get(`${name}.class`);
      const patch = own.get(`${patchNameOf(name)}.class`) ?? own.get(`${name}.class`);
      if (!real) return patch && readOwnClass(patch);
      return patch ? patched(readClassFile(real), readOwnClass(patch)) : readClassFile(real);
    },
  });
}

/** Gives the program's `main` methods. Lines after `lastLine` are the harness's. */
export function loadProgram(files: Files, library: ClassPath, lastLine: number): Method[] {
  const classes = new Map(
    [...files.values()].map((file) => readClassFile(file)).map((one) => [one.name, one]),
  );
  const program = new ClassPath({
    library,
    read: (name) => classes.get(name),
    isUsers: (line) => line <= lastLine,
  });
  const mains = [...classes.keys()].flatMap(
    (name) => program.find(name)?.methods.get("main([Ljava/lang/String;)V") ?? [],
  );
  markRecursion(program);
  return mains.filter((main) => is("static", main) && is("public", main));
}
