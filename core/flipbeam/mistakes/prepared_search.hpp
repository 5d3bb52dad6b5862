// Internal: it may change in any release.
#pragma once

#include <memory>
#include <optional>

#include "flipbeam/mistakes/search_parts.hpp"

namespace flipbeam {

/// The one search loop, running with the given parts. The rules and the parts must outlive it,
/// and the parts must name an algorithm and what improves a cost.
class AssembledSearch {
 public:
  AssembledSearch(const GridRules& rules, const SearchParts& parts);

  bool done() const { return returned_ || search_.done(); }
  /// Requires !done().
  Event step();

  std::optional<Entry> goal() const { return returned_ ? returned_ : search_.goal(); }
  Cost best(State state) const { return search_.best(state); }
  std::span<const Cost> costs() const { return search_.costs(); }
  State slot(State state) const { return search_.slot(state); }
  const AnyFrontier& frontier() const { return search_.frontier(); }
  int moves_left() const { return returned_ ? 0 : search_.moves_left(); }

 private:
  struct CostsByParts {
    const GridRules* rules;
    const SearchParts* parts;

    State slot(State state) const { return parts->slot ? parts->slot(*rules, state) : state; }
    bool improves(Cost offered, Cost known) const { return parts->improves(offered, known); }
  };

  CostsByParts costs_;
  Search<GridRules, AnyFrontier, CostsByParts> search_;
  std::optional<Entry> returned_;  // the goal whose push ended it
  unsigned memory_ = 0;
};

/// Parts, with the map and the rules that they make of it. Its searches point into it.
class PreparedSearch {
 public:
  /// `order` picks one of the orders in which moves could be tried; 0 is the puzzle's own.
  PreparedSearch(const Map& map, const SearchParts& parts, int order = 0);
  PreparedSearch(const PreparedSearch&) = delete;
  PreparedSearch& operator=(const PreparedSearch&) = delete;
  ~PreparedSearch() = default;

  const GridRules& rules() const { return *rules_; }
  Algorithm algorithm() const { return parts_.algorithm.value_or(Algorithm::deque); }
  AssembledSearch start() const { return {*rules_, parts_}; }
  /// The cost of the goal that one of its searches has found, or with no goal its figure_of().
  std::optional<Cost> found_by(const AssembledSearch& search) const;
  /// What a program with these parts prints, when its search has found that.
  Cost printed(std::optional<Cost> found) const;

 private:
  SearchParts parts_;
  Map map_;
  std::unique_ptr<GridRules> rules_;
};

/// Past this many steps a program is too slow for a judge.
inline constexpr int judge_budget = 100'000'000;

/// What a program with those parts would print, or nothing if it takes over `budget` steps or more
/// memory than a judge gives.
std::optional<Cost> printed_by(const PreparedSearch& prepared, int budget = judge_budget);

/// The first step at which two searches differ: -1 if they do from the start, and the last step of
/// the shorter if it returns there. Otherwise the length of the shorter, if they never do.
int first_parting(const PreparedSearch& one, const PreparedSearch& other);

}  // namespace flipbeam
