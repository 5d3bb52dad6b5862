// Internal: it may change in any release.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/pattern/sketch.hpp"

namespace flipbeam::pattern {

using Words = std::vector<std::string_view>;

/// A number of the sample that may count something after it.
struct Named {
  std::string name;
  Number value = 0;
  bool is_used = false;
};

/// One way to read some lines of a sample. A lower cost is likelier.
struct Guess {
  Piece piece;
  std::size_t lines = 1;
  int cost = 0;
  std::vector<Named> names;  ///< all that are known after it
};

/// The ways in which these lines may begin, the likeliest first.
std::vector<Guess> guess_pieces(std::span<const Words> lines, const std::vector<Named>& names);

}  // namespace flipbeam::pattern
