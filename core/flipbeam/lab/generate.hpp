#pragma once

#include <cstdint>

#include "flipbeam/lab/shapes.hpp"
#include "flipbeam/puzzles/puzzle.hpp"

namespace flipbeam {

struct Recipe {
  int rows;
  int cols;
  Shape shape;
  std::uint32_t seed;
};

struct Generated {
  Map map;
  bool solvable;  ///< false only where no map of that size is: gravity in a single row
};

/// The costliest of a few tries, each with its goal as dear to reach as its walls allow.
/// Requires is_valid_size(recipe.rows, recipe.cols).
Generated generate(const Puzzle& puzzle, const Recipe& recipe);

}  // namespace flipbeam
