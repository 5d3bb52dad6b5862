// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "flipbeam/model/map.hpp"
#include "flipbeam/search/rules.hpp"
#include "flipbeam/tiles/trail.hpp"

/// Routes that go straight on for free from the map's start, and pay for each turn.
namespace flipbeam::tiles {

/// Where a route may turn, and where it may end.
enum class Turning : std::uint8_t { anywhere, where_blocked };

std::optional<Cost> fewest_turns(const Map& map, Turning turning);

/// The straight pieces of such a route, last first.
std::optional<std::vector<Leg>> fewest_legs(const Map& map, Turning turning);

/// Every cell that is passed, where no route gets to the goal.
BitGrid passed_cells(const Map& map, Turning turning);

}  // namespace flipbeam::tiles
