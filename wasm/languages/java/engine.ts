import pack from "virtual:pack/java";
import { type Change, withChanges } from "../../sandbox/changes.ts";
import {
  graceSeconds,
  notCompiled,
  type Prepare,
  type Preparing,
  type Source,
  startSeconds,
  timedOut,
  type Variants,
  type WarmUp,
} from "../../sandbox/engine.ts";
import { fetchPack } from "../../sandbox/packs.ts";
import type { CompileError, Task } from "../../sandbox/run.ts";
import { RestartingSandbox } from "../../sandbox/sandbox.ts";
import type { Program } from "./compiler/unit.ts";
import type { Served as Compiler } from "./compiler/worker.ts";
import compilerScript from "./compiler/worker.ts?script";
import type { Served as Runner } from "./runtime/worker.ts";
import runnerScript from "./runtime/worker.ts?script";

const compiler = new RestartingSandbox<Compiler>(compilerScript);

const compileSeconds = 90;

/** Variants are tried in order and most are never reached, so they are compiled a few at a time. */
const variantsAtOnce = 24;

/** A module with one struct type. The compiler needs WebAssembly's garbage collection. */
const moduleWithStruct = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0);

const unfinished: CompileError = { line: 1, message: "", unsupported: "compiler" };

async function started(preparing: Preparing) {
  const pieces = await fetchPack(pack, preparing);
  return compiler.ready((sandbox) => {
    preparing.onProgress?.({ stage: "starting" });
    return sandbox.call("start", pieces, startSeconds);
  });
}

export const warmUp: WarmUp = async (preparing) =>
  WebAssembly.validate(moduleWithStruct) && started(preparing);

/** Some programs in one worker. */
async function build(sources: Program[], preparing: Preparing) {
  const javac = await started(preparing);
  preparing.signal?.throwIfAborted();
  preparing.onProgress?.({ stage: "compiling" });
  const translated = await javac.call("translate", sources, compileSeconds).catch(() => {});
  const runner = new RestartingSandbox<Runner>(
    `self.link = ${translated?.script};\n${runnerScript}`,
  );
  return {
    errorsOf: (program: number) => translated?.errors[program] ?? [unfinished],
    async perform(program: number, task: Task) {
      const sandbox = await runner.ready();
      const asked = { task, program, sites: translated?.sites[program] };
      const done = await sandbox.call("perform", asked, task.seconds + graceSeconds);
      return done ?? timedOut(task.seconds);
    },
    close: () => runner.close(),
  };
}

type Built = Awaited<ReturnType<typeof build>>;

function vary({ source, harness }: Source, variants: Change[][], preparing: Preparing): Variants {
  let latest: { first: number; programs: Built } | undefined;
  return {
    async run(variant, task) {
      const place = variant % variantsAtOnce;
      const first = variant - place;
      if (latest?.first !== first) {
        latest?.programs.close();
        const sources = variants
          .slice(first, first + variantsAtOnce)
          .map((changes) => ({ source: withChanges(source, changes), harness }));
        latest = { first, programs: await build(sources, preparing) };
      }
      if (latest.programs.errorsOf(place).length > 0) return notCompiled;
      return (await latest.programs.perform(place, task)).run;
    },
    close: () => latest?.programs.close(),
  };
}

export const prepare: Prepare = async (program, preparing) => {
  if (!WebAssembly.validate(moduleWithStruct))
    return [{ line: 1, message: "", unsupported: "browser" }];
  const built = await build([program], preparing);
  if (built.errorsOf(0).length > 0) return built.errorsOf(0);
  const quietly = { loadFile: preparing.loadFile };
  let hooked: Built | undefined;
  return {
    async perform(task) {
      if (task.recorded) hooked ??= await build([{ ...program, isRecorded: true }], quietly);
      const recording = task.recorded && hooked?.errorsOf(0).length === 0 ? hooked : undefined;
      return (recording ?? built).perform(0, task);
    },
    vary: async (variants) => vary(program, variants, quietly),
    close() {
      built.close();
      hooked?.close();
    },
  };
};
