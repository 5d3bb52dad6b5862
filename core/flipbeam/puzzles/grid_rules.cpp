#include "flipbeam/puzzles/grid_rules.hpp"

#include "flipbeam/puzzles/puzzle.hpp"

namespace flipbeam {

GridRules::GridRules(const Map& map)
    : map_(&map),
      cols_(map.walls.cols()),
      move_count_(static_cast<int>(map.puzzle->moves.size())),
      layer_count_(map.puzzle->layers.size()),
      shown_count_(map.walls.area() * layer_count_),
      first_goal_(state_at(map.goal, 0)) {}

Route GridRules::draw_path(std::span<const Link> path) const {
  Route route;
  draw_start(route);
  for (const Link link : path) draw_move(link.from, link.move_number, route);
  return route;
}

}  // namespace flipbeam
