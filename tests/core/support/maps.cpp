#include "maps.hpp"

#include <sstream>

#include "flipbeam/format/judge_text.hpp"

namespace flipbeam::testing {

Map map_of(std::string_view rows) { return read_map(rows).value().map; }

Map random_map(const Puzzle& puzzle, Random& random, int max_rows, int max_cols) {
  const int rows = random.between(1, max_rows);
  const int cols = random.between(rows == 1 ? 2 : 1, max_cols);
  return random_map_of_size(puzzle, random, rows, cols, random.between(0, 55));
}

Map random_map_of_size(const Puzzle& puzzle, Random& random, int rows, int cols, int wall_percent) {
  Map map{&puzzle, BitGrid(rows, cols), {}, {}};
  // Half get a floor and a ceiling; without them most gravity maps end at the first fall.
  const bool roofed = random.percent(50);
  for_each_cell(map.walls, [&](Cell cell) {
    const bool edge = cell.row == 0 || cell.row == rows - 1;
    map.walls.set(cell, random.percent(roofed && edge ? 85 : wall_percent));
  });
  while (map.start == map.goal) {
    map.start = {random.below(rows), random.below(cols)};
    map.goal = {random.below(rows), random.below(cols)};
  }
  map.walls.set(map.start, false);
  map.walls.set(map.goal, false);
  put_ends_in_order(map);
  return map;
}

Rows rows_of(const Map& map) {
  std::istringstream text(write_map(map));
  Rows rows;
  for (std::string line; std::getline(text, line);) rows.push_back(line);
  rows.erase(rows.begin());
  return rows;
}

}  // namespace flipbeam::testing
