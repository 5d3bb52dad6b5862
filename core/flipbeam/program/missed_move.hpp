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

/// A step arrives rightly, and the program does not make a move that must follow.
struct Gap {
  int step;
  Arrival here;
  Arrival next;
};

/// Requires that the route has a move left.
Gap gap_after(const FollowedSearch& search, Progress progress);

Cause explain_missed_move(const Observed& observed, const Gap& gap);

}  // namespace flipbeam::program
