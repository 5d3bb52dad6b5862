#include "flipbeam/lab/extremes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>

#include "flipbeam/lab/corridors.hpp"
#include "flipbeam/lab/furnish.hpp"
#include "flipbeam/lab/generate.hpp"
#include "flipbeam/lab/sizes.hpp"
#include "flipbeam/mistakes/parts.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

using MakeMap = Map (*)(const Judge&, int rows, int cols);

Map made_near(MakeMap make, const Judge& judge, int rows, int cols, int budget) {
  const Cell size = judge_size(judge, rows, cols);
  return with_budget(make(judge, size.row, size.col), budget);
}

/// Of the shapes that cost most under one rule or another, the one that does under these.
Map dearest_map(const Judge& judge, int rows, int cols, int budget) {
  std::vector<Map> maps;
  for (const MakeMap make : {blank_map, solid_map, staircase_map})
    maps.push_back(made_near(make, judge, rows, cols, budget));
  if (auto chained = with_key_chain(maps.back())) maps.push_back(std::move(*chained));
  if (std::min(maps[0].walls.rows(), maps[0].walls.cols()) >= 4)
    maps.push_back(made_near(winding_map, judge, rows, cols, budget));

  std::vector<Cost> costs(maps.size());
  std::ranges::transform(maps, costs.begin(),
                         [](const Map& map) { return least_cost(map).value_or(-1); });
  return maps[std::ranges::max_element(costs) - costs.begin()];
}

/// The shortest strip on which the answer would change if `budget` were `other`.
std::optional<Map> tight_strip(const Judge& judge, int budget, int other) {
  constexpr int most_states = 10'000;
  // Walls to break, and room for jumps that end in the last row after an odd or an even number.
  constexpr std::array<std::pair<MakeMap, int>, 3> strips{
      {{solid_map, 1}, {blank_map, 2}, {blank_map, 3}}};
  for (int cols = 2; cols <= std::min(4 * budget + 8, judge.judge_side); ++cols) {
    for (const auto& [make, rows] : strips) {
      Map strip = made_near(make, judge, rows, cols, budget);
      Map changed = strip;
      changed.parameters[0] = other;
      if (other < 0 || strip.walls.area() * layer_count(changed) > most_states) return std::nullopt;
      if (strip.parameters[0] == budget && least_cost(strip) != least_cost(changed)) return strip;
    }
  }
  return std::nullopt;
}

/// With every blank cell one on which a route may turn. Nothing if it may turn anywhere.
std::optional<Map> with_room_to_turn(Map map) {
  if (!map.puzzle->table) return std::nullopt;
  const auto kinds = map.puzzle->kinds;
  const auto allows_turns = [&](const CellKind& kind) {
    return std::ranges::any_of(map.puzzle->table->moves, [&](const MoveRule& rule) {
      return rule.turn_on.contains(kind.sign);
    });
  };
  const auto kind = std::ranges::find_if(kinds, allows_turns);
  if (kind == kinds.end()) return std::nullopt;
  for_each_cell(map.walls, [&](Cell cell) {
    if (is_blank(map, cell)) put_kind(map, cell, kind - kinds.begin());
  });
  settle_ends(map);
  return map;
}

}  // namespace

std::vector<Trial> small_extremes(const Judge& judge) {
  std::vector<Trial> trials;
  const int most = has_budget(judge) ? judge.parameters[0].most : 0;
  for (const auto [rows, cols] : {Cell{1, 1}, {1, 2}, {2, 1}, {2, 2}, {1, 3}, {3, 1}, {2, 3}}) {
    const Cell size = judge_size(judge, rows, cols);
    if (!is_valid_size(*judge.puzzle, size.row, size.col)) continue;
    trials.push_back({"least_open", made_near(blank_map, judge, rows, cols, most)});
    trials.push_back({"least_solid", made_near(solid_map, judge, rows, cols, 0)});
  }
  trials.push_back({"walled_off", made_near(solid_map, judge, 5, 5, 0)});
  trials.push_back({"long_way", dearest_map(judge, 7, 8, 0)});
  if (!has_budget(judge)) return trials;

  for (const int budget : {judge.parameters[0].least, most}) {
    if (auto strip = tight_strip(judge, budget, budget - 1))
      trials.push_back({"budget_just_enough", std::move(*strip)});
    if (auto strip = tight_strip(judge, budget, budget + 1))
      trials.push_back({"budget_one_short", std::move(*strip)});
  }
  return trials;
}

std::vector<Trial> large_extremes(const Judge& judge) {
  // Past this, a second map of full size would cost a right program much and catch little.
  constexpr int most_middle_side = 320;
  const int longest = judge.judge_side;
  const int side = judge.most_cells > 0
                       ? std::min(longest, static_cast<int>(std::sqrt(judge.most_cells)))
                       : longest;
  const int tallest = judge.most_cells > 0 ? std::min(longest, judge.most_cells / 4) : longest;
  const int middle_side = std::min(side, most_middle_side);

  std::vector<Trial> trials{
      {"largest_answer", dearest_map(judge, side, side, 0)},
      {"maze", generate(judge, {middle_side, middle_side, Shape::maze, 1}).map},
  };
  if (!judge.square) {
    // These are cheap, so they have a large budget too.
    trials.push_back({"one_row", dearest_map(judge, 1, longest, side / 2)});
    trials.push_back({"one_column", dearest_map(judge, longest, 1, side / 2)});
    trials.push_back({"widest", dearest_map(judge, 4, longest, side / 2)});
    trials.push_back({"tallest", dearest_map(judge, tallest, 4, side / 2)});
  }
  // Rules that are code have worst cases of their own.
  if (judge.puzzle->table) trials.push_back({"most_states", wrong::few_walls(judge)});
  // The number of best routes is vast, which tells on a search that marks the wrong thing.
  if (judge.puzzle->table && judge.wall != 0)
    trials.push_back({"open", made_near(blank_map, judge, middle_side, middle_side, 0)});
  if (auto open = with_room_to_turn(made_near(blank_map, judge, middle_side, middle_side, 0)))
    trials.push_back({"open", std::move(*open)});
  if (has_budget(judge) && judge.parameters[0].most > side / 2) {
    const Map richest = made_near(solid_map, judge, side, side, judge.parameters[0].most);
    const int needed = budget_needed(richest);
    trials.push_back({"largest_budget", richest});
    trials.push_back({"budget_just_enough", with_budget(richest, needed)});
    trials.push_back({"budget_one_short", with_budget(richest, needed - 1)});
  }
  return trials;
}

}  // namespace flipbeam
