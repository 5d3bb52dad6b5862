// Runs a user's program in the page. docs/programs.md says how it differs from a judge.
import { byFolder, type LanguageName } from "../../wasm/languages/registry.ts";
import type { Change } from "../../wasm/sandbox/changes.ts";
import type {
  Engine,
  Performance,
  Prepare,
  Preparing,
  Source,
  Variants,
  WarmUp,
} from "../../wasm/sandbox/engine.ts";
import type { CompileError, Runner, Task } from "../../wasm/sandbox/run.ts";
import { loadPiece, unlessAborted } from "../platform/parts.ts";

const engines = byFolder(
  import.meta.glob<{ prepare: Prepare; warmUp?: WarmUp }>("../../wasm/languages/*/engine.ts"),
);

/** Calls wait their turn, and each starts from fresh state. */
export interface PreparedProgram extends Runner {
  /** Runs it, and records it too if the task asks for that. */
  perform(task: Task): Promise<Performance>;
  vary(variants: Change[][]): Promise<Variants>;
  /** Says that a recording will be asked for. If that cannot be made, the call for it will say so. */
  expectRecording(): void;
  /** Another source, run in the same runtime, where its language can do that. */
  withSource?(source: string): Runner;
  /** Calls under way, and later ones, reject with an `AbortError`. */
  close(): void;
}

export type Prepared =
  | { program: PreparedProgram; errors?: undefined }
  | { program?: undefined; errors: CompileError[] };

function programOn(engine: Engine): PreparedProgram {
  const closing = new AbortController();
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = last.then(() => {
      closing.signal.throwIfAborted();
      return work();
    });
    last = result.catch(() => {});
    return unlessAborted(result, closing.signal);
  }
  const { performSource, runFirstFew } = engine;
  const perform = (task: Task) => inTurn(() => engine.perform(task));
  return {
    run: async (task) => (await perform(task)).run,
    runFirstFew: runFirstFew && ((tasks) => inTurn(() => runFirstFew(tasks))),
    perform,
    expectRecording: () => void engine.prepareRecording?.().catch(() => {}),
    withSource:
      performSource &&
      ((source) => ({
        run: async (task) => (await inTurn(() => performSource(source, task))).run,
      })),
    async vary(changes) {
      const variants = await unlessAborted(engine.vary(changes), closing.signal);
      return { ...variants, run: (variant, task) => inTurn(() => variants.run(variant, task)) };
    },
    close() {
      if (closing.signal.aborted) return;
      closing.abort();
      engine.close();
    },
  };
}

/**
 * Fetches and starts the language's runtime unless it is warm, then compiles. Rejects with the
 * signal's reason, or with an error that `isPartMissing` knows.
 */
export async function prepareProgram(
  language: LanguageName,
  source: Source,
  { signal, onProgress }: Omit<Preparing, "loadPiece"> = {},
): Promise<Prepared> {
  const { prepare } = await unlessAborted(engines[language](), signal);
  const preparing = prepare(source, {
    signal,
    loadPiece,
    onProgress: (progress) => signal?.aborted || onProgress?.(progress),
  });
  try {
    const made = await unlessAborted(preparing, signal);
    return Array.isArray(made) ? { errors: made } : { program: programOn(made) };
  } catch (error) {
    preparing.then(
      (late) => Array.isArray(late) || late.close(),
      () => {},
    );
    throw error;
  }
}

/** Starts a runtime that is likely to be wanted. If that fails, the check that wants it will say so. */
export function warmUp(language: LanguageName): void {
  engines[language]()
    .then((engine) => engine.warmUp?.({ loadPiece }))
    .catch(() => {});
}

/**
 * The program in a text, cleaned of fences and line numbers. Nothing if it is a map or prose.
 * If it `willRun`, its runtime is started, since that takes longer to come than the checker does.
 */
export async function programIn(
  text: string,
  { willRun = false } = {},
): Promise<string | undefined> {
  // Every program has one, and few maps do, so most pastes need no parser.
  if (!text.includes("(")) return undefined;
  const { recognise } = await import("../../wasm/languages/analysis.ts");
  const { isProgram, source, language } = recognise(text);
  if (willRun && isProgram && language) warmUp(language);
  return isProgram ? source : undefined;
}
