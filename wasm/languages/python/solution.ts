import type { Algorithm } from "../../facade/types.ts";
import { frontierNames, isBlind, type Line, line, lines, type Solution } from "../template.ts";

function listing(algorithm: Algorithm, first: string): Line[] {
  const q = frontierNames[algorithm];
  const push = (state: string, cost: string) =>
    algorithm === "astar"
      ? `heappush(pq, (${cost} + h(${state}), h(${state}), next(age), ${state}))`
      : algorithm === "heap"
        ? `heappush(pq, (${cost}, next(age), ${state}))`
        : `${q}.append((${state}, ${cost}))`;
  const pop = {
    bfs: "u, d = q.popleft()",
    deque: "u, d = dq.popleft()",
    heap: "d, _, u = heappop(pq)",
    astar: "f, left, _, u = heappop(pq)",
    queue: "u, d = q.popleft()",
    stack: "u, d = st.pop()",
  }[algorithm];
  return [
    line("for s in starts():"),
    line(`  dist[s] = ${first}`),
    line(`  ${push("s", first)}`, "begin"),
    line(`while ${q}:`),
    line(`  ${pop}`, "expanded"),
    ...(algorithm === "astar" ? [line("  d = f - left")] : []),
    ...(algorithm === "bfs" ? [] : [line("  if d > dist[u]: continue  # stale", "stale")]),
    isBlind(algorithm)
      ? line("  if is_goal(u): best = min(best, d); continue", "goal")
      : line("  if is_goal(u): return d", "goal", "found"),
    line("  for m in range(MOVES):"),
    line("    v, w = try_move(u, m)"),
    line("    if v is None: continue", "refused"),
    algorithm === "bfs"
      ? line("    if dist[v] != INF: continue  # seen", "no_better")
      : line("    if d + w >= dist[v]: continue", "no_better"),
    line("    dist[v] = d + w"),
    ...(algorithm === "deque"
      ? [
          line("    if w == 0: dq.appendleft((v, d))", "free"),
          line(`    else: ${push("v", "d + w")}`, "paid"),
        ]
      : [line(`    ${push("v", "d + w")}`, "free", "paid")]),
    isBlind(algorithm)
      ? line("return best if best < INF else -1", "found", "dry")
      : line("return -1", "dry"),
  ];
}

type Frontier = [imports: string[], declaration: string];

const heap: Frontier = [
  ["from heapq import heappop, heappush", "from itertools import count"],
  "pq, age = [], count()",
];

const deque = (name: string): Frontier => [["from collections import deque"], `${name} = deque()`];

const frontiers: Record<Algorithm, Frontier> = {
  bfs: deque("q"),
  deque: deque("dq"),
  heap,
  astar: heap,
  queue: deque("q"),
  stack: [[], "st = []"],
};

export const solution: Solution = {
  listing,
  search(algorithm, loop, states) {
    const [imports, frontier] = frontiers[algorithm];
    // The listing is indented by two to fit the page, and a program by the usual four.
    const indented = loop.map(({ text }) => text.replace(/^ +/, "$&$&"));
    const best = isBlind(algorithm) && "best = INF";
    return { imports, body: lines(`dist = [INF] * (${states})`, frontier, best, ...indented) };
  },
  list: (items) => `[${items.join(", ")}]`,
  returnAll: (count, condition) => `return [u for u in range(${count}) if ${condition}]`,
  write: (value, after) => `print(${value}${after === " " ? ', end=" "' : ""})`,
  table: (isReturned) =>
    `table = [dist[r * cols:(r + 1) * cols] for r in range(rows)]\n${isReturned ? "return table" : "for row in table: print(*row)"}`,
  spell: (array, letters) => `print("".join("${letters}"[m] for m in ${array}))`,
  move: (state = "None", cost) => `${state}, ${cost}`,
};
