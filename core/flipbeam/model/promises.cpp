#include "flipbeam/model/promises.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/model/objective.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam {
namespace {

bool has_keys_once(const Map& map) {
  const auto kinds = map.puzzle->kinds;
  // A door comes just after its key.
  std::ptrdiff_t last_key = 1;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const auto count = std::ranges::count(map.kinds, kind);
    if (kinds[kind].role == CellKind::Role::door && count != last_key) return false;
    if (kinds[kind].role == CellKind::Role::key && count > std::exchange(last_key, count))
      return false;
  }
  return true;
}

bool is_lone_pad(const Map& map, std::size_t kind) {
  return map.puzzle->kinds[kind].role == CellKind::Role::pad &&
         std::ranges::count(map.kinds, kind) == 1;
}

bool has_numbers_once(const Map& map) {
  Map ranked = map;
  rank_numbers(ranked);
  return ranked.numbers == map.numbers;
}

}  // namespace

bool keeps_promises(const Map& map) {
  const Judge& judge = judge_of(map);
  const auto& [has, keys_once, numbers_once, walled] = judge.promises;
  if (judge.notation == Notation::rectangles) {
    const auto blocks = std::ssize(blocks_of(map.walls));
    if (blocks == 0 || blocks > judge.judge_side) return false;
  }
  for (std::size_t kind = 0; kind < map.puzzle->kinds.size(); ++kind)
    if (is_lone_pad(map, kind)) return false;
  bool has_sign = has.empty();
  for (int index = 0; index < map.walls.area() && (walled || !has_sign); ++index) {
    const Cell cell = map.cell_at(index);
    if (walled && map.is_on_edge(cell) && !map.walls[cell]) return false;
    has_sign |= has.contains(sign_at(map, cell));
  }
  return has_sign && (!keys_once || has_keys_once(map)) && (!numbers_once || has_numbers_once(map));
}

void clear_lone_pads(Map& map) {
  for (std::size_t kind = 0; kind < map.puzzle->kinds.size(); ++kind)
    if (is_lone_pad(map, kind)) *std::ranges::find(map.kinds, kind) = 0;
}

void rank_numbers(Map& map) {
  const auto& range = map.puzzle->numbers;
  if (!range || !judge_of(map).promises.numbers_once) return;
  for (int number = range->least; const int index : rising_order(map.numbers))
    map.numbers[index] = std::min(number++, range->most);
}

std::vector<Block> blocks_of(const BitGrid& walls) {
  const auto is_wall = [&](Cell cell) { return walls.contains(cell) && walls[cell]; };
  std::vector<Block> blocks;
  BitGrid covered(walls.rows(), walls.cols());
  for_each_cell(walls, [&](Cell first) {
    if (!walls[first] || covered[first]) return;
    Cell last = first;
    while (is_wall({first.row, last.col + 1})) ++last.col;
    for (bool is_whole = true; is_whole;) {
      covered.set_run(last.row, first.col, last.col);
      for (int col = first.col; col <= last.col && is_whole; ++col)
        is_whole = is_wall({last.row + 1, col});
      if (is_whole) ++last.row;
    }
    blocks.push_back({first, last});
  });
  return blocks;
}

}  // namespace flipbeam
