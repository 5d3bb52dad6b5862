// Walls on tiles. Both ends are rooms, so paying to leave a wall comes to the same as paying to
// enter it. Then every step is free: the wave floods the rooms, and waits in each wall that it
// meets until the next cost.
#include <algorithm>

#include "flipbeam/catalogue/walls/walls.hpp"
#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::walls {
namespace {

using namespace tiles;
using enum Direction;

template <Direction Way, class AnyTrail>
void cross(Wave<AnyTrail>& wave, Patch& patch, Cells passed) {
  Patch& next = wave.beside(patch, Way);
  if ((spilled<Way>(passed) & next.unreached) == 0) return;
  const Cells entered = wave.enter(next, spilled<Way>(passed), Way);
  wave.go_on_now(next, entered & ~next.terrain);
  wave.go_on_later(next, entered & next.terrain);
}

/// A step at a time, where slides would take the long way round as readily as the short.
template <class AnyTrail>
void spread(Wave<AnyTrail>& wave, Patch& patch, Cells front) {
  Cells passed = 0;
  Cells entered = 0;
  do {
    passed |= front;
    Cells next = wave.enter(patch, stepped<right>(front), right);
    next |= wave.enter(patch, stepped<down>(front), down);
    next |= wave.enter(patch, stepped<left>(front), left);
    next |= wave.enter(patch, stepped<up>(front), up);
    entered |= next;
    front = next & ~patch.terrain;
  } while (front != 0);

  wave.go_on_later(patch, entered & patch.terrain);
  cross<right>(wave, patch, passed);
  cross<down>(wave, patch, passed);
  cross<left>(wave, patch, passed);
  cross<up>(wave, patch, passed);
}

/// A patch's terrain is its walls.
template <class AnyTrail>
Wave<AnyTrail> wave_on(const TiledMap& map) {
  return {map.tiling, [&](int tile) { return Patch{map.inside(tile), map.walls[tile]}; }};
}

template <class AnyTrail>
std::optional<Cost> search(const Map& map, Wave<AnyTrail>& wave) {
  wave.start_at(map.start);
  return wave.run(map.goal, [&](Patch& patch, Cells front) { spread(wave, patch, front); });
}

std::optional<Cost> find_cost(const Map& map) {
  auto wave = wave_on<NoTrail>(TiledMap(map.walls));
  return search(map, wave);
}

/// From the goal backwards, in legs that end at each wall that is broken.
[[gnu::cold, gnu::noinline]] Route retrace(const Trail& trail, const Map& map) {
  const std::vector<Cells> walls = Tiling(map.walls).cut(map.walls);
  Route route;
  Cell here = map.goal;
  while (const auto leg = trail.leg_into(here, walls)) {
    if (map.walls[here]) route.emplace_back(breaking, leg->way, here, 1);
    route.emplace_back(walking, leg->way, here);
    here = leg->from;
  }
  std::ranges::reverse(route);
  return route;
}

std::optional<Solution> find_route(const Map& map) {
  auto wave = wave_on<Trail>(TiledMap(map.walls));
  return search(map, wave).transform(
      [&](Cost cost) { return Solution{cost, retrace(wave.trail(), map)}; });
}

}  // namespace

constinit const TunedSolver tuned{find_cost, find_route};

}  // namespace flipbeam::walls
