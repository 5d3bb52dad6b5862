#pragma once

#include "flipbeam/grid/bit_grid.hpp"
#include "flipbeam/grid/cell.hpp"

namespace flipbeam {

struct Puzzle;

/// One instance of a puzzle. Functions that take a map require is_valid(map); the text reader,
/// the link decoder and the generator return nothing else.
struct Map {
  const Puzzle* puzzle = nullptr;
  BitGrid walls;
  Cell start;
  Cell goal;

  friend bool operator==(const Map&, const Map&) = default;
};

/// Up to max_side a side, with room for both ends. Fixed ends may share the only cell.
bool is_valid_size(const Puzzle& puzzle, int rows, int cols);

/// Its size is allowed, and its ends are open cells, in the corners if the puzzle fixes them there.
bool is_valid(const Map& map);

/// Where both ends have the same sign, judge text makes the first in reading order the start.
void put_ends_in_order(Map& map);

/// For a map being made: puts the ends where the puzzle fixes them, or in order, and opens them.
void settle_ends(Map& map);

/// Whether the original judge could give a map of this size.
bool fits_judge(const Map& map);

/// The same map with each cell moved by `place`, into a grid of the given size.
template <class Place>
Map rearranged(const Map& map, int rows, int cols, Place place) {
  Map result{map.puzzle, BitGrid(rows, cols), place(map.start), place(map.goal)};
  for_each_cell(map.walls, [&](Cell cell) { result.walls.set(place(cell), map.walls[cell]); });
  return result;
}

/// Cropped or padded at the right and bottom; an end that is cut off moves to the nearest cell.
/// Requires a valid size.
Map resized(const Map& map, int rows, int cols);

}  // namespace flipbeam
