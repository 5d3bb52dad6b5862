#include "flipbeam/lab/layouts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "flipbeam/lab/line_trials.hpp"
#include "flipbeam/lab/shrinker.hpp"
#include "flipbeam/lab/sizes.hpp"
#include "flipbeam/model/promises.hpp"
#include "flipbeam/model/scenery.hpp"
#include "flipbeam/model/wrapped_rules.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

struct Extent {
  int rows;  // of a floor
  int cols;
  int floors = 1;
};

/// Whether a cell is in the way. Its row is counted within its floor.
using Pattern = bool (*)(Cell cell, int floor, Extent extent);

bool empty(Cell /*cell*/, int /*floor*/, Extent /*extent*/) { return false; }
bool full(Cell /*cell*/, int /*floor*/, Extent /*extent*/) { return true; }
bool chequered(Cell cell, int floor, Extent /*extent*/) {
  return (cell.row + cell.col + floor) % 2 == 1;
}

/// One corridor that fills the map. Every other floor is solid, but for the way through it.
bool snaking(Cell cell, int floor, Extent extent) {
  const Cell far_end{(extent.rows - 1) / 2 * 2,
                     (extent.rows - 1) / 2 % 2 == 0 ? extent.cols - 1 : 0};
  if (floor % 2 == 1) return cell != (floor % 4 == 1 ? far_end : Cell{});
  return cell.row % 2 == 1 && cell.col != (cell.row % 4 == 1 ? extent.cols - 1 : 0);
}

/// The same inside a wall that has one gap, at the far end.
bool snaking_out(Cell cell, int floor, Extent extent) {
  const Extent inner{extent.rows - 2, extent.cols - 2};
  if (cell.row == 0 || cell.col == 0 || cell.col > inner.cols) return true;
  if (cell.row > inner.rows) return cell.col != ((inner.rows - 1) / 2 % 2 == 0 ? inner.cols : 1);
  return snaking({cell.row - 1, cell.col - 1}, floor, inner);
}

Extent legal_extent(const Judge& judge, Extent extent) {
  const Cell size = judge_size(judge, extent.rows, extent.cols);
  return {size.row, size.col,
          judge.puzzle->has_floors ? std::min(extent.floors, judge.judge_side) : 1};
}

std::optional<Kind> source_of(const Puzzle& puzzle) {
  const auto start = kind_with(puzzle, CellKind::Role::start);
  return start ? start : kind_with(puzzle, CellKind::Role::hazard);
}

/// Leaves one source, on the first open cell. The start comes next, and the goal on the last.
void spread_out(Map& map, const BitGrid& obstacles) {
  const auto source = source_of(*map.puzzle);
  if (source) std::ranges::replace(map.kinds, *source, Kind{0});
  std::vector<Cell> open;
  for_each_cell(map.walls, [&](Cell cell) {
    if (!obstacles[cell] && !map.walls[cell] && map.kind_at(cell) == 0) open.push_back(cell);
  });
  if (open.empty()) return;
  if (source) put_kind(map, open[0], *source);
  if (open.size() >= 3 && !judge_of(map).has_fixed_ends() && !has_slopes(*map.puzzle)) {
    if (map.start != nowhere) map.start = open[source ? 1 : 0];
    if (map.goal != nowhere) map.goal = open.back();
  }
  settle_ends(map);
}

Map patterned(const Judge& judge, Pattern pattern, Extent wanted, Random& random) {
  const Extent extent = legal_extent(judge, wanted);
  BitGrid obstacles(extent.rows * extent.floors, extent.cols);
  for_each_cell(obstacles, [&](Cell cell) {
    obstacles.set(cell,
                  pattern({cell.row % extent.rows, cell.col}, cell.row / extent.rows, extent));
  });
  Map map = map_on(judge, obstacles, extent.floors, random);
  populate(map, random);
  // What was put there by chance must not shut the way.
  if (judge.exits_at_edge() && judge.wall != 0 && !judge.promises.walled) {
    for_each_cell(obstacles, [&](Cell cell) {
      obstacles[cell] ? put_wall(map, cell) : map.walls.set(cell, false);
    });
    settle_ends(map);
  }
  spread_out(map, obstacles);
  return map;
}

/// Every cell of the upper half that is blank becomes a source.
Map crowded(Map map) {
  const auto source = source_of(*map.puzzle);
  for (int index = 0; source && index < map.walls.area() / 2; ++index)
    if (is_blank(map, map.cell_at(index))) put_kind(map, map.cell_at(index), *source);
  settle_ends(map);
  return map;
}

/// With the start in the middle, as far from the edge as it can be.
Map centred(Map map) {
  if (judge_of(map).exits_at_edge() && !judge_of(map).has_fixed_ends())
    map.start = {map.rows_per_floor() * 2 / 3, map.walls.cols() / 2};
  settle_ends(map);
  return map;
}

