#include "flipbeam/table/tuned/tile_search.hpp"

#include <cassert>
#include <cstdlib>

#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

/// Past this, keeping only the best arrivals at each cell takes less room than the copies would.
constexpr int most_breaks = 15;

int breaks_of(const Map& map) { return map.puzzle->table->has_budget() ? map.parameters[0] : 0; }

int steps_between(Cell a, Cell b) { return std::abs(a.row - b.row) + std::abs(a.col - b.col); }

}  // namespace

TileSearch::TileSearch(const Map& map, int breaks, bool wants_route)
    : map_(map), tiled_(map.walls), zones_(tiled_.tiling.count()) {
  take_bearings();
  for (int left = 0; left <= breaks; ++left) {
    copies_.push_back(std::make_unique<Copy>(wave_for(left)));
    if (wants_route) copies_.back()->trail = std::make_unique<tiles::Trail>(tiled_.tiling);
  }
  copies_.back()->wave.start_at(map.start);
}

void TileSearch::take_bearings() {
  constexpr int side = tiles::tile_side;
  const Cell goal{map_.goal.row % side, map_.goal.col % side};
  for (int row = -side; row < 2 * side; ++row)
    for (int col = -side; col < 2 * side; ++col) {
      Bearing& towards = bearings_[(row + side) / side * 3 + (col + side) / side];
      const std::array is_towards{col > goal.col, col<goal.col, row> goal.row, row < goal.row};
      for (std::size_t way = 0; way < towards.size(); ++way)
        if (is_towards[way]) towards[way] |= tiles::only({row, col});
    }
  const auto zone_of = [](int corner, int of_goal) {
    return static_cast<int>(corner > of_goal) + static_cast<int>(corner + side > of_goal);
  };
  for (int row = 0; row < map_.walls.rows(); row += side)
    for (int col = 0; col < map_.walls.cols(); col += side)
      zones_[tiled_.tiling.tile_of({row, col})] =
          zone_of(row, map_.goal.row) * 3 + zone_of(col, map_.goal.col);
}

std::vector<int> TileSearch::retrace() const {
  std::vector<int> moves;
  int breaks = breaks_left_;
  for (Cell cell = map_.goal; cell != map_.start;) {
    if (map_.walls[cell]) ++breaks;
    std::optional<Direction> best;
    for (const Direction way : directions) {
      if (!copies_[breaks]->trail->came(cell, way)) continue;
      const Cell from = neighbour(cell, opposite(way));
      if (!best || steps_between(from, map_.goal) > steps_between(cell, map_.goal)) best = way;
    }
    assert(best);
    const Direction way = best.value_or(Direction{});
    moves.push_back(static_cast<int>(way));
    cell = neighbour(cell, opposite(way));
  }
  return moves;
}

std::optional<Solution> TileSearch::run() {
  const std::optional<int> detours = search();
  if (!detours) return std::nullopt;
  const int steps = steps_between(map_.start, map_.goal) + 2 * *detours;
  const Cost cost = steps * map_.puzzle->move_costs.most;
  return copies_[0]->trail ? replayed(map_, cost, 0, retrace()) : Solution{cost};
}

Reach TileSearch::reach() {
  search();
  std::vector<tiles::Cells> reached(tiled_.tiling.count());
  for (int breaks = 0; breaks < std::ssize(copies_); ++breaks)
    for (int tile = 0; tile < tiled_.tiling.count(); ++tile)
      reached[tile] |= states_in(tile, breaks) & ~copies_[breaks]->wave.patch(tile).unreached;
  return {tiled_.tiling.join(reached)};
}

constinit const TunedSolver on_tiles{
    [](const Map& map) {
      if (breaks_of(map) > most_breaks) return by_budget.least_cost(map);
      return TileSearch(map, breaks_of(map), false).run().transform(cost_of);
    },
    [](const Map& map) {
      if (breaks_of(map) > most_breaks) return by_budget.solve(map);
      return TileSearch(map, breaks_of(map), true).run();
    },
    [](const Map& map) {
      if (breaks_of(map) > most_breaks) return by_budget.reach(map);
      return TileSearch(map, breaks_of(map), false).reach();
    }};

}  // namespace flipbeam::fast
