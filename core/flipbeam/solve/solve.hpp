#pragma once

#include <optional>
#include <vector>

#include "flipbeam/grid/route.hpp"
#include "flipbeam/model/grid_rules.hpp"
#include "flipbeam/model/problem.hpp"
#include "flipbeam/model/tuned_solver.hpp"
#include "flipbeam/search/algorithm.hpp"
#include "flipbeam/search/rules.hpp"

namespace flipbeam {

/// On maps of up to this many cells, solve() also spends the fewest moves.
inline constexpr int tidy_route_area = 100 * 100;

/// The cost of a best route, or nothing when the goal cannot be reached. O(states), or
/// O(states × log states) where moves can cost more than 1. Where a judge asks for no route, it is
/// the greatest distance, or the count of regions.
std::optional<Cost> least_cost(const Map& map);

/// The least cost of each state, or `unreached`. Goals do not end the search.
std::vector<Cost> costs_of_states(const GridRules& rules);

/// The least of those for each cell, in reading order.
std::vector<Cost> costs_of_cells(const Map& map);

/// The number that the map's judge wants: that cost in its way of counting, or -1.
Cost judged_answer(const Map& map);

/// The least cost, with a route if its judge asks for one.
std::optional<Solution> solve(const Map& map);

struct Path {
  Cost cost = 0;
  std::vector<Edge> moves;
};

/// What solve() draws when it uses the general loop, for any rules.
std::optional<Path> best_path(const GridRules& rules);

/// A cheapest path with the fewest moves, on a map of any size. It may take two whole searches.
/// Where costs do not add up, a path with a dearer beginning may have fewer.
std::optional<Path> tidy_path(const GridRules& rules);

/// Far more than the deque or the heap needs on the largest map.
inline constexpr int solve_budget = 500'000'000;

/// The answer and the route that one algorithm finds, unless it takes over `budget` steps.
Result<std::optional<Solution>> solve_with(const Map& map, Algorithm algorithm,
                                           int budget = solve_budget);

}  // namespace flipbeam
