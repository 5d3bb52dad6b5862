#include "flipbeam/mistakes/idea_parts.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/mistakes/faulty_rules.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/search/frontiers.hpp"
#include "flipbeam/table/deadlines.hpp"
#include "flipbeam/table/line_rules.hpp"
#include "flipbeam/table/table_rules.hpp"

namespace flipbeam::wrong {
namespace {

enum IdeaFault : std::uint16_t {
  ties_with_hazard = 1 << 0,
  first_hazard_only = 1 << 1,
  unreached_is_closed = 1 << 2,
  sums_steps = 1 << 3,
  misses_diagonals = 1 << 4,
  right_and_down_only = 1 << 5,
  always_rains = 1 << 6,
  stops_at_larger_end = 1 << 7,
  skips_first_number = 1 << 8,
};

Map with_first_hazard(Map map) {
  const Kind hazard = kind_with(*map.puzzle, CellKind::Role::hazard).value_or(0);
  const auto first = std::ranges::find(map.kinds, hazard);
  if (first != map.kinds.end()) std::replace(first + 1, map.kinds.end(), hazard, Kind{0});
  return map;
}

class FaultyIdeas : public Faulty<TableRules> {
 public:
  FaultyIdeas(const Map& map, Faults faults)
      : Faulty(map, faults),
        closing_(deadlines_of(has(first_hazard_only) ? with_first_hazard(map) : map)) {
    for (int index = 0; Cost& time : closing_) {
      const bool is_shelter = map.cell_at(index++) == map.goal;
      if (has(ties_with_hazard) && time != unreached) ++time;
      if (has(unreached_is_closed) && time == unreached && !is_shelter) time = 0;
    }
    // On any other map, some level of water leaves at least the one region that no water does.
    if (has(always_rains) && std::ranges::min(map.numbers) == std::ranges::max(map.numbers))
      std::ranges::fill(closing_, 0);
  }

  Move try_move(State state, int number) const override {
    const Cell by = offset_of(number);
    if ((has(misses_diagonals) && by.row != 0 && by.col != 0) ||
        (has(right_and_down_only) && std::min(by.row, by.col) < 0))
      return Move::refused(Refusal::forbidden);
    return TableRules::try_move(state, number);
  }

  Cost combine(Cost cost, Move move) const override {
    return has(sums_steps) ? cost + move.cost : TableRules::combine(cost, move);
  }

  std::span<const Cost> deadlines() const override { return closing_; }

 private:
  std::vector<Cost> closing_;
};

struct FaultyLine : Faulty<LineRules> {
  using Faulty::Faulty;

  Move try_move(State state, int number) const override {
    const Move move = LineRules::try_move(state, number);
    const bool is_past = move.to > state_at(std::max(map().start, map().goal), 0);
    if ((has(stops_at_larger_end) && is_past) || (has(skips_first_number) && move.to == 0))
      return Move::refused(Refusal::outside);
    return move;
  }
};

/// A queue that holds each start back until the search from the one before has run out.
class StartsInTurn {
 public:
  void push(Entry entry, bool /*free*/) { (has_begun_ ? reached_ : starts_).push(entry, false); }
  Entry pop() {
    has_begun_ = true;
    return reached_.size() > 0 ? reached_.pop() : starts_.pop();
  }
  std::size_t size() const { return reached_.size() + starts_.size(); }
  Entry operator[](std::size_t index) const {
    return index < reached_.size() ? reached_[index] : starts_[index - reached_.size()];
  }
  static constexpr bool pops_cheapest() { return true; }

 private:
  DequeFrontier starts_;
  DequeFrontier reached_;
  bool has_begun_ = false;
};

AnyFrontier starts_in_turn(const GridRules& /*rules*/) {
  return AnyFrontier::holding(StartsInTurn{});
}

State slot_without_count(const GridRules& rules, State state) {
  const int layer = rules.layers().with(rules.layer_of(state), component::straight, 0);
  return rules.state_at(rules.cell_of(state), layer);
}

Cost one_more(std::optional<Cost> cost) { return cost ? *cost + 1 : -1; }

}  // namespace

std::vector<Mistake> mistakes_in_ideas(const Judge& judge) {
  const Puzzle& puzzle = *judge.puzzle;
  const MakeRules rules = is_line(puzzle) ? make_faulty<FaultyLine> : make_faulty<FaultyIdeas>;
  std::vector<Mistake> all;
  const auto add = [&](std::string_view name, Faults faults) {
    all.push_back({name, "", {faulty(rules, faults)}});
  };
  if (judge.objective == Objective::regions) {
    if (puzzle.numbers) add("always_rains", always_rains);
    add("misses_diagonals", misses_diagonals);
    add("joins_right_and_down", right_and_down_only);
  }
  if (kind_with(puzzle, CellKind::Role::start)) {
    if (simplest_algorithm(puzzle.move_costs) == Algorithm::bfs)
      all.push_back({"starts_in_turn", "", {{.frontier = starts_in_turn}}, /*order_matters=*/true});
    all.push_back({"counts_from_one", "", {{.misprint = one_more}}});
  }
  if (kind_with(puzzle, CellKind::Role::hazard)) {
    add("ties_with_hazard", ties_with_hazard);
    add("first_hazard_only", first_hazard_only);
    add("unreached_is_closed", unreached_is_closed);
  }
  if (puzzle.table->counts_dearest_move) add("sums_steps", sums_steps);
  if (is_line(puzzle)) {
    add("stops_at_larger_end", stops_at_larger_end);
    add("skips_first_number", skips_first_number);
  }
  if (puzzle.table->most_straight > 0)
    all.push_back({"forgets_count", "", {{.slot = slot_without_count}}, /*order_matters=*/true});
  return all;
}

}  // namespace flipbeam::wrong
