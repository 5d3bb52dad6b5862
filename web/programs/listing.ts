// The search loop as students would write it. The listing on the page is the very text that the
// full programs run.
import type { Algorithm } from "../../wasm/facade/types.ts";

export const languages = ["cpp", "python"] as const;
export type Language = (typeof languages)[number];

export type LineName =
  | "begin"
  | "expanded"
  | "stale"
  | "goal"
  | "refused"
  | "no_better"
  | "free"
  | "paid"
  | "found"
  | "dry";

export interface Line {
  text: string;
  /** The moments at which it is lit. */
  names: LineName[];
}

const line = (text: string, ...names: LineName[]): Line => ({ text, names });
const popsCheapest = (algorithm: Algorithm) => algorithm === "deque" || algorithm === "heap";

function cpp(algorithm: Algorithm): Line[] {
  const q = { deque: "dq", heap: "pq", queue: "q", stack: "st" }[algorithm];
  const push = (state: string, cost: string) =>
    ({
      deque: `dq.push_back({${state}, ${cost}});`,
      heap: `pq.push({${cost}, age++, ${state}});`,
      queue: `q.push({${state}, ${cost}});`,
      stack: `st.push({${state}, ${cost}});`,
    })[algorithm];
  const pop = {
    deque: "auto [u, d] = dq.front(); dq.pop_front();",
    heap: "auto [d, _, u] = pq.top(); pq.pop();",
    queue: "auto [u, d] = q.front(); q.pop();",
    stack: "auto [u, d] = st.top(); st.pop();",
  }[algorithm];
  return [
    line("for (int s : starts())"),
    line(`  dist[s] = 0, ${push("s", "0")}`, "begin"),
    line(`while (!${q}.empty()) {`),
    line(`  ${pop}`, "expanded"),
    line("  if (d > dist[u]) continue;  // stale", "stale"),
    popsCheapest(algorithm)
      ? line("  if (is_goal(u)) return d;", "goal", "found")
      : line("  if (is_goal(u)) { best = min(best, d); continue; }", "goal"),
    line("  for (int m = 0; m < MOVES; m++) {"),
    line("    auto [v, w] = try_move(u, m);"),
    line("    if (v == NONE) continue;", "refused"),
    line("    if (d + w >= dist[v]) continue;", "no_better"),
    line("    dist[v] = d + w;"),
    ...(algorithm === "deque"
      ? [
          line("    if (w == 0) dq.push_front({v, d});", "free"),
          line(`    else ${push("v", "d + 1")}`, "paid"),
        ]
      : [line(`    ${push("v", "d + w")}`, "free", "paid")]),
    line("  }"),
    line("}"),
    popsCheapest(algorithm)
      ? line("return -1;", "dry")
      : line("return best < INF ? best : -1;", "found", "dry"),
  ];
}

function python(algorithm: Algorithm): Line[] {
  const q = { deque: "dq", heap: "pq", queue: "q", stack: "st" }[algorithm];
  const push = (state: string, cost: string) =>
    algorithm === "heap"
      ? `heappush(pq, (${cost}, next(age), ${state}))`
      : `${q}.append((${state}, ${cost}))`;
  const pop = {
    deque: "u, d = dq.popleft()",
    heap: "d, _, u = heappop(pq)",
    queue: "u, d = q.popleft()",
    stack: "u, d = st.pop()",
  }[algorithm];
  return [
    line("for s in starts():"),
    line("  dist[s] = 0"),
    line(`  ${push("s", "0")}`, "begin"),
    line(`while ${q}:`),
    line(`  ${pop}`, "expanded"),
    line("  if d > dist[u]: continue  # stale", "stale"),
    popsCheapest(algorithm)
      ? line("  if is_goal(u): return d", "goal", "found")
      : line("  if is_goal(u): best = min(best, d); continue", "goal"),
    line("  for m in range(MOVES):"),
    line("    v, w = try_move(u, m)"),
    line("    if v is None: continue", "refused"),
    line("    if d + w >= dist[v]: continue", "no_better"),
    line("    dist[v] = d + w"),
    ...(algorithm === "deque"
      ? [
          line("    if w == 0: dq.appendleft((v, d))", "free"),
          line(`    else: ${push("v", "d + 1")}`, "paid"),
        ]
      : [line(`    ${push("v", "d + w")}`, "free", "paid")]),
    popsCheapest(algorithm)
      ? line("return -1", "dry")
      : line("return best if best < INF else -1", "found", "dry"),
  ];
}

export function listing(language: Language, algorithm: Algorithm): Line[] {
  return { cpp, python }[language](algorithm);
}
