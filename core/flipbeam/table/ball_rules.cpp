#include "flipbeam/table/ball_rules.hpp"

namespace flipbeam {

BallRules::BallRules(const Map& map) : TableRules(map) {
  for_each_cell(map.walls, [&](Cell cell) {
    if (kind_of(cell).role == CellKind::Role::ball) ball_ = cell;
  });
}

std::vector<State> BallRules::starts() const {
  return {state_at(map().start, ball_ == nowhere ? 0 : static_cast<int>(map().index_of(ball_)))};
}

Cell BallRules::rolled(Cell from, Direction direction) const {
  while (from != map().goal && obstacle_at(neighbour(from, direction)) == Refusal::none)
    from = neighbour(from, direction);
  return from;
}

Move BallRules::try_move(State state, int number) const {
  const Direction direction = directions[number];
  const Cell own_from = cell_of(state);
  Cell own = rolled(own_from, direction);
  int layer = 0;
  if (ball_ != nowhere) {
    const Cell other_from = map().cell_at(layer_of(state));
    // No search gets to such a state, but the estimate looks at them all.
    if (other_from == own_from) return Move::refused(Refusal::blocked);
    Cell other = rolled(other_from, direction);
    if (other == map().goal) return Move::refused(Refusal::sinks);
    const bool goes_back = direction == Direction::left || direction == Direction::up;
    Cell& behind = (own_from > other_from) == goes_back ? own : other;
    if (own == other) behind = neighbour(behind, opposite(direction));
    layer = static_cast<int>(map().index_of(other));
  }
  if (state_at(own, layer) == state) return Move::refused(Refusal::blocked);
  return {state_at(own, layer), map().puzzle->move_costs.least};
}

}  // namespace flipbeam
