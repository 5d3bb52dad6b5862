// Internal: it may change in any release.
#pragma once

#include "flipbeam/model/grid_rules.hpp"

namespace flipbeam {

/// Passes everything on to other rules, which must outlive it. Override what is to differ.
class WrappedRules : public GridRules {
 public:
  explicit WrappedRules(const GridRules* inner) : GridRules(inner->map()), inner_(inner) {}

  std::size_t state_count() const override { return inner_->state_count(); }
  bool is_goal(State state) const override { return inner_->is_goal(state); }
  std::vector<State> starts() const override { return inner_->starts(); }
  Cost start_cost() const override { return inner_->start_cost(); }
  Cost combine(Cost cost, Move move) const override { return inner_->combine(cost, move); }
  std::span<const Cost> deadlines() const override { return inner_->deadlines(); }
  void draw_start(Cell start, Route& route) const override { inner_->draw_start(start, route); }
  Move try_move(State state, int number) const override { return inner_->try_move(state, number); }
  void draw_move(State state, int number, Route& route) const override {
    inner_->draw_move(state, number, route);
  }

 private:
  const GridRules* inner_;
};

/// With no goal, a search goes on until it has priced every state.
struct Endless : WrappedRules {
  using WrappedRules::WrappedRules;
  bool is_goal(State /*state*/) const override { return false; }
};

}  // namespace flipbeam
