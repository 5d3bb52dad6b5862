// A mirror is a turn, and may stand in any open cell.
#include "flipbeam/catalogue/laser/laser.hpp"
#include "flipbeam/tiles/beams.hpp"

namespace flipbeam::laser {
namespace {

constexpr auto turning = tiles::Turning::anywhere;

std::optional<Cost> find_cost(const Map& map) { return tiles::fewest_turns(map, turning); }

std::optional<Solution> find_route(const Map& map) {
  const auto legs = tiles::fewest_legs(map, turning);
  if (!legs) return std::nullopt;
  Solution found;
  for (std::size_t at = legs->size(); at-- > 0;) {
    const Direction way = (*legs)[at].way;
    const Cell end = at == 0 ? map.goal : (*legs)[at - 1].from;
    if (found.route.empty()) {
      found.route.emplace_back(shining, way, end);
    } else {
      found.route.emplace_back(mirror_between(found.route.back().direction(), way), way, end, 1);
      ++found.cost;
    }
  }
  return found;
}

Reach find_reach(const Map& map) { return {tiles::passed_cells(map, turning)}; }

}  // namespace

constinit const TunedSolver tuned{find_cost, find_route, find_reach};

}  // namespace flipbeam::laser
