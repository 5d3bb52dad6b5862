#include "flipbeam/lab/sizes.hpp"

#include <algorithm>

#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {

Cell judge_size(const Judge& judge, int rows, int cols) {
  if (judge.square) rows = cols = std::max(rows, cols);
  rows = std::clamp(rows, judge.least_side, judge.judge_side);
  if (judge.most_cells > 0) rows = std::min(rows, judge.most_cells / judge.least_side);
  const int widest = judge.most_cells > 0 ? judge.most_cells / rows : judge.judge_side;
  return {rows, std::clamp(cols, judge.least_side, std::min(widest, judge.judge_side))};
}

Map with_budget(Map map, int budget) {
  const Judge& judge = judge_of(map);
  if (has_budget(judge))
    map.parameters[0] =
        std::clamp(budget, judge.parameters[0].least, judge.most_for(0, map.walls.area()));
  return map;
}

int budget_needed(Map map) {
  const std::optional<Cost> cost = least_cost(map);
  int too_little = -1;
  int enough = map.parameters[0];
  while (enough - too_little > 1) {
    map.parameters[0] = (too_little + enough) / 2;
    (least_cost(map) == cost ? enough : too_little) = map.parameters[0];
  }
  return enough;
}

}  // namespace flipbeam
