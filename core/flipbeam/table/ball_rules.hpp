// Internal: it may change in any release.
#pragma once

#include "flipbeam/table/table_rules.hpp"

namespace flipbeam {

/// The four slides, made by two balls at once. The goal is a hole that takes whichever rolls over
/// it, and only the start's ball may drop. A state's layer is the other ball's cell.
class BallRules : public TableRules {
 public:
  explicit BallRules(const Map& map);

  std::vector<State> starts() const override;
  Move try_move(State state, int number) const override;

 private:
  /// Where a ball would stop if it were alone.
  Cell rolled(Cell from, Direction direction) const;

  Cell ball_ = nowhere;
};

}  // namespace flipbeam
