import type { Programs } from "../../programs/full-program.ts";

export const programs: Programs = {
  cpp: `
// BOJ 1261. A state is just a cell.
const int MOVES = 4;  // left, right, up, down
const int DR[] = {0, 0, -1, 1}, DC[] = {-1, 1, 0, 0};
int rows, cols, STATES;
vector<string> grid;

void read_map() {
  cin >> cols >> rows;  // columns come first
  grid.resize(rows);
  for (string& row : grid) cin >> row;
  STATES = rows * cols;
}

vector<int> starts() { return {0}; }

bool is_goal(int u) { return u == STATES - 1; }

// Where move m ends, and what it costs: 1 to enter a wall.
pair<int, int> try_move(int u, int m) {
  int r = u / cols + DR[m], c = u % cols + DC[m];
  if (r < 0 || r >= rows || c < 0 || c >= cols) return {NONE, 0};
  return {r * cols + c, grid[r][c] - '0'};
}`,
  python: `
# BOJ 1261. A state is just a cell.
words = sys.stdin.read().split()
cols, rows = int(words[0]), int(words[1])  # columns come first
grid = words[2:2 + rows]
STATES = rows * cols
MOVES = 4
STEPS = [(0, -1), (0, 1), (-1, 0), (1, 0)]  # left, right, up, down


def starts():
    return [0]


def is_goal(u):
    return u == STATES - 1


def try_move(u, m):
    """Where move m ends, and what it costs: 1 to enter a wall."""
    r, c = u // cols + STEPS[m][0], u % cols + STEPS[m][1]
    if not (0 <= r < rows and 0 <= c < cols):
        return None, 0
    return r * cols + c, int(grid[r][c])`,
};
