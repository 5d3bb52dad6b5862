#include "flipbeam/model/map.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/promises.hpp"
#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {
namespace {

bool has_valid_kinds(const Map& map) {
  const std::size_t count = map.puzzle->kinds.size();
  if (count == 0) return map.kinds.empty();
  if (std::cmp_not_equal(map.kinds.size(), map.walls.area()) ||
      std::ranges::max(map.kinds) >= count)
    return false;
  for (std::size_t kind = 0; kind < count; ++kind)
    if (const auto most = map.puzzle->kinds[kind].most_on_a_map())
      if (std::ranges::count(map.kinds, kind) > *most) return false;
  for (int row = 0; row < map.walls.rows(); ++row)
    for (Cell wall{row, map.walls.next_set({row, 0})}; wall.col < map.walls.cols();
         wall.col = map.walls.next_set({row, wall.col + 1}))
      if (map.kind_at(wall) != 0 || judge_of(map).wall == 0) return false;
  return true;
}

bool has_valid_numbers(const Map& map) {
  const auto& range = map.puzzle->numbers;
  if (!range) return map.numbers.empty();
  for (int row = 0; row < map.walls.rows() && judge_of(map).wall == 0; ++row)
    if (map.walls.next_set({row, 0}) < map.walls.cols()) return false;
  return std::cmp_equal(map.numbers.size(), map.walls.area()) &&
         std::ranges::min(map.numbers) >= range->least &&
         std::ranges::max(map.numbers) <= range->most;
}

bool has_valid_floors(const Map& map) {
  return map.floors == 1 ||
         (map.puzzle->has_floors && map.floors > 1 && map.walls.rows() % map.floors == 0);
}

bool is_laid_out(const Map& line) {
  Map wanted = line;
  lay_out_line(wanted);
  return wanted == line;
}

bool has_valid_ends(const Map& map) {
  const Judge& judge = judge_of(map);
  if (is_line(*map.puzzle)) return is_laid_out(map);
  if ((map.start != nowhere) != judge.marks_start() || (map.goal != nowhere) != judge.marks_goal())
    return false;
  for (const Cell end : marked_ends(map))
    if (!map.walls.contains(end) || (map.walls[end] && !judge.ends_may_be_walls) ||
        (judge.start != 0 && !is_blank(map, end)))
      return false;
  if (!judge.has_fixed_ends())
    return !judge.marks_goal() || map.start != map.goal || judge.ends_may_meet;
  return map.start == Cell{} &&
         (map.goal == nowhere || map.goal == map.cell_at(map.walls.area() - 1));
}

/// Its drawing on a map of other rules, as far as that has such cells.
void copy_drawing(const Map& map, Map& result) {
  const auto before = map.puzzle->kinds;
  const auto after = result.puzzle->kinds;
  std::vector<int> counts(after.size());
  for_each_cell(map.walls, [&](Cell cell) {
    Kind kind = map.kind_at(cell);
    if (kind != 0) {
      // A kind is known by its sign, or else by its place if it has only been given another.
      const auto same = std::ranges::find(after, before[kind].sign, &CellKind::sign);
      if (same != after.end())
        kind = same - after.begin();
      else if (before.size() != after.size())
        kind = 0;
    }
    if (kind != 0 && ++counts[kind] > after[kind].most_on_a_map().value_or(max_cells)) kind = 0;
    put_kind(result, cell, kind);
    if (map.walls[cell] && judge_of(result).wall != 0) put_wall(result, cell);
  });
  const std::optional<NumberRange> range = result.puzzle->numbers;
  for (std::size_t index = 0; range && index < map.numbers.size(); ++index)
    result.numbers[index] = std::clamp(map.numbers[index], range->least, range->most);
}

bool has_valid_parameters(const Map& map) {
  return std::ranges::equal(map.parameters, map.puzzle->parameters, [](int value, Parameter range) {
    return value >= range.least && value <= range.most;
  });
}

bool could_give_parameters(const Judge& judge, const Map& map) {
  for (std::size_t index = 0; index < map.parameters.size(); ++index)
    if (map.parameters[index] < judge.parameters[index].least ||
        map.parameters[index] > judge.most_for(index, map.walls.area()))
      return false;
  return true;
}

bool can_state_parameters(const Judge& judge, const Map& map) {
  for (std::size_t index = 0; index < map.parameters.size(); ++index)
    if (judge.fixes(index) && map.parameters[index] != judge.parameters[index].least) return false;
  return true;
}

}  // namespace

