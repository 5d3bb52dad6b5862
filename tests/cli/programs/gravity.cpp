// A student's solution, sharing nothing with the core. Its argument names a bug to switch on.
#include <cstdio>
#include <deque>
#include <iostream>
#include <string>
#include <vector>

namespace {

std::string bug;
std::vector<std::string> grid;
int rows;
int cols;

struct Her {
  int row;
  int col;
  int down;
  int flips;
};

bool solid(char cell) { return cell == '#' || (bug == "start_is_wall" && cell == 'C'); }

/// Returns whether she survives.
bool fall(Her& her, bool first) {
  const bool blind = bug == "goal_only_at_rest" || (first && bug == "goal_missed_on_first_fall");
  for (int fallen = 0; blind || grid[her.row][her.col] != 'D'; ++fallen) {
    const int next = her.row + her.down;
    if (next < 0 || next >= rows) return bug == "edge_is_floor";
    if (solid(grid[next][her.col])) break;
    if (bug == "long_falls_hurt" && fallen == 3) return false;
    her.row = next;
  }
  return true;
}

int search(Her start) {
  std::vector<int> best(rows * cols * 2, bug == "small_infinity" ? 10'000 : 1'000'000'000);
  std::deque<Her> waiting;
  const auto offer = [&](Her her, bool free, bool first) {
    if (!(first && bug == "no_first_fall") && !fall(her, first)) return;
    const bool upside_down = her.down < 0 && bug != "visited_by_cell";
    int& known = best[(her.row * cols + her.col) * 2 + (upside_down ? 1 : 0)];
    if (her.flips >= known) return;
    known = her.flips;
    waiting.insert(free ? waiting.begin() : waiting.end(), her);
  };
  offer(start, true, true);
  while (!waiting.empty()) {
    const Her her = waiting.front();
    waiting.pop_front();
    if (grid[her.row][her.col] == 'D') return her.flips;
    offer({her.row, her.col, -her.down, her.flips + 1}, false, false);
    for (const int col : {her.col + 1, her.col - 1})
      if (col >= (bug == "skips_first_column" ? 1 : 0) && col < cols && !solid(grid[her.row][col]))
        offer({her.row, col, her.down, her.flips}, true, false);
  }
  return -1;
}

}  // namespace

int main(int argc, char** argv) {
  bug = argc > 1 ? argv[1] : "";
  if (bug == "files" &&
      (!std::freopen("gravity.in", "r", stdin) || !std::freopen("gravity.out", "w", stdout)))
    return 1;
  std::cin >> rows >> cols;
  grid.resize(rows);
  Her start{};
  for (int row = 0; row < rows; ++row) {
    std::cin >> grid[row];
    if (const auto col = grid[row].find('C'); col != std::string::npos)
      start = {row, static_cast<int>(col), 1, 0};
  }
  const int flips = search(start);
  std::cout << (bug == "three_is_four" && flips == 3 ? 4 : flips) << '\n';
}
