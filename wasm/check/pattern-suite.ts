// The tests of a problem that we lack: a pattern gives the inputs, and a trusted program the answers.
import { evenlySpaced } from "../facade/answers.ts";
import type { Patterns } from "../facade/patterns.ts";
import type { Run, Runner } from "../sandbox/run.ts";
import type { Conditions } from "./limits.ts";
import { isOverLimit } from "./result.ts";
import { mostMoves } from "./screening.ts";
import {
  type AnySuite,
  type AnyTest,
  type Group,
  type Remote,
  randomTests,
  seed,
} from "./suite.ts";

/** What stands in for a judge's limits and files. */
export const unknownJudge = {
  seconds: 0,
  extraTime: true,
  megabytes: 0,
  hasFiles: false,
  fileStem: "",
};

/** In characters. A large input often has an answer for each of its lines. */
const longestAnswer = 2 ** 22;
/** A brute force that has been too slow this often will be so on the larger inputs that follow. */
const mostTooSlow = 2;
/** For the trusted program, on each group, on shrinking, and on a fix's fresh tests. */
const secondsToAnswer = 20;
/** Of the inputs of each of those, which all stay in memory. */
const mostCharacters = 2 ** 24;

export const hasAnswered = ({ ending, status, unsupported }: Run): boolean =>
  ending === "exited" && status === 0 && !unsupported;

/** With no rules, the input and the trusted program's steps must say how much work is reasonable. */
export function testOfInput(input: string, output: string, steps = 0): AnyTest {
  const states = evenlySpaced(input)
    .split(" ")
    .reduce((most, word) => Math.max(most, Math.abs(Number(word)) || 0), input.length / 2);
  const moves = Math.max(10 * input.length, Math.min(steps, mostMoves));
  return { input, output, frame: "", noWay: "", takesAnyRoute: false, states, moves };
}

/** How much of the trusted program's time one kind of test has taken. */
class Allowance {
  private seconds = 0;
  private tooSlow = 0;
  private characters = 0;

  get isSpent(): boolean {
    return (
      this.tooSlow >= mostTooSlow ||
      this.seconds > secondsToAnswer ||
      this.characters > 2 * mostCharacters
    );
  }

  spend(input: string, run: Run): void {
    this.characters += input.length + run.output.length;
    this.seconds += run.seconds;
    if (isOverLimit(run)) this.tooSlow++;
  }
}

export interface Trusting {
  patterns: Remote<Patterns>;
  pattern: string;
  /** The user's own input. It may be blank, and need not fit the pattern. */
  sample: string;
  runner: Runner;
  conditions: Conditions;
}

export class PatternSuite implements AnySuite<AnyTest> {
  /** The groups' inputs that have no test: the trusted program failed on them, or had no time left. */
  readonly dropped = new Set<string>();
  /** Its first failure, which says why if there are no tests at all. */
  firstFailed?: { input: string; run: Run };
  private readonly answered = new Map<string, AnyTest | undefined>();
  private readonly groups = new Map<Group, AnyTest[]>();
  /** The groups' inputs so far. A small pattern gives the same ones again and again. */
  private readonly listed = new Set<string>();
  private readonly forFresh = new Allowance();
  private readonly forShrinking = new Allowance();

  constructor(private readonly trusting: Trusting) {}

  async tests(group: Group): Promise<AnyTest[]> {
    const known = this.groups.get(group);
    if (known) return known;
    const allowance = new Allowance();
    const tests: AnyTest[] = [];
    for (const input of await this.inputsOf(group)) {
      if (this.listed.has(input)) continue;
      this.listed.add(input);
      const test = await this.testOf(input, allowance);
      if (test) tests.push(test);
      else this.dropped.add(input);
    }
    this.groups.set(group, tests);
    return tests;
  }

  /** How many different answers the groups' tests have. */
  get answers(): number {
    return new Set([...this.groups.values()].flat().map(({ output }) => evenlySpaced(output))).size;
  }

  async randomTest(index: number, ownSeed: number): Promise<AnyTest | undefined> {
    const { patterns, pattern } = this.trusting;
    if (this.forFresh.isSpent) return undefined;
    const input = await patterns.random(pattern, ownSeed, index);
    const isFresh = input !== undefined && !this.listed.has(input);
    return isFresh ? this.testOf(input, this.forFresh) : undefined;
  }

  async beginShrinking({ input }: AnyTest): Promise<AnyTest | undefined> {
    const { patterns, pattern } = this.trusting;
    return this.firstAnswered(await patterns.beginShrinking(pattern, input));
  }

  async shrinkFurther(failed: boolean): Promise<AnyTest | undefined> {
    return this.firstAnswered(await this.trusting.patterns.shrinkFurther(failed));
  }

  private async firstAnswered(first: string | undefined): Promise<AnyTest | undefined> {
    for (let input = first; input !== undefined && !this.forShrinking.isSpent; ) {
      const test = await this.testOf(input, this.forShrinking);
      if (test) return test;
      input = await this.trusting.patterns.shrinkFurther(false);
    }
    return undefined;
  }

  private async inputsOf(group: Group): Promise<string[]> {
    const { patterns, pattern, sample } = this.trusting;
    if (group === "samples") return sample.trim() === "" ? [] : [sample];
    if (group !== "random") return patterns[group](pattern);
    const inputs: string[] = [];
    for (let at = 0, characters = 0; at < randomTests && characters < mostCharacters; at++) {
      const input = await patterns.random(pattern, seed, at);
      if (input !== undefined) inputs.push(input);
      characters += input?.length ?? 0;
    }
    return inputs;
  }

  private async testOf(input: string, allowance: Allowance): Promise<AnyTest | undefined> {
    if (this.answered.has(input) || allowance.isSpent) return this.answered.get(input);
    const { runner, conditions } = this.trusting;
    const run = await runner.run({ ...conditions.taskFor({ input }), mostOutput: longestAnswer });
    allowance.spend(input, run);
    const test = hasAnswered(run) ? testOfInput(input, run.output, run.steps) : undefined;
    if (!test) this.firstFailed ??= { input, run };
    this.answered.set(input, test);
    return test;
  }
}
