// Internal: it may change in any release.
// The parser follows a judge's input pattern through the records, and gives what is written there.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "flipbeam/format/source.hpp"
#include "flipbeam/model/input_pattern.hpp"

namespace flipbeam::text {

struct Size {
  int rows;
  int cols;
  int floors = 1;  ///< which share the rows

  std::int64_t area() const { return std::int64_t{rows} * cols; }
  bool has_side(int side) const { return rows == side || cols == side; }
};

/// How surely some records are a map, in rising order. A scrap is one line, such as `***` or a
/// sample's answer. A figure is lines that are no map, such as a statement's drawing.
enum class Claim : std::uint8_t { none, scrap, figure, map };

/// In place of a parameter's index: a number after the size that the judge has no use for.
inline constexpr int spare_number = -1;

/// One case as it is written. Nothing in it is known to be valid.
struct Input {
  std::vector<std::pair<InputField, Number>> numbers;
  std::optional<Size> size;  ///< as its header gives it
  std::vector<std::string_view> rows;
  int width = 0;  ///< of the first row

  std::span<const Record> records;  ///< all that it was read from
  std::span<const Record> grid;     ///< those that hold its rows
  bool follows_pattern = false;     ///< its numbers are just the judge's, in the judge's order
  bool was_flat = false;            ///< its cells were one run, and its header cut them into rows
  bool is_ended = false;            ///< by the zeros that follow the last of several cases
  Claim claim = Claim::none;

  const char* top() const {
    return numbers.empty() || !size ? rows[0].data() : numbers[0].second.at;
  }
  bool is_list() const { return !grid.empty() && grid[0].list != 0; }
  std::optional<Number> find(InputField::Name name, int parameter = 0) const {
    for (const auto& [field, number] : numbers)
      if (field.name == name && field.parameter == parameter) return number;
    return std::nullopt;
  }
};

/// Every run of records that could be a case, in order. `parse_inputs.cpp`
std::vector<Input> parse_inputs(const Source& source);

/// The one that is the map, and any further cases. Refuses a text with none, or with a second map.
std::vector<Input> choose_inputs(Source& source, std::vector<Input> found);

/// The same for a judge that gives only numbers, with the maps made. `read_numbers.cpp`
struct NumberMaps {
  std::vector<Map> maps;
  std::span<const Record> records;  ///< all that they were read from
  const char* second_case = nullptr;
  bool follows_pattern = false;
};
NumberMaps read_numbers(Source& source);
/// A number line whose numbers have names, as in `N = 5, K = 17`. If the text has any of them, this
/// takes the place of the source's error. `named_line.cpp`
std::optional<NumberMaps> read_named_line(Source& source);

struct MadeMap {
  Map map;
  bool states_budget = false;
};

/// Checks a case in the order that a person would mend it. `around` is the text whose words may
/// say more of it. The map means nothing once the source has an error.
MadeMap make_map(Source& source, const Input& input, std::string_view around);

/// Cuts one run of cells into rows of `cols`.
std::vector<std::string_view> fold(std::string_view cells, int cols, const Alphabet& alphabet);

/// The cell that follows the first `count`, or the end of the text.
const char* past_cells(std::string_view text, std::int64_t count, const Alphabet& alphabet);

/// The first cell whose gap is unlike the first gap, or null.
const char* find_uneven_gap(std::string_view row, const Alphabet& alphabet);

/// A slash ends a row, and so does a gap unlike the first.
std::vector<std::string_view> split_at_gaps(std::string_view cells, const Alphabet& alphabet);

}  // namespace flipbeam::text
