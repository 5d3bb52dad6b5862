#include <algorithm>
#include <array>
#include <cassert>
#include <initializer_list>

#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/model/input_pattern.hpp"
#include "flipbeam/model/promises.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam {
namespace {

/// The lines that list a map's points or rectangles.
std::string listed_cells(const Map& map) {
  const Judge& judge = judge_of(map);
  std::string text;
  const auto add_line = [&](std::initializer_list<int> numbers) {
    for (const int number : numbers) text += std::to_string(number) + ' ';
    text.back() = '\n';
  };
  const int rows = map.walls.rows();
  if (judge.notation == Notation::rectangles)
    for (const auto [first, last] : blocks_of(map.walls))
      add_line({first.col, rows - 1 - last.row, last.col + 1, rows - first.row});
  if (judge.notation == Notation::points)
    for_each_cell(map.walls, [&](Cell cell) {
      if (map.walls[cell]) return;
      judge.puts_columns_first() ? add_line({cell.col, cell.row}) : add_line({cell.row, cell.col});
    });
  return text;
}

int value_of(const InputField& field, const Map& map) {
  using enum InputField::Name;
  const int first = judge_of(map).first_index;
  switch (field.name) {
    case cols:
      return map.walls.cols();
    case floors:
      return map.floors;
    case listed:
      return static_cast<int>(std::ranges::count(listed_cells(map), '\n'));
    case parameter:
      return map.parameters[field.parameter];
    case start_row:
      return map.start.row + first;
    case start_col:
      return map.start.col + first;
    case goal_row:
      return map.goal.row + first;
    case goal_col:
      return map.goal.col + first;
    default:
      return map.rows_per_floor();
  }
}

/// For cells of one character. With `between`, they stand two apart.
void append_signs(std::string& text, const Map& map, int row, char between) {
  const Judge& judge = judge_of(map);
  const int step = between == 0 ? 1 : 2;
  const std::size_t begin = text.size();
  text.append((map.walls.cols() - 1) * step + 1, between);
  char* const signs = &text[begin];
  const bool is_plain = map.kinds.empty() && row != map.start.row && row != map.goal.row;
  for (Cell cell{row, 0}; cell.col < map.walls.cols(); ++cell.col) {
    const char plain = map.walls[cell] ? judge.wall : judge.open;
    signs[cell.col * step] = is_plain ? plain : sign_at(map, cell);
  }
}

void append_row(std::string& text, const Map& map, int row, std::string_view between) {
  if (between.size() < 2 && map.numbers.empty() && judge_of(map).wall != minus_sign) {
    append_signs(text, map, row, between.empty() ? '\0' : between[0]);
    return;
  }
  for (Cell cell{row, 0}; cell.col < map.walls.cols(); ++cell.col) {
    if (cell.col > 0) text += between;
    text += map.numbers.empty() ? spelled(sign_at(map, cell)) : std::to_string(map.number_at(cell));
  }
}

void append_grid(std::string& text, const Map& map) {
  struct Layout {
    std::string_view opening;
    std::string_view between_cells;
    std::string_view between_rows;
    std::string_view closing;
  };
  // In the order of Notation.
  constexpr auto layouts = std::to_array<Layout>({{"", "", "\n", ""},
                                                  {"", " ", "\n", ""},
                                                  {"[[", ",", "],[", "]]"},
                                                  {"[\"", "", "\",\"", "\"]"},
                                                  {"[[\"", "\",\"", "\"],[\"", "\"]]"}});
  const Judge& judge = judge_of(map);
  const Layout& layout = layouts[static_cast<std::size_t>(judge.notation)];
  for (int row = 0; row < map.walls.rows(); ++row) {
    text += row == 0 ? layout.opening : layout.between_rows;
    append_row(text, map, row, layout.between_cells);
    if (judge.parts_floors && (row + 1) % map.rows_per_floor() == 0) text += '\n';
  }
  text += layout.closing;
}

/// LeetCode names a function's arguments if there are several.
void append_arguments(std::string& text, const Map& map) {
  const Judge& judge = judge_of(map);
  if (judge.pattern.size() > 1)
    text.append(judge.has_numbered_ends() ? judge.argument : "grid").append(" = ");
  append_grid(text, map);
  if (judge.gives(InputField::Name::parameter))
    text += ", k = " + std::to_string(map.parameters[0]);
  if (judge.has_numbered_ends())
    text += ", " + std::string(judge.start_name) + " = [" + std::to_string(map.start.row) + ',' +
            std::to_string(map.start.col) + ']';
  text += '\n';
}

void append_lines(std::string& text, const Map& map) {
  using enum InputField::Name;
  for (const InputField& field : judge_of(map).pattern) {
    if (field.name == grid && judge_of(map).notation >= Notation::points) {
      text += listed_cells(map);
      continue;
    }
    if (field.name == grid)
      append_grid(text, map);
    else
      text += std::to_string(value_of(field, map));
    if (field.name == side && map.walls.rows() != map.walls.cols())
      text += ' ' + std::to_string(map.walls.cols());
    text += field.ends_line ? '\n' : ' ';
  }
}

}  // namespace

std::string write_maps(std::span<const Map> maps) {
  assert(maps.size() == 1 || (!maps.empty() && judge_of(maps.front()).has_several_maps()));
  const Judge& judge = judge_of(maps.front());
  std::string text;
  text.reserve(maps.front().walls.area() + maps.front().walls.rows() + 32);
  if (judge.cases == Cases::counted) text += std::to_string(maps.size()) + '\n';
  for (const Map& map : maps)
    judge.function.empty() ? append_lines(text, map) : append_arguments(text, map);
  if (judge.cases == Cases::until_zeros) text.append(judge.closing_line()).push_back('\n');
  return text;
}

std::string write_map(const Map& map) { return write_maps({&map, 1}); }

}  // namespace flipbeam
