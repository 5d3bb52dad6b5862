/** The line that has a mistake, and the same line mended. */
export type Fault = readonly [wrong: string, right: string];

export type Faults = Record<string, Fault>;

const deque = "if (w == 0) dq.push_front({v, d});\nelse dq.push_back({v, d + 1});";

export const commonFaults: Faults = {
  plain_bfs: [
    "if (seen[v]) continue;\nseen[v] = true; q.push({v, d + w});",
    `if (d + w >= dist[v]) continue;\n${deque}`,
  ],
  max_heap: [
    "priority_queue<Entry> pq;",
    "priority_queue<Entry, vector<Entry>,\n               greater<Entry>> pq;",
  ],
  header_swapped: ["cin >> rows >> cols;", "cin >> cols >> rows;"],
  slow_queue: ["q.push({v, d + w});", deque],
  slow_stack: ["if (d + w < dist[v]) dfs(v, d + w);", deque],
};
