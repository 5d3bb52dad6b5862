import type { Programs } from "../../programs/full-program.ts";

export const programs: Programs = {
  cpp: `
// BOJ 5827. A state is a cell and a gravity: 0 pulls down, 1 pulls up.
const int MOVES = 3;  // left, right, flip
int rows, cols, STATES, start;
vector<string> grid;
vector<int> landing;  // where a fall from each state ends; NONE in space

int state(int r, int c, int g) { return (r * cols + c) * 2 + g; }

void read_map() {
  cin >> rows >> cols;
  grid.resize(rows);
  for (string& row : grid) cin >> row;
  STATES = rows * cols * 2;
  landing.assign(STATES, NONE);
  for (int g = 0; g < 2; g++)
    for (int i = 0; i < rows; i++) {
      // Work against gravity, so that the cell beneath is already known.
      int r = g == 0 ? rows - 1 - i : i;
      int beneath = g == 0 ? r + 1 : r - 1;
      for (int c = 0; c < cols; c++) {
        int s = state(r, c, g);
        if (grid[r][c] == 'C') start = state(r, c, 0);
        if (grid[r][c] == 'D') landing[s] = s;  // even in mid-air
        else if (i == 0) landing[s] = NONE;
        else if (grid[beneath][c] == '#') landing[s] = s;
        else landing[s] = landing[state(beneath, c, g)];
      }
    }
}

vector<int> starts() {
  if (landing[start] == NONE) return {};
  return {landing[start]};
}

bool is_goal(int u) { return grid[u / 2 / cols][u / 2 % cols] == 'D'; }

// Where move m ends, after any fall, and what it costs.
pair<int, int> try_move(int u, int m) {
  int r = u / 2 / cols, c = u / 2 % cols, g = u % 2;
  if (m == 2) return {landing[state(r, c, 1 - g)], 1};
  c += m == 0 ? -1 : 1;
  if (c < 0 || c >= cols || grid[r][c] == '#') return {NONE, 0};
  return {landing[state(r, c, g)], 0};
}`,
  python: `
# BOJ 5827. A state is a cell and a gravity: 0 pulls down, 1 pulls up.
words = sys.stdin.read().split()
rows, cols = int(words[0]), int(words[1])
cells = "".join(words[2:2 + rows])
STATES = rows * cols * 2  # state = cell * 2 + gravity
MOVES = 3  # left, right, flip

# Where a fall from each state ends; None in space.
landing = [None] * STATES
for g, down in enumerate((cols, -cols)):
    # Work against gravity, so that the cell beneath is already known.
    for cell in range(len(cells))[::-1 if g == 0 else 1]:
        s, beneath = cell * 2 + g, cell + down
        if cells[cell] == "D":  # even in mid-air
            landing[s] = s
        elif 0 <= beneath < len(cells):
            landing[s] = s if cells[beneath] == "#" else landing[beneath * 2 + g]


def starts():
    s = landing[cells.index("C") * 2]
    return [] if s is None else [s]


def is_goal(u):
    return cells[u // 2] == "D"


def try_move(u, m):
    """Where move m ends, after any fall, and what it costs."""
    cell, g = divmod(u, 2)
    if m == 2:
        return landing[cell * 2 + 1 - g], 1
    step = -1 if m == 0 else 1
    if not 0 <= cell % cols + step < cols or cells[cell + step] == "#":
        return None, 0
    return landing[(cell + step) * 2 + g], 0`,
};
