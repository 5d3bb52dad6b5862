// Each fast path lists the features that it supports. A table that uses any other is left to the
// general loop.
#include "flipbeam/table/tuned/choose.hpp"

#include <array>

#include "flipbeam/table/tuned/features.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam {
namespace {

struct FastPath {
  const TunedSolver* solver;
  feature::Features supports;
  feature::Features needs = 0;  ///< it supports these too, and nothing that lacks them
};

}  // namespace

const TunedSolver* tuned_solver_for(const PuzzleDefinition& definition) {
  using namespace fast;
  using namespace feature;

  constexpr Features plain = cell_kinds | other_moves | several_goals | other_than_one;
  constexpr Features on_board = plain | from_limits | onto_limits | paid_start;
  constexpr Features any_prices = unequal_costs | several_prices | other_than_one;
  constexpr Features weighted = on_board | any_prices | turn_costs | turn_limits;
  const auto fastest_first = std::to_array<FastPath>({
      {&on_tiles, other_than_one | wall_breaks},
      {&by_slides, other_than_one, slides},
      {&by_ripples,
       plain | from_limits | unequal_costs | floor_changes | several_starts | unmarked_ends},
      {&by_ripples, cell_kinds | unmarked_ends, hazard},
      {&on_line, other_moves | unequal_costs | other_than_one, number_line},
      {&by_worst_step, any_prices | dear_moves, cell_numbers | dearest_move},
      {&by_blocks, other_moves | other_than_one, budget},
      {&by_budget, on_board | budget | wall_breaks},
      {&by_keys, on_board | all_keys, keys_and_doors},
      {&by_buckets, weighted},
  });

  const Features used = features_of(definition);
  for (const auto [solver, supports, needs] : fastest_first)
    if ((used & ~supports) == needs) return solver;
  return nullptr;
}

}  // namespace flipbeam
