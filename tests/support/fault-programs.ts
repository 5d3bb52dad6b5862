// A whole C++ program round each line that Debug shows for a mistake. The line goes in unchanged.
// The puzzle's own solution supplies the input, `starts`, `try_move` and `is_goal`.
import { fullProgram } from "../../web/programs/full-program.ts";

const helpers = `
// An array of any number of dimensions.
struct Table {
  int value;
  map<int, Table> inner;
  int first = value;
  Table& operator[](int at) { return inner.try_emplace(at, Table{first}).first->second; }
  void operator=(int to) { value = to; }
  operator int() const { return value; }
};
using Entry = pair<int, int>;
int tried = 0;
`;

const frontiers = {
  q: {
    declare: "queue<Entry> q;",
    pop: "auto [u, d] = q.front(); q.pop();",
    push: "q.push({v, d + w});",
  },
  st: { declare: "stack<Entry> st;", push: "st.push({v, d + w});" },
  dq: {
    declare: "deque<Entry> dq;",
    pop: "auto [u, d] = dq.front(); dq.pop_front();",
    push: "if (w == 0) dq.push_front({v, d}); else dq.push_back({v, d + w});",
  },
  pq: {
    declare: "priority_queue<Entry, vector<Entry>, greater<Entry>> pq;",
    pop: "auto [d, u] = pq.top(); pq.pop();",
    push: "pq.push({d + w, v});",
  },
};

const usualFrontiers = { bfs: "q", deque: "dq", heap: "pq" };

/** The frontier that a line names. */
const frontierIn = (line) => /\b(q|st|dq|pq)\./.exec(line)?.[1];

/** Names the fields of the state `v`, in every way that a line does. */
const fieldsOfNext = `int nr = v / layers / cols, nc = v / layers % cols, r = nr, c = nc;
  int g = v % layers, axis = g, rest_of_state = g, new_broken = g, new_jumps = g, new_keys = g;
  int key_count = __builtin_popcount(new_keys);`;

const improves = "if (d + w >= dist[v]) continue; dist[v] = d + w;";
const returnAtGoal = "if (is_goal(u)) return d;";
const noteGoal = "if (is_goal(u)) { best = min(best, d); continue; }";

/** A right search, but for the parts that are given. PUSH pushes `v` at the cost `d + w`. */
function search({ algorithm, first }, parts) {
  const frontier = parts.frontier ?? usualFrontiers[algorithm];
  const {
    declare,
    pop,
    push,
    before = "",
    relax = `${improves} PUSH`,
    enter = relax,
    begin = `for (int v : starts()) { int d = ${first}, w = 0; ${fieldsOfNext}\n${enter}\n}`,
    popped = returnAtGoal,
    end = "",
  } = { ...frontiers[frontier], ...parts };
  return `{
  Table dist{INF}, visited{0}, seen{0};
  int best = INF;
  { ${declare}\n${before}\n${begin}
    while (!${frontier}.empty()) {
      ${pop}
      int r = u / layers / cols, c = u / layers % cols;
      ${popped}
      for (int m = 0; m < MOVES; m++) {
        auto [v, w] = counted_move(u, m);
        if (v == NONE) continue;
        ${fieldsOfNext}
        ${relax}
      }
    }
    ${end}
  }
  return best < INF ? best : -1;
}`.replaceAll("PUSH", push);
}

const enter = `${improves} PUSH`;

/** The line says whether to go on to a state, by a table that is then written. */
function guarded(line) {
  const [cell, table] = /(dist|visited|seen)(\[.*?\])+/.exec(line);
  const guard = line.startsWith("if") ? line : `if (d + w < ${line})`;
  return { relax: `${guard}\n{ ${cell} = ${table === "dist" ? "d + w" : 1}; PUSH }` };
}

