#pragma once

#include <optional>

#include "flipbeam/grid/route.hpp"
#include "flipbeam/puzzles/map.hpp"
#include "flipbeam/search/rules.hpp"

namespace flipbeam {

struct Solution {
  Cost cost = 0;
  Route route;
};

/// On maps of up to this many cells, solve() also spends the fewest moves.
inline constexpr int tidy_route_area = 100 * 100;

/// The judge's answer, or nothing when the goal cannot be reached. O(cells).
std::optional<Cost> least_cost(const Map& map);

/// The same, with a route.
std::optional<Solution> solve(const Map& map);

}  // namespace flipbeam