const Judge& judge_of(const Map& map) { return map.puzzle->judges[map.judge]; }

std::vector<Cell> marked_ends(const Map& map) {
  std::vector ends{map.start, map.goal};
  std::erase(ends, nowhere);
  return ends;
}

std::vector<Cell> starts_of(const Map& map) {
  std::vector<Cell> starts;
  if (map.start != nowhere && !map.walls[map.start]) starts.push_back(map.start);
  const auto kinds = map.puzzle->kinds;
  if (!std::ranges::contains(kinds, CellKind::Role::start, &CellKind::role)) return starts;
  for_each_cell(map.walls, [&](Cell cell) {
    if (kinds[map.kind_at(cell)].role == CellKind::Role::start) starts.push_back(cell);
  });
  return starts;
}

Map blank_map(const Judge& judge, int rows, int cols) {
  const Puzzle& puzzle = *judge.puzzle;
  Map map{&puzzle, BitGrid(rows, cols), {}, {rows - 1, cols - 1}};
  map.judge = static_cast<int>(&judge - puzzle.judges.data());
  if (puzzle.owner) map.owner = puzzle.owner->lock();
  if (!puzzle.kinds.empty()) map.kinds = zeros<Kind>(map.walls.area());
  if (puzzle.numbers) map.numbers.assign(map.walls.area(), puzzle.numbers->least);
  if (!judge.marks_start()) map.start = nowhere;
  if (!judge.marks_goal()) map.goal = nowhere;
  assert(judge.parameters.size() == puzzle.parameters.size());
  for (std::size_t index = 0; index < puzzle.parameters.size(); ++index) {
    const JudgeParameter& given = judge.parameters[index];
    map.parameters.push_back(std::clamp(puzzle.parameters[index].usual, given.least, given.most));
  }
  if (is_line(puzzle)) lay_out_line(map);
  return map;
}

Map blank_like(const Map& like, int rows, int cols) {
  Map map = blank_map(judge_of(like), rows, cols);
  map.parameters = like.parameters;
  if (is_line(*map.puzzle)) return like;
  if (rows == like.walls.rows()) map.floors = like.floors;
  if (!could_give_parameters(judge_of(like), like)) return map;
  for (std::size_t index = 0; index < map.parameters.size(); ++index)
    map.parameters[index] =
        std::min(map.parameters[index], judge_of(like).most_for(index, rows * cols));
  return map;
}

Map with_judge(Map map, const Judge& judge) {
  assert(judge.puzzle == map.puzzle);
  map.judge = static_cast<int>(&judge - map.puzzle->judges.data());
  for (std::size_t index = 0; index < map.parameters.size(); ++index)
    if (judge.fixes(index)) map.parameters[index] = judge.parameters[index].least;
  return map;
}

