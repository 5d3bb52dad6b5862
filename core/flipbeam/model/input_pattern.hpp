// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <vector>

namespace flipbeam {

/// One item of a judge's input: a number, or the grid.
struct InputField {
  enum class Name : std::uint8_t {
    rows,
    cols,
    floors,
    side,    ///< both the rows and the columns
    listed,  ///< how many points or rectangles follow
    parameter,
    start_row,  ///< this and the next three count from the judge's `first_index`
    start_col,
    goal_row,
    goal_col,
    grid,
    cases,  ///< how many follow. No pattern has it, but the first header may
  };

  Name name;
  int parameter = 0;  ///< an index into the puzzle's parameters
  bool ends_line = false;

  bool is_size() const { return name <= Name::side; }
  friend bool operator==(const InputField&, const InputField&) = default;
};

/// The items of one case, in order. The reader and the writer both follow it.
using InputPattern = std::vector<InputField>;

}  // namespace flipbeam
