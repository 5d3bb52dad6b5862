import type { Programs } from "../../programs/full-program.ts";

export const programs: Programs = {
  cpp: `
// BOJ 6087. A state is a cell and the axis of arrival: 0 horizontal, 1 vertical.
const int MOVES = 4;  // left, right, up, down
const int DR[] = {0, 0, -1, 1}, DC[] = {-1, 1, 0, 0};
int rows, cols, STATES;
vector<string> grid;
vector<int> cows;  // the cells of the two Cs

void read_map() {
  cin >> cols >> rows;  // columns come first
  grid.resize(rows);
  for (string& row : grid) cin >> row;
  STATES = rows * cols * 2;  // state = cell * 2 + axis
  for (int cell = 0; cell < rows * cols; cell++)
    if (grid[cell / cols][cell % cols] == 'C') cows.push_back(cell);
}

// Both axes, because the first direction is free.
vector<int> starts() { return {cows[0] * 2, cows[0] * 2 + 1}; }

bool is_goal(int u) { return u / 2 == cows[1]; }

// Where move m ends, and what it costs: a mirror if the axis changes.
pair<int, int> try_move(int u, int m) {
  int r = u / 2 / cols + DR[m], c = u / 2 % cols + DC[m], axis = m / 2;
  if (r < 0 || r >= rows || c < 0 || c >= cols || grid[r][c] == '*') return {NONE, 0};
  return {(r * cols + c) * 2 + axis, axis == u % 2 ? 0 : 1};
}`,
  python: `
# BOJ 6087. A state is a cell and the axis of arrival: 0 horizontal, 1 vertical.
words = sys.stdin.read().split()
cols, rows = int(words[0]), int(words[1])  # columns come first
cells = "".join(words[2:2 + rows])
source, target = cells.index("C"), cells.rindex("C")
STATES = rows * cols * 2  # state = cell * 2 + axis
MOVES = 4
STEPS = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # left, right, up, down


def starts():
    """Both axes, because the first direction is free."""
    return [source * 2, source * 2 + 1]


def is_goal(u):
    return u // 2 == target


def try_move(u, m):
    """Where move m ends, and what it costs: a mirror if the axis changes."""
    r, c = divmod(u // 2, cols)
    r, c, axis = r + STEPS[m][0], c + STEPS[m][1], m // 2
    if not (0 <= r < rows and 0 <= c < cols) or cells[r * cols + c] == "*":
        return None, 0
    return (r * cols + c) * 2 + axis, 0 if axis == u % 2 else 1`,
};
