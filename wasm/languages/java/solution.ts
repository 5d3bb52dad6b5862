import type { Algorithm } from "../../facade/types.ts";
import { frontierNames, isBlind, type Line, line, lines, type Solution } from "../template.ts";

const isHeap = (algorithm: Algorithm) => algorithm === "heap" || algorithm === "astar";

function listing(algorithm: Algorithm, first: string): Line[] {
  const q = frontierNames[algorithm];
  const [add, take] =
    algorithm === "deque"
      ? ["addLast", "pollFirst"]
      : algorithm === "stack"
        ? ["push", "pop"]
        : ["add", "poll"];
  const push = (state: string, cost: string) =>
    algorithm === "astar"
      ? `pq.add(new int[] {${cost} + h(${state}), h(${state}), age++, ${state}});`
      : algorithm === "heap"
        ? `pq.add(new int[] {${cost}, age++, ${state}});`
        : `${q}.${add}(new int[] {${state}, ${cost}});`;
  const fields =
    algorithm === "astar"
      ? "u = top[3], d = top[0] - top[1]"
      : algorithm === "heap"
        ? "u = top[2], d = top[0]"
        : "u = top[0], d = top[1]";
  return [
    line("for (int s : starts()) {"),
    line(`  dist[s] = ${first}; ${push("s", first)}`, "begin"),
    line("}"),
    line(`while (!${q}.isEmpty()) {`),
    line(`  int[] top = ${q}.${take}();`, "expanded"),
    line(`  int ${fields};`),
    ...(algorithm === "bfs" ? [] : [line("  if (d > dist[u]) continue;  // stale", "stale")]),
    isBlind(algorithm)
      ? line("  if (is_goal(u)) { best = Math.min(best, d); continue; }", "goal")
      : line("  if (is_goal(u)) return d;", "goal", "found"),
    line("  for (int m = 0; m < MOVES; m++) {"),
    line("    int[] move = try_move(u, m);"),
    line("    int v = move[0], w = move[1];"),
    line("    if (v == NONE) continue;", "refused"),
    algorithm === "bfs"
      ? line("    if (dist[v] != INF) continue;  // seen", "no_better")
      : line("    if (d + w >= dist[v]) continue;", "no_better"),
    line("    dist[v] = d + w;"),
    ...(algorithm === "deque"
      ? [
          line("    if (w == 0) dq.addFirst(new int[] {v, d});", "free"),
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

function frontierOf(algorithm: Algorithm): string {
  if (!isHeap(algorithm))
    return `Deque<int[]> ${frontierNames[algorithm]} = new ArrayDeque<>();  // state, cost`;
  const order = algorithm === "astar" ? "cost + estimate, estimate" : "cost";
  return `PriorityQueue<int[]> pq = new PriorityQueue<>(Arrays::compare);  // ${order}, age, state\nint age = 0;`;
}

/** One print for all of it, since each is slow. */
const printAll = (loop: string) =>
  `StringBuilder text = new StringBuilder();\n${loop}\nSystem.out.println(text);`;

export const solution: Solution = {
  listing,
  search: (algorithm, loop, states) => ({
    imports: [],
    body: lines(
      `int[] dist = new int[${states}];\nArrays.fill(dist, INF);`,
      frontierOf(algorithm),
      isBlind(algorithm) && "int best = INF;",
      ...loop.map(({ text }) => text),
    ),
  }),
  list: (items) => `new int[] {${items.join(", ")}}`,
  returnAll: (count, condition) =>
    `return java.util.stream.IntStream.range(0, ${count}).filter(u -> ${condition}).toArray();`,
  write: (value, after) => `System.out.print(${value} + ${JSON.stringify(after)});`,
  table: (isReturned) =>
    isReturned
      ? "int[][] table = new int[rows][cols];\nfor (int u = 0; u < rows * cols; u++) table[u / cols][u % cols] = dist[u];\nreturn table;"
      : printAll(
          'for (int u = 0; u < rows * cols; u++)\n  text.append(u == 0 ? "" : u % cols == 0 ? "\\n" : " ").append(dist[u]);',
        ),
  spell: (array, letters) =>
    printAll(`for (int m : ${array}) text.append("${letters}".charAt(m));`),
  move: (state = "NONE", cost) => `new int[] {${state}, ${cost}}`,
};
