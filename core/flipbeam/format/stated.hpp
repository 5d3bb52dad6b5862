// Internal: it may change in any release.
// What the words round a map say of it by name: `N=5`, `5 rows`, `g[5][7]`, `k = 1`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "flipbeam/format/input.hpp"

namespace flipbeam::text {

struct StatedSide : Number {
  enum class Axis : std::uint8_t { rows, cols, either };

  Axis axis;
  Axis usually = axis;  ///< N is the rows wherever it is a capital, and M the columns
};

struct Stated {
  std::vector<StatedSide> sides;
  std::vector<Number> budgets;
  /// After a list, the name of an argument that is neither a size nor K nor the answer.
  std::string_view other_argument;
};

Stated stated_around(const Input& input, std::string_view around);

/// A number that follows a word and `=` or `:`.
struct NamedNumber : Number {
  std::string name;  ///< in small letters
  bool is_whole;     ///< and not the beginning of a fraction, a power or a sum
};

std::vector<NamedNumber> named_numbers(std::string_view text);

/// The side that most plainly disagrees with the size, or null.
const StatedSide* find_dissent(const std::vector<StatedSide>& sides, Size size);

}  // namespace flipbeam::text
