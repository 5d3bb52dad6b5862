// Internal: it may change in any release.
#pragma once

#include <span>
#include <vector>

#include "flipbeam/program/followed_search.hpp"

namespace flipbeam::program {

/// An array, a set or a dictionary that the program looks into by cell.
struct CellArray {
  int variable = none;
  /// Which numbers of a key are the cell. All are 0 on a line, and in a flat array, whose key is
  /// row × columns + column. Any other numbers are its layer. All are `none` where the
  /// key packs them in a way of the program's own.
  int floor = 0;  ///< only where the puzzle has floors
  int row = 0;
  int col = 0;
  bool has_layers = false;
  /// The search writes to it, as to `visited` or `dist`.
  bool is_written = false;
};

/// Those that are written come first.
std::vector<CellArray> find_arrays(std::span<const FollowedSearch> searches);

/// The list to which the search pushes most cells, or `none`.
int find_queue(std::span<const FollowedSearch> searches);

}  // namespace flipbeam::program
