// Internal: it may change in any release.
#pragma once

#include <span>
#include <vector>

#include "flipbeam/model/map.hpp"

namespace flipbeam::program {

/// A place as a program numbers it, which may be off the map. On a number line its row is 0. With
/// floors, its row holds the floor too, so that each kind of move still has one offset.
using Point = Cell;

Point point_at(int floor, int row, int col);

/// How a program's numbers name the cells of one map.
struct Numbering {
  const Map* map = nullptr;
  int origin = 0;  ///< what it calls the first floor, row and column

  /// How many numbers make a cell: 1 on a line, 3 with floors, and otherwise 2.
  int count() const;
  bool is_grid() const { return count() == 2; }

  Point point_of(Cell cell) const;
  /// Off the map if the point is.
  Cell cell_of(Point point) const;
  /// The floor, the row and the column, as far as it has them.
  std::vector<int> numbers_of(Cell cell) const;
  /// Whether the numbers hold the cell: beside each other in any order, or as its place in a flat
  /// array.
  bool holds(std::span<const int> numbers, Cell cell) const;
  /// Every point that the numbers may hold.
  std::vector<Point> points_in(std::span<const int> numbers) const;
  /// Whether it is a number that the rules allow, and that the board leaves out.
  bool is_past_board(Cell cell) const;
};

}  // namespace flipbeam::program
