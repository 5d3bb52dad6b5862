import type { Algorithm, JudgeInfo } from "../../wasm/facade/types.ts";

/** The line that has a mistake, and the same line mended. */
export type Fault = readonly [wrong: string, right: string];

export type Faults = Record<string, Fault>;

const pushes: Partial<Record<Algorithm, string>> = {
  bfs: "if (dist[v] == INF) q.push({v, d + 1});",
  deque: "if (w == 0) dq.push_front({v, d});\nelse dq.push_back({v, d + 1});",
};

/** For the mistakes that many puzzles share. A search is mended into the puzzle's simplest. */
export function commonFaults(judge: JudgeInfo, algorithm: Algorithm): Faults {
  const push = pushes[algorithm] ?? "pq.push({d + w, v});  // a min-heap";
  const [rowsFirst, colsFirst] = ["cin >> rows >> cols;", "cin >> cols >> rows;"];
  const byCell: Fault = ["dist[r][c]", "dist[r][c][rest_of_state]"];
  return {
    plain_bfs: [
      "if (seen[v]) continue;\nseen[v] = true; q.push({v, d + w});",
      `if (d + w >= dist[v]) continue;\n${push}`,
    ],
    visited_by_cell: byCell,
    best_by_cell: byCell,
    marks_on_push: ["if (seen[v]) continue;\nseen[v] = true;", "if (d + w >= dist[v]) continue;"],
    max_heap: [
      "priority_queue<Entry> pq;",
      "priority_queue<Entry, vector<Entry>,\n               greater<Entry>> pq;",
    ],
    header_swapped: judge.form.header.join().includes("cols rows")
      ? [rowsFirst, colsFirst]
      : [colsFirst, rowsFirst],
    slow_queue: ["q.push({v, d + w});", push],
    slow_stack: ["if (d + w < dist[v]) dfs(v, d + w);", push],
    depth_first: ["auto [u, d] = st.top();  // newest", "auto [u, d] = q.front();  // oldest"],
    counts_steps: ["q.push({start, 0});", "q.push({start, 1});"],
    one_cell_map: [
      "if (is_goal(v)) return d + 1;  // on push",
      "if (is_goal(u)) return d;  // on pop",
    ],
    forgets_count: ["dist[r][c][way]", "dist[r][c][way][count]"],
    misses_diagonals: ["for (int m = 0; m < 4; m++)", "for (int m = 0; m < 8; m++)"],
    joins_right_and_down: [
      "dr[] = {0, 1}, dc[] = {1, 0};",
      "dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};",
    ],
    always_rains: [
      "for (int level = lowest; level <= top; level++)",
      "for (int level = 0; level <= top; level++)",
    ],
    starts_in_turn: ["for (int s : starts) bfs(s);", "for (int s : starts) q.push(s);\nbfs();"],
    counts_from_one: ["cout << largest;", "cout << largest - 1;"],
    ties_with_hazard: ["if (d + 1 > hazard[v]) continue;", "if (d + 1 >= hazard[v]) continue;"],
    first_hazard_only: ["q.push(hazards[0]);", "for (int s : hazards) q.push(s);"],
    unreached_is_closed: [
      "if (d + 1 >= hazard[v]) continue;",
      "if (hazard[v] != -1 && d + 1 >= hazard[v]) continue;",
    ],
    sums_steps: ["pq.push({d + w, v});", "pq.push({max(d, w), v});"],
    stops_at_larger_end: ["if (v > max(start, goal)) continue;", "if (v > LAST) continue;"],
    skips_first_number: ["if (v <= FIRST) continue;", "if (v < FIRST) continue;"],
    start_is_wall: [
      "if (cell != '.' && cell != GOAL) blocked = true;",
      "if (cell == WALL) blocked = true;",
    ],
  };
}
