#include "flipbeam/table/tuned/board.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>

#include "flipbeam/grid/byte_masks.hpp"
#include "flipbeam/grid/zeros.hpp"

namespace flipbeam::fast {
namespace {

/// By the first case that fits, as in TableRules.
Step step_of(const MoveRule& rule, const CellKind& from, const CellKind& onto, bool is_wall,
             const CellKind& blank) {
  const auto sign_of = [&](const CellKind& kind) {
    const bool is_end = kind.role == CellKind::Role::goal || kind.role == CellKind::Role::start;
    return (is_end ? blank : kind).sign;
  };
  const int digit = (onto.role == CellKind::Role::ground ? onto : blank).number;
  for (const MoveCase& way : rule.cases) {
    if (!way.from.empty() && !way.from.contains(sign_of(from))) continue;
    if (way.onto.empty() ? is_wall : !way.onto.contains(sign_of(onto))) continue;
    const auto key_if = [&](CellKind::Role role) {
      return static_cast<std::uint8_t>(onto.role == role ? 1 << onto.number : 0);
    };
    return {static_cast<std::uint16_t>(way.cost + (way.pays_digit ? digit : 0)),
            static_cast<std::uint16_t>(way.spends), key_if(CellKind::Role::door),
            key_if(CellKind::Role::key),
            rule.turn_on.empty() || rule.turn_on.contains(sign_of(from))};
  }
  return {};
}

void lay_steps(Board& board) {
  const Puzzle& puzzle = *board.map.puzzle;
  const CellKind open{{}, puzzle.judges.front().open};
  const CellKind& blank = puzzle.kinds.empty() ? open : puzzle.kinds.front();
  const CellKind wall{{}, puzzle.judges.front().wall, blank.role, blank.number};
  const auto kind_of = [&](int sort) -> const CellKind& {
    const int kind = sort - first_kind;
    if (kind < 0) return wall;
    return kind == 0 ? blank : puzzle.kinds[kind];
  };

  const int count = board.sort_count;
  board.steps.resize(count * board.ways.size() * count);
  Step* row = &board.steps[board.ways.size() * count];
  for (int from = wall_sort; from < count; ++from) {
    if (kind_of(from).role == CellKind::Role::goal) board.goal_sort = from;
    for (const MoveRule& rule : puzzle.table->moves) {
      const Step* const first = row;
      for (int onto = wall_sort; onto < count; ++onto)
        row[onto] = step_of(rule, kind_of(from), kind_of(onto), onto == int{wall_sort}, blank);
      row += count;
      for (std::size_t more = 1; more < rule.offsets.size(); ++more)
        row = std::copy_n(first, count, row);
    }
  }
  const std::size_t row_size = board.ways.size() * count;
  for (std::size_t index = row_size; index < board.steps.size(); ++index) {
    Step& lenient = board.steps[index % row_size];
    if (board.steps[index].spends < lenient.spends) lenient = board.steps[index];
  }
}

}  // namespace

Board::Board(const Map& original)
    : map(original),
      rows_per_floor(map.rows_per_floor()),
      sort_count(first_kind + std::max(1, static_cast<int>(map.puzzle->kinds.size()))) {
  const std::vector<MoveRule>& rules = map.puzzle->table->moves;
  for (const MoveRule& rule : rules)
    for (const Offset& offset : rule.offsets)
      margin = std::max({margin, std::abs(offset.by.row), std::abs(offset.by.col)});
  // The margin that ends a row also stands before the next.
  width = map.walls.cols() + margin;
  const int floor_stride = (rows_per_floor + margin) * width;
  origin = (map.puzzle->has_floors ? floor_stride : 0) + margin * width + margin;
  if (map.goal != nowhere) goal = index_of(map.goal);
  const bool has_axes = map.puzzle->layers.size() == 2;
  for (const MoveRule& rule : rules)
    for (const Offset& offset : rule.offsets) {
      const auto [row, col] = offset.by;
      ways.push_back({offset.floors * floor_stride + row * width + col,
                      has_axes && std::abs(col) <= std::abs(row) ? 1 : 0, rule.turn_cost});
    }
  lay_steps(*this);
  sorts = zeros<Sort>(index_of({map.walls.rows(), mask_bytes}) + origin);
  lay_cells(*this);
}

Solution replayed(const Map& map, Cost cost, int start, const std::vector<int>& moves) {
  const auto rules = rules_for(map);
  Solution found{cost};
  rules->draw_start(rules->map().start, found.route);
  State state = rules->starts()[start];
  for (std::size_t left = moves.size(); left-- > 0;) {
    rules->draw_move(state, moves[left], found.route);
    const Move made = rules->try_move(state, moves[left]);
    assert(made.allowed());
    state = made.to;
  }
  assert(rules->is_goal(state));
  return found;
}

}  // namespace flipbeam::fast
