// Internal: it may change in any release.
#pragma once

#include <cstdint>

#include "flipbeam/table/table_puzzle.hpp"

namespace flipbeam::feature {

/// What a table can use beyond a plain maze: walls, and the four steps at one cost.
enum Feature : std::uint32_t {
  cell_kinds = 1U << 0,
  other_moves = 1U << 1,  ///< anything but the four steps, each with one case
  sign_limits = 1U << 2,  ///< a move only from some signs, or only onto some
  paid_start = 1U << 3,
  several_goals = 1U << 4,
  unequal_costs = 1U << 5,
  turn_costs = 1U << 6,
  budget = 1U << 7,
  keys_and_doors = 1U << 8,
  slides = 1U << 9,
  straight_jumps = 1U << 10,
  runs = 1U << 11,
  cell_costs = 1U << 12,
  turn_limits = 1U << 13,  ///< turning only on some signs
  facings = 1U << 14,      ///< also moves that go by the facing, and turns on the spot
  diagonal_facings = 1U << 15,
  all_keys = 1U << 16,
  slide_cases = 1U << 17,  ///< a slide with several cases, or only from some signs
  spare_cases = 1U << 18,  ///< a move that goes by a later case once the budget is spent
  large_table =
      1U << 19,  ///< more moves, kinds or keys than a Board holds, or longer or dearer moves
  several_starts = 1U << 20,
  unmarked_ends = 1U << 21,  ///< or ends that may be walls
  cell_numbers = 1U << 22,
  floor_changes = 1U << 23,
  dearest_move = 1U << 24,
  deadlines = 1U << 25,  ///< a hazard, or a limit on the cost
  second_ball = 1U << 26,
  number_line = 1U << 27,
  straight_count = 1U << 28,
  pads = 1U << 29,
  slippery_ground = 1U << 30,
};

/// A set of them.
using Features = std::uint32_t;

Features features_of(const PuzzleDefinition& definition);

}  // namespace flipbeam::feature
