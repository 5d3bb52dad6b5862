import type { Texts } from "./answers.ts";
import { checkedSeed, oneOf } from "./arguments.ts";
import { judgeInfo } from "./catalogue.ts";
import { unwrap } from "./errors.ts";
import { type PackedRun, type ProgramSearch, unpackSearch } from "./program-search.ts";
import type { Catalogue, Exports, GridMap, JudgeName, Suspect, Trial } from "./types.ts";

export interface Observation {
  map: GridMap;
  printed: number;
}

export interface Shrunk {
  map: GridMap;
  /** False if it was told to stop while something could perhaps still go. */
  minimal: boolean;
}

export interface Explanation {
  mistakes: string[];
  /** The program has all of them, and the first causes its failure. Otherwise it has one of them. */
  together: boolean;
  /** How many wrong answers they account for. */
  explained: number;
}

/** No mistake prints a number that needs more than 32 bits, and none prints -3. */
const asInt = (printed: number): number => (printed === (printed | 0) ? printed : -3);
const fitted = ({ map, printed }: Observation): Observation => ({ map, printed: asInt(printed) });

/** The core's tools for debugging a program, with checked arguments. */
export class Lab {
  constructor(
    private readonly exports: Exports,
    private readonly catalogue: Catalogue,
  ) {}

  /** What a program with the mistake prints, or null if it takes more steps than that. */
  printed(map: GridMap, mistake: string, steps = this.catalogue.judgeBudget): number | null {
    return unwrap(this.exports.printed(map, this.mistake(map.judge, mistake), steps));
  }

  /** The input that tries a program on a map. Where a judge gives several, another comes first. */
  trialTexts(map: GridMap): Texts {
    return unwrap(this.exports.trialTexts(map, false));
  }

  /** The map alone as an input. */
  textsOf(map: GridMap): Texts {
    return unwrap(this.exports.trialTexts(map, true));
  }

  /** Whether the output is right, for a judge that takes any best route. */
  hasBestRoute(map: GridMap, output: string): boolean {
    return this.exports.hasBestRoute(map, output);
  }

  counterexample(judge: JudgeName, mistake: string): GridMap {
    return this.exports.counterexample(judge, this.mistake(judge, mistake));
  }

  /** The map mirrored and turned, in every way that keeps its answer. */
  images(map: GridMap): GridMap[] {
    return this.exports.images(map);
  }

  /** The mistakes that each account for it alone. The maps must all be of one judge. */
  diagnose(observations: Observation[]): Suspect[] {
    return this.exports.diagnose(observations.map(fitted));
  }

  /** The best account by up to three mistakes at once. It includes the first wrong answer. */
  explain(observations: Observation[]): Explanation {
    return this.exports.explain(observations.map(fitted));
  }

  /** A program's own search in the first run. The others show how it usually behaves. */
  readSearch(source: Int32Array, runs: PackedRun[]): ProgramSearch {
    return unpackSearch(unwrap(this.exports.readSearch(source, runs)));
  }

  /** Offers smaller maps one by one. The caller must delete it. */
  shrinker(map: GridMap) {
    return unwrap(this.exports.shrinker(map));
  }

  /** `stillFails` judges each smaller map, or returns nothing to stop early. */
  async shrink(
    map: GridMap,
    stillFails: (map: GridMap) => Promise<boolean | undefined> | boolean,
  ): Promise<Shrunk> {
    const shrinker = this.shrinker(map);
    let smallest = map;
    try {
      for (let candidate = shrinker.candidate(); candidate; candidate = shrinker.candidate()) {
        const fails = await stillFails(candidate);
        if (fails === undefined) return { map: smallest, minimal: false };
        if (fails) smallest = candidate;
        shrinker.report(fails);
      }
      return { map: smallest, minimal: true };
    } finally {
      shrinker.delete();
    }
  }

  samples(judge: JudgeName): GridMap[] {
    return this.exports.samples(this.judge(judge));
  }

  calibrationMaps(judge: JudgeName): GridMap[] {
    return this.exports.calibrationMaps(this.judge(judge));
  }

  checkUp(judge: JudgeName): GridMap[] {
    return this.exports.checkUp(this.judge(judge));
  }

  knownTrials(judge: JudgeName): Trial[] {
    return this.exports.knownTrials(this.judge(judge));
  }

  worstTrials(judge: JudgeName): Trial[] {
    return this.exports.worstTrials(this.judge(judge));
  }

  randomTrial(judge: JudgeName, seed: number, index: number): GridMap {
    return this.exports.randomTrial(this.judge(judge), checkedSeed(seed), index);
  }

  probes(judge: JudgeName, seed: number): GridMap[] {
    return this.exports.probes(this.judge(judge), checkedSeed(seed));
  }

  mistake(judge: JudgeName, name: string): string {
    return oneOf(
      "mistake",
      name,
      judgeInfo(this.catalogue, judge).mistakes.map((mistake) => mistake.name),
    );
  }

  private judge(name: JudgeName): JudgeName {
    return judgeInfo(this.catalogue, name).id;
  }
}
