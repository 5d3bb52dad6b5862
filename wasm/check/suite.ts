// The tests of one problem: what a check needs to know of it.
import type { Texts } from "../facade/answers.ts";
import { judgeInfo, puzzleInfo } from "../facade/catalogue.ts";
import type { Core } from "../facade/core.ts";
import type { Explanation } from "../facade/lab.ts";
import type { GridMap, JudgeId, PuzzleInfo } from "../facade/types.ts";

/** In the order in which they are run. */
export const groups = ["samples", "corners", "random", "largest"] as const;
export type Group = (typeof groups)[number];

/** A test of any suite. Only those of a judge have a map. */
export interface AnyTest extends Texts {
  map?: GridMap;
  /** `output` has one best route, and any other is as right. */
  takesAnyRoute: boolean;
  states: number;
  /** Every move from every state. No right search tries more. */
  moves: number;
  /** It is a part of one of the judge's largest maps, which the language could not finish. */
  isCutDown?: boolean;
}

export interface Test extends AnyTest {
  map: GridMap;
}

export interface Observation<T extends AnyTest = Test> {
  test: T;
  printed: number;
}

/** Every program meets the same random maps, so that an edit is seen to mend the failure on show. */
export const seed = 1;
export const randomTests = 300;
/** A flood fill of a square this wide fits on the smallest stack that a browser gives. */
export const shallowSide = 30;

/** A search that takes so many steps has run away. Following it to a judge's limit would take seconds. */
const runaway = { stepsPerMove: 300, leastSteps: 2_000_000 };

export class TestSuite {
  private shrinker?: ReturnType<Core["lab"]["shrinker"]>;

  constructor(
    private readonly core: Core,
    private readonly judge: JudgeId,
  ) {}

  /** A map that has more than `mostMoves` is cut down. */
  tests(group: Group, mostMoves = Number.POSITIVE_INFINITY): Test[] {
    const { judge, core } = this;
    const maps = {
      samples: () => core.lab.samples(judge),
      corners: () => core.lab.knownTrials(judge).map(({ map }) => map),
      random: () =>
        Array.from({ length: randomTests }, (_, at) => core.lab.randomTrial(judge, seed, at)),
      largest: () => core.lab.worstTrials(judge).map(({ map }) => map),
    }[group]();
    return maps.flatMap((map) =>
      this.sizeOf(map).moves > mostMoves ? this.cutDown(map, mostMoves) : this.testOf(map),
    );
  }

  randomTest(index: number, ownSeed = seed): Test {
    return this.testOf(this.core.lab.randomTrial(this.judge, ownSeed, index));
  }

  /** The map alone, where a test may have others before it. */
  testAlone(map: GridMap): Test {
    return this.testOf(map, this.core.lab.textsOf(map));
  }

  /** Throws if the text is no input for the judge. */
  testOfText(input: string): Test {
    const readings = this.core.readAll(input, this.judge);
    const output = this.core.answers(readings.map(({ map }) => map));
    const { map } = readings.at(-1) ?? readings[0];
    return this.testOf(map, { input, output, frame: "", noWay: "" });
  }

  private testOf(map: GridMap, texts = this.core.lab.trialTexts(map)): Test {
    const takesAnyRoute = this.info.answer.text.includes("{route}");
    return { map, takesAnyRoute, ...texts, ...this.sizeOf(map) };
  }

  private get info() {
    return judgeInfo(this.core.catalogue, this.judge);
  }

  hasBestRoute(map: GridMap, output: string): boolean {
    return this.core.lab.hasBestRoute(map, output);
  }

  /** In place of a map that overflows the stack. Only regions are rightly found by recursion. */
  shallowPart({ map }: Test): Test | undefined {
    if (this.info.answer.asks !== "regions") return undefined;
    const side = (whole: number) => Math.min(whole, map.floors > 1 ? 9 : shallowSide);
    const part = this.core.resize(
      map,
      side(map.rows / map.floors),
      side(map.cols),
      side(map.floors),
    );
    return this.core.fitsJudge(part) ? this.testOf(part) : undefined;
  }

