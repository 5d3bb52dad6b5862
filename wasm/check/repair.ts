// The search for a small edit that makes a failing program pass.
import type { Edit } from "../languages/edits/edit.ts";
import { type Change, lineAt, overlap } from "../sandbox/changes.ts";
import type { Variants } from "../sandbox/engine.ts";
import type { Runner } from "../sandbox/run.ts";
import { checkProgram, type Failure, type Report } from "./check.ts";
import { type Hunk, hunksOf, withHunks } from "./hunks.ts";
import type { Conditions } from "./limits.ts";
import { isOverLimit, type Result } from "./result.ts";
import { isSmall, Screening } from "./screening.ts";
import type { AnySuite, AnyTest, Test } from "./suite.ts";
import { isChatty } from "./symptoms.ts";

export interface Fault {
  line: number;
  kind?: Edit["kind"];
}

/** Its own line and kind are those of the main fault. */
export interface Fix extends Fault {
  source: string;
  hunks: Hunk[];
  /** What else it mends, such as a leftover print. */
  others: Fault[];
  /** How many tests the mended source passed. */
  tests: number;
}

/** What the recording points to. */
export interface Suspicion {
  lines: number[];
  kind?: Edit["kind"];
}

export interface Repairing<T extends AnyTest = Test> {
  source: string;
  failure: Failure<T>;
  edits: Edit[];
  suspicion: Suspicion;
  suite: AnySuite<T>;
  conditions: Conditions;
  /** Runs the source as it is. */
  original: Runner;
  /** Makes many variants of the source ready at once. */
  vary(variants: Change[][]): Promise<Variants>;
  /** Compiles a source as any other. Nothing if it does not compile. */
  prepare(source: string): Promise<(Runner & { close(): void }) | undefined>;
  /** For random tests that the check does not have. */
  seed: number;
  /** An edit has passed the small tests, and now meets the whole check. */
  onVerifying?(): void;
  /** Without this line the output has the form that the judge wants, whether or not a fix follows. */
  onPrintFound?(line: number): void;
}

/** Each batch is made ready at once. Most fixes are in the first, and the odd edits are left to the last. */
const batches = { likely: [150, 450], odd: [700, 700] };
/** Building the variants, and checking an edit in full, are not counted. */
const secondsToScreen = 45;
/** A large test that fails this quickly can still be tried on each edit. */
const quickSeconds = 0.5;
const mostVerified = 4;
const mostPartial = 30;
const freshTests = 200;

const changesOf = (edits: Edit[]) => edits.flatMap(({ changes }) => changes);

/** An unlikely edit that passes is more often one that is only seldom wrong. */
function furtherTestsFor(edits: Edit[]): number {
  const mending = edits.filter(({ kind, changes }) => kind !== "print" && changes.length > 0);
  return mending.length > 1 || mending.some(({ oddness }) => oddness > 2) ? 3000 : 400;
}

function likeliestFirst({ source, edits, suspicion, failure }: Repairing<AnyTest>): Edit[] {
  function oddnessOf({ changes, oddness, kind }: Edit): number {
    if (kind && kind === suspicion.kind) return oddness - 1.5;
    const isSuspect = changes.some(({ from }) => suspicion.lines.includes(lineAt(source, from)));
    return isSuspect ? oddness - 0.6 : oddness;
  }
  // A program that is only slow could be hurried by a wrong edit that skips work, and is seldom caught.
  const oddest = isOverLimit(failure.run) ? 3 : 4;
  return edits
    .map((edit) => ({ ...edit, oddness: oddnessOf(edit) }))
    .filter(({ oddness }) => oddness < oddest)
    .sort((one, other) => one.oddness - other.oddness);
}

/** One fault is being looked for, behind those that `made` mends. */
interface Round<T extends AnyTest> {
  made: Edit[];
  /** Nothing if it is too large to try each edit on. */
  failed?: T;
  untried: Edit[];
  /** Edits that pass `failed`, and not every test. */
  partial: Edit[];
}

class Search<T extends AnyTest> {
  private verified = 0;
  private readonly edits: Edit[];

  constructor(
    private readonly repairing: Repairing<T>,
    private readonly screening: Screening<T>,
  ) {
    this.edits = likeliestFirst(repairing);
  }

  async run(): Promise<Fix | undefined> {
    const { test, run } = this.repairing.failure;
    const print = await this.leftoverPrint();
    if (print) this.repairing.onPrintFound?.(this.faultOf(print).line);
    const made = print ? [print] : [];
    const failed = isSmall(test)
      ? test
      : await this.withVariants([made], (variants) => this.screening.smallerFailure(variants));
    const isQuick = !isOverLimit(run) && run.seconds < quickSeconds;
    const round = this.roundAfter(made, failed ?? (isQuick ? test : undefined));
    // Any edit that changes nothing passes the small tests, so only those made for size are tried.
    if (!round.failed) round.untried = round.untried.filter(({ isForSize }) => isForSize);
    if (print) round.untried.unshift({ changes: [], oddness: 0 });
    return (
      (await this.screen(round, batches.likely)) ??
      (await this.mendTwo(round)) ??
      this.screen(round, batches.odd)
    );
  }

  private roundAfter(made: Edit[], failed?: T): Round<T> {
    const isApart = ({ changes }: Edit) =>
      !changes.some((one) => changesOf(made).some((other) => overlap(one, other)));
    return { made, failed, untried: this.edits.filter(isApart), partial: [] };
  }