/** The line pushes, and the search goes on until nothing waits. */
function draining(line) {
  const relax = `if (d + w > dist[v] - ${line.includes("<=") ? 0 : 1}) continue;\n${line}\n`;
  if (!line.includes("dfs("))
    return {
      frontier: frontierIn(line),
      enter,
      relax: `${relax} dist[v] = d + w;`,
      popped: noteGoal,
    };
  const before = `function<void(int, int)> dfs = [&](int u, int d) {
    dist[u] = d;
    if (is_goal(u)) best = min(best, d);
    else for (int m = 0; m < MOVES; m++) {
      auto [v, w] = counted_move(u, m);
      if (v == NONE) continue;
      ${line}
    }
  };`;
  return { before, enter: "dfs(v, d);", relax: "" };
}

/** The line looks for the goal, where its comment says. */
const goalCheck = (line) =>
  line.includes("on push") ? { popped: "", enter, relax: `${line}\n${enter}` } : { popped: line };

/** `push` takes a direction, and having none makes the first move a turn. */
const firstDirection = (line, { turn }) => ({
  begin: `const int RIGHT = 1, DOWN = 3, NO_DIRECTION = -1, start = starts()[0], source = start;
  auto push = [&](int from, int direction, int d) {
    for (int axis : {0, 1}) {
      int v = from + axis, w = direction == NO_DIRECTION ? ${turn} : 0;
      if (direction == NO_DIRECTION || direction / 2 == axis) { ${enter} }
    }
  };\n${line}`,
});

const gravityHelpers = `auto off_map = [&](int r) { return r < 0 || r >= rows; };
  auto open = [&](int r, int c) { return !off_map(r) && grid[r][c] != WALL; };
  auto at_goal = [&](int r, int c) { return !off_map(r) && grid[r][c] == 'D'; };
  const int GOAL = goal_r;`;
const firstFall = /start_r = landing.*/;

/** The line falls for as long as cells are open, and there is one row of space beyond each edge. */
const intoSpace = (line) =>
  `auto open = [&](int r, int c) { return r >= -1 && r <= rows && (off_map(r) || grid[r][c] != WALL); };
  ${line}
return off_map(r) ? NONE : r;`;

/** Every fall ends at the row that this code returns. */
const falling = (code) => ({
  edits: [
    [
      firstFall,
      (statement) => `${gravityHelpers}
  auto fall = [&](int r, int c, int g) {\n${code}\n};
  for (int s = 0; s < rows * cols * 2; s++) landing[s] = fall(s / 2 / cols, s / 2 % cols, s % 2 ? -1 : 1);
  ${statement}`,
    ],
  ],
});
const fallingBy = (line) => falling(intoSpace(line));
const afterFalling = (line) =>
  falling(`while (!at_goal(r, c) && open(r + g, c)) r += g;
  if (!at_goal(r, c)) do {\n${line}\n} while (false);
  return r;`);

const costLine = /int w = .*/;
const replacing = (old, line) => ({ edits: [[old, () => line]] });

