#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

/// What one folded line looks like, taken alone.
namespace flipbeam::text {

/// Spaces, and the punctuation of spreadsheets, arrays, quotes and tables.
bool is_separator(char c);

/// Whether any puzzle writes a cell with `c`; and whether any writes an end with it.
bool is_sign(char c);
bool is_end_sign(char c);

enum class LineKind : std::uint8_t {
  blank,
  numbers,  ///< nothing but numbers, yet not a header
  cells,    ///< at least half signs
  prose,
};

struct LineShape {
  /// Two numbers at its start, capped just past max_side.
  std::optional<std::pair<int, int>> header;
  std::size_t body = 0;             ///< where the rest begins
  LineKind kind = LineKind::blank;  ///< of the rest
  std::size_t width = 0;            ///< its characters that are not separators
  std::size_t signs = 0;
};

LineShape shape_of(std::string_view folded);

}  // namespace flipbeam::text
