import type { Catalogue, PuzzleName } from "../../wasm/facade/types.ts";
import { arrows } from "./arrows/index.ts";
import { breaker } from "./breaker/index.ts";
import { cave } from "./cave/index.ts";
import { effort, swim } from "./effort/index.ts";
import { den, fire } from "./fire/index.ts";
import { gravity } from "./gravity/index.ts";
import { horse } from "./horse/index.ts";
import { colours, flood, islands } from "./islands/index.ts";
import { keys } from "./keys/index.ts";
import { collect, lever } from "./keys/variants.ts";
import { laser } from "./laser/index.ts";
import { mirrors, robot } from "./laser/variants.ts";
import { lift, line, teleport } from "./line/index.ts";
import { marbles } from "./marbles/index.ts";
import { maze } from "./maze/index.ts";
import { building, diagonal, exit, knight, labyrinth } from "./maze/variants.ts";
import { createPuzzle, type Puzzle, type PuzzleExtras } from "./puzzle.ts";
import { race } from "./race/index.ts";
import { ricochet } from "./ricochet/index.ts";
import { distances, nearest, ripen } from "./ripen/index.ts";
import { walls } from "./walls/index.ts";
import { warp } from "./walls/variants.ts";

/** A puzzle needs no folder. */
export const folders: Partial<Record<PuzzleName, PuzzleExtras>> = {
  gravity,
  laser,
  maze,
  ricochet,
  breaker,
  horse,
  keys,
  walls,
  arrows,
  cave,
  race,
  islands,
  archipelago: islands,
  colours,
  ripen,
  crates: ripen,
  fire,
  den,
  marbles,
  diagonal,
  exit,
  knight,
  building,
  flood,
  line,
  lift,
  teleport,
  lever,
  collect,
  robot,
  mirrors,
  warp,
  effort,
  swim,
  labyrinth,
  distances,
  nearest,
};

/** By name, once the catalogue has come. It is for code that has no session, such as an error's words. */
export const builtInPuzzles = new Map<string, Puzzle>();

/** In teaching order. The catalogue's own order says which puzzle a text is taken for first. */
export const puzzlesOf = ({ puzzles }: Catalogue): Puzzle[] =>
  [...puzzles]
    .sort((a, b) => a.listing.order - b.listing.order)
    .map((info) => {
      const { examples, family, en, ko } = info.listing;
      const extras = folders[info.name];
      const wording = {
        en: { ...en, ...extras?.wording?.en },
        ko: { ...ko, ...extras?.wording?.ko },
      };
      const puzzle = createPuzzle(info, { ...extras, examples, family, wording });
      builtInPuzzles.set(info.name, puzzle);
      return puzzle;
    });
