#include "flipbeam/lab/challenge.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <vector>

#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/lab/diagnose.hpp"
#include "flipbeam/lab/generate.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/search/ranked_rules.hpp"
#include "flipbeam/search/search.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// Where the level is a size, a map has this many rows more.
constexpr int spare_rows = 3;

bool is_hard_enough(Cost optimum, std::optional<Cost> obvious) {
  return optimum == min_challenge_level || obvious > optimum;
}

RankedRules<GridRules> by_moves_first(const GridRules& rules) {
  return {rules, rules.map().puzzle->move_costs, RankBy::moves_then_cost};
}

/// For each cell in reading order, the least cost under `ranking` of ending a move there.
template <Rules R>
std::vector<Cost> costs_by_cell(const R& ranking, const GridRules& rules) {
  std::vector<Cost> costs(rules.map().walls.area(), unreached);
  Search<R, HeapFrontier>(ranking).run([&](const Event& event) {
    Cost& cost = costs[rules.map().index_of(rules.cell_of(event.from.state))];
    cost = std::min(cost, event.from.cost);
  });
  return costs;
}

/// Moves the goal to the farthest cell that seems to make a challenge, if there is one.
void aim_at_a_trap(Map& map, Cost optimum) {
  Map goalless = map;
  goalless.goal = {map.walls.rows(), 0};
  const auto rules = rules_for(goalless);
  const std::vector<Cost> best = costs_by_cell(*rules, *rules);
  const auto ranking = by_moves_first(*rules);
  const std::vector<Cost> obvious = costs_by_cell(ranking, *rules);
  Cost farthest = 0;
  for_each_cell(map.walls, [&](Cell cell) {
    const std::size_t index = map.index_of(cell);
    if (best[index] != optimum || obvious[index] <= farthest ||
        !is_hard_enough(optimum, ranking.original_cost(obvious[index])))
      return;
    farthest = obvious[index];
    map.goal = cell;
  });
  settle_ends(map);
}

std::optional<Map> with_score(const Judge& judge, Cost optimum, std::uint32_t seed) {
  constexpr std::array<Cell, max_challenge_level> sizes{
      {{5, 6}, {6, 8}, {7, 10}, {9, 12}, {10, 15}, {10, 18}}};
  auto [rows, cols] = sizes[optimum - min_challenge_level];
  if (judge.square) rows = cols = (rows + cols) / 2;
  Random random(seed);
  for (int tries = 0; tries < 200'000; ++tries) {
    const int densest = judge.has_fixed_ends() ? 80 : 38;
    Map map = chance_map(judge, random, rows, cols, random.between(18, densest));
    if (!judge.has_fixed_ends()) {
      // Scattered walls seldom make a long chain of paid moves, and floors often do.
      if (tries % 2 == 1)
        map.walls = draw_walls(Shape::platforms, rows, cols, random, /*roof=*/true);
      settle_ends(map);
      aim_at_a_trap(map, optimum);
    }
    if (least_cost(map) == optimum && is_hard_enough(optimum, obvious_cost(map))) return map;
  }
  return std::nullopt;
}

bool has_trap(const Map& map) {
  const MoveCosts costs = map.puzzle->move_costs;
  if (costs.least != costs.most)
    return RankedRules<GridRules>::fit(*rules_for(map), costs) &&
           obvious_cost(map) > least_cost(map);
  const auto mistakes = mistakes_for(judge_of(map));
  return mistakes.empty() || mistakes.front()->is_slow() || catches(map, *mistakes.front());
}

constexpr int columns_at(int level) { return 3 + 2 * level; }

std::optional<Map> with_layout(const Judge& judge, Recipe recipe) {
  if (!is_line(*judge.puzzle)) {
    recipe.rows = std::max(recipe.rows, judge.least_side);
    recipe.cols = std::clamp(recipe.cols, judge.least_side, judge.judge_side);
  }
  Generated made = generate(judge, recipe);
  return made.solvable ? std::optional(std::move(made.map)) : std::nullopt;
}

/// The first at which generate() makes a number line that long.
int level_of_line(const Map& line) {
  const auto ends =
      std::span(line.parameters).subspan(line.puzzle->table->line.start_parameter(), 2);
  int level = min_challenge_level;
  while (level < max_challenge_level &&
         (spare_rows + level) * columns_at(level) < std::ranges::max(ends))
    ++level;
  return level;
}

std::optional<Map> with_size(const Map& like, int level, std::uint32_t seed) {
  const Judge& judge = judge_of(like);
  const int rows = spare_rows + level;
  const int cols = judge.square ? rows : columns_at(level);
  if (!is_plain_route(judge))
    return with_layout(judge, {rows, cols, Shape::scatter, seed, std::min(like.floors, 3)});
  // A budget that is larger than any route needs leaves no trap, and makes each try slow.
  const int most_tries = !entry_of(*like.puzzle).has_written_pitfalls()
                             ? 20
                             : std::clamp(8'000 / layer_count(like), 20, 1'000);
  Random random(seed);
  std::optional<Map> solvable;
  for (int tries = 1; tries <= most_tries; ++tries) {
    // At these sizes a maze is little more than one corridor, so it is the last resort.
    const Shape shape = tries < 100 || tries % 2 == 0 ? Shape::scatter : Shape::maze;
    Map map =
        generate(judge, {rows, cols, shape, static_cast<std::uint32_t>(random.below(1 << 30))}).map;
    for (std::size_t index = 0; index < map.parameters.size(); ++index)
      map.parameters[index] = std::min(like.parameters[index], judge.most_for(index, rows * cols));
    if (!check_state_count(map) || !least_cost(map)) continue;
    if (level == min_challenge_level || has_trap(map)) return map;
    solvable = std::move(map);
  }
  return solvable;
}

}  // namespace

std::optional<Cost> obvious_cost(const Map& map) {
  const auto rules = rules_for(map);
  const auto ranking = by_moves_first(*rules);
  Search search(ranking, HeapFrontier{});
  search.run();
  return search.goal().transform([&](Entry goal) { return ranking.original_cost(goal.cost); });
}

bool level_is_score(const Puzzle& puzzle) {
  // Only the puzzles that have been studied are known to reach each score.
  return entry_of(puzzle).has_written_pitfalls() && puzzle.move_costs.least == 0 &&
         puzzle.move_costs.most == 1;
}

int challenge_level(const Map& map, Cost best) {
  if (is_line(*map.puzzle)) return level_of_line(map);
  return std::clamp(level_is_score(*map.puzzle) ? best : map.rows_per_floor() - spare_rows,
                    min_challenge_level, max_challenge_level);
}

std::optional<Map> generate_challenge(const Map& like, int level, std::uint32_t seed) {
  assert(level >= min_challenge_level && level <= max_challenge_level);
  return level_is_score(*like.puzzle) ? with_score(judge_of(like), level, seed)
                                      : with_size(like, level, seed);
}

}  // namespace flipbeam
