// Gravity on tiles. Here a state is any open cell with a pull, in mid-air too, so that a fall is a
// slide and passing the goal needs no special case. Only a flip changes the pull, so all the states
// of one cost share a layer: down for even costs, up for odd. See Wave for the invariant.
#include <algorithm>

#include "flipbeam/catalogue/gravity/gravity.hpp"
#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::gravity {
namespace {

using namespace tiles;
using enum Direction;

/// A patch's terrain is where she would stand on a wall.
template <Direction Pull, class AnyTrail>
Wave<AnyTrail> wave_for(const TiledMap& map) {
  constexpr Direction back = opposite(Pull);
  const Cells* const walls = map.walls.data();
  return {map.tiling,
          [walls, below = walls + map.tiling.offset(Pull), open = map.open.data()](int tile) {
            return Patch{open[tile], stepped<back>(walls[tile]) | spilled<back>(below[tile])};
          }};
}

/// Falls, walks and falls again within each tile, then flips wherever she has stood.
template <Direction Pull, class AnyTrail>
void spread(Wave<AnyTrail>& wave, Wave<AnyTrail>& flipped) {
  // With nothing else waiting, a fall is followed from tile to tile, up to one where it ends.
  const auto fall_through = [&](Patch& first, Cells front) {
    Cells fallen = slid<Pull>(front, first.unreached);
    if (((front | fallen) & first.terrain) != 0) return false;
    front |= wave.enter(first, fallen, Pull);
    for (Patch* patch = &first;;) {
      Patch& next = wave.beside(*patch, Pull);
      fallen = slid_in<Pull>(spilled<Pull>(front), next.unreached);
      if (fallen == 0 || (fallen & next.terrain) != 0) {
        wave.template cross<Pull>(*patch, front);
        return true;
      }
      front = wave.enter(next, fallen, Pull);
      patch = &next;
    }
  };
  wave.turn_back();
  wave.spread_in_pairs(fall_through, [&](PatchPair& pair, TwoTiles front) {
    const TwoTiles standing = pair.get(&Patch::terrain);
    TwoTiles passed = front | wave.enter(pair, slid<Pull>(front, pair.unreached), Pull);
    const TwoTiles walkers = passed & standing;
    if (!has_any(walkers)) {
      pair.write_back();
      wave.template cross<Pull>(pair, passed);
      return;
    }
    // All three start from the same set, so that none waits for another to be marked.
    const TwoTiles clear = pair.unreached;
    const TwoTiles rightwards = slid<right>(walkers, clear & stepped<right>(standing));
    const TwoTiles leftwards = slid<left>(walkers, clear & stepped<left>(standing));
    const TwoTiles fallen = slid<Pull>(rightwards | leftwards, clear);
    wave.enter(pair, rightwards, right);
    wave.enter(pair, leftwards, left);
    wave.enter(pair, fallen, Pull);
    pair.write_back();
    passed |= rightwards | leftwards | fallen;
    // Those who land beside a new cell wait for another visit. A loop's end would be mispredicted.
    wave.go_on_now(pair, fallen & standing & (pair.unreached << 1 | pair.unreached >> 1));

    const TwoTiles stood = passed & standing;
    wave.template cross<Pull>(pair, passed);
    wave.template cross<left>(pair, stood);
    wave.template cross<right>(pair, stood);
    // No free move of this cost enters the other layer, so these states are settled already.
    PatchPair twins = flipped.twin_of(pair, wave);
    flipped.go_on_now(twins, twins.reach(stood));
    twins.write_back();
  });
}

template <class AnyTrail>
struct Waves {
  explicit Waves(const TiledMap& map)
      : downwards(wave_for<down, AnyTrail>(map)), upwards(wave_for<up, AnyTrail>(map)) {}

  std::optional<Cost> search(const Map& map) {
    downwards.start_at(map.start);
    for (Cost cost = 0; !downwards.is_spent(); cost += 2) {
      spread<down>(downwards, upwards);
      if (downwards.has_reached(map.goal)) return cost;
      spread<up>(upwards, downwards);
      if (upwards.has_reached(map.goal)) return cost + 1;
    }
    return std::nullopt;
  }

  Wave<AnyTrail> downwards;
  Wave<AnyTrail> upwards;
};

std::optional<Cost> find_cost(const Map& map) {
  return Waves<NoTrail>(TiledMap(map.walls)).search(map);
}

/// From the goal backwards: legs until a state has none, which is a flip or else the start.
[[gnu::cold, gnu::noinline]] Route retrace(const Waves<Trail>& waves, Cell goal, Cost flips) {
  Route route;
  Cell here = goal;
  for (Cost cost = flips; cost >= 0; --cost) {
    const Direction pull = cost % 2 == 0 ? down : up;
    const Trail& trail = (pull == down ? waves.downwards : waves.upwards).trail();
    while (const auto leg = trail.leg_into(here)) {
      route.emplace_back(is_vertical(leg->way) ? falling : walking, leg->way, here);
      here = leg->from;
    }
    if (cost == 0) break;

    // A flip's segment includes the fall that follows it.
    Cell landing = here;
    if (!route.empty() && route.back().action() == falling) {
      landing = route.back().end();
      route.pop_back();
    }
    route.emplace_back(flipping, pull, landing, 1);
  }
  std::ranges::reverse(route);
  return route;
}

std::optional<Solution> find_route(const Map& map) {
  Waves<Trail> waves{TiledMap(map.walls)};
  return waves.search(map).transform(
      [&](Cost cost) { return Solution{cost, retrace(waves, map.goal, cost)}; });
}

[[gnu::cold]] Reach find_reach(const Map& map) {
  Waves<NoTrail> waves{TiledMap(map.walls)};
  waves.search(map);
  Reach reach{.cells = reached_cells(waves.downwards, waves.upwards, map.walls)};

  const auto add_exits = [&](int row, const Wave<NoTrail>& wave, Direction pull) {
    for (Cell cell{row, 0}; cell.col < map.walls.cols(); ++cell.col)
      if (!map.walls[cell] && wave.has_reached(cell)) reach.exits.emplace_back(falling, pull, cell);
  };
  add_exits(map.walls.rows() - 1, waves.downwards, down);
  add_exits(0, waves.upwards, up);

  Cell below = map.start;
  while (map.walls.contains(below) && !map.walls[below]) ++below.row;
  reach.lost_at_start = !map.walls.contains(below);
  return reach;
}

}  // namespace

constinit const TunedSolver tuned{find_cost, find_route, find_reach};

}  // namespace flipbeam::gravity
