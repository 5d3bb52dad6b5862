#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "flipbeam/puzzles/puzzle.hpp"
#include "flipbeam/search/algorithm.hpp"
#include "flipbeam/search/search.hpp"

namespace flipbeam {

/// The parts that a search is put together from. Left alone they are the right ones, and a mistake
/// replaces just the part that it gets wrong.
struct Build {
  Algorithm algorithm = Algorithm::deque;
  /// In place of the algorithm's own frontier.
  AnyFrontier (*frontier)(const GridRules&) = nullptr;
  /// In place of the puzzle's rules.
  std::unique_ptr<GridRules> (*rules)(const Map&) = nullptr;
  /// In place of CostPerState's.
  State (*slot)(const GridRules&, State) = nullptr;
  bool (*improves)(Cost offered, Cost known) = CostPerState::improves;
  /// The map that the program believes it has read.
  Map (*misread)(const Map&) = nullptr;
};

struct Mistake {
  std::string_view name;  ///< stored in links
  /// The smallest map that catches it, `/` ending a row. For a slow one, a map where it does extra
  /// work.
  std::string_view counterexample;
  /// The ways it gets written. The first is the one shown.
  std::vector<Build> builds;
  /// Whether what it prints depends on the order of moves, or on which way round the map is.
  bool order_matters = false;
  /// Only for one that is right but slow: the slowest map that we know within the judge's limits.
  Map (*worst_case)() = nullptr;

  /// The right search to set beside it: the one that it is trying to be.
  Build right = {};

  bool is_slow() const { return worst_case != nullptr; }
};

/// What goes wrong in programs for one puzzle.
struct Pitfalls {
  std::vector<Mistake> mistakes;
  /// A few tiny maps whose outputs tell the wrong answers apart.
  std::vector<std::string_view> check_up;
  /// Whether a map keeps its answer when turned, and with its ends swapped. All can be mirrored.
  bool isotropic = false;
};

}  // namespace flipbeam
