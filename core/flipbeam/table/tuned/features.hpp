// Internal: it may change in any release.
#pragma once

#include <cstdint>

#include "flipbeam/table/table_puzzle.hpp"

namespace flipbeam::feature {

/// What a table can use beyond a plain maze: walls, and the four steps at one cost.
enum Feature : std::uint64_t {
  cell_kinds = 1ULL << 0,
  other_moves = 1ULL << 1,  ///< anything but the four steps, each with one case
  from_limits = 1ULL << 2,  ///< a move only from some signs
  paid_start = 1ULL << 3,
  several_goals = 1ULL << 4,
  unequal_costs = 1ULL << 5,
  turn_costs = 1ULL << 6,
  budget = 1ULL << 7,
  keys_and_doors = 1ULL << 8,
  slides = 1ULL << 9,
  runs = 1ULL << 10,
  cell_costs = 1ULL << 11,
  turn_limits = 1ULL << 12,  ///< turning only on some signs
  facings = 1ULL << 13,      ///< also moves that go by the facing, and turns on the spot
  diagonal_facings = 1ULL << 14,
  all_keys = 1ULL << 15,
  spare_cases = 1ULL << 16,  ///< a move that goes by a later case once the budget is spent
  large_table = 1ULL << 17,  ///< more moves, kinds or keys than a Board holds, or longer moves
  several_starts = 1ULL << 18,
  unmarked_ends = 1ULL << 19,  ///< or ends that may be walls
  cell_numbers = 1ULL << 20,
  floor_changes = 1ULL << 21,
  dearest_move = 1ULL << 22,
  deadlines = 1ULL << 23,  ///< a limit on the cost
  second_ball = 1ULL << 24,
  number_line = 1ULL << 25,
  straight_count = 1ULL << 26,
  pads = 1ULL << 27,
  slippery_ground = 1ULL << 28,
  hazard = 1ULL << 29,
  several_prices = 1ULL << 30,  ///< even among the moves that are not free
  dear_moves = 1ULL << 31,      ///< too dear for buckets
  climb_limits = 1ULL << 32,
  other_than_one = 1ULL << 33,  ///< the dearest move does not cost 1
  onto_limits = 1ULL << 34,
  wall_breaks = 1ULL << 35,  ///< a second case of the four steps, which spends to enter a wall
};

/// A set of them.
using Features = std::uint64_t;

Features features_of(const PuzzleDefinition& definition);

}  // namespace flipbeam::feature
