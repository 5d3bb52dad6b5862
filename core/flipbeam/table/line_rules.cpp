#include "flipbeam/table/line_rules.hpp"

#include "flipbeam/model/number_line.hpp"

namespace flipbeam {

LineRules::LineRules(const Map& map)
    : GridRules(map), line_(map.puzzle->table->line), last_(last_number_of(map)) {}

Move LineRules::try_move(State state, int number) const {
  const LineMove& move = line_.moves[number];
  const int adds = move.parameter ? move.adds * map().parameters[*move.parameter] : move.adds;
  const int to = (static_cast<int>(state) + line_.first) * move.times + adds;
  if (to < line_.first || to > last_) return Move::refused(Refusal::outside);
  return {static_cast<State>(to - line_.first), move.cost};
}

/// Each move is an action of its own.
void LineRules::draw_move(State state, int number, Route& route) const {
  const Move move = try_move(state, number);
  if (!move.allowed()) return;
  route.emplace_back(number, move.to < state ? Direction::left : Direction::right, cell_of(move.to),
                     move.cost);
}

}  // namespace flipbeam
