#include "flipbeam/model/puzzle.hpp"

#include <algorithm>

namespace flipbeam {

std::optional<Kind> kind_with(const Puzzle& puzzle, CellKind::Role role) {
  const auto found = std::ranges::find(puzzle.kinds, role, &CellKind::role);
  if (found == puzzle.kinds.end()) return std::nullopt;
  return static_cast<Kind>(found - puzzle.kinds.begin());
}

std::optional<int> CellKind::most_on_a_map() const {
  if (role == Role::ball) return 1;
  if (role == Role::pad) return 2;
  return std::nullopt;
}

bool has_slopes(const Puzzle& puzzle) {
  return puzzle.table != nullptr && !puzzle.numbers && puzzle.table->limits_climbs();
}

bool is_plain_route(const Judge& judge) {
  const Puzzle& puzzle = *judge.puzzle;
  return judge.marks_goal() && !judge.ends_may_be_walls && judge.promises == Promises{} &&
         !gives_only_numbers(judge) && !puzzle.has_floors &&
         puzzle.move_costs.route == RouteCost::sum && !kind_with(puzzle, CellKind::Role::ball) &&
         !kind_with(puzzle, CellKind::Role::pad) && !has_slopes(puzzle);
}

}  // namespace flipbeam
