#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/format/problem.hpp"

/// Finds the header and the rows of a map among whatever was copied with it.
namespace flipbeam::text {

struct Header {
  int first;
  int second;
  TextPosition at;
};

struct Row {
  int line;
  std::string_view source;  ///< the whole line, as written
  std::size_t body;         ///< where its cells begin, once it is folded
  std::size_t skipped;      ///< how many cells of that line come before this row
  std::string cells;        ///< folded, without separators; not yet known to be valid

  /// The place of a cell; for cells.size(), the place just after the last.
  TextPosition position_of(std::size_t index) const;
  std::string character_at(std::size_t index) const;
};

struct Layout {
  std::optional<Header> header;
  std::vector<Row> rows;  ///< at least one, and at most max_side of at most max_side cells
  char open = 0;          ///< of the alphabet that it is written in
};

/// The layout points into `text`, which must be UTF-8 or a superset of ASCII.
Result<Layout> find_layout(std::string_view text);

}  // namespace flipbeam::text
