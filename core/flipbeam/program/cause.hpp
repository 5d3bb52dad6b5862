// Internal: it may change in any release.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "flipbeam/program/arrays.hpp"

namespace flipbeam::program {

enum class CauseKind : std::uint8_t {
  unknown,
  shared_rows,  ///< one write changes every row
  misread,      ///< its grid holds the same for a wall and for an open cell
  refused,      ///< a condition refuses a move of a best route
  other_state,  ///< that condition finds the cell marked, by a visit in another state
  dearer,       ///< or by a dearer route
  other_cell,   ///< or finds a mark that was made for another cell
  untried,      ///< no move of that shape is tried from any cell
  missed,       ///< it does not make a move of a best route, and why was not seen
  waiting,      ///< it stores a cell of a best route, and never visits it
  illegal,      ///< its route to the goal has a move that the rules do not
  miscounted,   ///< it adds the wrong cost for a move
  reached,      ///< it reaches the goal by a best route, and yet prints something else
  no_route,     ///< it rightly does not reach the goal, and yet prints something else
  unstarted,    ///< no search begins at a cell where one must
  covered,      ///< it reaches every cell as it should, and yet prints something else
  repeats,      ///< it visits a cell far more often than that has states
  never_pops,   ///< it visits one cell for ever, and takes nothing from its queue
};

inline constexpr std::array<std::string_view, 18> cause_names{
    "unknown",   "sharedRows", "misread",   "refused", "otherState", "dearer",
    "otherCell", "untried",    "missed",    "waiting", "illegal",    "miscounted",
    "reached",   "noRoute",    "unstarted", "covered", "repeats",    "neverPops"};

/// What was seen to go wrong in one run.
struct Cause {
  CauseKind kind = CauseKind::unknown;
  int event = none;  ///< the one to show
  /// The line to change, or 0 where the evidence does not single one out.
  int line = 0;
  /// The move that it concerns. They are one cell where it concerns a visit.
  Cell from;
  Cell to;
  int variable = none;
  /// The write that the refusing test found.
  int marker = none;
  /// What the program has, and what it should: layers for `other_state`, visits and states for
  /// `repeats`, and otherwise costs.
  int found = 0;
  int wanted = 0;
  /// A state of the best route to show.
  std::optional<State> through;
};

/// All that is known of one program. The first search is the one to explain, and the others show
/// how the program usually behaves.
struct Observed {
  const Source& source;
  std::span<const FollowedSearch> searches;
  std::span<const CellArray> arrays;

  const FollowedSearch& search() const { return searches.front(); }
};

Cause find_cause(const Observed& observed);

/// The known mistakes that the program cannot have, whatever it prints.
std::vector<std::string_view> ruled_out(const Observed& observed, const Cause& cause);

}  // namespace flipbeam::program
