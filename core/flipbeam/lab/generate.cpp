#include "flipbeam/lab/generate.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <utility>

#include "flipbeam/search/search.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// Of the cells where a move can end, the dearest; among those, the farthest from the start.
std::optional<Cell> dearest_cell(const Map& map) {
  const auto rules = rules_for(map);
  BitGrid seen(map.walls.rows(), map.walls.cols());
  seen.set(map.start);
  std::optional<Cell> dearest;
  std::pair<Cost, int> best_rank{-1, 0};
  Search<GridRules, DequeFrontier>(*rules).run([&](const Event& event) {
    if (event.outcome != Outcome::expanded) return;
    const Cell cell = rules->cell_of(event.from.state);
    if (seen[cell]) return;
    seen.set(cell);
    const std::pair rank{event.from.cost,
                         std::abs(cell.row - map.start.row) + std::abs(cell.col - map.start.col)};
    if (rank <= best_rank) return;
    best_rank = rank;
    dearest = cell;
  });
  return dearest;
}

/// Where the ends cannot be moved to make a map dear, walls are added instead.
Map thickened(Map map, Random& random) {
  const Cost wanted = (map.walls.rows() + map.walls.cols()) / 10;
  settle_ends(map);
  for (int round = 0; round < 20 && least_cost(map) < wanted; ++round) {
    for_each_cell(map.walls, [&](Cell cell) {
      if (random.percent(15)) map.walls.set(cell);
    });
    settle_ends(map);
  }
  return map;
}

std::optional<Map> try_once(const Puzzle& puzzle, const Recipe& recipe, Random& random) {
  // Until one is chosen, the goal lies just past the last cell, where no move finds it.
  const Cell nowhere{recipe.rows, 0};
  Map map{&puzzle, draw_walls(recipe.shape, recipe.rows, recipe.cols, random), {}, nowhere};
  if (puzzle.format.has_fixed_ends()) return thickened(std::move(map), random);
  for (int tries = 0; tries == 0 || (tries < 20 && map.walls[map.start]); ++tries)
    map.start = {random.below(recipe.rows), random.below((recipe.cols + 3) / 4)};
  map.walls.set(map.start, false);

  const auto goal = dearest_cell(map);
  if (!goal) return std::nullopt;
  map.goal = *goal;
  put_ends_in_order(map);
  return map;
}

/// For sizes too small to hold a shape: no walls, and the ends in one line.
Generated bare_map(const Puzzle& puzzle, int rows, int cols) {
  Map map{&puzzle, BitGrid(rows, cols), {0, 0}, rows > 1 ? Cell{rows - 1, 0} : Cell{0, cols - 1}};
  const bool solvable = least_cost(map).has_value();
  return {std::move(map), solvable};
}

}  // namespace

Generated generate(const Puzzle& puzzle, const Recipe& recipe) {
  constexpr int most_tries = 24;
  constexpr int cells_to_spend = 500'000;
  const int planned_tries = std::clamp(cells_to_spend / (recipe.rows * recipe.cols), 1, most_tries);
  // A start shut in a pocket gives a dull map, and is worth another try at any size.
  const Cost dull_below = std::min(recipe.rows, recipe.cols) / 16;

  Random random(recipe.seed);
  std::optional<Map> best;
  Cost best_cost = -1;
  for (int tries = 0; tries < (best_cost < dull_below ? most_tries : planned_tries); ++tries) {
    auto map = try_once(puzzle, recipe, random);
    const Cost cost = map ? least_cost(*map).value_or(-1) : -1;
    if (cost <= best_cost) continue;
    best_cost = cost;
    best = std::move(map);
  }
  if (!best) return bare_map(puzzle, recipe.rows, recipe.cols);
  return {std::move(*best), true};
}

Map chance_map(const Puzzle& puzzle, Random& random, int rows, int cols, int wall_percent) {
  Map map{&puzzle, BitGrid(rows, cols), {}, {}};
  // Half get a floor and a ceiling; without them most gravity maps end at the first fall.
  const bool roofed = random.percent(50);
  for_each_cell(map.walls, [&](Cell cell) {
    const bool edge = cell.row == 0 || cell.row == rows - 1;
    map.walls.set(cell, random.percent(roofed && edge ? 85 : wall_percent));
  });
  while (map.start == map.goal && rows * cols > 1) {
    map.start = {random.below(rows), random.below(cols)};
    map.goal = {random.below(rows), random.below(cols)};
  }
  settle_ends(map);
  return map;
}

Map winding_map(const Puzzle& puzzle, int rows, int cols) {
  const int bands = (rows - 1) / 3;
  const auto far_end = [&](int band) { return band % 2 == 0 ? cols - 1 : 0; };
  Map map{&puzzle, BitGrid(rows, cols), {1, 0}, {3 * bands - 1, far_end(bands - 1)}};
  for_each_cell(map.walls, [&](Cell cell) {
    const int band = (cell.row - 1) / 3;
    const bool is_post =
        cell.col > 1 && cell.col < cols - 2 && cell.col % 4 == (cell.row % 3 == 1 ? 3 : 1);
    const bool is_hatch = cell.row > 0 && band < bands - 1 && cell.col == far_end(band);
    map.walls.set(cell, cell.row % 3 == 0 || band >= bands ? !is_hatch : is_post);
  });
  settle_ends(map);
  return map;
}

}  // namespace flipbeam
