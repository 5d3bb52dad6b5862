#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <string_view>

namespace flipbeam {

/// The side of the largest square map.
inline constexpr int max_side = 4096;
inline constexpr int max_cells = max_side * max_side;
/// The most rows, and the most columns, that a map may have.
inline constexpr int longest_side = 100'000;

/// A position counted from 0 at the top left. Cells compare in reading order.
struct Cell {
  int row = 0;
  int col = 0;
  friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// In place of a start or a goal that a map does not mark.
inline constexpr Cell nowhere{-1, -1};

/// In the order that moves are tried, which links depend on.
enum class Direction : std::uint8_t { left, right, up, down };

inline constexpr std::array directions{Direction::left, Direction::right, Direction::up,
                                       Direction::down};
inline constexpr std::array<std::string_view, 4> direction_names{"left", "right", "up", "down"};

constexpr bool is_vertical(Direction direction) {
  return direction == Direction::up || direction == Direction::down;
}

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

constexpr Direction clockwise(Direction direction) {
  constexpr std::array next{Direction::up, Direction::down, Direction::right, Direction::left};
  return next[static_cast<std::size_t>(direction)];
}

constexpr Cell neighbour(Cell cell, Direction direction) {
  constexpr std::array<Cell, 4> offsets{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const Cell offset = offsets[static_cast<std::size_t>(direction)];
  return {cell.row + offset.row, cell.col + offset.col};
}

}  // namespace flipbeam