Map with_rules(const Map& map, const Judge& judge) {
  constexpr int fresh_side = 6;
  const bool keeps_cells = !is_line(*map.puzzle) && !is_line(*judge.puzzle);
  const int rows = keeps_cells ? map.walls.rows() : fresh_side;
  const int cols = keeps_cells ? map.walls.cols() : fresh_side;
  Map result = blank_map(judge, rows, cols);
  if (keeps_cells) {
    if (judge.marks_start() && map.start != nowhere) result.start = map.start;
    if (judge.marks_goal() && map.goal != nowhere) result.goal = map.goal;
    if (judge.puzzle->has_floors) result.floors = map.floors;
    copy_drawing(map, result);
  }
  for (std::size_t index = 0; index < result.parameters.size(); ++index)
    for (std::size_t old = 0; old < map.parameters.size(); ++old)
      if (map.puzzle->parameters[old].name == judge.puzzle->parameters[index].name)
        result.parameters[index] = std::clamp(map.parameters[old], judge.parameters[index].least,
                                              judge.parameters[index].most);
  if (is_line(*judge.puzzle)) lay_out_line(result);
  return resized(result, rows, is_valid_size(*judge.puzzle, rows, cols) ? cols : 2);
}

Map with_parameter(Map map, std::size_t index, int value) {
  assert(index < map.parameters.size());
  map.parameters[index] = value;
  if (is_line(*map.puzzle) && has_valid_parameters(map)) lay_out_line(map);
  const auto judges = map.puzzle->judges;
  const auto can_state = [&](const Judge& judge) { return can_state_parameters(judge, map); };
  if (!can_state(judge_of(map)) && std::ranges::any_of(judges, can_state))
    map.judge = static_cast<int>(std::ranges::find_if(judges, can_state) - judges.begin());
  return map;
}

bool is_valid_size(const Puzzle& puzzle, int rows, int cols) {
  const Judge& judge = puzzle.judges.front();
  return rows >= 1 && cols >= 1 && std::max(rows, cols) <= longest_side &&
         std::int64_t{rows} * cols <= max_cells &&
         (rows * cols >= 2 || judge.has_fixed_ends() || judge.ends_may_meet || !judge.marks_goal());
}

bool is_valid(const Map& map) {
  return map.judge >= 0 && map.judge < std::ssize(map.puzzle->judges) &&
         is_valid_size(*map.puzzle, map.walls.rows(), map.walls.cols()) && has_valid_floors(map) &&
         has_valid_kinds(map) && has_valid_numbers(map) && has_valid_parameters(map) &&
         can_state_parameters(judge_of(map), map) && has_valid_ends(map);
}

Layers layers_of(const Map& map) {
  const Puzzle& puzzle = *map.puzzle;
  Layers layers;
  layers.components.reserve(3);
  layers.components.push_back(
      {component::facing, static_cast<int>(puzzle.layers.size()), puzzle.layers});
  if (puzzle.add_components) puzzle.add_components(map, layers);
  return layers;
}

int layer_count(const Map& map) { return layers_of(map).count(); }

Result<void> check_state_count(const Map& map) {
  const RuleTable* table = map.puzzle->table;
  if (table != nullptr && table->pays_for_slides() &&
      std::max(map.walls.rows(), map.walls.cols()) > RuleTable::longest_paid_slide)
    return fail({.code = ProblemCode::map_too_large, .expected = RuleTable::longest_paid_slide});
  // A best route visits each state at most once, and an estimate may double its cost.
  const MoveCosts costs = map.puzzle->move_costs;
  const int most =
      costs.add_up() ? std::min(max_states, unreached / 2 / std::max(1, costs.most)) : max_states;
  if (std::int64_t{map.walls.area()} * layer_count(map) <= most) return {};
  return fail({.code = ProblemCode::too_many_states, .found = layer_count(map), .expected = most});
}

void put_ends_in_order(Map& map) {
  const Judge& judge = judge_of(map);
  if (judge.start == 0 || !judge.marks_goal()) return;
  if (judge.start == judge.goal && map.goal < map.start) std::swap(map.start, map.goal);

  const auto other = std::ranges::find_if(
      map.kinds, [&](Kind kind) { return map.puzzle->kinds[kind].role == CellKind::Role::goal; });
  const auto index = static_cast<int>(other - map.kinds.begin());
  if (other == map.kinds.end() || std::cmp_greater(index, map.index_of(map.goal))) return;
  std::swap(*other, map.kinds[map.index_of(map.goal)]);
  map.goal = map.cell_at(index);
}

