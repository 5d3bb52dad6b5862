#include "flipbeam/model/objective.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

std::vector<Cost> least_by_cell(const GridRules& rules, std::span<const Cost> of_state) {
  std::vector<Cost> of_cell(rules.map().walls.area(), unreached);
  for (State state = 0; state < of_state.size(); ++state) {
    Cost& least = of_cell[rules.shown(state) / rules.layer_count()];
    least = std::min(least, of_state[state]);
  }
  return of_cell;
}

std::vector<int> region_sizes(std::span<const Cost> of_cell) {
  std::vector<int> sizes;
  for (const Cost region : of_cell) {
    if (region == unreached) continue;
    if (std::cmp_greater(region, sizes.size())) sizes.resize(region);
    ++sizes[region - 1];
  }
  return sizes;
}

std::optional<Cost> figure_of(const Map& map, std::span<const Cost> of_cell) {
  const Judge& judge = judge_of(map);
  Cost greatest = 0;
  if (judge.answer.has("{largest}") && judge.answer.is_number()) {
    for (const int size : region_sizes(of_cell)) greatest = std::max(greatest, size);
    return greatest;
  }
  for (int index = 0; const Cost cost : of_cell) {
    if (cost != unreached)
      greatest = std::max(greatest, cost);
    else if (judge.objective == Objective::farthest_cell && !map.walls[map.cell_at(index)])
      return std::nullopt;
    ++index;
  }
  return greatest;
}

std::vector<int> rising_order(std::span<const int> values) {
  std::vector<int> order(values.size());
  std::ranges::generate(order, [index = 0]() mutable { return index++; });
  // A heap sort is a tenth of the code of any other.
  const auto key = [&](int index) { return std::pair(values[index], index); };
  std::ranges::make_heap(order, {}, key);
  std::ranges::sort_heap(order, {}, key);
  return order;
}

}  // namespace flipbeam
