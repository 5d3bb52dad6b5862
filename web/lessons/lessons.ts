// The lessons, as data. Their words are in en.ts and ko.ts, and a test holds every number to the solver.
// Ids are stored in links and in progress, so they never change.
import type { Query, Task } from "../model/set.ts";

export interface Part {
  id: string;
  /** As in a link, so `#map=` and this opens it. */
  map: string;
  /** The link parameters that set the page up. */
  params: Record<string, string>;
  /** The numbers that its words state. */
  facts?: Record<string, Query & { is: number }>;
  task?: Task;
}

const play = { mode: "play" };
const mistake = (name: string) => ({ mode: "debug", mistake: name });
const best = (is: number) => ({ of: "cost", is }) as const;
const printed = (name: string, is: number) => ({ of: "printed", mistake: name, is }) as const;

const detour = "1.walls.3x7.AAAAACAGAAYbDA.f8e07082";
const rooms = "1.walls.4x6.AAAAADAFAIxmZQ.9fe46616";
const gap = "1.gravity.3x7.ABAAABAGAQ5x.aa12b993";
const shaft = "1.gravity.6x7.ABABADAEAQcLK30_.9a163b37";
const ledge = "1.gravity.6x7.ABABAEAEAQcFvzRj.6d5aa763";
const yard = "1.laser.5x7.AAAAAEAGABCLQIcA.a2c401f4";
// This judge counts steps, so its answers are the costs on the board.
const shortcut = "2.leetcode-1293.4x7.AAAAAAAbAAABAAId_gc.bae8a9fe";
const seam = "2.boj-4485.5x5.AAAAAAAYAAAEAQAAaAAAAwHs6QAAAwHs6QAABQBCIQcAAf8.afe17e59";
const field = "2.boj-2178.6x11.AAAAAABBAecrqoZU.8e952d94";
const hedges = "2.boj-2178.4x7.AAAAAAAbABABSgA.252b8999";
const isles = "2.leetcode-200.5x6.AIw1uww.78c03ea3";
const twoRipe = "2.boj-7576.4x7.AAAEAX__pwHZOD4.f5081cef";

export const classId = "bfs-to-a-star";