void wall_off_unreached(Map& map) {
  if (judge_of(map).objective != Objective::farthest_cell || judge_of(map).wall == 0) return;
  const std::vector<Cost> costs = costs_of_cells(map);
  for_each_cell(map.walls, [&](Cell cell) {
    if (costs[map.index_of(cell)] == unreached) put_wall(map, cell);
  });
}

Map noisy(const Judge& judge, Extent wanted, int percent, Random& random) {
  const auto [rows, cols, floors] = legal_extent(judge, wanted);
  return chance_map(judge, random, rows * floors, cols, percent, floors);
}

struct Unlimited : WrappedRules {
  using WrappedRules::WrappedRules;
  Cost combine(Cost cost, Move move) const override { return cost + move.cost; }
};

Cost cost_without_limit(const Map& map) {
  const auto rules = rules_for(map);
  return best_path(Unlimited(rules.get())).value_or(Path{-1}).cost;
}

/// Changes a cell at a time, and keeps each change that brings the cost no further from `wanted`.
Map climbed_to(const Judge& judge, Cost wanted, Random& random) {
  constexpr int side = 8;
  Map map = noisy(judge, {side, side}, 25, random);
  Cost cost = cost_without_limit(map);
  for (int tries = 0; tries < 3000 && cost != wanted && judge.wall != 0; ++tries) {
    Map next = cost < 0 ? noisy(judge, {side, side}, 25, random) : map;
    const Cell cell = next.cell_at(random.below(next.walls.area()));
    next.walls[cell] ? clear_cell(next, cell) : put_wall(next, cell);
    if (!is_valid(next) || !fits_judge(next)) continue;
    const Cost reached = cost_without_limit(next);
    if (reached < cost || reached > wanted) continue;
    cost = reached;
    map = std::move(next);
  }
  return map;
}

BitGrid shape_on_floors(const Recipe& recipe, bool is_inverted, Random& random) {
  BitGrid obstacles(recipe.rows * recipe.floors, recipe.cols);
  for (int floor = 0; floor < recipe.floors; ++floor) {
    const BitGrid walls =
        draw_walls(recipe.shape, recipe.rows, recipe.cols, random, /*roof=*/false);
    for_each_cell(walls, [&](Cell cell) {
      obstacles.set({floor * recipe.rows + cell.row, cell.col}, walls[cell] != is_inverted);
    });
  }
  return obstacles;
}

}  // namespace

