#include "flipbeam/puzzles/map.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/puzzles/puzzle.hpp"

namespace flipbeam {

bool is_valid_size(const Puzzle& puzzle, int rows, int cols) {
  return rows >= 1 && cols >= 1 && rows <= max_side && cols <= max_side &&
         (rows * cols >= 2 || puzzle.format.has_fixed_ends());
}

bool is_valid(const Map& map) {
  const auto is_open = [&](Cell cell) { return map.walls.contains(cell) && !map.walls[cell]; };
  const Cell last{map.walls.rows() - 1, map.walls.cols() - 1};
  if (!is_valid_size(*map.puzzle, last.row + 1, last.col + 1) || !is_open(map.start) ||
      !is_open(map.goal))
    return false;
  return map.puzzle->format.has_fixed_ends() ? map.start == Cell{} && map.goal == last
                                             : map.start != map.goal;
}

void settle_ends(Map& map) {
  if (map.puzzle->format.has_fixed_ends()) {
    map.start = {};
    map.goal = {map.walls.rows() - 1, map.walls.cols() - 1};
  }
  map.walls.set(map.start, false);
  map.walls.set(map.goal, false);
  put_ends_in_order(map);
}

void put_ends_in_order(Map& map) {
  const JudgeFormat& format = map.puzzle->format;
  if (format.start == format.goal && map.goal < map.start) std::swap(map.start, map.goal);
}

bool fits_judge(const Map& map) {
  return std::max(map.walls.rows(), map.walls.cols()) <= map.puzzle->format.judge_side;
}

Map resized(const Map& map, int rows, int cols) {
  const auto clamp = [&](Cell cell) {
    return Cell{std::min(cell.row, rows - 1), std::min(cell.col, cols - 1)};
  };
  Map result{map.puzzle, BitGrid(rows, cols), clamp(map.start), clamp(map.goal)};
  for_each_cell(result.walls, [&](Cell cell) {
    if (map.walls.contains(cell) && map.walls[cell]) result.walls.set(cell);
  });

  // If they meet, the end that was cut off gives way.
  Cell& moved = result.goal == map.goal ? result.start : result.goal;
  for (const Direction direction : directions)
    if (result.start == result.goal && result.walls.contains(neighbour(moved, direction)))
      moved = neighbour(moved, direction);

  settle_ends(result);
  return result;
}

}  // namespace flipbeam
