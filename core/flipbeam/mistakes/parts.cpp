#include "flipbeam/mistakes/parts.hpp"

#include "flipbeam/model/random_map.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace flipbeam::wrong {
namespace {

struct TrustedStack : StackFrontier {
  static constexpr bool pops_cheapest() { return true; }
};

class MaxHeap {
 public:
  void push(Entry entry, bool free) { heap_.push(negated(entry), free); }
  Entry pop() { return negated(heap_.pop()); }
  std::size_t size() const { return heap_.size(); }
  Entry operator[](std::size_t index) const { return negated(heap_[index]); }
  static constexpr bool pops_cheapest() { return true; }

 private:
  static Entry negated(Entry entry) { return {entry.state, -entry.cost}; }
  HeapFrontier heap_;
};

class MaxHeapOfTuples {
 public:
  explicit MaxHeapOfTuples(const GridRules& rules) : rules_(&rules) {}

  void push(Entry entry, bool /*free*/) {
    tuples_.emplace_back(entry.cost, rules_->shown(entry.state), entry.state);
    std::ranges::push_heap(tuples_);
  }

  Entry pop() {
    const Entry top = (*this)[0];
    std::ranges::pop_heap(tuples_);
    tuples_.pop_back();
    return top;
  }

  std::size_t size() const { return tuples_.size(); }
  Entry operator[](std::size_t index) const {
    return {std::get<2>(tuples_[index]), std::get<0>(tuples_[index])};
  }
  static constexpr bool pops_cheapest() { return true; }

 private:
  const GridRules* rules_;
  std::vector<std::tuple<Cost, State, State>> tuples_;
};

/// The same cells, read as if the header's numbers were the other way round.
Map swapped_header(const Map& map) {
  const int rows = map.walls.cols();
  const int cols = map.walls.rows();
  return rearranged(map, rows, cols, [&](Cell cell) {
    const int index = cell.row * map.walls.cols() + cell.col;
    return Cell{index / cols, index % cols};
  });
}

/// No offer beats a cost of -1, and an entry that is waiting becomes stale.
void close_cell(const GridRules& rules, const Event& event, Marks& marks, bool waiting_too) {
  if (event.outcome != Outcome::expanded) return;
  const State first = slot_per_cell(rules, event.from.state);
  const std::size_t copy_size = rules.map().walls.area() * rules.layer_count();
  for (std::size_t copy = 0; copy < marks.costs.size(); copy += copy_size)
    for (Cost& cost : marks.costs.subspan(copy + first, rules.layer_count()))
      if (waiting_too || cost == unreached) cost = -1;
}

}  // namespace

void mark_cell_and_skip(const GridRules& rules, const Event& event, Marks& marks) {
  close_cell(rules, event, marks, /*waiting_too=*/true);
}

void mark_cell(const GridRules& rules, const Event& event, Marks& marks) {
  close_cell(rules, event, marks, /*waiting_too=*/false);
}

State slot_per_cell(const GridRules& rules, State state) {
  return rules.state_at(rules.cell_of(rules.shown(state)), 0);
}

bool if_no_worse(Cost offered, Cost known) { return offered <= known; }

AnyFrontier trusted_stack(const GridRules& /*rules*/) {
  return AnyFrontier::holding(TrustedStack{});
}
AnyFrontier max_heap(const GridRules& /*rules*/) { return AnyFrontier::holding(MaxHeap{}); }
AnyFrontier max_heap_of_tuples(const GridRules& rules) {
  return AnyFrontier::holding(MaxHeapOfTuples(rules));
}

Mistake plain_bfs(std::string_view counterexample) {
  return {"plain_bfs", counterexample, {{.algorithm = Algorithm::bfs}}, /*order_matters=*/true};
}

Mistake visited_by_cell(std::string_view counterexample) {
  return {"visited_by_cell", counterexample, {{.slot = slot_per_cell}}, /*order_matters=*/true};
}

Mistake reversed_heap(std::string_view counterexample) {
  constexpr auto heap = Algorithm::heap;
  return {.name = "max_heap",
          .counterexample = counterexample,
          .variants = {{heap, max_heap}, {heap, max_heap_of_tuples}},
          .order_matters = true,
          .right = {heap}};
}

Mistake header_swapped(std::string_view counterexample) {
  return {.name = "header_swapped",
          .counterexample = counterexample,
          .variants = {{.misread = swapped_header}},
          .applies_to = [](const Judge& judge) {
            return judge.gives_size() && !judge.square && !gives_only_numbers(judge) &&
                   !judge.puzzle->has_floors;
          }};
}

Mistake counts_steps(std::string_view counterexample) {
  return {.name = "counts_steps",
          .counterexample = counterexample,
          .variants = {{.misprint = [](std::optional<Cost> cost) { return cost.value_or(-1); }}},
          .applies_to = [](const Judge& judge) {
            return judge.adds > 0 && judge.exit != Exit::off_edge;
          }};
}

Map few_walls(const Judge& judge) {
  using Role = CellKind::Role;
  int side = judge.judge_side;
  if (judge.most_cells > 0) side = std::min(side, static_cast<int>(std::sqrt(judge.most_cells)));
  Random random(2);
  Map map = chance_map(judge, random, side, side, judge.wall == 0 ? 50 : 4);
  // A floor and a ceiling would shut the corners in.
  for (int col = 0; col < side; ++col)
    for (const int row : {0, side - 1}) map.walls.set({row, col}, false);

  // One of each key lies near the start, so that every set of them is carried across the map.
  const auto kinds = judge.puzzle->kinds;
  for (Kind& kind : map.kinds)
    if (kinds[kind].role != Role::ground) kind = 0;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const Cell cell{1 + kinds[kind].number % 2 * 2, 1 + kinds[kind].number / 2 * 2};
    if (kinds[kind].role == Role::key && map.walls.contains(cell)) put_kind(map, cell, kind);
  }
  // With a budget that is as good as endless, a program need not search.
  if (!judge.parameters.empty())
    map.parameters[0] = std::clamp(side / 2, judge.parameters[0].least, judge.parameters[0].most);
  map.start = {};
  map.goal = {side - 1, side - 1};
  settle_ends(map);
  return map;
}

Mistake re_relaxing(Algorithm algorithm, std::string_view counterexample,
                    Map (*worst_case)(const Judge&)) {
  return {.name = algorithm == Algorithm::queue ? "slow_queue" : "slow_stack",
          .counterexample = counterexample,
          .variants = {{.algorithm = algorithm}},
          .worst_case = worst_case};
}

}  // namespace flipbeam::wrong
