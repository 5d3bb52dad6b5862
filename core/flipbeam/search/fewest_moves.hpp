#pragma once

#include <cstddef>
#include <vector>

#include "flipbeam/search/rules.hpp"

namespace flipbeam {

/// The same puzzle, ranked by cost and then by number of moves, both packed into one cost.
/// Needs the heap, and at most max_states states so that neither part overflows.
template <Rules R>
class FewestMoves {
 public:
  static constexpr Cost max_states = 1 << 15;

  explicit FewestMoves(const R& rules) : rules_(&rules) {}

  std::size_t state_count() const { return rules_->state_count(); }
  int move_count() const { return rules_->move_count(); }
  std::vector<State> starts() const { return rules_->starts(); }
  bool is_goal(State state) const { return rules_->is_goal(state); }

  Move try_move(State state, int number) const {
    Move move = rules_->try_move(state, number);
    move.cost = move.cost * max_states + 1;
    return move;
  }

  static constexpr Cost original_cost(Cost packed) { return packed / max_states; }

 private:
  const R* rules_;
};

}  // namespace flipbeam
