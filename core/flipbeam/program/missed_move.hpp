// Internal: it may change in any release.
#pragma once

#include <optional>

#include "flipbeam/program/cause.hpp"

namespace flipbeam::program {

/// A step that the program took by a best route.
struct Progress {
  int step;
  State state;
};

/// The one from which such a route has the fewest moves left.
std::optional<Progress> furthest_progress(const FollowedSearch& search);

/// Why the program gets no further. Requires that the route has a move left.
Cause explain_missed_move(const Observed& observed, Progress progress);

}  // namespace flipbeam::program
