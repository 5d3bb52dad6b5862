#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace flipbeam {

/// Each comment names the fields of Problem that the code fills in, besides `at`.
enum class ProblemCode : std::uint8_t {
  // Sizes.
  input_too_large,  ///< expected: the limit in bytes
  too_much_text,    ///< expected: the limit in bytes
  map_too_large,    ///< expected: the limit of a side; found: that of cells, if it is past that
  map_too_small,
  too_many_states,    ///< found: the states of one cell; expected: the limit
  too_large_to_step,  ///< expected: the side of the largest square map
  over_budget,        ///< expected: the budget, in steps
  // Text.
  no_map,
  bad_encoding,
  bad_header,
  unclear_size,
  size_disagrees,     ///< found, expected: the rows and the columns that were read
  missing_parameter,  ///< sign: its name
  bad_parameter,      ///< sign: its name; found; expected: the nearest value that is allowed
  two_parameters,     ///< sign: its name; found: its value here; expected: its value elsewhere
  unused_value,  ///< sign: the name of a value that is given, and that the judge has no use for
  bad_cell,      ///< sign, allowed
  row_length,    ///< found, expected
  missing_rows,  ///< found, expected
  extra_rows,    ///< found, expected
  uneven_gap,    ///< allowed: the sign of an open cell
  unclosed_list,
  second_map,
  end_count,  ///< sign, found, expected, places
  bad_end,    ///< found, expected: the range of the number, or 0 if that cell cannot be an end
  corner_wall,
  bad_number,  ///< found, expected: its range
  missing_numbers,
  extra_numbers,
  case_count,    ///< found, expected
  wrong_puzzle,  ///< puzzle: the one it is
  other_judge,   ///< sign: the id of the judge that the text names
  // Maps, links and rule files.
  invalid_map,
  link_damaged,
  link_too_new,
  bad_rules,  ///< sign: the key; allowed: the reason, then any detail; found, expected: limits
  // Warnings, which come with a map.
  columns_first,  ///< puzzle: its judge puts columns first, and the header does not
  rows_first,     ///< puzzle: the reverse
  foreign_wall,   ///< sign, allowed, puzzle
  blank_cells,    ///< allowed: the sign of an open cell
  skipped_row,
  skipped_number,
};

inline constexpr std::array<std::string_view, 42> problem_code_names{
    "input_too_large",   "too_much_text",     "map_too_large",  "map_too_small",
    "too_many_states",   "too_large_to_step", "over_budget",    "no_map",
    "bad_encoding",      "bad_header",        "unclear_size",   "size_disagrees",
    "missing_parameter", "bad_parameter",     "two_parameters", "unused_value",
    "bad_cell",          "row_length",        "missing_rows",   "extra_rows",
    "uneven_gap",        "unclosed_list",     "second_map",     "end_count",
    "bad_end",           "corner_wall",       "bad_number",     "missing_numbers",
    "extra_numbers",     "case_count",        "wrong_puzzle",   "other_judge",
    "invalid_map",       "link_damaged",      "link_too_new",   "bad_rules",
    "columns_first",     "rows_first",        "foreign_wall",   "blank_cells",
    "skipped_row",       "skipped_number"};
static_assert(problem_code_names.size() ==
              static_cast<std::size_t>(ProblemCode::skipped_number) + 1);

/// Counted from 1, the column in characters. Zero where a problem has no place in a text.
struct TextPosition {
  int line = 0;
  int column = 0;
  friend constexpr bool operator==(TextPosition, TextPosition) = default;
};

/// An error or a warning, as facts. Whoever shows it chooses the words.
struct Problem {
  ProblemCode code;
  TextPosition at;
  int found = 0;
  int expected = 0;
  std::string sign;     ///< one character, in UTF-8
  std::string allowed;  ///< the signs that could stand there
  std::string_view puzzle;
  std::vector<TextPosition> places;
};

template <class T>
using Result = std::expected<T, Problem>;

inline std::unexpected<Problem> fail(Problem problem) {
  return std::unexpected(std::move(problem));
}

}  // namespace flipbeam
