// Laser on tiles. A beam is a slide along one axis, and every cell that it lights is a source on
// the other axis at the next cost. Unlike a flip, a turn settles nothing when it is queued: a beam
// of the present cost may yet pass through that state for free.
#include <algorithm>

#include "flipbeam/catalogue/laser/laser.hpp"
#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::laser {
namespace {

using namespace tiles;
using enum Direction;

/// A patch's terrain is where a mirror could send the beam on `Across`, or the opposite way.
template <Direction Across, class AnyTrail>
Wave<AnyTrail> wave_for(const TiledMap& map) {
  constexpr Direction back = opposite(Across);
  return {map.tiling, [open = map.open.data(), next = map.tiling.offset(Across)](int tile) {
            return Patch{open[tile], stepped<back>(open[tile]) | spilled<back>(open[tile + next]) |
                                         stepped<Across>(open[tile]) | spilled<Across>(open[tile - next])};
          }};
}

/// Shines both ways along one axis.
template <Direction Way, class AnyTrail>
void spread(Wave<AnyTrail>& wave, Wave<AnyTrail>& turned) {
  constexpr Direction back = opposite(Way);
  const auto queue_turns = [&](const Patch& patch, Cells lit) {
    Patch& twin = turned.twin_of(patch, wave);
    turned.go_on_later(twin, lit & patch.terrain & twin.unreached);
  };
  const auto shine = [&](auto& patch, auto sources) {
    const auto ahead = wave.enter(patch, slid<Way>(sources, patch.unreached), Way);
    return sources | ahead | wave.enter(patch, slid<back>(sources, patch.unreached), back);
  };
  // With nothing else waiting, a beam is followed from tile to tile until it stops.
  const auto follow = [&]<Direction On>(Patch& from, Cells lit) {
    for (Patch* patch = &wave.beside(from, On); (spilled<On>(lit) & patch->unreached) != 0;
         patch = &wave.beside(*patch, On)) {
      lit = wave.enter(*patch, slid_in<On>(spilled<On>(lit), patch->unreached), On);
      queue_turns(*patch, lit);
    }
  };
  const auto shine_alone = [&](Patch& patch, Cells sources) {
    const Cells lit = shine(patch, sources);
    queue_turns(patch, lit);
    follow.template operator()<Way>(patch, lit);
    follow.template operator()<back>(patch, lit);
    return true;
  };
  wave.spread_in_pairs(shine_alone, [&](PatchPair& pair, TwoTiles sources) {
    const TwoTiles lit = shine(pair, sources);
    pair.write_back();
    const PatchPair twins = turned.twin_of(pair, wave);
    turned.go_on_later(twins, lit & pair.get(&Patch::terrain) & twins.unreached);
    wave.template cross<Way>(pair, lit);
    wave.template cross<back>(pair, lit);
  });
}

template <class AnyTrail>
struct Waves {
  explicit Waves(const TiledMap& map)
      : along_rows(wave_for<down, AnyTrail>(map)), along_columns(wave_for<right, AnyTrail>(map)) {}

  std::optional<Cost> search(const Map& map) {
    along_rows.start_at(map.start);
    along_columns.start_at(map.start);
    for (Cost cost = 0; !along_rows.is_spent() || !along_columns.is_spent(); ++cost) {
      spread<right>(along_rows, along_columns);
      spread<down>(along_columns, along_rows);
      if (along_rows.has_reached(map.goal) || along_columns.has_reached(map.goal)) return cost;
      along_rows.reach_next_cost();
      along_columns.reach_next_cost();
    }
    return std::nullopt;
  }

  Wave<AnyTrail> along_rows;
  Wave<AnyTrail> along_columns;
};

std::optional<Cost> find_cost(const Map& map) { return Waves<NoTrail>(TiledMap(map.walls)).search(map); }

/// From the goal backwards: one leg on each axis in turn, with a mirror wherever two meet.
[[gnu::cold, gnu::noinline]] Route retrace(const Waves<Trail>& waves, Cell goal) {
  Route route;
  Cell here = goal;
  bool is_level = waves.along_rows.has_reached(goal);
  while (const auto leg =
             (is_level ? waves.along_rows : waves.along_columns).trail().leg_into(here)) {
    if (!route.empty()) {
      const Segment after = route.back();
      route.back() = {mirror_between(leg->way, after.direction()), after.direction(), after.end(),
                      1};
    }
    route.emplace_back(shining, leg->way, here);
    here = leg->from;
    is_level = !is_level;
  }
  std::ranges::reverse(route);
  return route;
}

std::optional<Solution> find_route(const Map& map) {
  Waves<Trail> waves{TiledMap(map.walls)};
  return waves.search(map).transform(
      [&](Cost cost) { return Solution{cost, retrace(waves, map.goal)}; });
}

[[gnu::cold]] Reach find_reach(const Map& map) {
  Waves<NoTrail> waves{TiledMap(map.walls)};
  waves.search(map);
  return {.cells = reached_cells(waves.along_rows, waves.along_columns, map.walls)};
}

}  // namespace

constinit const TunedSolver tuned{find_cost, find_route, find_reach};

}  // namespace flipbeam::laser
