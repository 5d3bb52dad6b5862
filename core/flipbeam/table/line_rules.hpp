// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

/// The rules of a number line. A state is a number, less the line's first.
class LineRules : public GridRules {
 public:
  explicit LineRules(const Map& map);

  std::vector<State> starts() const override { return {state_at(map().start, 0)}; }
  Move try_move(State state, int number) const override;
  void draw_move(State state, int number, Route& route) const override;

 private:
  const NumberLine& line_;
  int last_;
};

}  // namespace flipbeam
