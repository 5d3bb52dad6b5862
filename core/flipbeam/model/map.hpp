#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "flipbeam/grid/bit_grid.hpp"
#include "flipbeam/grid/cell.hpp"
#include "flipbeam/model/judge.hpp"
#include "flipbeam/model/layers.hpp"
#include "flipbeam/model/problem.hpp"

namespace flipbeam {

/// An index into a puzzle's kinds of cell.
using Kind = std::uint8_t;

/// One instance of a puzzle. Functions that take a map require is_valid(map); the text reader,
/// the link decoder and the generator return nothing else.
struct Map {
  const Puzzle* puzzle = nullptr;
  BitGrid walls;
  /// Any other starts and goals are cells of a kind with that role. One that the judge does not
  /// mark is `nowhere`.
  Cell start;
  Cell goal;  ///< the first in reading order
  /// In reading order, and empty if the puzzle has no kinds. A wall or a marked end has kind 0.
  std::vector<Kind> kinds;
  std::vector<int> parameters;  ///< one for each of the puzzle's
  int judge = 0;                ///< an index into the puzzle's judges
  std::vector<int> numbers;     ///< in reading order, and empty if the puzzle has none
  int floors = 1;               ///< they share the rows equally, the lowest floor first
  std::shared_ptr<void> owner;  ///< of the puzzle, unless that is one of the catalogue's

  std::size_t index_of(Cell cell) const { return cell.row * walls.cols() + cell.col; }
  Cell cell_at(int index) const { return {index / walls.cols(), index % walls.cols()}; }
  bool is_on_edge(Cell cell) const {
    const int row = cell.row % rows_per_floor();
    return row == 0 || row + 1 == rows_per_floor() || cell.col == 0 || cell.col + 1 == walls.cols();
  }
  Kind kind_at(Cell cell) const { return kinds.empty() ? 0 : kinds[index_of(cell)]; }
  int number_at(Cell cell) const { return numbers[index_of(cell)]; }
  int rows_per_floor() const { return walls.rows() / floors; }
  int floor_of(Cell cell) const { return floors == 1 ? 0 : cell.row / rows_per_floor(); }

  friend bool operator==(const Map&, const Map&) = default;
};

const Judge& judge_of(const Map& map);

/// The start and the goal, as far as it marks them.
std::vector<Cell> marked_ends(const Map& map);

/// The marked start unless it is a wall, and then the cells whose kind is a start, in reading
/// order.
std::vector<Cell> starts_of(const Map& map);

/// All blank, with the usual parameters or the judge's fixed ones, and the ends in the corners.
/// A number line has the size that those parameters give it.
Map blank_map(const Judge& judge, int rows, int cols);

/// The same, with the parameters of `like`. If its judge could give them, they are lowered to what
/// it could give at this size. With as many rows, it has its floors too.
Map blank_like(const Map& like, int rows, int cols);

/// The same map as another judge of its puzzle poses it, with the parameters that this one fixes.
Map with_judge(Map map, const Judge& judge);

/// The same drawing under another puzzle's rules, as far as it has such cells.
Map with_rules(const Map& map, const Judge& judge);

/// If the map's judge fixes that parameter at another value, it goes to the first that does not.
Map with_parameter(Map map, std::size_t index, int value);

/// Within longest_side and max_cells, with room for both ends. Fixed ends may share the only cell.
bool is_valid_size(const Puzzle& puzzle, int rows, int cols);

/// Its size, floors, cells and parameters are allowed, and its ends are open cells, in the corners
/// if the puzzle fixes them there.
bool is_valid(const Map& map);

/// The most states that a search may have.
inline constexpr int max_states = 2 * max_cells;

/// What the states of a cell are made of, and how many they are.
Layers layers_of(const Map& map);
int layer_count(const Map& map);

/// Refuses a valid map that has too many states to search, or to add up the costs of. Whatever
/// searches a map requires that it passes; the text reader returns no other.
Result<void> check_state_count(const Map& map);

/// Judge text cannot say which of two like signs is the start, or which goal is the first. This
/// settles both by reading order.
void put_ends_in_order(Map& map);

/// For a map being made: puts the ends where the puzzle fixes them, or in order, and clears them.
void settle_ends(Map& map);

/// Whether its judge could give a map of this size, with these parameters and such cells.
bool fits_judge(const Map& map);

/// Whether a cell is open, of the blank kind, and has the least number.
bool is_blank(const Map& map, Cell cell);
void clear_cell(Map& map, Cell cell);
void put_wall(Map& map, Cell cell);
void put_kind(Map& map, Cell cell, Kind kind);
void copy_cell(const Map& from, Cell source, Map& to, Cell target);

/// The same map with each cell moved by `place`, into a grid of the given size.
template <class Place>
Map rearranged(const Map& map, int rows, int cols, Place place) {
  Map result = blank_like(map, rows, cols);
  if (map.start != nowhere) result.start = place(map.start);
  if (map.goal != nowhere) result.goal = place(map.goal);
  for_each_cell(map.walls, [&](Cell cell) { copy_cell(map, cell, result, place(cell)); });
  return result;
}

/// Cropped or padded at the right and bottom; an end that is cut off moves to the nearest cell.
/// Requires a valid size. A number line stays as it is.
Map resized(const Map& map, int rows, int cols);

/// The same, with so many floors of so many rows each.
Map resized(const Map& map, int rows, int cols, int floors);

}  // namespace flipbeam
