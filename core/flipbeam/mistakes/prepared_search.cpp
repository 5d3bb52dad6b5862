#include "flipbeam/mistakes/prepared_search.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "flipbeam/model/estimate.hpp"
#include "flipbeam/model/objective.hpp"
#include "flipbeam/model/wrapped_rules.hpp"
#include "flipbeam/search/estimate_frontier.hpp"

namespace flipbeam {
namespace {

class Reordered : public WrappedRules {
 public:
  Reordered(std::unique_ptr<GridRules> rules, int order)
      : WrappedRules(rules.get()), rules_(std::move(rules)), order_(order) {
    for (int number = 0; number < move_count(); ++number) numbers_.push_back(number);
    for (int turn = 0; turn < order; ++turn) std::ranges::next_permutation(numbers_);
  }

  std::vector<State> starts() const override {
    std::vector<State> states = rules_->starts();
    if (order_ % 2 == 1) std::ranges::reverse(states);
    return states;
  }

  Move try_move(State state, int number) const override {
    return rules_->try_move(state, numbers_[number]);
  }

  void draw_move(State state, int number, Route& route) const override {
    rules_->draw_move(state, numbers_[number], route);
  }

 private:
  std::unique_ptr<GridRules> rules_;
  std::vector<int> numbers_;
  int order_;
};

AnyFrontier frontier_for(const SearchParts& parts, const GridRules& rules) {
  if (parts.frontier) return parts.frontier(rules);
  switch (parts.algorithm.value_or(Algorithm::deque)) {
    case Algorithm::deque:
      return AnyFrontier::holding(DequeFrontier{});
    case Algorithm::heap:
      return AnyFrontier::holding(HeapFrontier{});
    case Algorithm::queue:
      return AnyFrontier::holding(QueueFrontier{});
    case Algorithm::stack:
      return AnyFrontier::holding(StackFrontier{});
    case Algorithm::bfs:
      return AnyFrontier::holding(BfsFrontier{});
    case Algorithm::astar:
      return AnyFrontier::holding(EstimateFrontier(std::make_shared<const Estimate>(rules)));
  }
  std::unreachable();
}

SearchParts with_defaults(SearchParts parts, const Puzzle& puzzle) {
  parts.algorithm = parts.algorithm.value_or(simplest_algorithm(puzzle.move_costs));
  if (!parts.improves)
    parts.improves = parts.algorithm == Algorithm::bfs ? if_unvisited : CostPerState::improves;
  return parts;
}

/// A step in terms that two different searches share.
auto gist_of(const Event& event, const GridRules& rules) {
  return std::tuple(event.outcome, rules.shown(event.from.state), event.from.cost,
                    rules.shown(event.move.to), event.move.cost);
}

}  // namespace

AssembledSearch::AssembledSearch(const GridRules& rules, const SearchParts& parts)
    : costs_{&rules, &parts}, search_(rules, frontier_for(parts, rules), costs_) {}

Event AssembledSearch::step() {
  Event event;
  search_.step([&](const Event& made) { event = made; });
  if (costs_.parts->returns_on_push && event.outcome == Outcome::pushed &&
      costs_.rules->is_goal(event.move.to))
    returned_ = event.offer();
  if (costs_.parts->after_step) {
    Marks marks{search_.costs(), memory_};
    costs_.parts->after_step(*costs_.rules, event, marks);
    memory_ = marks.memory;
  }
  return event;
}

PreparedSearch::PreparedSearch(const Map& map, const SearchParts& parts, int order)
    : parts_(with_defaults(parts, *map.puzzle)),
      map_(parts.misread ? parts.misread(map) : map),
      rules_(parts.rules ? parts.rules(map_, parts.faults) : rules_for(map_)) {
  if (order != 0) rules_ = std::make_unique<Reordered>(std::move(rules_), order);
}

std::optional<Cost> PreparedSearch::found_by(const AssembledSearch& search) const {
  if (!judge_of(map_).asks_route()) return figure_of(map_, least_by_cell(*rules_, search.costs()));
  return search.goal().transform([](Entry entry) { return entry.cost; });
}

Cost PreparedSearch::printed(std::optional<Cost> found) const {
  return parts_.misprint ? parts_.misprint(found) : judge_of(map_).number_for(found);
}

std::optional<Cost> printed_by(const PreparedSearch& prepared, int budget) {
  constexpr std::size_t most_waiting = 8'000'000;
  if (prepared.rules().state_count() > max_states) return std::nullopt;
  AssembledSearch search = prepared.start();
  for (; budget > 0 && !search.done() && search.frontier().size() < most_waiting; --budget)
    search.step();
  if (!search.done()) return std::nullopt;
  return prepared.printed(prepared.found_by(search));
}

int first_parting(const PreparedSearch& one, const PreparedSearch& other) {
  if (one.rules().map() != other.rules().map() || one.rules().starts() != other.rules().starts() ||
      one.rules().start_cost() != other.rules().start_cost())
    return -1;
  AssembledSearch first = one.start();
  AssembledSearch second = other.start();
  int step = 0;
  for (; !first.done() && !second.done(); ++step) {
    const Event event = first.step();
    const bool agree = gist_of(event, one.rules()) == gist_of(second.step(), other.rules());
    if (!agree || (event.outcome == Outcome::pushed && first.done() != second.done())) break;
  }
  return step;
}

}  // namespace flipbeam
