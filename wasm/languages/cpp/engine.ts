import pack from "virtual:pack/clang";
import { type Change, withChanges } from "../../sandbox/changes.ts";
import {
  graceSeconds,
  notCompiled,
  type Performance,
  type Prepare,
  startSeconds,
  timedOut,
  type Variants,
  type WarmUp,
} from "../../sandbox/engine.ts";
import { PackedSandbox } from "../../sandbox/packs.ts";
import type { Run, Task } from "../../sandbox/run.ts";
import { RestartingSandbox } from "../../sandbox/sandbox.ts";
import type { Build, Served as Compiler } from "./compiler.ts";
import compilerScript from "./compiler.ts?script";
import type { Served as Runner } from "./runner.ts";
import runnerScript from "./runner.ts?script";

/** Programs run elsewhere, since only ending its worker is sure to stop one. */
const compiler = new PackedSandbox<Compiler>(compilerScript, pack);

const compileSeconds = 90;

/** Building with optimisation takes a second or two, so it is only for runs longer than these. */
const quickSeconds = { inOneRun: 0.5, inAll: 1.5 };

/** A run that takes more steps has probably run away, and will need that build anyway. */
const briefly = (task: Task): Task => ({
  ...task,
  steps: Math.min(task.steps, 5_000_000 + 1000 * task.input.length),
  leastSeconds: 0,
  seconds: quickSeconds.inOneRun,
  secondsPerStep: 0,
});

/** Of one list of variants, since each such build takes a second or more. */
const mostBuiltApart = 8;

export const warmUp: WarmUp = (preparing) => compiler.ready(preparing);

export const prepare: Prepare = async (program, preparing) => {
  const clang = await compiler.ready(preparing);
  preparing.signal?.throwIfAborted();
  preparing.onProgress?.({ stage: "compiling" });
  const runner = new RestartingSandbox<Runner>(runnerScript);
  // It starts while the program is compiled. If it cannot, the first run will say so.
  runner.ready().catch(() => {});
  let built: Awaited<ReturnType<Compiler["compile"]>> | undefined;
  try {
    built = await clang.call("compile", program, compileSeconds, preparing.signal);
  } finally {
    if (!built || Array.isArray(built)) runner.close();
  }
  if (!built)
    return [{ line: 1, message: "The compiler did not finish.", unsupported: "compiler" }];
  if (Array.isArray(built)) return built;

  const { compiled } = built;
  const closing = new AbortController();
  async function ask<Name extends keyof Compiler>(
    name: Name,
    given: Parameters<Compiler[Name]>[0],
  ) {
    const restarted = await compiler.ready({ loadPiece: preparing.loadPiece });
    return restarted.call(name, given, compileSeconds, closing.signal);
  }
  const binaries = new Map<Build, Promise<Uint8Array | undefined>>();
  binaries.set("quick", Promise.resolve(built.binary));
  let spentSeconds = 0;
  let loaded = new Set<Build>();
  /** A crash is met again and again while it is shrunk. */
  const lines = new Map<string, number | undefined>();

  function binaryFor(build: Build): Promise<Uint8Array | undefined> {
    const rebuild = async () => ask("rebuild", { compiled, build }).catch(() => undefined);
    const binary = binaries.get(build) ?? rebuild();
    binaries.set(build, binary);
    return binary;
  }

  async function runnerWith(build: Build, binary: Uint8Array) {
    const sandbox = await runner.ready(async () => {
      loaded = new Set();
    });
    if (!loaded.has(build)) await sandbox.call("load", { build, binary }, startSeconds);
    loaded.add(build);
    return sandbox;
  }

  /** Nothing if it cannot be built that way. */
  async function runBuild(build: Build, task: Task): Promise<Performance | undefined> {
    const binary = await binaryFor(build);
    if (!binary) return undefined;
    const sandbox = await runnerWith(build, binary);
    const sites = build === "recording" ? compiled.recorded?.sites : undefined;
    const asked = { task, build, sites, catches: compiled.catches };
    const done = await sandbox.call("perform", asked, task.seconds + graceSeconds);
    if (!done) return timedOut(task.seconds);
    const { run, stack } = done;
    const place = `${build} ${stack}`;
    if (stack.length > 0 && !run.line && !task.isTrial && !lines.has(place))
      lines.set(place, await ask("lineOf", { binary, stack }));
    run.line ??= lines.get(place);
    return done;
  }

  const isQuickEnough = () => !binaries.has("fast") && spentSeconds < quickSeconds.inAll;

  async function runFirstFew(given: Task[]): Promise<Run[]> {
    const build: Build = isQuickEnough() ? "quick" : "fast";
    const binary = await binaryFor(build);
    if (!binary) return [];
    const tasks = given.map((task) => ({ ...briefly(task), isTrial: true }));
    const asked = { tasks, build, catches: compiled.catches };
    const sandbox = await runnerWith(build, binary);
    const runs = (await sandbox.call("runFirstFew", asked, graceSeconds)) ?? [];
    for (const { seconds } of runs) spentSeconds += seconds;
    return runs;
  }

  async function run(task: Task): Promise<Performance> {
    // A brief trial is not worth another build. Marking's trials have a test's whole limits.
    const isBrief = task.isTrial && task.seconds <= 1;
    const tried = isBrief && !binaries.has("fast") && (await runBuild("quick", task));
    if (tried) return tried;
    if (isQuickEnough()) {
      const quick = await runBuild("quick", briefly(task));
      spentSeconds += quick?.run.seconds ?? 0;
      if (quick && quick.run.ending !== "timeout" && quick.run.ending !== "stack") return quick;
    }
    const done = await runBuild("fast", task);
    return done ?? { run: { ...timedOut(0).run, ending: "exited", unsupported: "compiler" } };
  }

  async function vary(variants: Change[][]): Promise<Variants> {
    const asked = { draft: compiled.draft, variants };
    const joined = await ask("compileVariants", asked);
    const trials = new RestartingSandbox<Runner>(runnerScript);
    let inRunner: Uint8Array | undefined;
    const ownBinaries = new Map<number, Uint8Array | undefined>();
    async function binaryOf(variant: number) {
      if (!joined?.apart.has(variant)) return joined?.left.has(variant) ? undefined : joined?.built;
      // Edits in several places are few, and are the ones that change a declaration on purpose.
      const isWorthIt = ownBinaries.size < mostBuiltApart || (variants[variant]?.length ?? 0) > 2;
      if (!ownBinaries.has(variant) && isWorthIt) {
        const source = withChanges(program.source, variants[variant] ?? []);
        const own = await ask("compile", { ...program, source });
        ownBinaries.set(variant, Array.isArray(own) ? undefined : own?.binary);
      }
      return ownBinaries.get(variant);
    }
    return {
      async run(variant, task) {
        const binary = await binaryOf(variant);
        if (!binary) return notCompiled;
        const sandbox = await trials.ready(async () => {
          inRunner = undefined;
        });
        if (inRunner !== binary)
          await sandbox.call("load", { build: "quick", binary }, startSeconds);
        inRunner = binary;
        const trial = { task, build: "quick", catches: false, variant } as const;
        const done = await sandbox.call("perform", trial, task.seconds + graceSeconds);
        return (done ?? timedOut(task.seconds)).run;
      },
      close: () => trials.close(),
    };
  }

  return {
    vary,
    runFirstFew,
    prepareRecording: () => binaryFor("recording"),
    perform: async (task) => (task.recorded && (await runBuild("recording", task))) || run(task),
    close() {
      closing.abort();
      runner.close();
    },
  };
};
