#include "flipbeam/model/grid_rules.hpp"

#include <cassert>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

GridRules::GridRules(const Map& map)
    : map_(&map),
      cols_(map.walls.cols()),
      move_count_(static_cast<int>(map.puzzle->moves.size())),
      is_sum_(map.puzzle->move_costs.route == RouteCost::sum),
      exit_(judge_of(map).exit),
      layers_(layers_of(map)),
      layer_count_(layers_.count()),
      shown_count_(map.walls.area() * layer_count_),
      first_goal_(map.goal == nowhere ? shown_count_ : state_at(map.goal, 0)) {
  assert(check_state_count(map));
}

bool GridRules::is_goal(State state) const {
  if (state - first_goal_ < layer_count_ || exit_ == Exit::keys) return true;
  if (exit_ != Exit::goal)
    return map_->is_on_edge(cell_of(state)) &&
           (exit_ == Exit::off_edge || cell_of(state) != map_->start);
  return !map_->kinds.empty() &&
         map_->puzzle->kinds[map_->kinds[state / layer_count_]].role == CellKind::Role::goal;
}

std::optional<State> GridRules::next_start(std::span<const Cost> costs, State from) const {
  if (judge_of(*map_).objective != Objective::regions) return std::nullopt;
  const std::span<const Cost> closed = deadlines();
  for (State state = from; state < shown_count_; ++state)
    if ((costs.empty() || costs[state] == unreached) && !map_->walls[cell_of(state)] &&
        (closed.empty() || closed[state] > 0))
      return state;
  return std::nullopt;
}

Route GridRules::draw_path(std::span<const Edge> path) const {
  Route route;
  if (path.empty() && map_->start == nowhere) return route;
  draw_start(path.empty() ? map_->start : cell_of(shown(path.front().from)), route);
  for (const Edge edge : path) draw_move(edge.from, edge.move_number, route);
  return route;
}

}  // namespace flipbeam
