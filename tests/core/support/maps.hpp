#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/lab/random.hpp"
#include "flipbeam/puzzles/puzzle.hpp"

namespace flipbeam::testing {

using Rows = std::vector<std::string>;

/// The statements' samples (USACO), with `/` ending a row.
inline constexpr std::string_view gravity_sample = "#####/#...#/#...D/#C.../##.##";
inline constexpr std::string_view laser_sample =
    "......./......C/......*/*****.*/....*../....*../.C..*../.......";

/// From rows ended by `/`. Throws if they are not a map.
Map map_of(std::string_view rows);

/// Of any size up to the one given and any density, solvable or not.
Map random_map(const Puzzle& puzzle, Random& random, int max_rows, int max_cols);
Map random_map_of_size(const Puzzle& puzzle, Random& random, int rows, int cols, int wall_percent);

Rows rows_of(const Map& map);

/// The same map with each cell moved by `place`, into a grid of the given size.
template <class Place>
Map rearranged(const Map& map, int rows, int cols, Place place) {
  Map result{map.puzzle, BitGrid(rows, cols), place(map.start), place(map.goal)};
  for_each_cell(map.walls, [&](Cell cell) { result.walls.set(place(cell), map.walls[cell]); });
  return result;
}

}  // namespace flipbeam::testing
