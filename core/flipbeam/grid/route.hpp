#pragma once

#include <cstdint>
#include <vector>

#include "flipbeam/grid/cell.hpp"

namespace flipbeam {

/// A straight piece of a route, from the end of the piece before it. It may have no length, as a
/// flip inside a one-high gap has. One word, because a route can have millions.
class Segment {
 public:
  /// `action` indexes the puzzle's actions.
  constexpr Segment(int action, Direction direction, Cell end)
      : word_(end.col | end.row << 12 | static_cast<int>(direction) << 24 | action << 26) {}

  constexpr Cell end() const { return {word_ >> 12 & 0xfff, word_ & 0xfff}; }
  constexpr Direction direction() const { return static_cast<Direction>(word_ >> 24 & 3); }
  constexpr int action() const { return word_ >> 26; }
  constexpr std::int32_t word() const { return word_; }

  constexpr Segment ending_at(Cell cell) const { return {action(), direction(), cell}; }

  friend constexpr bool operator==(Segment, Segment) = default;

 private:
  static_assert(max_side <= 1 << 12);
  std::int32_t word_ = 0;
};

/// Begins at the map's start.
using Route = std::vector<Segment>;

}  // namespace flipbeam
