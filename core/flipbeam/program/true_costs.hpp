// Internal: it may change in any release.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/search/move_tree.hpp"

namespace flipbeam {

/// The least cost of every state of a map, and all its best routes: what a program is held to.
class TrueCosts {
 public:
  explicit TrueCosts(Map map);
  TrueCosts(const TrueCosts&) = delete;
  TrueCosts& operator=(const TrueCosts&) = delete;
  ~TrueCosts() = default;

  const GridRules& rules() const { return *rules_; }
  Cost of(State state) const { return costs_[state]; }
  /// `unreached` if there is no route.
  Cost answer() const { return answer_; }

  /// How many moves a best route still needs from the state, or -1 if none passes through it.
  int moves_left(State state) const { return moves_left_[state]; }
  /// The first move of that route. Requires moves_left(state) > 0.
  Edge onward(State state) const { return {state, onward_[state]}; }
  /// A best route from a start to a goal, if there is one. A given state must be on one.
  std::vector<State> states_through(std::optional<State> state) const;

 private:
  void find_best_routes();

  Map map_;
  std::unique_ptr<GridRules> rules_;
  MoveTree tree_;
  std::vector<Cost> costs_;
  std::vector<int> moves_left_;
  std::vector<int> onward_;
  Cost answer_ = unreached;
};

}  // namespace flipbeam
