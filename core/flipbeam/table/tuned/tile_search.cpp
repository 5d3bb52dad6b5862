#include "flipbeam/table/tuned/tile_search.hpp"

#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

/// Past this, keeping only the best arrivals at each cell beats a copy of the tiles for each break.
constexpr int most_breaks = 15;

std::optional<Solution> search(const Map& map, bool wants_route) {
  const int breaks = map.puzzle->table->has_budget() ? map.parameters.front() : 0;
  if (breaks > most_breaks || map.start == map.goal) return by_budget.solve(map);
  Visits visits;
  const auto steps = steps_on_tiles(map, breaks, wants_route ? &visits : nullptr);
  if (!steps) return std::nullopt;
  const Cost cost = *steps * map.puzzle->move_costs.most;
  return wants_route ? Board(map).solution(cost, 0, visits.retrace(map)) : Solution{cost};
}

}  // namespace

void Visits::grow() { last_ = blocks_.emplace_back(std::make_unique_for_overwrite<Block>()).get(); }

constinit const TunedSolver on_tiles{
    [](const Map& map) { return search(map, false).transform(cost_of); },
    [](const Map& map) { return search(map, true); },
    [](const Map& map) { return by_budget.reach(map); }};

}  // namespace flipbeam::fast
