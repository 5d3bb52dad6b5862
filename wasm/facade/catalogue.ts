import { oneOf } from "./arguments.ts";
import type { Catalogue, PuzzleInfo } from "./types.ts";

export function puzzleInfo(catalogue: Catalogue, name: unknown): PuzzleInfo {
  const names = catalogue.puzzles.map((puzzle) => puzzle.name);
  return catalogue.puzzles[names.indexOf(oneOf("puzzle", name, names))] as PuzzleInfo;
}
