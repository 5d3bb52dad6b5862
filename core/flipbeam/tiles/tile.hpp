// Internal: it may change in any release.
#pragma once

#include <bit>
#include <cstdint>

#include "flipbeam/grid/byte_masks.hpp"
#include "flipbeam/grid/cell.hpp"

/// A square of 8 × 8 cells in one word, so that one shift moves all of them at once.
namespace flipbeam::tiles {

/// A set of a tile's cells. Bit 8 × row + column stands for a cell.
using Cells = std::uint64_t;
/// The same for two tiles, which the processor then moves at once.
using TwoTiles = Cells __attribute__((vector_size(16)));

inline bool has_any(TwoTiles cells) {
  return bits_of(std::bit_cast<Sixteen>(cells == 0)) != 0xffff;
}

inline constexpr int tile_side = 8;
inline constexpr Cells first_row = 0xff;
inline constexpr Cells first_column = 0x0101'0101'0101'0101;

constexpr int place_of(Cell cell) { return (cell.row & 7) * tile_side + (cell.col & 7); }

/// A cell of the map, within its tile.
constexpr Cells only(Cell cell) { return Cells{1} << place_of(cell); }

/// The line of cells from which a step that way leaves the tile.
constexpr Cells edge(Direction way) {
  if (is_vertical(way)) return way == Direction::up ? first_row : first_row << 56;
  return way == Direction::left ? first_column : first_column << 7;
}

/// A bare shift: sideways, it wraps from the end of one row into the next.
template <Direction Way, class Set>
constexpr Set shifted(Set cells, int steps) {
  const int bits = steps * (is_vertical(Way) ? tile_side : 1);
  return Way == Direction::left || Way == Direction::up ? cells >> bits : cells << bits;
}

/// Where one step takes the cells, if they stay in this tile.
template <Direction Way, class Set>
constexpr Set stepped(Set cells) {
  return shifted<Way>(cells & ~edge(Way), 1);
}

/// Where one step takes the others, in the next tile.
template <Direction Way, class Set>
constexpr Set spilled(Set cells) {
  return shifted<opposite(Way)>(is_vertical(Way) ? cells : cells & edge(Way), tile_side - 1);
}

/// The cells of `clear` that are passed in going straight on from `from`, up to the first that is
/// not clear. To the right, it requires that the two sets are disjoint.
template <Direction Way, class Set>
constexpr Set slid(Set from, Set clear) {
  Set lanes = is_vertical(Way) ? clear : clear & ~edge(opposite(Way));
  // The carry of an addition runs along a row of ones, and clears it.
  if constexpr (Way == Direction::right) return lanes & ~(lanes + ((from << 1) & lanes));

  // Strides of 1, 2 and 4. Before each, `lanes` holds the ends of clear stretches that long.
  Set passed = from;
  for (int stride = 1; stride < tile_side; stride *= 2) {
    passed |= lanes & shifted<Way>(passed, stride);
    lanes &= shifted<Way>(lanes, stride);
  }
  return passed ^ from;
}

/// The same, and quicker, for what has just spilled into the tile. Those cells count too, if clear.
template <Direction Way>
constexpr Cells slid_in(Cells from, Cells clear) {
  if constexpr (Way == Direction::right) {
    const Cells lanes = clear & ~edge(Way);
    return clear & ((lanes + from) ^ lanes);
  }
  // Whatever stops a slide casts a shadow over the rest of its line.
  Cells shadow = ~clear;
  for (int stride = 1; stride < tile_side; stride *= 2) {
    const Cells unwrapped = is_vertical(Way) ? ~Cells{0} : first_column * (first_row >> stride);
    shadow |= shifted<Way>(shadow, stride) & unwrapped;
  }
  const Cells first = Way == Direction::down ? from : shifted<Way>(from, tile_side - 1);
  return first * (is_vertical(Way) ? first_column : first_row) & ~shadow;
}

}  // namespace flipbeam::tiles
