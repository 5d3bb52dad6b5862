#include "flipbeam/lab/challenge.hpp"

#include <algorithm>
#include <vector>

#include "flipbeam/lab/generate.hpp"
#include "flipbeam/puzzles/wrapped_rules.hpp"
#include "flipbeam/search/search.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

constexpr Cost a_move = 1 << 15;

/// Ranks routes by moves and then by cost, which is what remains modulo a_move.
struct MovesFirst : WrappedRules {
  using WrappedRules::WrappedRules;
  Move try_move(State state, int number) const override {
    Move move = WrappedRules::try_move(state, number);
    move.cost += a_move;
    return move;
  }
};

/// For each cell in reading order, the least cost of ending a move there.
std::vector<Cost> costs_by_cell(const GridRules& rules) {
  const BitGrid& walls = rules.map().walls;
  std::vector<Cost> costs(walls.area(), unreached);
  Search<GridRules, HeapFrontier>(rules).run([&](const Event& event) {
    const Cell cell = rules.cell_of(event.from.state);
    Cost& cost = costs[cell.row * walls.cols() + cell.col];
    cost = std::min(cost, event.from.cost);
  });
  return costs;
}

/// Moves the goal to the farthest cell that seems to make a challenge, if there is one.
void aim_at_a_trap(Map& map, Cost optimum) {
  const Map goalless{map.puzzle, map.walls, map.start, {map.walls.rows(), 0}};
  const auto rules = rules_for(goalless);
  const std::vector<Cost> best = costs_by_cell(*rules);
  const std::vector<Cost> obvious = costs_by_cell(MovesFirst(rules.get()));
  Cost farthest = 0;
  for_each_cell(map.walls, [&](Cell cell) {
    const int index = cell.row * map.walls.cols() + cell.col;
    if (best[index] != optimum || obvious[index] % a_move <= optimum || obvious[index] <= farthest)
      return;
    farthest = obvious[index];
    map.goal = cell;
  });
  put_ends_in_order(map);
}

}  // namespace

std::optional<Cost> obvious_cost(const Map& map) {
  const auto rules = rules_for(map);
  const MovesFirst ranking(rules.get());
  Search<GridRules, HeapFrontier> search(ranking);
  search.run();
  return search.goal().transform([](Entry goal) { return goal.cost % a_move; });
}

std::optional<Map> generate_challenge(const Puzzle& puzzle, Cost optimum, std::uint32_t seed) {
  const int rows = optimum < 5 ? 9 : 10;
  const int cols = optimum < 5 ? 14 : 18;
  Random random(seed);
  for (int tries = 0; tries < 200'000; ++tries) {
    const int densest = puzzle.format.has_fixed_ends() ? 80 : 38;
    Map map = chance_map(puzzle, random, rows, cols, random.between(18, densest));
    if (!puzzle.format.has_fixed_ends()) {
      // Scattered walls seldom make a long chain of paid moves, and floors often do.
      if (tries % 2 == 1) map.walls = draw_walls(Shape::platforms, rows, cols, random);
      settle_ends(map);
      aim_at_a_trap(map, optimum);
    }
    if (least_cost(map) == optimum && obvious_cost(map) > optimum) return map;
  }
  return std::nullopt;
}

}  // namespace flipbeam