Generated generate_layout(const Judge& judge, const Recipe& recipe) {
  constexpr int most_tries = 60;
  const int cells = recipe.rows * recipe.cols * recipe.floors;
  const int drawings = std::clamp(300'000 / cells, 1, judge.asks_route() ? most_tries : 4);
  Random random(recipe.seed);
  std::optional<Map> best;
  Cost best_cost = -1;
  for (int tries = 0; tries < (best_cost < 0 ? std::max(drawings, 12) : drawings); ++tries) {
    // What is a wall to a route is land to an island.
    const bool is_inverted = judge.objective == Objective::regions;
    Map map = is_line(*judge.puzzle) ? chance_line(judge, random, cells)
                                     : map_on(judge, shape_on_floors(recipe, is_inverted, random),
                                              recipe.floors, random);
    if (!is_line(*judge.puzzle)) populate(map, random);
    if (!check_state_count(map) || (starts_of(map).empty() && !is_inverted)) continue;
    wall_off_unreached(map);
    const Cost cost = keeps_promises(map) ? least_cost(map).value_or(-1) : -1;
    if (best && cost <= best_cost) continue;
    best_cost = cost;
    best = std::move(map);
  }
  if (best && (best_cost >= 0 || !keeps_promises(*best)) && least_cost(*best))
    return {std::move(*best), true};
  Map bare = blank_map(judge, recipe.rows * recipe.floors, recipe.cols);
  bare.floors = is_line(*judge.puzzle) ? 1 : recipe.floors;
  if (const auto start = kind_with(*judge.puzzle, CellKind::Role::start))
    put_kind(bare, {}, *start);
  const bool solvable = least_cost(bare).has_value();
  return {std::move(bare), solvable};
}

Map random_layout(const Judge& judge, Random& random, int index) {
  int frame = judge.promises.walled || judge.exits_at_edge() ? 2 : 0;
  // A long climb needs room to wind.
  const RuleTable& table = *judge.puzzle->table;
  if (has_slopes(*judge.puzzle) && table.goal_height > table.start_height && random.percent(80))
    frame += static_cast<int>(std::sqrt(table.goal_height - table.start_height));
  const int longest =
      index % 16 == 15 ? std::min(4 + index / 8, 100) : std::min(4 + index / 30, 12);
  Extent extent{random.between(1, longest) + frame, random.between(1, longest) + frame,
                random.between(1, 4)};
  if (judge.square) extent.cols = extent.rows;
  if (!judge.square && !judge.promises.walled && random.percent(10))
    (random.percent(50) ? extent.rows : extent.cols) = random.between(1, 2);
  if (!is_valid_size(*judge.puzzle, extent.rows, extent.cols)) extent.cols = 2;
  const int densest = judge.objective == Objective::regions ? 85 : 45;
  // Most chance maps are won or lost at once, so it keeps the costliest of a few.
  const int wanted = judge.objective == Objective::regions ? 1 : random.between(1, 8);
  Map best;
  Cost best_cost = -3;
  for (int tries = 0; tries < wanted || (best_cost < -1 && tries < 60); ++tries) {
    const int more = std::max(0, tries - wanted) / 10;
    Map map = noisy(judge, {extent.rows + more, extent.cols + more, extent.floors},
                    random.between(0, densest), random);
    const Cost cost = is_judge_input(map) ? least_cost(map).value_or(-1) : -2;
    if (cost <= best_cost) continue;
    best_cost = cost;
    best = std::move(map);
  }
  return best;
}

Map calibration_layout(const Judge& judge, Random& random) {
  // A program's search of a line spreads past the board, and doubles with each move.
  const bool is_on_line = is_line(*judge.puzzle);
  const Cost most_wanted = is_on_line || judge.objective == Objective::regions ? 4 : 12;
  const Extent extent = judge.puzzle->has_floors ? Extent{4, 5, 3} : Extent{6, 8};
  Map best;
  Cost best_score = -3;
  for (int tries = 0; tries < 40; ++tries) {
    Map map = is_on_line ? chance_line(judge, random, 20)
                         : noisy(judge, extent, random.between(15, 40), random);
    const Cost cost = is_judge_input(map) ? least_cost(map).value_or(-1) : -2;
    const Cost score = cost > most_wanted && is_on_line ? 0 : std::min(cost, most_wanted);
    if (score <= best_score) continue;
    best_score = score;
    best = std::move(map);
  }
  return best;
}

std::vector<Trial> small_layouts(const Judge& judge) {
  if (is_line(*judge.puzzle)) return small_lines(judge);
  std::vector<Trial> trials;
  Random random(1);
  for (const Extent extent :
       {Extent{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 1, 2}, {3, 3}, {3, 5}, {4, 3, 3}, {5, 5}}) {
    const Extent legal = legal_extent(judge, extent);
    if (!is_valid_size(*judge.puzzle, legal.rows, legal.cols)) continue;
    Map blank = blank_map(judge, legal.rows * legal.floors, legal.cols);
    blank.floors = legal.floors;
    trials.push_back({"least_blank", centred(blank)});
    trials.push_back({"least_open", centred(patterned(judge, empty, extent, random))});
    trials.push_back({"least_solid", patterned(judge, full, extent, random)});
    trials.push_back({"chequered", patterned(judge, chequered, extent, random)});
    if (const auto source = source_of(*judge.puzzle)) std::ranges::fill(blank.kinds, *source);
    for (const Cell end : marked_ends(blank)) clear_cell(blank, end);
    trials.push_back({"all_sources", blank});
  }
  trials.push_back({"long_way", patterned(judge, judge.exits_at_edge() ? snaking_out : snaking,
                                          {7, 8, 3}, random)});
  const Cost limit = judge.puzzle->table->most_cost;
  for (int round = 0; round < 3 && limit < 30; ++round) {
    trials.push_back({"just_within_limit", climbed_to(judge, limit, random)});
    trials.push_back({"just_past_limit", climbed_to(judge, limit + 1, random)});
  }
  return trials;
}

std::vector<Trial> large_layouts(const Judge& judge) {
  if (is_line(*judge.puzzle)) return large_lines(judge);
  const int longest = judge.judge_side;
  const int side = judge.most_cells > 0
                       ? std::min(longest, static_cast<int>(std::sqrt(judge.most_cells)))
                       : longest;
  const Extent whole{side, side, side};
  const bool counts_regions = judge.objective == Objective::regions;
  Random random(2);
  std::vector<Trial> trials{
      {"longest_way",
       patterned(judge, judge.exits_at_edge() ? snaking_out : snaking, whole, random)},
      {"open", centred(patterned(judge, empty, whole, random))},
      {"scattered", noisy(judge, whole, counts_regions ? 60 : 15, random)},
  };
  if (counts_regions)
    trials.push_back({"most_regions", patterned(judge, chequered, whole, random)});
  if (source_of(*judge.puzzle)) trials.push_back({"most_sources", crowded(trials[1].map)});
  // There must be a rectangle.
  if (judge.notation == Notation::rectangles && judge.ends_are_kinds)
    put_wall(trials[1].map, {1, 1});
  if (judge.square) return trials;
  trials.push_back({"one_row", patterned(judge, empty, {1, longest}, random)});
  trials.push_back({"one_column", patterned(judge, empty, {longest, 1}, random)});
  trials.push_back({"widest", noisy(judge, {4, longest, 2}, 10, random)});
  trials.push_back({"tallest", noisy(judge, {longest, 4, 2}, 10, random)});
  return trials;
}

}  // namespace flipbeam
