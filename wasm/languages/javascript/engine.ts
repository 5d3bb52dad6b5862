import { type Change, withChanges } from "../../sandbox/changes.ts";
import {
  graceSeconds,
  type Prepare,
  type Source,
  timedOut,
  type Variants,
} from "../../sandbox/engine.ts";
import { RestartingSandbox } from "../../sandbox/sandbox.ts";
import { withDeepStack } from "./deep-stack.ts";
import { wrap } from "./harness.ts";
import { parseProgram, rewrite, syntaxErrorIn } from "./rewrite.ts";
import { withHooks } from "./sites.ts";
import type { Served } from "./worker.ts";
import worker from "./worker.ts?script";

/** The programs come first in their worker's script, so that the first one's lines keep their numbers. */
function sandboxOf(bodies: string[]): RestartingSandbox<Served> {
  const programs = bodies.map((body) => `async function ($flipbeam) {${body}\n}`);
  return new RestartingSandbox<Served>(`self.programs = [${programs}];\n${worker}`);
}

async function vary({ source, harness }: Source, variants: Change[][]): Promise<Variants> {
  const bodies: string[] = [];
  for (const changes of variants) {
    const edited = withChanges(source, changes);
    const whole = harness ? wrap(edited, harness) : edited;
    bodies.push(syntaxErrorIn(whole) ? "throw 0" : rewrite(whole));
    // The page must go on answering meanwhile.
    if (bodies.length % 25 === 0) await new Promise((done) => setTimeout(done));
  }
  const variantsIn = sandboxOf(bodies);
  return {
    async run(variant, task) {
      const argument = { task, source, variant };
      const done = await (await variantsIn.ready()).call(
        "perform",
        argument,
        task.seconds + graceSeconds,
      );
      return (done ?? timedOut(task.seconds)).run;
    },
    close: () => variantsIn.close(),
  };
}

function recordingOf({ source, harness }: Source) {
  const { source: hooked, sites } = withHooks(source, parseProgram(source));
  // Until the judge calls a function, any search is a test of the source's own, on another map.
  const whole = harness
    ? wrap(hooked, { ...harness, after: `\n;$restart();${harness.after}` })
    : hooked;
  return syntaxErrorIn(whole) ? undefined : { sandbox: sandboxOf([rewrite(whole)]), sites };
}

function deepSandboxOf(whole: string): RestartingSandbox<Served> | undefined {
  const deep = withDeepStack(whole);
  return deep && !syntaxErrorIn(deep) ? sandboxOf([rewrite(deep)]) : undefined;
}

export const prepare: Prepare = async ({ source, harness }, { onProgress }) => {
  onProgress?.({ stage: "compiling" });
  const whole = harness ? wrap(source, harness) : source;
  const error = syntaxErrorIn(source) ?? syntaxErrorIn(whole);
  if (error) return [error];

  const plain = sandboxOf([rewrite(whole)]);
  let recording: ReturnType<typeof recordingOf>;
  let deep: ReturnType<typeof deepSandboxOf>;
  try {
    await plain.ready();
  } catch (refusal) {
    // Such as syntax that is newer than this browser.
    if (!String(refusal).includes("SyntaxError")) throw refusal;
    return [{ line: 1, message: (refusal as Error).message, unsupported: "compiler" }];
  }

  return {
    async perform(task) {
      if (task.recorded) recording ??= recordingOf({ source, harness });
      const hooked = task.recorded && (await recording?.sandbox.ready().catch(() => {}));
      const sandbox = hooked || (await plain.ready());
      const argument = { task, source, sites: hooked ? recording?.sites : undefined };
      const done = await sandbox.call("perform", argument, task.seconds + graceSeconds);
      if (done?.run.ending !== "stack" || task.recorded) return done ?? timedOut(task.seconds);
      deep ??= deepSandboxOf(whole);
      if (!deep) return done;
      const again = await (await deep.ready()).call(
        "perform",
        argument,
        task.seconds + graceSeconds,
      );
      return again?.run.ending === "stack" ? done : (again ?? timedOut(task.seconds));
    },
    vary: (variants) => vary({ source, harness }, variants),
    close() {
      plain.close();
      deep?.close();
      recording?.sandbox.close();
    },
  };
};
