#include "flipbeam/lab/generate.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <optional>
#include <utility>

#include "flipbeam/lab/furnish.hpp"
#include "flipbeam/lab/layouts.hpp"
#include "flipbeam/search/algorithm.hpp"
#include "flipbeam/search/search.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// Chooses ends for one set of walls, as often as it is asked.
class EndChooser {
 public:
  explicit EndChooser(Map map) : map_(without_goal(std::move(map))), rules_(rules_for(map_)) {}

  /// From a start chosen by chance, the goal is the dearest cell where a move can end; among
  /// those, the farthest. Nothing if no move leads anywhere.
  std::optional<Map> choose(Random& random) {
    const BitGrid& walls = map_.walls;
    for (int tries = 0; tries == 0 || (tries < 20 && walls[map_.start]); ++tries)
      map_.start = {random.below(walls.rows()), random.below((walls.cols() + 3) / 4)};
    if (walls[map_.start]) {
      clear_cell(map_, map_.start);
      rules_ = rules_for(map_);
    }

    const auto goal = dearest_cell();
    if (!goal) return std::nullopt;
    Map map = map_;
    map.goal = *goal;
    settle_ends(map);
    return map;
  }

  /// Whether the searches so far have together taken as long as one of the whole map.
  bool has_searched_enough() const { return expansions_ > map_.walls.area() / 4; }

 private:
  /// The goal lies just past the last cell, where no move finds it.
  static Map without_goal(Map map) {
    map.goal = {map.walls.rows(), 0};
    return map;
  }

  std::optional<Cell> dearest_cell() {
    const Cell start = map_.start;
    BitGrid seen(map_.walls.rows(), map_.walls.cols());
    seen.set(start);
    std::optional<Cell> dearest;
    std::pair<Cost, int> best_rank{-1, 0};
    const auto consider = [&](const Event& event) {
      if (event.outcome != Outcome::expanded) return;
      ++expansions_;
      const Cell cell = rules_->cell_of(event.from.state);
      if (seen[cell]) return;
      seen.set(cell);
      const std::pair rank{event.from.cost,
                           std::abs(cell.row - start.row) + std::abs(cell.col - start.col)};
      if (rank <= best_rank) return;
      best_rank = rank;
      dearest = cell;
    };
    with_frontier_for(map_.puzzle->move_costs,
                      [&](auto frontier) { Search(*rules_, std::move(frontier)).run(consider); });
    return dearest;
  }

  Map map_;
  std::unique_ptr<GridRules> rules_;
  int expansions_ = 0;
};

/// Gives a map of walls the puzzle's other kinds of ground.
void scatter_ground(Map& map, Random& random) {
  if (judge_of(map).wall == 0) {
    turn_walls_into_ground(map, random);
    return;
  }
  const auto kinds = map.puzzle->kinds;
  const auto count = std::ranges::count(kinds, CellKind::Role::ground, &CellKind::role);
  if (count < 2) return;
  for_each_cell(map.walls, [&](Cell cell) {
    const Kind kind = random.below(static_cast<int>(kinds.size()));
    if (!map.walls[cell] && kinds[kind].role == CellKind::Role::ground) put_kind(map, cell, kind);
  });
}

/// Where the ends cannot be moved, the walls give way: a way is opened if there is none, and walls
/// are added if it is too cheap.
Map between_corners(Map map, Random& random) {
  const Cost wanted = (map.walls.rows() + map.walls.cols()) / 10;
  if (judge_of(map).wall == 0) return map;
  settle_ends(map);
  open_a_way(map);
  for (int round = 0; round < 20 && least_cost(map) < wanted; ++round) {
    for_each_cell(map.walls, [&](Cell cell) {
      if (random.percent(15)) put_wall(map, cell);
    });
    settle_ends(map);
  }
  return map;
}

/// For sizes too small to hold a shape: no walls, and the ends in one line.
Generated bare_map(const Judge& judge, int rows, int cols) {
  Map map = blank_map(judge, rows, cols);
  if (rows > 1) map.goal.col = 0;
  settle_ends(map);
  const bool solvable = least_cost(map).has_value();
  return {std::move(map), solvable};
}

}  // namespace

Generated generate(const Judge& judge, const Recipe& recipe) {
  assert(is_valid_size(*judge.puzzle, recipe.rows, recipe.cols));
  if (!is_plain_route(judge)) return generate_layout(judge, recipe);
  constexpr int most_tries = 24;
  constexpr int states_to_spend = 1'000'000;
  const int states = recipe.rows * recipe.cols * std::max(2, layer_count(blank_map(judge, 1, 2)));
  const int drawings = std::clamp(states_to_spend / states, 1, most_tries);
  const Cost dull_below = std::min(recipe.rows, recipe.cols) / 16;

  Random random(recipe.seed);
  std::optional<Map> best;
  Cost best_cost = -1;
  const auto offer = [&](std::optional<Map> map) {
    const Cost cost = map ? least_cost(*map).value_or(-1) : -1;
    if (cost <= best_cost) return;
    best_cost = cost;
    best = std::move(map);
  };
  for (int tries = 1; tries <= drawings; ++tries) {
    Map map = blank_map(judge, recipe.rows, recipe.cols);
    map.walls = draw_walls(recipe.shape, recipe.rows, recipe.cols, random,
                           /*roof=*/!judge.has_fixed_ends());
    scatter_ground(map, random);
    if (judge.has_fixed_ends()) {
      offer(between_corners(std::move(map), random));
      continue;
    }
    EndChooser ends(std::move(map));
    offer(ends.choose(random));
    // A start shut in a pocket gives a dull map. Another start is cheap, as new walls are not.
    const auto wants_more = [&] { return best_cost < dull_below && !ends.has_searched_enough(); };
    for (; tries >= drawings && tries < most_tries && wants_more(); ++tries)
      offer(ends.choose(random));
  }
  if (!best) return bare_map(judge, recipe.rows, recipe.cols);
  add_doors(*best, random);
  return {std::move(*best), true};
}

Map winding_map(const Judge& judge, int rows, int cols) {
  assert(rows >= 4 && cols >= 4);
  const int bands = (rows - 1) / 3;
  const auto far_end = [&](int band) { return band % 2 == 0 ? cols - 1 : 0; };
  Map map = blank_map(judge, rows, cols);
  map.start = {1, 0};
  map.goal = {3 * bands - 1, far_end(bands - 1)};
  for_each_cell(map.walls, [&](Cell cell) {
    const int band = (cell.row - 1) / 3;
    const bool is_post =
        cell.col > 1 && cell.col < cols - 2 && cell.col % 4 == (cell.row % 3 == 1 ? 3 : 1);
    const bool is_hatch = cell.row > 0 && band < bands - 1 && cell.col == far_end(band);
    map.walls.set(cell, cell.row % 3 == 0 || band >= bands ? !is_hatch : is_post);
  });
  Random random(1);
  scatter_ground(map, random);
  settle_ends(map);
  if (judge.has_fixed_ends()) open_a_way(map);
  return map;
}

}  // namespace flipbeam
