import type { Algorithm } from "../../facade/types.ts";
import { frontierNames, isBlind, type Line, line, lines, type Solution } from "../template.ts";

function listing(algorithm: Algorithm, first: string): Line[] {
  const q = frontierNames[algorithm];
  const push = (state: string, cost: string) =>
    algorithm === "astar"
      ? `pq.push({${cost} + h(${state}), h(${state}), age++, ${state}});`
      : algorithm === "heap"
        ? `pq.push({${cost}, age++, ${state}});`
        : `${q}.${algorithm === "deque" ? "push_back" : "push"}({${state}, ${cost}});`;
  const oldest = "auto [u, d] = q.front(); q.pop();";
  const pop = {
    bfs: oldest,
    deque: "auto [u, d] = dq.front(); dq.pop_front();",
    heap: "auto [d, _, u] = pq.top(); pq.pop();",
    astar: "auto [f, left, _, u] = pq.top(); pq.pop();",
    queue: oldest,
    stack: "auto [u, d] = st.top(); st.pop();",
  }[algorithm];
  return [
    line("for (int s : starts())"),
    line(`  dist[s] = ${first}, ${push("s", first)}`, "begin"),
    line(`while (!${q}.empty()) {`),
    line(`  ${pop}`, "expanded"),
    ...(algorithm === "astar" ? [line("  int d = f - left;")] : []),
    ...(algorithm === "bfs" ? [] : [line("  if (d > dist[u]) continue;  // stale", "stale")]),
    isBlind(algorithm)
      ? line("  if (is_goal(u)) { best = min(best, d); continue; }", "goal")
      : line("  if (is_goal(u)) return d;", "goal", "found"),
    line("  for (int m = 0; m < MOVES; m++) {"),
    line("    auto [v, w] = try_move(u, m);"),
    line("    if (v == NONE) continue;", "refused"),
    algorithm === "bfs"
      ? line("    if (dist[v] != INF) continue;  // seen", "no_better")
      : line("    if (d + w >= dist[v]) continue;", "no_better"),
    line("    dist[v] = d + w;"),
    ...(algorithm === "deque"
      ? [
          line("    if (w == 0) dq.push_front({v, d});", "free"),
          line(`    else ${push("v", "d + w")}`, "paid"),
        ]
      : [line(`    ${push("v", "d + w")}`, "free", "paid")]),
    line("  }"),
    line("}"),
    isBlind(algorithm)
      ? line("return best < INF ? best : -1;", "found", "dry")
      : line("return -1;", "dry"),
  ];
}

type Frontier = [headers: string[], declaration: string];

const heap = (types: string, meaning: string): Frontier => [
  ["functional", "queue", "tuple"],
  `using Entry = tuple<${types}, int, int>;  // ${meaning}, age, state
priority_queue<Entry, vector<Entry>, greater<Entry>> pq;  // greater: cheapest on top
int age = 0;`,
];

const plain = (type: string, name: string): Frontier => [
  [type, "utility"],
  `${type}<pair<int, int>> ${name};  // state, cost`,
];

const frontiers: Record<Algorithm, Frontier> = {
  bfs: plain("queue", "q"),
  deque: plain("deque", "dq"),
  heap: heap("int", "cost"),
  astar: heap("int, int", "cost + estimate, estimate"),
  queue: plain("queue", "q"),
  stack: plain("stack", "st"),
};

export const solution: Solution = {
  listing,
  search(algorithm, loop, states) {
    const [headers, frontier] = frontiers[algorithm];
    return {
      imports: isBlind(algorithm) ? ["algorithm", ...headers] : headers,
      body: lines(
        `vector<int> dist(${states}, INF);`,
        frontier,
        isBlind(algorithm) && "int best = INF;",
        ...loop.map(({ text }) => text),
      ),
    };
  },
  list: (items) => `{${items.join(", ")}}`,
  returnAll: (count, condition) =>
    `vector<int> all;\nfor (int u = 0; u < ${count}; u++)\n  if (${condition}) all.push_back(u);\nreturn all;`,
  write: (value, after) => `cout << ${value} << ${JSON.stringify(after)};`,
  table: (isReturned) =>
    isReturned
      ? "vector<vector<int>> table(rows);\nfor (int u = 0; u < rows * cols; u++) table[u / cols].push_back(dist[u]);\nreturn table;"
      : 'for (int u = 0; u < rows * cols; u++) cout << dist[u] << (u % cols == cols - 1 ? "\\n" : " ");',
  spell: (array, letters) => `for (int m : ${array}) cout << "${letters}"[m];\ncout << "\\n";`,
  move: (state = "NONE", cost) => `{${state}, ${cost}}`,
};
