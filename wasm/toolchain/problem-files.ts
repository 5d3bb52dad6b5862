// The files of core/problems, read without the core: for the manual, and for tests of the core.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "smol-toml";
import { globSync } from "tinyglobby";

/** The keys that are used here. A judge may give any of them another value. */
interface Keys {
  puzzle: string;
  order: { teaching: number; reading?: number };
  asks?: string;
  numbers?: { least?: number; most: number };
  line?: { first?: number; most: number; last?: string };
  answer?: { text?: string; no_way?: string; returns?: string; most_cost?: number };
  code?: string;
  cells?: { sign: string; is?: string; door?: string }[];
  moves?: { go: string; onto?: string }[];
  budget?: { given?: string; least?: number; most?: number };
  ends?: { at?: string; start?: string; goal?: string; several?: boolean };
  input?: {
    form?: string;
    size?: string;
    function?: string;
    least_side?: number;
    most_side?: number;
    square?: boolean;
    solvable?: boolean;
    several_maps?: boolean;
    cases?: string;
    most_cells?: number;
    counts_cells?: boolean;
  };
  id: string;
  title: string;
  link?: string;
  argument?: string;
  least_cells?: number;
  k_within_cells?: boolean;
  seconds?: number;
  megabytes?: number;
  extra_time?: boolean;
}

/** A judge's table together with the rest of its file. */
function posed(file: Keys, judge: Keys) {
  const all = { ...file, ...judge };
  const input = { least_side: 1, most_side: 50, ...file.input, ...judge.input };
  const { given = "never", most = 1, least = 0 } = { ...file.budget, ...judge.budget };
  const isFunction = ["lists", "strings", "characters"].includes(input.form ?? "");
  const hasFloors = all.moves?.some(({ go }) => go === "stairs");
  const size = `${given === "own_line" ? "k/" : ""}${input.size ?? (hasFloors ? "floors rows cols" : "rows cols")}`;
  return {
    ...all,
    input,
    ends: { ...file.ends, ...judge.ends },
    answer: { ...file.answer, ...judge.answer },
    cells: all.cells ?? [],
    wall: all.cells?.find(({ is }) => is === "wall")?.sign,
    isSquare: input.square === true || input.size === "side",
    /** The lines before the rows, with `/` between. Nothing for a function. */
    header: isFunction ? undefined : `${size}${given === "after_size" ? " k" : ""}`,
    k: all.budget && ([given === "never" ? most : least, most] as [number, number]),
  };
}

export type PosedProblem = ReturnType<typeof posed>;

/** Every judge, in teaching order. */
export const posedProblems = (): PosedProblem[] =>
  globSync("core/problems/*.toml")
    .map((path) => ({
      ...(parse(readFileSync(path, "utf8")) as unknown as Keys & { judges: Keys[] }),
      puzzle: basename(path, ".toml"),
    }))
    .sort((a, b) => a.order.teaching - b.order.teaching)
    .flatMap((file) => file.judges.map((judge) => posed(file, judge)));
