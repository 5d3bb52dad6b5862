#include "flipbeam/model/random_map.hpp"

#include <algorithm>
#include <cassert>

#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/scenery.hpp"

namespace flipbeam {
namespace {

int kind_count(const Map& map) { return static_cast<int>(map.puzzle->kinds.size()); }

/// Mostly from the first few kinds, so that keys and doors come in pairs that matter.
void sprinkle_kinds(Map& map, Random& random) {
  const int count =
      random.percent(85) ? std::min(random.between(4, 6), kind_count(map)) : kind_count(map);
  const int percent = random.between(5, 45);
  for_each_cell(map.walls, [&](Cell cell) {
    if (!map.walls[cell] && random.percent(percent)) put_kind(map, cell, random.below(count));
  });
}

}  // namespace

Map chance_map(const Judge& judge, Random& random, int rows, int cols, int wall_percent,
               int floors) {
  assert(is_valid_size(*judge.puzzle, rows, cols));
  if (is_line(*judge.puzzle)) return chance_line(judge, random, rows * cols);
  if (!is_plain_route(judge)) {
    Map map = map_on(judge, noise(rows, cols, wall_percent, random), floors, random);
    populate(map, random);
    return map;
  }
  Map map = blank_map(judge, rows, cols);
  // Half get a floor and a ceiling; without them most gravity maps end at the first fall.
  const bool roofed = random.percent(50);
  for_each_cell(map.walls, [&](Cell cell) {
    const bool edge = cell.row == 0 || cell.row == rows - 1;
    map.walls.set(cell, random.percent(roofed && edge ? 85 : wall_percent));
  });
  if (judge.wall == 0)
    turn_walls_into_ground(map, random);
  else if (!map.kinds.empty())
    sprinkle_kinds(map, random);
  draw_parameters(map, random);
  for (map.goal = map.start; map.start == map.goal && rows * cols > 1;) {
    map.start = {random.below(rows), random.below(cols)};
    map.goal = {random.below(rows), random.below(cols)};
  }
  settle_ends(map);
  return map;
}

void turn_walls_into_ground(Map& map, Random& random) {
  const int count = kind_count(map);
  for_each_cell(map.walls, [&](Cell cell) {
    const int half = (map.walls[cell] ? count / 2 : 0) + random.below(count / 2);
    put_kind(map, cell, random.percent(25) ? random.below(count) : half);
  });
}

void change_by_chance(Map& map, Cell cell, Random& random) {
  if (!map.kinds.empty() && (judge_of(map).wall == 0 || random.percent(30)))
    put_kind(map, cell, random.below(kind_count(map)));
  else if (map.walls[cell])
    clear_cell(map, cell);
  else
    put_wall(map, cell);
}

}  // namespace flipbeam
