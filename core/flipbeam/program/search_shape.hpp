// Internal: it may change in any release.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "flipbeam/program/cursors.hpp"
#include "flipbeam/program/spread.hpp"

namespace flipbeam::program {

/// Where a source keeps the cell that it is visiting, and the cells that it tries from there. A
/// queue, a heap, two arrays and recursion all look alike in these.
struct SearchShape {
  Cursor visiting;
  std::vector<Cursor> trying;  ///< in order
  int origin = 0;              ///< what it calls the first row and column
};

/// The cursors that behave most like a search over the recordings' maps. Nothing if none does.
std::optional<SearchShape> find_search_shape(const Source& source,
                                             std::span<const Recording> recordings);

}  // namespace flipbeam::program
