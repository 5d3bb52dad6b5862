#include "flipbeam/model/scenery.hpp"

#include <algorithm>
#include <array>

#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/promises.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/model/slopes.hpp"

namespace flipbeam {
namespace {

using Part = CellKind::Role;

/// Narrow ranges make ties, and the whole range makes large differences.
void draw_numbers(Map& map, NumberRange range, const BitGrid& obstacles, Random& random) {
  const int whole = range.most - range.least;
  const int spread = std::min(whole, std::array{1, 2, 4, 9, 9, 30, whole, whole}[random.below(8)]);
  const int least = random.percent(85) ? range.least : range.most - spread;
  const bool are_low = judge_of(map).objective == Objective::regions;
  for_each_cell(map.walls, [&](Cell cell) {
    const int height = random.between(0, spread / 2);
    map.numbers[map.index_of(cell)] =
        least + (obstacles[cell] == are_low ? height : spread - height);
  });
  rank_numbers(map);
}

class Populator {
 public:
  Populator(Map& map, Random& random) : map_(map), judge_(judge_of(map)), random_(random) {}

  void run() {
    if (judge_.promises.walled) wall_in(map_, 100, random_);
    // Or most routes would end at once.
    if (judge_.exits_at_edge() && random_.percent(75))
      wall_in(map_, random_.between(50, 100), random_);
    place_ends();
    const auto kinds = map_.puzzle->kinds;
    const auto keys = static_cast<int>(std::ranges::count(kinds, Part::key, &CellKind::role));
    const int keys_used = random_.between(1, std::max(1, random_.percent(70) ? keys / 2 : keys));
    for (std::size_t kind = 1; kind < kinds.size(); ++kind)
      for (int count = count_of(kinds[kind], keys_used); count > 0; --count)
        if (const Cell cell = free_cell(); cell != nowhere) put_kind(map_, cell, kind);
    if (!judge_.promises.has.empty() && !keeps_promises(map_)) add_promised_sign();
    settle_ends(map_);
    clear_lone_pads(map_);
    if (has_slopes(*map_.puzzle)) lay_slopes(map_, random_);
  }

 private:
  int count_of(const CellKind& kind, int keys_used) {
    if (kind.role == Part::ground) return 0;
    if (kind.role == Part::ball) return 1;
    if (kind.role == Part::pad) {
      // About three pairs, however many signs they may have.
      const auto pads = std::ranges::count(map_.puzzle->kinds, Part::pad, &CellKind::role);
      return random_.percent(std::min(80, 300 / static_cast<int>(pads))) ? 2 : 0;
    }
    if (kind.role == Part::key || kind.role == Part::door) {
      if (kind.number >= keys_used) return 0;
      return judge_.promises.keys_once ? 1 : random_.below(3);
    }
    if (kind.is_source() && random_.percent(10)) return random_.below(map_.walls.area());
    return std::array{0, 1, 1, 1, 2, 2, 3, 4}[random_.below(8)];
  }

  /// Open if one is soon found, and otherwise a wall that may give way. `nowhere` if there is none.
  Cell free_cell() {
    Cell found = nowhere;
    for (int tries = 0; tries < 30 && (found == nowhere || map_.walls[found]); ++tries) {
      const Cell cell = map_.cell_at(random_.below(map_.walls.area()));
      const bool is_taken =
          cell == map_.start || cell == map_.goal ||
          (map_.kind_at(cell) != 0 && map_.puzzle->kinds[map_.kind_at(cell)].role != Part::ground);
      if (!is_taken && (!judge_.promises.walled || !map_.is_on_edge(cell))) found = cell;
    }
    return found;
  }

  void place_ends() {
    if (judge_.has_fixed_ends()) {
      for (const Cell end : marked_ends(map_))
        if (random_.percent(85)) map_.walls.set(end, false);
      return;
    }
    for (Cell* end : {&map_.start, &map_.goal})
      if (const Cell cell = free_cell(); *end != nowhere && cell != nowhere) *end = cell;
    // Neither could be put where the other was at first.
    if (judge_.marks_goal() && random_.percent(50)) std::swap(map_.start, map_.goal);
    if (judge_.ends_may_meet && random_.percent(3)) map_.goal = map_.start;
    for (const Cell end : marked_ends(map_))
      if (judge_.ends_may_be_walls && random_.percent(15)) put_wall(map_, end);
  }

  void add_promised_sign() {
    const Cell cell = free_cell();
    if (cell == nowhere) return;
    const char sign = judge_.promises.has.front();
    if (sign == judge_.wall) put_wall(map_, cell);
    if (sign == judge_.open) clear_cell(map_, cell);
    for (Kind kind = 0; const CellKind& one : map_.puzzle->kinds) {
      if (sign_of(judge_, one) == sign && !std::ranges::contains(map_.kinds, kind))
        put_kind(map_, cell, kind);
      ++kind;
    }
  }

  Map& map_;
  const Judge& judge_;
  Random& random_;
};

}  // namespace

BitGrid noise(int rows, int cols, int percent, Random& random) {
  BitGrid walls(rows, cols);
  for_each_cell(walls, [&](Cell cell) { walls.set(cell, random.percent(percent)); });
  return walls;
}

Map map_on(const Judge& judge, const BitGrid& obstacles, int floors, Random& random) {
  Map map = blank_map(judge, obstacles.rows(), obstacles.cols());
  map.floors = floors;
  draw_parameters(map, random);
  if (judge.wall != 0) map.walls = obstacles;
  if (const auto& range = judge.puzzle->numbers) draw_numbers(map, *range, obstacles, random);
  std::vector<Kind> grounds;
  for (std::size_t kind = 1; kind < judge.puzzle->kinds.size(); ++kind)
    if (judge.puzzle->kinds[kind].role == Part::ground) grounds.push_back(kind);
  if (grounds.empty()) return map;
  for_each_cell(map.walls, [&](Cell cell) {
    if (judge.wall == 0 ? obstacles[cell] : !obstacles[cell] && random.percent(30))
      put_kind(map, cell, grounds[random.below(static_cast<int>(grounds.size()))]);
  });
  return map;
}

void populate(Map& map, Random& random) { Populator(map, random).run(); }

void wall_in(Map& map, int percent, Random& random) {
  if (judge_of(map).wall == 0) return;
  for_each_cell(map.walls, [&](Cell cell) {
    if (map.is_on_edge(cell) && random.percent(percent)) put_wall(map, cell);
  });
}

void draw_parameters(Map& map, Random& random) {
  const Judge& judge = judge_of(map);
  for (std::size_t index = 0; index < map.parameters.size(); ++index) {
    const int least = judge.parameters[index].least;
    map.parameters[index] =
        random.between(least, std::min(least + 3, judge.most_for(index, map.walls.area())));
  }
}

Map chance_line(const Judge& judge, Random& random, int scale) {
  Map map = blank_map(judge, 1, 1);
  const int start = judge.puzzle->table->line.start_parameter();
  for (int index = 0; const auto [least, most] : judge.parameters) {
    int top = start > 0 && index > 0 ? map.parameters[0] : scale;
    // Short strides lead to more places, and a start below the goal leaves more to choose.
    if ((index > start + 1 || index == start) && random.percent(60)) top /= random.between(2, 6);
    top = std::clamp(top, least, most);
    map.parameters[index] = random.between(index < start ? (least + top) / 2 : least, top);
    ++index;
  }
  lay_out_line(map);
  return map;
}

}  // namespace flipbeam