/** By mistake: the parts of the search, `edits` of the rest, or a whole `body`. */
const contexts = {
  visited_by_cell: guarded,
  best_by_cell: guarded,
  marks_on_push: guarded,
  jumped_or_not: guarded,
  key_count_only: guarded,
  ties_pushed_again: guarded,
  slow_queue: draining,
  slow_stack: draining,
  depth_first_all_routes: draining,
  one_cell_map: goalCheck,
  returns_on_push: goalCheck,
  first_direction_charged: firstDirection,
  first_direction_fixed: firstDirection,
  plain_bfs: (line) => ({
    frontier: frontierIn(line),
    enter: "seen[v] = 1; PUSH",
    popped: `if (d >= dist[u]) continue; dist[u] = d; ${returnAtGoal}`,
    relax: line,
  }),
  max_heap: (line) => ({ frontier: "pq", declare: line }),
  depth_first: (line) => ({
    ...guarded("if (seen[v]) continue;"),
    frontier: frontierIn(line),
    pop: `${line}\n${frontierIn(line)}.pop();`,
  }),
  counts_steps: (line) => ({ begin: `int start = starts()[0]; dist[start] = 0;\n${line}` }),
  header_swapped: (line) => ({
    edits: [
      [/(cin >> k) >> /, "$1; cin >> "],
      [/cin >> (rows >> cols|cols >> rows);/, () => line],
    ],
  }),
  start_is_wall(line, { name }) {
    const isOpen = line.startsWith("return")
      ? line
      : `const char GOAL = '${name === "keys" ? 1 : "G"}';
  bool blocked = false;
  if (${name === "keys" ? "!isalpha(cell)" : "true"}) {\n${line}\n}
  return !blocked;`;
    const asOpen = (_, cell, sign) => `${sign === "=" ? "!" : ""}is_open(${cell})`;
    return {
      edits: [
        // A flip enters no cell.
        ["grid[r][nc] == WALL", "(nc != c && $&)"],
        [/(grid\[[^ ]+(?: \+ [^ ]+)*\]) ([=!])= WALL/g, asOpen],
        [/bool inside/, `bool is_open(char cell) {\n${isOpen}\n}\n$&`],
      ],
    };
  },

  goal_only_at_rest: fallingBy,
  goal_missed_in_mid_fall: fallingBy,
  goal_missed_on_step: fallingBy,
  edge_is_floor: afterFalling,
  edge_row_is_death: afterFalling,
  goal_needs_floor: (line) =>
    falling(`bool touched_goal = at_goal(r, c);
  while (open(r + g, c)) r += g, touched_goal |= at_goal(r, c);
  bool fell_off = off_map(r + g);\n${line}\nreturn r;`),
  goal_missed_on_first_fall: (line) =>
    replacing(
      firstFall,
      `${gravityHelpers} start_r = [&](int r, int c, int g) {\n${intoSpace(line)} }(start_r, start_c, 1);`,
    ),
  no_first_fall: (line) => ({
    ...replacing(firstFall, ""),
    begin: `int start = starts()[0];
  auto fall = [&](int s) { return landing[s] < 0 ? NONE : state(landing[s], start_c, 0); };\n${line}`,
    popped: `if (u == NONE) continue; ${returnAtGoal}`,
  }),
  flips_in_mid_air: (line) => ({
    ...replacing(firstFall, ""),
    body: `${gravityHelpers}
  auto standing = [&](int r, int c, int g) { return !off_map(r + g) && !open(r + g, c); };
  Table dist{INF};
  set<array<int, 4>> waiting;
  auto relax = [&](int r, int c, int g, int d) {
    if (c >= 0 && c < cols && open(r, c) && d < dist[r][c][g]) dist[r][c][g] = d, waiting.insert({d, r, c, g});
  };
  for (relax(start_r, start_c, 1, 0); !waiting.empty();) {
    auto [d, r, c, g] = waiting.extract(waiting.begin()).value();
    if (at_goal(r, c)) return d;
    ${line}
    if (standing(r, c, g)) relax(r, c - 1, g, d), relax(r, c + 1, g, d);
    else relax(r + g, c, g, d);
  }
  return -1;`,
  }),

  marks_on_pop: (line) => {
    const atPop = line.startsWith("q.pop");
    return {
      body: `Table visited{0}, dist{1};
  queue<Entry> q;
  for (q.push({0, 0}), visited[0][0] = true; !q.empty();) {
    auto [r, c] = q.front();
    ${atPop ? line : "q.pop();"}
    if (is_goal(state(r, c))) return dist[r][c];
    for (int m = 0; m < MOVES; m++) {
      int v = counted_move(state(r, c), m).first, nr = v / cols, nc = v % cols;
      if (v == NONE || visited[nr][nc]) continue;
      dist[nr][nc] = dist[r][c] + 1;
      ${atPop ? "q.push({nr, nc});" : line}
    }
  }
  return -1;`,
    };
  },

  wins_on_passing: (line) =>
    line.includes("on pop")
      ? { popped: line }
      : { edits: [[/nr = nr \+ DR.*/, (step) => `${step}\n${line}`]] },
  marks_cells_passed: (line) => ({
    body: `Table visited{0};
  queue<array<int, 3>> q;
  for (q.push({start_r, start_c, 0}), visited[start_r][start_c] = true; !q.empty(); q.pop()) {
    auto [r, c, d] = q.front();
    if (grid[r][c] == 'G') return d;
    for (int m = 0; m < MOVES; m++) {
      int v = try_move(state(r, c), m).first, nr = r, nc = c;
      auto can_slide = [&] { return state(nr, nc) != v; };
      auto slide = [&] { nr += DR[m], nc += DC[m]; };
      if (visited[v / cols][v % cols]) continue;
      ${line}
      visited[nr][nc] = true;
      q.push({nr, nc, d + 1});
    }
  }
  return -1;`,
  }),

  answer_from_one_layer: (line) => ({
    popped: "",
    end: `vector costs(rows, vector(cols, vector(layers, INF)));
    for (int b = 0; b <= k; b++) costs.back().back()[b] = dist[state(rows - 1, cols - 1, b)];
    { auto& dist = costs; int r = rows - 1, c = cols - 1, answer = INF;\n${line}\nbest = answer; }`,
  }),
  search_per_wall: (line) => ({
    body: `using Cell = Entry;
  auto bfs_without = [&](Cell wall) {
    Table dist{0};
    queue<array<int, 3>> q;
    for (q.push({0, 0, 0}), dist[0][0][0] = 1; !q.empty(); q.pop()) {
      auto [r, c, broken] = q.front();
      if (is_goal(state(r, c, broken))) return int(dist[r][c][broken]);
      for (int m = 0; m < MOVES; m++) {
        int nr = r + DR[m], nc = c + DC[m];
        if (counted_move(state(r, c, broken), m).first == NONE) continue;
        int breaks = grid[nr][nc] == WALL && Cell(nr, nc) != wall;
        if (dist[nr][nc][broken + breaks]) continue;
        dist[nr][nc][broken + breaks] = dist[r][c][broken] + 1;
        if (!breaks) q.push({nr, nc, broken});
        else { ${line.startsWith("q.") ? line : ""} }
      }
    }
    return INF;
  };
  vector<Cell> walls;
  for (int at = 0; at < rows * cols; at++)
    if (grid[at / cols][at % cols] == WALL) walls.push_back({at / cols, at % cols});
  int best = bfs_without({-1, -1});
  ${line.startsWith("q.") ? "" : line}
  return best < INF ? best : -1;`,
  }),

  one_layer_short: (line) => ({ enter, relax: `if (m >= 4) {\n${line}\n} ${enter}` }),
  no_steps_while_jumps_remain: (line) => ({
    enter,
    popped: `${returnAtGoal}
      int jumps = u % layers, may_step = 0, may_jump = 0;
      auto try_steps = [&] { may_step = 1; };
      auto try_jumps = [&] { may_jump = 1; };\n${line}`,
    relax: `if (m < 4 ? may_step : may_jump) { ${enter} }`,
  }),

  marks_cleared_at_key: (line) => ({
    before: "static bool visited[50][50][64]; memset(visited, 0, sizeof visited);",
    enter: "visited[nr][nc][0] = true; PUSH",
    relax: `bool new_key = new_keys != u % layers;
        bool& mark = visited[nr][nc][${line.includes("new_keys") ? "new_keys" : 0}];
        if (mark && ${line.includes("new_keys") ? "true" : "!new_key"}) continue;
        ${line}
        mark = true; PUSH`,
  }),
  key_used_up: (line) => ({
    edits: [[costLine, (cost) => `if (door >= 0) ${line}\n${cost}`]],
  }),
  one_exit_only: (line) => ({
    before: `int exit_r = 0, exit_c = 0;
    for (int at = 0; at < rows * cols; at++)
      if (grid[at / cols][at % cols] == '1') exit_r = at / cols, exit_c = at % cols;`,
    popped: line,
  }),

  arrow_of_cell_entered: (line) => replacing(costLine, `int ${line}`),
  up_and_down_swapped: (line) =>
    replacing(
      /const int DR.*\n.*\n.*ARROWS.*/,
      `${line}\nint DC[] = {1, -1, 0, 0}, ARROWS[] = {1, 2, 3, 4};`,
    ),

  first_cell_free: (line) => ({ begin: `${line}\npq.push({dist[0][0], 0});` }),
  right_and_down_only: (line) => ({
    body: line.startsWith("dp")
      ? `map<int, map<int, int>> dp;
  for (int at = 0; at < rows; at++) dp[-1][at] = dp[at][-1] = at == 0 ? 0 : INF;
  for (int r = 0; r < rows; r++) for (int c = 0; c < cols; c++) ${line}
  return dp[rows - 1][cols - 1];`
      : `Table dist{INF};
  queue<Entry> q;
  for (q.push({0, 0}), dist[0][0] = grid[0][0]; !q.empty(); q.pop()) {
    int r = q.front().first, c = q.front().second;
    auto relax = [&](int nr, int nc) {
      if (inside(nr, nc) && dist[r][c] + grid[nr][nc] < dist[nr][nc])
        dist[nr][nc] = dist[r][c] + grid[nr][nc], q.push({nr, nc});
    };
    ${line}
  }
  return dist[rows - 1][cols - 1];`,
  }),
  tables_not_reset: (line) => ({
    before: "auto& dist = kept;",
    begin: "dist[0][0] = grid[0][0]; pq.push({grid[0][0], 0});",
    popped: "",
    relax: "if (d + w < dist[nr][nc]) { dist[nr][nc] = d + w; PUSH }",
    end: "best = dist[rows - 1][cols - 1];",
    edits: [
      [
        /bool inside/,
        "Table kept{0};\nvoid reset(Table& all) { all.inner.clear(), all.first = INF; }\n$&",
      ],
      [/while \(true\) \{\s+cin >> n;/, () => `auto& dist = kept;\n${line}`],
    ],
  }),

  turn_replaces_step: (line) => replacing(costLine, line),
  best_by_cell_twice(line, setting) {
    const { relax } = guarded(line);
    const begin = `int v = start, d = 0, w = 0; ${fieldsOfNext}\n${relax}`;
    return {
      body: `auto from = [&](int start) ${search(setting, { frontier: "q", begin, relax, popped: noteGoal })};
  int across = from(starts()[0]), down = from(starts()[1]);
  return min(across, down);`,
    };
  },
};

/** With `countsMoves`, it prints how many moves it tried, up to a million, and not the answer. */
export function programAround(puzzle, mistake, line, { countsMoves = false } = {}) {
  const { name, algorithm, judges } = puzzle;
  const solution = fullProgram(puzzle, judges[0], "cpp", algorithm);
  const [loop, states] = / {2}vector<int> dist\(([^\n]*), INF\);.*?\n(?=\})/s.exec(solution);
  const first = /dist\[s\] = (.*?), /.exec(loop)[1];
  const setting = { name, algorithm, first, turn: name === "race" ? 500 : 1 };
  const { edits = [], body, ...parts } = contexts[mistake](line, setting);
  const ours = `const int layers = ${states} / (rows * cols);
  auto counted_move = [&](int u, int m) { return ++tried < 1000000 ? try_move(u, m) : Entry(NONE, 0); };
  int answer = [&]() -> int { ${body ?? search(setting, parts)} }();
  return ${countsMoves ? "tried" : "answer"};\n`;
  const headers = "algorithm array cstring deque functional map queue set stack".split(" ");
  const program = solution
    .replace(loop, () => ours)
    .replace("using namespace std;", (using) =>
      [...headers.map((header) => `#include <${header}>`), using, helpers].join("\n"),
    );
  return edits.reduce((text, [old, edit]) => text.replace(old, edit), program);
}
