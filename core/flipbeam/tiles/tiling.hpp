// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/grid/bit_grid.hpp"
#include "flipbeam/tiles/tile.hpp"

namespace flipbeam::tiles {

/// How a map is cut into tiles. They are numbered in reading order, with a border of tiles that
/// hold no cells, so that a step off the map needs no check.
class Tiling {
 public:
  explicit Tiling(const BitGrid& grid) : rows_(grid.rows()), cols_(grid.cols()) {}

  int count() const { return (tiles_for(rows_) + 2) * stride_; }
  int tile_of(Cell cell) const { return ((cell.row >> 3) + 1) * stride_ + (cell.col >> 3); }

  /// What to add to a tile's number for the next one that way.
  int offset(Direction way) const {
    const Cell step = neighbour({}, way);
    return step.row * stride_ + step.col;
  }

  /// The set cells of each tile. Requires a grid of this size.
  std::vector<Cells> cut(const BitGrid& grid) const;

  /// The reverse of cut().
  BitGrid join(const std::vector<Cells>& tiles) const;

  /// The cells of each tile that are on the map.
  std::vector<Cells> inside() const;

 private:
  static int tiles_for(int cells) { return (cells + tile_side - 1) / tile_side; }

  int rows_;
  int cols_;
  // The border that ends a row also stands before the next. Odd, or at 500 columns a whole column
  // of tiles would compete for one set of the cache.
  int stride_ = (tiles_for(cols_) + 1) | 1;
};

/// The walls and the open cells of each tile. A cell off the map is neither.
struct TiledMap {
  explicit TiledMap(const BitGrid& grid);

  Cells inside(int tile) const { return walls[tile] | open[tile]; }

  Tiling tiling;
  std::vector<Cells> walls;
  std::vector<Cells> open;
};

}  // namespace flipbeam::tiles