export const lessons = {
  "plain-bfs": [
    { id: "play", map: hedges, params: play, task: { kind: "play" } },
    {
      id: "rings",
      map: hedges,
      params: { mode: "watch", step: "34" },
      task: { kind: "number", query: { of: "most", algorithm: "bfs", step: 34 } },
    },
    {
      id: "once",
      map: hedges,
      params: { mode: "watch", step: "9999" },
      facts: { best: best(9) },
      task: { kind: "number", query: { of: "total", algorithm: "bfs", count: "pops" } },
    },
    {
      id: "stack",
      map: hedges,
      params: mistake("depth_first"),
      facts: { stack: printed("depth_first", 14) },
    },
  ],
  regions: [
    { id: "fill", map: isles, params: { mode: "watch", step: "4" } },
    {
      id: "again",
      map: isles,
      params: { mode: "watch", step: "14" },
      task: { kind: "number", query: { of: "cost" } },
    },
    {
      id: "once",
      map: isles,
      params: { mode: "watch", step: "9999" },
      task: { kind: "number", query: { of: "total", algorithm: "bfs", count: "pops" } },
    },
    {
      id: "corners",
      map: "2.boj-4963.5x6.AIw1uww.58d86a68",
      params: {},
      facts: { islands: best(3) },
    },
  ],
  "many-starts": [
    {
      id: "one",
      map: "2.boj-7576.4x7.AAAEAX___wHZOD4.ccfd559a",
      params: {},
      facts: { days: best(9) },
    },
    {
      id: "together",
      map: twoRipe,
      params: { mode: "watch", step: "4" },
      task: { kind: "number", query: { of: "least", algorithm: "bfs", step: 4 } },
    },
    {
      id: "once",
      map: twoRipe,
      params: { mode: "watch", step: "9999" },
      facts: { days: best(4) },
      task: { kind: "number", query: { of: "total", algorithm: "bfs", count: "pops" } },
    },
  ],
  "free-and-paid": [
    { id: "play", map: detour, params: play, task: { kind: "play" } },
    {
      id: "shortest",
      map: detour,
      params: play,
      facts: { best: best(0) },
      task: { kind: "number", query: { of: "printed", mistake: "plain_bfs" } },
    },
    {
      id: "see",
      map: detour,
      params: mistake("plain_bfs"),
      facts: { best: best(0), bfs: printed("plain_bfs", 2) },
    },
  ],
  "two-ends": [
    {
      id: "quiz",
      map: rooms,
      params: { mode: "watch", quiz: "1" },
      task: { kind: "quiz", right: 4 },
    },
    {
      id: "sorted",
      map: rooms,
      params: { mode: "watch", step: "40" },
      task: { kind: "number", query: { of: "most", algorithm: "deque", step: 40 } },
    },
    {
      id: "once",
      map: rooms,
      params: { mode: "watch", versus: "stack", step: "9999" },
      task: { kind: "number", query: { of: "total", algorithm: "stack", count: "reExpansions" } },
    },
  ],
  states: [
    { id: "play", map: gap, params: play, task: { kind: "play" } },
    {
      id: "by-cell",
      map: gap,
      params: { mode: "watch", step: "9999" },
      facts: { best: best(1) },
      task: { kind: "number", query: { of: "printed", mistake: "visited_by_cell" } },
    },
    { id: "see", map: gap, params: mistake("visited_by_cell") },
  ],
  falling: [
    { id: "play", map: shaft, params: play, task: { kind: "play" } },
    {
      id: "see",
      map: shaft,
      params: mistake("goal_only_at_rest"),
      facts: { best: best(2), atRest: printed("goal_only_at_rest", -1) },
    },
    { id: "draw", map: ledge, params: {}, task: { kind: "fool", mistake: "goal_only_at_rest" } },
  ],
  mirrors: [
    { id: "play", map: yard, params: play, task: { kind: "play" } },
    {
      id: "heap",
      map: yard,
      params: { mode: "watch", algorithm: "heap", step: "99" },
      task: { kind: "number", query: { of: "least", algorithm: "heap", step: 99 } },
    },
    {
      id: "comparator",
      map: yard,
      params: mistake("max_heap"),
      facts: { best: best(3), reversed: printed("max_heap", 5) },
    },
    {
      id: "deque",
      map: yard,
      params: { mode: "watch", algorithm: "heap", versus: "deque", step: "9999" },
      facts: { best: best(3) },
      task: { kind: "number", query: { of: "total", algorithm: "deque", count: "comparisons" } },
    },
  ],
  "break-it": [
    {
      id: "edge",
      map: "1.gravity.4x6.ACABACAEAH8Y_g.6a3eff9e",
      params: {},
      task: { kind: "fool", mistake: "edge_is_floor" },
    },
    {
      id: "start",
      map: "1.gravity.4x6.ACABACAEAH8Y_g.6a3eff9e",
      params: {},
      task: { kind: "fool", mistake: "start_is_wall" },
    },
    {
      id: "tie",
      map: "1.laser.4x5.AAAAADAEAf8.037e6566",
      params: {},
      task: { kind: "fool", mistake: "best_by_cell" },
    },
  ],
  budget: [
    { id: "play", map: shortcut, params: play, task: { kind: "play" } },
    {
      id: "by-cell",
      map: shortcut,
      params: { mode: "watch", step: "9999" },
      facts: { best: best(13) },
      task: { kind: "number", query: { of: "printed", mistake: "visited_by_cell" } },
    },
    // The searches part sooner, at a step back to the start that does no harm.
    { id: "see", map: shortcut, params: { ...mistake("visited_by_cell"), step: "27" } },
  ],
  weights: [
    { id: "play", map: seam, params: play, task: { kind: "play" } },
    {
      id: "unsorted",
      map: seam,
      params: { mode: "watch", algorithm: "deque", step: "4" },
      task: { kind: "number", query: { of: "least", algorithm: "deque", step: 4 } },
    },
    {
      id: "heap",
      map: seam,
      params: { mode: "watch", versus: "deque", step: "9999" },
      facts: { best: best(13) },
    },
  ],
  "good-guess": [
    {
      id: "everywhere",
      map: field,
      params: { mode: "watch", algorithm: "heap", step: "9999" },
      task: { kind: "number", query: { of: "total", algorithm: "heap", count: "pops" } },
    },
    {
      id: "estimate",
      map: field,
      params: { mode: "watch", algorithm: "astar", step: "79" },
      task: { kind: "number", query: { of: "least", algorithm: "astar", step: 79 } },
    },
    {
      id: "fewer",
      map: field,
      params: { mode: "watch", algorithm: "astar", versus: "heap", step: "9999" },
      facts: { best: best(15) },
      task: { kind: "number", query: { of: "total", algorithm: "astar", count: "pops" } },
    },
  ],
  // The class's own pages: its first, and the homework.
  [classId]: [
    { id: "rings", map: field, params: { mode: "watch" } },
    {
      id: "play",
      map: "2.boj-4485.4x4.AAAAAAAPAAADAM-3AAADABJYAAACAeEAAAMAJAQB_w.a3fd8f8a",
      params: play,
      task: { kind: "play" },
    },
    {
      id: "number",
      map: "1.walls.4x5.AAAAADAEAMZpBA.f32db112",
      params: play,
      task: { kind: "number", query: { of: "printed", mistake: "plain_bfs" } },
    },
    {
      id: "quiz",
      map: seam,
      params: { mode: "watch", quiz: "1" },
      task: { kind: "quiz", right: 4 },
    },
    {
      id: "fool",
      map: "2.leetcode-1293.3x5.AAAAAAAOAAABAf8.4e6dce67",
      params: {},
      task: { kind: "fool", mistake: "visited_by_cell" },
    },
    { id: "program", map: rooms, params: { mode: "debug" }, task: { kind: "program" } },
  ],
} as const satisfies Record<string, readonly Part[]>;

export type LessonId = keyof typeof lessons;

/** The lessons whose pages the class goes through. */
export const borrowed: LessonId[] = [
  "free-and-paid",
  "two-ends",
  "states",
  "budget",
  "weights",
  "good-guess",
];

/** For each part of each lesson, its words given the numbers that it states. */
export type LessonWords = {
  [Id in LessonId]: {
    title: string;
    parts: {
      [P in (typeof lessons)[Id][number] as P["id"]]: (
        facts: P extends { facts: infer Facts } ? Record<keyof Facts, number> : unknown,
      ) => { title?: string; note: string; ask?: string; after?: string };
    };
  };
};
