// A student's solution, sharing nothing with the core. Its argument names a bug to switch on.
// It exits with 3 on any input that the judge would not give.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>

namespace {

constexpr std::array row_step{-1, 0, 1, 0};
constexpr std::array col_step{0, 1, 0, -1};

/// `cells` has the rows one after another.
int search(const std::string& bug, const std::string& cells, int rows, int cols) {
  const int sign = bug.substr(0, bug.find(' ')) == "max_heap" ? 1 : -1;
  const auto source = static_cast<int>(cells.find('C'));
  std::vector<int> best(cells.size() * 4, 1'000'000);
  std::priority_queue<std::tuple<int, int, int>> waiting;
  if (bug == "max_heap four_starts")
    for (int way = 0; way < 4; ++way) waiting.emplace(0, source, way);
  else
    waiting.emplace(0, source, bug == "first_direction_fixed" ? 1 : -1);
  while (!waiting.empty()) {
    const auto [key, cell, heading] = waiting.top();
    waiting.pop();
    if (cells[cell] == 'C' && cell != source) return key * sign;
    for (int way = 0; way < 4; ++way) {
      const int row = cell / cols + row_step[way];
      const int col = cell % cols + col_step[way];
      if (row < 0 || row >= rows || col < 0 || col >= cols || cells[row * cols + col] == '*')
        continue;
      const bool turns = heading < 0 ? bug == "first_direction_charged" : way != heading;
      const int mirrors = key * sign + (turns ? 1 : 0);
      int& known = best[(row * cols + col) * 4 + (bug == "best_by_cell" ? 0 : way)];
      if (mirrors >= known) continue;
      known = mirrors;
      waiting.emplace(mirrors * sign, row * cols + col, way);
    }
  }
  return -1;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string bug = argc > 1 ? argv[1] : "";
  int cols = 0;
  int rows = 0;
  std::cin >> cols >> rows;
  std::string cells;
  for (std::string row; std::cin >> row;) cells += row;
  if (rows > 100 || cols > 100 || search("", cells, rows, cols) < 0) return 3;
  if (bug == "header_swapped") std::swap(rows, cols);
  if (bug == "skips_last_row" && rows > 3) --rows;
  std::cout << search(bug, cells, rows, cols) << '\n';
}
