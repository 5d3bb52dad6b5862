// Internal: it may change in any release.
#pragma once

#include <cstdint>

#include "flipbeam/lab/shapes.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/random_map.hpp"

namespace flipbeam {

struct Recipe {
  int rows;
  int cols;
  Shape shape;
  std::uint32_t seed;
  int floors = 1;  ///< each has `rows`
};

struct Generated {
  Map map;
  bool solvable;  ///< false only where no map of that size is: gravity in a single row
};

/// The costliest of a few tries, each with its goal as dear to reach as its walls allow.
/// Requires a valid size, at which a blank map passes check_state_count().
Generated generate(const Judge& judge, const Recipe& recipe);

/// One corridor, folded to fill the map, with a post to get round every other column: close to the
/// largest answer that the size allows. Requires at least 4 rows and 4 columns.
Map winding_map(const Judge& judge, int rows, int cols);

}  // namespace flipbeam
