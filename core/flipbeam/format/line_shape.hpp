#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

/// What one folded line looks like, taken by itself.
namespace flipbeam::text {

enum class LineKind : std::uint8_t {
  blank,    ///< nothing but separators
  rule,     ///< a code fence, or such as `|---|---|`
  numbers,  ///< nothing but numbers, yet not cells
  cells,    ///< at least half signs
  prose,
};

struct LineShape {
  LineKind kind = LineKind::blank;
  /// The part described: past any quoting and label, and short of any remark.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t width = 0;  ///< its characters that are not separators
  std::size_t ends = 0;   ///< how many of them are a start or a goal
  bool in_digits = false;
  bool pure = false;      ///< only signs, and slashes that may end rows
  bool labelled = false;  ///< as by `grid =` or `[10:32] Kim:`
};

LineShape shape_of(std::string_view folded);

/// Of a part of the line, just as it stands.
LineShape shape_between(std::string_view folded, std::size_t begin, std::size_t end);

/// Whether a line that is mostly not signs still holds a row of this width, or is a spoilt one.
bool resembles_row(std::string_view folded, std::size_t width, bool in_digits);

}  // namespace flipbeam::text
