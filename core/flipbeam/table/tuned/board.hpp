// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "flipbeam/model/puzzle.hpp"

/// Faster searches for rule tables. They share a board of bytes and a table of what each move does.
namespace flipbeam::fast {

/// All that a rule can tell of a cell: off the map, a wall, or `first_kind` plus its kind.
using Sort = std::uint8_t;
inline constexpr Sort wall_sort = 1;
inline constexpr Sort first_kind = 2;

/// A move's number is kept in this many bits, under the place that it was made from.
inline constexpr int move_bits = 5;
inline constexpr std::uint32_t move_mask = (1 << move_bits) - 1;

/// What one move does, from one sort of cell onto another. As it stands, it is refused.
struct alignas(8) Step {
  static constexpr std::uint16_t too_dear = 0x7fff;
  static constexpr std::uint8_t no_such_key = 0x80;

  std::uint16_t price = too_dear;
  std::uint16_t spends = too_dear;
  std::uint8_t needs = no_such_key;  ///< keys, a bit each
  std::uint8_t gives = 0;
  bool may_turn = false;
};

/// A move, on one board.
struct Way {
  int stride = 0;
  int axis = 0;  ///< afterwards; always 0 where no move minds turns
  Cost turn_cost = 0;
};

/// A map and its table, laid out so that a move is one addition and two look-ups. A margin of cells
/// that refuse every move spares the checks at the edges. It also parts the floors.
struct Board {
  explicit Board(const Map& original);

  int index_of(Cell cell) const {
    return origin + (cell.row + cell.row / rows_per_floor * margin) * width + cell.col;
  }
  bool is_goal(int index) const { return index == goal || int{sorts[index]} == goal_sort; }
  /// For each way in turn, a step onto each sort. No move is made from off the map, so that sort
  /// has the step that spends least from anywhere.
  const Step* steps_from(Sort sort) const { return &steps[sort * ways.size() * sort_count]; }

  const Map& map;
  int margin = 1;
  int width = 0;
  int rows_per_floor;
  int origin = 0;
  int goal = 0;  ///< or a cell of the margin, if the map marks none
  int goal_sort = -1;
  int sort_count;
  std::vector<Sort> sorts;  ///< with room for a mask to look past the last cell
  std::vector<Way> ways;
  std::vector<Step> steps;
};

/// Replays the numbered moves by the puzzle's own rules. They are given last first.
Solution replayed(const Map& map, Cost cost, int start, const std::vector<int>& moves);

/// Fills in `sorts`, which must have eight bytes to spare.
void lay_cells(Board& board);

/// Sets the marks of the cells of one sort to 255.
void mark_sort(const Board& board, Sort sort, std::uint8_t* marks);

/// Writes `2 * sort` and `2 * sort + 1` for each cell.
void tag_both_axes(const Board& board, std::uint8_t* tags);

}  // namespace flipbeam::fast
