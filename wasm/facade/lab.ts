import { checkedSeed, oneOf } from "./arguments.ts";
import { puzzleInfo } from "./catalogue.ts";
import { unwrap } from "./errors.ts";
import type { Catalogue, Exports, GridMap, PuzzleName, Suspect, Trial } from "./types.ts";

export interface Observation {
  map: GridMap;
  printed: number;
}

export interface Shrunk {
  map: GridMap;
  /** False if it was told to stop while something could perhaps still go. */
  minimal: boolean;
}

/** The core's tools for debugging a program, with checked arguments. */
export class Lab {
  constructor(
    private readonly exports: Exports,
    private readonly catalogue: Catalogue,
  ) {}

  /** What a program with the mistake prints, or null if it is too slow. */
  printed(map: GridMap, mistake: string): number | null {
    return unwrap(this.exports.printed(map, this.mistake(map.puzzle, mistake)));
  }

  counterexample(puzzle: PuzzleName, mistake: string): GridMap {
    return this.exports.counterexample(puzzle, this.mistake(puzzle, mistake));
  }

  /** The map mirrored and turned, in every way that keeps its answer. */
  images(map: GridMap): GridMap[] {
    return this.exports.images(map);
  }

  /** The maps must all be of one puzzle. */
  diagnose(observations: Observation[]): Suspect[] {
    // No mistake prints a number that needs more than 32 bits, and none prints -3.
    const fitted = observations.map(({ map, printed }) => ({
      map,
      printed: printed === (printed | 0) ? printed : -3,
    }));
    return this.exports.diagnose(fitted);
  }

  /** `stillFails` judges each smaller map, or returns nothing to stop early. */
  async shrink(
    map: GridMap,
    stillFails: (map: GridMap) => Promise<boolean | undefined> | boolean,
  ): Promise<Shrunk> {
    const shrinker = unwrap(this.exports.shrinker(map));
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

  checkUp(puzzle: PuzzleName): GridMap[] {
    return this.exports.checkUp(this.puzzle(puzzle));
  }

  knownTrials(puzzle: PuzzleName): Trial[] {
    return this.exports.knownTrials(this.puzzle(puzzle));
  }

  worstTrials(puzzle: PuzzleName): Trial[] {
    return this.exports.worstTrials(this.puzzle(puzzle));
  }

  randomTrial(puzzle: PuzzleName, seed: number, index: number): GridMap {
    return this.exports.randomTrial(this.puzzle(puzzle), checkedSeed(seed), index);
  }

  probes(puzzle: PuzzleName, seed: number): GridMap[] {
    return this.exports.probes(this.puzzle(puzzle), checkedSeed(seed));
  }

  mistake(puzzle: PuzzleName, name: string): string {
    return oneOf(
      "mistake",
      name,
      puzzleInfo(this.catalogue, puzzle).mistakes.map((mistake) => mistake.name),
    );
  }

  private puzzle(name: PuzzleName): PuzzleName {
    return puzzleInfo(this.catalogue, name).name;
  }
}
