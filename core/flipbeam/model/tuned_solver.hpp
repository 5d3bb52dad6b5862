#pragma once

#include <optional>
#include <vector>

#include "flipbeam/grid/route.hpp"
#include "flipbeam/model/map.hpp"
#include "flipbeam/search/rules.hpp"

namespace flipbeam {

struct Solution {
  Cost cost = 0;
  Route route;
};

/// Everywhere that moves lead, on a map with no solution.
struct Reach {
  BitGrid cells;               ///< every cell that some move touches
  std::vector<Segment> exits;  ///< where, and heading which way, lost moves leave the map
  bool lost_at_start = false;
};

/// A puzzle's faster way to what the general loop finds from its rules. Tests hold it to that loop.
struct TunedSolver {
  std::optional<Cost> (*least_cost)(const Map&);
  /// A cheapest route, though not always the one with the fewest moves.
  std::optional<Solution> (*solve)(const Map&);
  /// This and the next are null where the general loop does that work.
  Reach (*reach)(const Map&) = nullptr;
  std::vector<Cost> (*costs_of_cells)(const Map&) = nullptr;
};

}  // namespace flipbeam