  /** The first of the smaller tests to try. Nothing once there are none. */
  beginShrinking({ map }: Test): Test | undefined {
    this.shrinker?.delete();
    this.shrinker = this.core.lab.shrinker(map);
    return this.candidate();
  }

  /** The next one, given whether the program failed the last. */
  shrinkFurther(failed: boolean): Test | undefined {
    this.shrinker?.report(failed);
    return this.candidate();
  }

  /** The signs that the samples' cells have. */
  signs(): string {
    const texts = this.core.lab.samples(this.judge).map((map) => this.core.signs(map));
    return [...new Set(texts.join("").replaceAll("\n", ""))].join("");
  }

  /** The numbers of its number line, if it has one. */
  line(): PuzzleInfo["line"] {
    return puzzleInfo(this.core.catalogue, this.judge).line;
  }

  /** Small tests on which the known mistakes differ. */
  probes(): Test[] {
    const { lab } = this.core;
    return [...lab.checkUp(this.judge), ...lab.probes(this.judge, seed)].map((map) =>
      this.testOf(map),
    );
  }

  /** The known mistakes that print these answers, the first of which is wrong. */
  explain(observations: Observation[]): Explanation {
    return this.core.lab.explain(
      observations.map(({ test, printed }) => ({ map: test.map, printed })),
    );
  }

  /** The known mistakes that are too slow on the map, or that waste nearly all of their work there. */
  tooSlowOn(map: GridMap): string[] {
    const wasteful = Math.max(runaway.leastSteps, runaway.stepsPerMove * this.sizeOf(map).moves);
    const steps = Math.min(wasteful, this.core.catalogue.judgeBudget);
    return this.info.mistakes
      .filter(({ slow, name }) => slow && this.core.lab.printed(map, name, steps) === null)
      .map(({ name }) => name);
  }

  private candidate(): Test | undefined {
    const map = this.shrinker?.candidate();
    return map && this.testOf(map);
  }

  private sizeOf(map: GridMap): Pick<Test, "states" | "moves"> {
    const { moves, line, parameters } = puzzleInfo(this.core.catalogue, map.judge);
    // Unless its end is given, the board has only the part of a line that a best route can need.
    const cells = line && parameters[0]?.name !== "last" ? line.most + 1 : map.rows * map.cols;
    const states = cells * this.core.layers(map).length;
    return { states, moves: states * moves.length };
  }

  /** Its top-left part. */
  private cutDown(map: GridMap, mostMoves: number): Test[] {
    const { core } = this;
    const { leastSide, rules } = this.info;
    if (this.line()) return [this.testOf(map)];
    const share = Math.sqrt(mostMoves / this.sizeOf(map).moves);
    const side = (whole: number) => Math.max(Math.floor(whole * share), leastSide);
    const part = core.resize(map, side(map.rows / map.floors), side(map.cols));
    if (!core.fitsJudge(part)) return [];
    // A teacher's rules may promise a route, which the part has lost.
    if (rules && core.cost(part) === null && core.cost(map) !== null) return [];
    return [{ ...this.testOf(part), isCutDown: true }];
  }
}

type Later<Value> = Value | Promise<Value>;

/** The methods of an object that may be in a worker. */
export type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...given: infer Given) => infer Value
    ? (...given: Given) => Later<Value>
    : never;
};

export type Suite = Remote<TestSuite>;

/** All that a check needs of a suite. The optional methods take a knowledge of the rules. */
export interface AnySuite<T extends AnyTest = Test>
  extends Partial<Pick<Suite, "hasBestRoute" | "tooSlowOn">> {
  tests(group: Group, mostMoves?: number): Later<T[]>;
  /** Nothing if the input that it made has no known answer. */
  randomTest(index: number, seed: number): Later<T | undefined>;
  beginShrinking(test: T): Later<T | undefined>;
  shrinkFurther(failed: boolean): Later<T | undefined>;
  shallowPart?(test: T): Later<T | undefined>;
  probes?(): Later<T[]>;
  explain?(observations: Observation<T>[]): Later<Explanation>;
}
