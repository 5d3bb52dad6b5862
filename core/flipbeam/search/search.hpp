// Internal: it may change in any release.
#pragma once

#include <cassert>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "flipbeam/search/event.hpp"
#include "flipbeam/search/frontiers.hpp"
#include "flipbeam/search/rules.hpp"

namespace flipbeam {

/// How costs are kept: each state has its own, and only a lower one replaces it.
struct CostPerState {
  static constexpr State slot(State state) { return state; }
  static constexpr bool improves(Cost offered, Cost known) { return offered < known; }
};

/// Plain BFS's visited mark, set on push: a state is never improved.
constexpr bool if_unvisited(Cost /*offered*/, Cost known) { return known == unreached; }

/// The one shortest-path loop, cut into steps so that it can be paused and copied:
///
///     while the frontier is not empty:
///       pop an entry; skip it if stale; stop if it is the goal        (one step)
///       for each move: push its target if this way is cheaper         (one step each)
///
/// Rules with a `next_start` may begin again when the frontier runs dry, at one more than the last
/// cost. The rules must outlive the search.
template <Rules R, Frontier F, class Costs = CostPerState>
class Search {
 public:
  explicit Search(const R& rules, F frontier = {}, Costs costs = {})
      : rules_(&rules),
        frontier_(std::move(frontier)),
        costs_(costs),
        best_(rules.state_count(), unreached) {
    for (const State start : rules.starts()) {
      best_[slot(start)] = rules.start_cost();
      // In at the back, to keep their order.
      frontier_.push({start, rules.start_cost()}, /*free=*/false);
    }
  }

  bool done() const {
    // A frontier that does not pop the cheapest may still find a better way to the goal.
    if (goal_ && frontier_.pops_cheapest()) return true;
    return moves_left_ == 0 && frontier_.size() == 0;
  }

  /// One pop or one tried move.
  template <class Observer = NoObserver>
  void step(Observer&& observe = {}) {
    assert(!done());
    observe(moves_left_ == 0 ? pop() : try_next_move());
    if (moves_left_ == 0 && frontier_.size() == 0) restart();
  }

  template <class Observer = NoObserver>
  void run(Observer&& observe = {}) {
    while (!done()) step(observe);
  }

  /// The cheapest goal popped so far: the answer, once done().
  std::optional<Entry> goal() const { return goal_; }
  Cost best(State state) const { return best_[slot(state)]; }
  State slot(State state) const { return costs_.slot(state); }
  /// By slot. Only a mistake writes to it.
  std::span<Cost> costs() { return best_; }
  std::span<const Cost> costs() const { return best_; }
  const F& frontier() const { return frontier_; }
  /// How many steps come before the next pop.
  int moves_left() const { return moves_left_; }

 private:
  void restart() {
    if constexpr (requires { rules_->next_start(best_, scanned_); }) {
      const std::optional<State> start = rules_->next_start(best_, scanned_);
      if (!start) return;
      scanned_ = *start;
      best_[slot(*start)] = current_.cost + 1;
      frontier_.push({*start, current_.cost + 1}, /*free=*/false);
    }
  }

  Event pop() {
    current_ = frontier_.pop();
    const Cost known = best(current_.state);
    if (current_.cost > known) return {Outcome::stale, current_, known};
    if (rules_->is_goal(current_.state)) {
      if (!goal_ || current_.cost < goal_->cost) goal_ = current_;
      return {Outcome::goal, current_, known};
    }
    moves_left_ = rules_->move_count();
    return {Outcome::expanded, current_, known};
  }

  Event try_next_move() {
    const int number = rules_->move_count() - moves_left_--;
    const Move move = rules_->try_move(current_.state, number);
    if (!move.allowed()) return {Outcome::refused, current_, unreached, number, move};

    const Cost offered = rules_->extend(current_.cost, move);
    if (offered == unreached)
      return {Outcome::refused, current_, unreached, number, Move::refused(Refusal::late)};

    assert(offered >= current_.cost);
    const Cost known = best(move.to);
    if (!costs_.improves(offered, known))
      return {Outcome::no_better, current_, known, number, move, offered};

    best_[slot(move.to)] = offered;
    frontier_.push({move.to, offered}, offered == current_.cost);
    return {Outcome::pushed, current_, known, number, move, offered};
  }

  const R* rules_;
  F frontier_;
  Costs costs_;
  std::vector<Cost> best_;
  Entry current_;
  int moves_left_ = 0;
  State scanned_ = 0;  // no earlier state is left to begin again from
  std::optional<Entry> goal_;
};

}  // namespace flipbeam
