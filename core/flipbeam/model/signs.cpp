#include "flipbeam/model/signs.hpp"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <utility>
#include <vector>

#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {
namespace {

/// All the numbers of a text, whatever is between them.
std::vector<int> numbers_in(std::string_view text) {
  std::vector<int> numbers;
  const char* const end = std::to_address(text.end());
  for (const char* at = text.data(); at != end; at = std::min(at, end - 1) + 1)
    at = std::from_chars(at, end, numbers.emplace_back()).ptr;
  return numbers;
}

void put_signs(Map& map, std::string_view rows) {
  const Judge& judge = judge_of(map);
  const auto kinds = judge.puzzle->kinds;
  const auto sign_here = [&](const CellKind& kind) { return sign_of(judge, kind); };
  bool has_start = false;
  bool has_goal = false;
  for_each_cell(map.walls, [&](Cell cell) {
    const char sign = rows[map.index_of(cell) + cell.row];
    if (sign == judge.wall || (sign == '-' && judge.wall == minus_sign))
      put_wall(map, cell);
    else if (sign == judge.start && !std::exchange(has_start, true))
      map.start = cell;
    else if (sign == judge.goal && !std::exchange(has_goal, true))
      map.goal = cell;
    else if (sign != judge.open)
      put_kind(map, cell, std::ranges::find(kinds, sign, sign_here) - kinds.begin());
  });
}

}  // namespace

char sign_of(const Judge& judge, const CellKind& kind) {
  return kind.is_source() && judge.source != 0 ? judge.source : kind.sign;
}

std::string signs_of(const Judge& judge) {
  std::string signs;
  const auto add = [&](char sign) {
    if (sign != 0 && !signs.contains(sign)) signs += sign;
  };
  for (const char sign : {judge.wall, judge.open, judge.start, judge.goal}) add(sign);
  for (const CellKind& kind : judge.puzzle->kinds) add(sign_of(judge, kind));
  return signs;
}

char sign_at(const Map& map, Cell cell) {
  const Judge& judge = judge_of(map);
  if (map.walls[cell]) return judge.wall;
  if (judge.start != 0 && cell == map.start) return judge.start;
  if (judge.start != 0 && cell == map.goal) return judge.goal;
  return map.kind_at(cell) == 0 ? judge.open : sign_of(judge, map.puzzle->kinds[map.kind_at(cell)]);
}

std::string rows_of(const Map& map) {
  std::string rows;
  for (const int parameter : map.parameters) rows += std::to_string(parameter) + ':';
  if (is_line(*map.puzzle)) return rows;
  if (map.puzzle->has_floors) rows += std::to_string(map.floors) + ':';
  if (judge_of(map).has_numbered_ends())
    for (const Cell end : marked_ends(map))
      for (const int number : {end.row, end.col}) rows += std::to_string(number) + ':';
  for_each_cell(map.walls, [&](Cell cell) {
    if (cell.col == 0 && cell.row > 0) rows += '/';
    if (map.numbers.empty())
      rows += sign_at(map, cell);
    else
      rows += (cell.col > 0 ? "," : "") + std::to_string(map.number_at(cell));
  });
  std::ranges::replace(rows, minus_sign, '-');
  return rows;
}

Map map_from_rows(const Judge& judge, std::string_view rows) {
  std::vector<int> given = numbers_in(rows.substr(0, rows.rfind(':') + 1));
  rows.remove_prefix(rows.rfind(':') + 1);
  const auto take_last = [&] {
    const int last = given.back();
    given.pop_back();
    return last;
  };
  const int height = static_cast<int>(std::ranges::count(rows, '/')) + 1;
  const bool has_numbers = judge.puzzle->numbers.has_value();
  const std::vector<int> numbers = numbers_in(has_numbers ? rows : "");
  const auto cells = static_cast<int>(has_numbers ? numbers.size() : rows.size() + 1 - height);
  Map map = blank_map(judge, height, cells / height);
  for (Cell* end : {&map.goal, &map.start}) {
    if (!judge.has_numbered_ends() || *end == nowhere) continue;
    end->col = take_last();
    end->row = take_last();
  }
  if (judge.puzzle->has_floors) map.floors = take_last();
  if (!given.empty()) map.parameters = std::move(given);
  if (is_line(*judge.puzzle))
    lay_out_line(map);
  else if (has_numbers)
    map.numbers = numbers;
  else
    put_signs(map, rows);
  assert(is_valid(map));
  return map;
}

}  // namespace flipbeam
