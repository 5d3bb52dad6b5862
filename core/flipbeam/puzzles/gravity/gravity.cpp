#include "flipbeam/puzzles/gravity/gravity.hpp"

#include <algorithm>
#include <array>

namespace flipbeam::gravity {
namespace {

constexpr std::array<std::string_view, 2> layers{"down", "up"};
constexpr std::array<std::string_view, 3> moves{"left", "right", "flip"};
constexpr std::array<Action, 3> actions{{{"walk"}, {"fall"}, {"flip", 1, "F"}}};

constexpr int flipped(int layer) { return layer == pulled_down ? pulled_up : pulled_down; }
constexpr Direction pull(int layer) { return layer == pulled_up ? Direction::up : Direction::down; }
constexpr Direction side(int number) {
  return number == step_left ? Direction::left : Direction::right;
}

}  // namespace

constinit const Puzzle puzzle{
    .name = "gravity",
    .format = {HeaderOrder::rows_first, '#', '.', 'C', 'D', 500},
    .layers = layers,
    .moves = moves,
    .actions = actions,
    .make_rules = make_rules<GravityRules>,
};

std::vector<State> GravityRules::starts() const {
  const Move first_fall = land(map().start, pulled_down, 0);
  if (!first_fall.allowed()) return {};
  return {first_fall.to};
}

Move GravityRules::try_move(State state, int number) const {
  const Cell cell = cell_of(state);
  const int layer = layer_of(state);
  if (number == flip) return land(cell, flipped(layer), 1);

  const Cell beside = neighbour(cell, side(number));
  if (const Refusal why = obstacle_at(beside); why != Refusal::none) return Move::refused(why);
  return land(beside, layer, 0);
}

Move GravityRules::land(Cell from, int layer, Cost cost) const {
  const auto [end, lost] = fall(from, layer);
  if (lost) return Move::refused(Refusal::lost);
  return {state_at(end, layer), cost};
}

GravityRules::Fall GravityRules::fall(Cell from, int layer) const {
  const bool down = layer == pulled_down;
  const Cell turned{from.col, from.row};
  const int last_row = down ? columns_.next_set(turned) - 1 : columns_.previous_set(turned) + 1;

  const Cell goal = map().goal;
  if (goal.col == from.col && goal.row >= std::min(from.row, last_row) &&
      goal.row <= std::max(from.row, last_row))
    return {goal, false};
  return {{last_row, from.col}, last_row == (down ? map().walls.rows() - 1 : 0)};
}

void GravityRules::draw_start(Route& route) const { draw_fall(map().start, pulled_down, route); }

void GravityRules::draw_move(State state, int number, Route& route) const {
  const Cell cell = cell_of(state);
  const int layer = layer_of(state);
  if (number == flip) {
    route.emplace_back(flipping, pull(flipped(layer)), fall(cell, flipped(layer)).end);
    return;
  }

  const Cell beside = neighbour(cell, side(number));
  if (obstacle_at(beside) != Refusal::none) return;
  if (!route.empty() && route.back().direction() == side(number)) route.pop_back();
  route.emplace_back(walking, side(number), beside);
  draw_fall(beside, layer, route);
}

void GravityRules::draw_fall(Cell from, int layer, Route& route) const {
  const auto [end, lost] = fall(from, layer);
  if (end != from || lost) route.emplace_back(falling, pull(layer), end);
}

}  // namespace flipbeam::gravity
