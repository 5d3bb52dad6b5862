// Internal: it may change in any release.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "flipbeam/tiles/tiling.hpp"

namespace flipbeam::tiles {

/// For a wave that needs no route.
struct NoTrail {
  explicit NoTrail(const Tiling& /*tiling*/) {}
  void note(int /*tile*/, Direction /*way*/, Cells /*cells*/) {}
};

/// A straight piece of a route, known by its end.
struct Leg {
  Cell from;
  Direction way;
};

/// Which way the wave was going when it entered each state: four bits a state. A start has none,
/// nor has a state that was entered from another layer of its own cell.
class Trail {
 public:
  explicit Trail(const Tiling& tiling) : tiling_(tiling), entered_(tiling.count()) {}

  void note(int tile, Direction way, Cells cells) {
    entered_[tile][static_cast<int>(way)] |= cells;
  }

  bool came(Cell cell, Direction way) const {
    return (entered_[tiling_.tile_of(cell)][static_cast<int>(way)] & only(cell)) != 0;
  }

  /// The longest straight piece that ends in a state. It may begin in one of `stops`, which are
  /// given a tile at a time, but passes through none. O(length / 8).
  std::optional<Leg> leg_into(Cell end, std::span<const Cells> stops = {}) const;

 private:
  template <Direction Way>
  Leg follow_back(Cell end, std::span<const Cells> stops) const;

  Tiling tiling_;
  std::vector<std::array<Cells, directions.size()>> entered_;
};

}  // namespace flipbeam::tiles
