// Internal: it may change in any release.
#pragma once

#include <array>
#include <vector>

#include "flipbeam/model/map.hpp"

namespace flipbeam {

/// Where the pads of a map lead. The map must outlive it.
class Pads {
 public:
  explicit Pads(const Map& map);

  /// `nowhere` for a cell that is no pad, or is the only one of its kind.
  Cell partner_of(Cell cell) const;

 private:
  const Map* map_;
  std::vector<std::array<Cell, 2>> pairs_;  // by kind, and empty if the puzzle has no pads
};

}  // namespace flipbeam
