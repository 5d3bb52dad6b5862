// Compiles Java with javac, and translates its class files into one script.

import type { Change } from "../../../sandbox/changes.ts";
import type { CompileError } from "../../../sandbox/run.ts";
import { serve, showLife } from "../../../sandbox/serve.ts";
import { receiverFor, takeFile } from "../../../sandbox/unpack.ts";
import { JoinedVariants } from "../../joined-variants.ts";
import { readArchive } from "../translator/archive.ts";
import type { ClassPath, Method } from "../translator/classes.ts";
import { link } from "../translator/link.ts";
import { loadLibrary, loadProgram } from "../translator/load.ts";
import { Absent } from "./absent.ts";
import { choices } from "./choices.ts";
import { Javac } from "./javac.ts";
import { type Program, Unit } from "./unit.ts";

let javac: Javac;
let library: ClassPath;
let absent: Absent;

async function start(): Promise<void> {
  const jdk = await takeFile("jdk");
  const classes = readArchive(jdk);
  library = loadLibrary(classes, readArchive(await takeFile("patches")));
  absent = new Absent(
    new TextDecoder().decode(await takeFile("absent.txt")).split("\n"),
    classes.keys(),
  );
  javac = await Javac.load(await takeFile("javac.wasm"), [jdk, await takeFile("declared")]);
}

const noMain = "no class has the method public static void main(String[] args)";

function compile(unit: Unit): Method | CompileError[] {
  showLife();
  const { classes, errors } = javac.compile(unit.files);
  if (errors.length > 0) return errors.map((error) => unit.errorOf(error));
  if (classes.size === 0) return [{ line: 1, message: "", unsupported: "compiler" }];
  const mains = loadProgram(classes, library, unit.lastLine);
  const [main] = [
    ...unit.mainClasses.flatMap((name) =>
      mains.filter(({ owner }) => owner.name.split("/").at(-1) === name),
    ),
    ...mains,
  ];
  return main ?? [{ line: 1, message: noMain }];
}

/** The script has a place for each program, also for one with errors. */
function translate(programs: Program[]) {
  const units = programs.map((program) => new Unit(program, absent));
  const compiled = units.map(compile);
  const mains = compiled.map((one) => (Array.isArray(one) ? undefined : one));
  return {
    script: mains.some(Boolean) ? link(library, mains) : undefined,
    errors: compiled.map((one) => (Array.isArray(one) ? one : [])),
    sites: units.map(({ sites }) => sites),
  };
}

const translateJoined = ({ program, variants }: { program: Program; variants: Change[][] }) =>
  new JoinedVariants(choices, program.source, variants).build(async (source) => {
    const { script, errors } = translate([{ ...program, source, isJoined: true }]);
    return { built: script, errors: errors.flat() };
  });

const served = { ...receiverFor(start), translate, translateJoined };
export type Served = typeof served;
serve(served);