void settle_ends(Map& map) {
  const Judge& judge = judge_of(map);
  if (is_line(*map.puzzle)) return;
  if (judge.has_fixed_ends()) {
    map.start = {};
    map.goal = map.cell_at(map.walls.area() - 1);
  }
  if (!judge.marks_start()) map.start = nowhere;
  if (!judge.marks_goal()) map.goal = nowhere;
  for (const Cell end : marked_ends(map))
    if (judge.start != 0 || (map.walls[end] && !judge.ends_may_be_walls)) clear_cell(map, end);
  put_ends_in_order(map);
}

bool fits_judge(const Map& map) {
  const Judge& judge = judge_of(map);
  if (is_line(*map.puzzle)) return true;
  const auto [shorter, longer] = std::minmax({map.rows_per_floor(), map.walls.cols()});
  return shorter >= judge.least_side && std::max(longer, map.floors) <= judge.judge_side &&
         map.walls.area() >= judge.least_cells &&
         (judge.most_cells == 0 || map.walls.area() <= judge.most_cells) &&
         (!judge.square || shorter == longer) && could_give_parameters(judge, map) &&
         keeps_promises(map);
}

bool is_blank(const Map& map, Cell cell) {
  const auto& range = map.puzzle->numbers;
  return !map.walls[cell] && map.kind_at(cell) == 0 &&
         (!range || map.number_at(cell) == range->least);
}

void clear_cell(Map& map, Cell cell) {
  put_kind(map, cell, 0);
  if (const auto& range = map.puzzle->numbers) map.numbers[map.index_of(cell)] = range->least;
}

void put_wall(Map& map, Cell cell) {
  clear_cell(map, cell);
  map.walls.set(cell);
}

void put_kind(Map& map, Cell cell, Kind kind) {
  assert(kind == 0 || kind < map.puzzle->kinds.size());
  map.walls.set(cell, false);
  if (!map.kinds.empty()) map.kinds[map.index_of(cell)] = kind;
}

void copy_cell(const Map& from, Cell source, Map& to, Cell target) {
  to.walls.set(target, from.walls[source]);
  if (!to.kinds.empty()) to.kinds[to.index_of(target)] = from.kind_at(source);
  if (!to.numbers.empty()) to.numbers[to.index_of(target)] = from.number_at(source);
}

Map resized(const Map& map, int rows, int cols) {
  const int floors = rows % map.floors == 0 ? map.floors : 1;
  return resized(map, rows / floors, cols, floors);
}

Map resized(const Map& map, int rows, int cols, int floors) {
  if (is_line(*map.puzzle)) return map;
  assert(is_valid_size(*map.puzzle, rows * floors, cols));
  const int old_rows = map.rows_per_floor();
  const auto clamp = [&](Cell cell) {
    const int floor = std::min(map.floor_of(cell), floors - 1);
    return Cell{floor * rows + std::min(cell.row % old_rows, rows - 1),
                std::min(cell.col, cols - 1)};
  };
  Map result = blank_like(map, rows * floors, cols);
  result.floors = floors;
  if (map.start != nowhere) result.start = clamp(map.start);
  if (map.goal != nowhere) result.goal = clamp(map.goal);
  for_each_cell(result.walls, [&](Cell cell) {
    const Cell source{cell.row / rows * old_rows + cell.row % rows, cell.col};
    if (cell.row % rows < old_rows && map.walls.contains(source))
      copy_cell(map, source, result, cell);
  });

  // If they meet, the end that was cut off gives way.
  Cell& moved = result.goal == map.goal ? result.start : result.goal;
  for (const Direction direction : directions)
    if (result.start == result.goal && !judge_of(map).ends_may_meet &&
        result.walls.contains(neighbour(moved, direction)))
      moved = neighbour(moved, direction);

  settle_ends(result);
  return result;
}

}  // namespace flipbeam
