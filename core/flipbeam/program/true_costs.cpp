#include "flipbeam/program/true_costs.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/mistakes/prepared_search.hpp"
#include "flipbeam/model/wrapped_rules.hpp"

namespace flipbeam {

TrueCosts::TrueCosts(Map map)
    : map_(std::move(map)),
      rules_(rules_for(map_)),
      tree_(*rules_),
      moves_left_(rules_->state_count(), -1),
      onward_(rules_->state_count()) {
  const Endless endless(rules_.get());
  const SearchParts parts{.algorithm = Algorithm::heap, .improves = CostPerState::improves};
  AssembledSearch search(endless, parts);
  while (!search.done()) tree_(search.step());
  for (State state = 0; state < rules_->state_count(); ++state) {
    costs_.push_back(search.best(state));
    if (rules_->is_goal(state)) answer_ = std::min(answer_, costs_.back());
  }
  if (answer_ != unreached) find_best_routes();
}

/// Breadth first from the best goals, backwards along the moves that waste nothing.
void TrueCosts::find_best_routes() {
  std::vector<std::vector<Edge>> into(costs_.size());
  std::vector<State> queue;
  for (State state = 0; state < costs_.size(); ++state) {
    if (costs_[state] > answer_) continue;
    if (rules_->is_goal(state)) {
      moves_left_[state] = 0;
      queue.push_back(state);
    }
    for (int number = 0; number < rules_->move_count(); ++number) {
      const Move move = rules_->try_move(state, number);
      if (move.allowed() && rules_->extend(costs_[state], move) == costs_[move.to])
        into[move.to].push_back({state, number});
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const auto [from, number] : into[queue[next]]) {
      if (moves_left_[from] >= 0) continue;
      moves_left_[from] = moves_left_[queue[next]] + 1;
      onward_[from] = number;
      queue.push_back(from);
    }
  }
}

std::vector<State> TrueCosts::states_through(std::optional<State> state) const {
  for (const State start : rules_->starts())
    if (!state && moves_left(start) >= 0) state = start;
  if (!state || moves_left(*state) < 0) return {};
  std::vector<State> states;
  for (const Edge edge : tree_.path_to(*state)) states.push_back(edge.from);
  for (states.push_back(*state); moves_left(states.back()) > 0;)
    states.push_back(rules_->try_move(states.back(), onward_[states.back()]).to);
  return states;
}

}  // namespace flipbeam