  private isOver(): boolean {
    return this.verified >= mostVerified || this.screening.seconds > secondsToScreen;
  }

  private async withVariants<Found>(
    lists: Edit[][],
    work: (variants: Variants) => Promise<Found>,
  ): Promise<Found> {
    const variants = await this.repairing.vary(lists.map(changesOf));
    return work(variants).finally(() => variants.close());
  }

  /** The deletion after which the output is at least a number. */
  private async leftoverPrint(): Promise<Edit | undefined> {
    const { failure } = this.repairing;
    const prints = this.edits.filter(({ kind }) => kind === "print");
    const isWellFormed = failure.printed !== undefined && !isChatty(failure);
    if (failure.verdict !== "wrong" || isWellFormed || prints.length === 0) return undefined;
    // The print may be wanted, and the program should have ended after it.
    const endings = this.edits.filter(({ kind, oddness }) => kind === "statement" && oddness < 2);
    return this.withVariants(
      [...prints, ...endings].map((edit) => [edit]),
      async (variants) => {
        for (const at of endings.keys())
          if (await this.screening.passes(variants, prints.length + at, failure.test))
            return undefined;
        const results: Result<T>[] = [];
        for (const at of prints.keys())
          results.push(await this.screening.trial(variants, at, failure.test));
        const keepsAnswer = ({ printed }: Result<T>) =>
          printed !== undefined && printed === (failure.printed ?? printed);
        const right = results.findIndex(({ verdict }) => verdict === "ok");
        return prints[
          right >= 0 && failure.printed === undefined ? right : results.findIndex(keepsAnswer)
        ];
      },
    );
  }

  private async screen(round: Round<T>, sizes: number[]): Promise<Fix | undefined> {
    for (const size of sizes) {
      const edits = round.untried.splice(0, size);
      if (edits.length === 0 || this.isOver()) break;
      const lists = edits.map((edit) => [...round.made, edit]);
      const fix = await this.withVariants(lists, (variants) =>
        this.screenBatch(round, edits, variants),
      );
      if (fix) return fix;
    }
    return undefined;
  }

  private async screenBatch(
    round: Round<T>,
    edits: Edit[],
    variants: Variants,
  ): Promise<Fix | undefined> {
    const { screening } = this;
    for (const [at, edit] of edits.entries()) {
      if (this.isOver()) break;
      if (round.failed && !(await screening.passes(variants, at, round.failed))) continue;
      const passes = !(await screening.firstFailed(variants, at));
      const fix = passes && (await this.verify([...round.made, edit], variants, at));
      if (fix) return fix;
      round.partial.push(edit);
    }
    return undefined;
  }

  /** Makes the edit that helps most, and looks for the fault behind it. */
  private async mendTwo({ made, partial }: Round<T>): Promise<Fix | undefined> {
    const firsts = partial.slice(0, mostPartial).map((edit) => [...made, edit]);
    if (firsts.length === 0 || this.isOver()) return undefined;
    const lists = [made, ...firsts];
    const best = await this.withVariants(lists, (variants) =>
      this.screening.mostHelpful(variants, firsts.length),
    );
    return (
      best && this.screen(this.roundAfter(lists[best.variant] ?? [], best.failed), batches.likely)
    );
  }

  /** `variant` is the one that has these edits. */
  private async verify(
    edits: Edit[],
    variants: Variants,
    variant: number,
  ): Promise<Fix | undefined> {
    const { source: written, prepare } = this.repairing;
    const includes = edits.findLast((edit) => edit.includes?.length)?.includes ?? [];
    const hunks = hunksOf(written, [...includes, ...changesOf(edits)]);
    const source = withHunks(written, hunks);
    // Most edits that come this far are right, so the compiler starts beside the further tests.
    const [runner, survives] = await Promise.all([
      prepare(source),
      this.screening.survives(variants, variant, furtherTestsFor(edits)),
    ]);
    if (!survives) return void runner?.close();
    this.verified++;
    if (!runner) return undefined;
    const { verdict, failure, runs } = await this.checkInFull(runner).finally(runner.close);
    if (failure) this.screening.tryFirst(failure.test);
    const faults = edits
      .filter(({ changes }) => changes.length > 0)
      .map((edit) => this.faultOf(edit));
    const main = faults.find(({ kind }) => kind !== "print") ?? faults[0];
    if (verdict !== "ok" || !main) return undefined;
    return {
      ...main,
      source,
      hunks,
      others: faults.filter(({ line }) => line !== main.line),
      tests: runs,
    };
  }

  private async checkInFull(runner: Runner): Promise<Report<T>> {
    const { suite, conditions, seed, onVerifying } = this.repairing;
    onVerifying?.();
    const extraTests: T[] = [];
    for (let index = 0; index < freshTests; index++) {
      const test = await suite.randomTest(index, seed);
      if (test) extraTests.push(test);
    }
    return checkProgram({ suite, conditions, runner, extraTests, explains: false });
  }

  private faultOf({ changes, at, kind }: Edit): Fault {
    const { source } = this.repairing;
    const line = at === undefined ? hunksOf(source, changes)[0]?.line : lineAt(source, at);
    return { kind, line: Math.min(line ?? 1, lineAt(source, source.trimEnd().length)) };
  }
}

/** Gives a fix only once its source has passed the whole check, and fresh random tests too. */
export const findFix = async <T extends AnyTest>(
  repairing: Repairing<T>,
): Promise<Fix | undefined> => new Search(repairing, await Screening.of(repairing)).run();
