// Internal: it may change in any release.
#pragma once

#include "flipbeam/model/tuned_solver.hpp"

namespace flipbeam::fast {

inline Cost cost_of(const Solution& solution) { return solution.cost; }

/// For single moves that all cost the same, with any budget or none, or with keys.
extern const TunedSolver by_budget;
extern const TunedSolver by_keys;

/// Faster than `by_budget`, where the cells are only walls and open ones.
extern const TunedSolver by_blocks;

/// For nothing but walls and the four slides, all at one cost.
extern const TunedSolver by_slides;

/// For nothing but walls and the four steps, all at one cost, perhaps with a budget of breaks.
extern const TunedSolver on_tiles;

/// For single moves that are free or have the one price, where a state is just a cell.
extern const TunedSolver by_ripples;

/// The same on a number line.
extern const TunedSolver on_line;

/// For the four steps on numbers, where a route costs its dearest move.
extern const TunedSolver by_worst_step;

/// For small weights and turns, with neither a budget nor keys.
extern const TunedSolver by_buckets;

}  // namespace flipbeam::fast
