import pack from "virtual:pack/pyodide";
import { withChanges } from "../../sandbox/changes.ts";
import {
  graceSeconds,
  notCompiled,
  type Performance,
  type Prepare,
  type Preparing,
  startSeconds,
  timedOut,
  type WarmUp,
} from "../../sandbox/engine.ts";
import { fetchPack } from "../../sandbox/packs.ts";
import type { Task } from "../../sandbox/run.ts";
import { RestartingSandbox } from "../../sandbox/sandbox.ts";
import type { Served } from "./worker.ts";
import worker from "./worker.ts?script";

/** An interpreter takes seconds to start, so a program leaves its own to the next. */
let idle: RestartingSandbox<Served> | undefined;

/** Its memory never shrinks, so one that has grown would hide what the next program uses. */
const mostMegabytesKept = 32;

let hasStarted = false;

export const warmUp: WarmUp = async (preparing) => {
  const pieces = await fetchPack(pack, preparing);
  if (hasStarted) return;
  hasStarted = true;
  idle = new RestartingSandbox<Served>(worker);
  await idle.ready((sandbox) => sandbox.call("start", pieces, startSeconds));
};

export const prepare: Prepare = async (program, preparing) => {
  const pieces = await fetchPack(pack, preparing);
  hasStarted = true;
  const interpreter = idle ?? new RestartingSandbox<Served>(worker);
  idle = undefined;
  let errors: Awaited<ReturnType<Served["load"]>> | undefined;
  /** The interpreter holds one source at a time, which may be a variant's. */
  let loaded = program.source;
  const started = (onProgress?: Preparing["onProgress"]) =>
    interpreter.ready(async (sandbox) => {
      onProgress?.({ stage: "starting" });
      await sandbox.call("start", pieces, startSeconds);
      errors = await sandbox.call("load", program, startSeconds);
      loaded = program.source;
    });
  let [isReusable, isRunning] = [true, false];
  const close = () => {
    if (isReusable && !isRunning && !idle) idle = interpreter;
    else if (idle !== interpreter) interpreter.close();
  };

  const sandbox = await started(preparing.onProgress);
  preparing.onProgress?.({ stage: "compiling" });
  errors ??= await sandbox.call("load", program, startSeconds);
  if (errors?.length) {
    close();
    return errors;
  }
  async function perform(source: string, task: Task): Promise<Performance> {
    isRunning = true;
    const sandbox = await started();
    const refusals =
      source === loaded ? [] : await sandbox.call("load", { ...program, source }, startSeconds);
    if (refusals?.length === 0) loaded = source;
    const done =
      source === loaded
        ? await sandbox.call("perform", task, task.seconds + graceSeconds)
        : { run: notCompiled, isSpoilt: false };
    isRunning = false;
    if (done?.isSpoilt) sandbox.end();
    isReusable &&= (done?.run.megabytes ?? 0) <= mostMegabytesKept;
    return done ?? timedOut(task.seconds);
  }

  return {
    perform: (task) => perform(program.source, task),
    performSource: perform,
    vary: async (variants) => ({
      run: async (variant, task) =>
        (await perform(withChanges(program.source, variants[variant] ?? []), task)).run,
      close() {},
    }),
    close,
  };
};
