#include "flipbeam/tiles/trail.hpp"

#include <bit>

namespace flipbeam::tiles {

template <Direction Way>
Leg Trail::follow_back(Cell end, std::span<const Cells> stops) const {
  constexpr bool forwards = Way == Direction::right || Way == Direction::down;
  constexpr Cell back = neighbour({}, opposite(Way));
  const Cells line =
      is_vertical(Way) ? first_column << (end.col & 7) : first_row << (end.row & 7) * tile_side;
  const Cells behind = forwards ? only(end) - 1 : -(only(end) << 1);
  const auto beginnings_in = [&](int tile) {
    const Cells passed = entered_[tile][static_cast<int>(Way)];
    return line & (stops.empty() ? ~passed : ~passed | stops[tile]);
  };

  int tile = tiling_.tile_of(end);
  Cell corner{end.row & ~7, end.col & ~7};
  Cells found = beginnings_in(tile) & behind;
  while (found == 0) {
    tile -= tiling_.offset(Way);
    corner = {corner.row + back.row * tile_side, corner.col + back.col * tile_side};
    found = beginnings_in(tile);
  }
  const int nearest = forwards ? 63 - std::countl_zero(found) : std::countr_zero(found);
  return {{corner.row + (nearest >> 3), corner.col + (nearest & 7)}, Way};
}

std::optional<Leg> Trail::leg_into(Cell end, std::span<const Cells> stops) const {
  using enum Direction;
  if (came(end, left)) return follow_back<left>(end, stops);
  if (came(end, right)) return follow_back<right>(end, stops);
  if (came(end, up)) return follow_back<up>(end, stops);
  if (came(end, down)) return follow_back<down>(end, stops);
  return std::nullopt;
}

}  // namespace flipbeam::tiles
