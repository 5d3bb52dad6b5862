// Four slides of one price. Sliding back is never of use, since the slide before could have gone
// that way. So a route is a beam that turns only where it is blocked.
#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"
#include "flipbeam/tiles/beams.hpp"

namespace flipbeam::fast {
namespace {

constexpr auto turning = tiles::Turning::where_blocked;

std::optional<Cost> find_cost(const Map& map) {
  if (map.start == map.goal) return 0;
  return tiles::fewest_turns(map, turning).transform([&](Cost turns) {
    return (turns + 1) * map.puzzle->move_costs.most;
  });
}

std::optional<Solution> find_route(const Map& map) {
  return tiles::fewest_legs(map, turning).transform([&](const std::vector<tiles::Leg>& legs) {
    std::vector<int> moves;
    moves.reserve(legs.size());
    for (const tiles::Leg& leg : legs) moves.push_back(static_cast<int>(leg.way));
    return replayed(map, static_cast<Cost>(legs.size()) * map.puzzle->move_costs.most, 0, moves);
  });
}

Reach find_reach(const Map& map) { return {tiles::passed_cells(map, turning)}; }

}  // namespace

constinit const TunedSolver by_slides{find_cost, find_route, find_reach};

}  // namespace flipbeam::fast
