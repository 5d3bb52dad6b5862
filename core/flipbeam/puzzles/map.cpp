#include "flipbeam/puzzles/map.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/puzzles/puzzle.hpp"

namespace flipbeam {

bool is_valid(const Map& map) {
  const auto is_open = [&](Cell cell) { return map.walls.contains(cell) && !map.walls[cell]; };
  return map.puzzle != nullptr && is_valid_size(map.walls.rows(), map.walls.cols()) &&
         is_open(map.start) && is_open(map.goal) && map.start != map.goal;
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

  result.walls.set(result.start, false);
  result.walls.set(result.goal, false);
  put_ends_in_order(result);
  return result;
}

}  // namespace flipbeam
