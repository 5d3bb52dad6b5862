// Internal: it may change in any release.
#pragma once

#include <functional>
#include <set>
#include <span>
#include <utility>

#include "flipbeam/program/arrays.hpp"

namespace flipbeam::program {

/// The part of a condition that turned a step away.
struct Refused {
  int test = none;  ///< an event
  /// No other condition could have been the one.
  bool is_certain = false;
};

/// A try may fail several conditions, as in `if open … elif wall …`. The one that matters is one
/// that never comes out that way when the program does go on.
class Refusals {
 public:
  /// `goes_on` picks the steps in which the program did what is now missed.
  Refusals(const Source& source, std::span<const FollowedSearch> searches,
           std::span<const CellArray> arrays,
           const std::function<bool(const FollowedSearch&, int step)>& goes_on);

  Refused in(const FollowedSearch& search, int step) const;

 private:
  const Source& source_;
  std::span<const CellArray> arrays_;
  std::set<std::pair<int, bool>> harmless_;  // a test's site, and how it came out
  // Those that come out the same for every kind of cell, as `grid[r][c] == 0` does for characters.
  std::set<std::pair<int, bool>> blind_;
};

bool is_taken_try(const FollowedSearch& search, int step);

/// Whether the test looks into an array that the search writes.
bool reads_marks(const Event& test, std::span<const CellArray> arrays);

}  // namespace flipbeam::program
