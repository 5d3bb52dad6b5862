#include "flipbeam/program/coverage.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "flipbeam/program/missed_move.hpp"
#include "flipbeam/program/wrong_values.hpp"

namespace flipbeam::program {
namespace {

/// Which states a search reaches as it should.
class Coverage {
 public:
  explicit Coverage(const FollowedSearch& search)
      : search_(search),
        roots_(search.steps.size()),
        covering_(search.rules().state_count(), none) {
    for (int at = 0; std::cmp_less(at, search.steps.size()); ++at) {
      const Step& step = search.steps[at];
      roots_[at] = step.parent == none ? at : roots_[step.parent];
      for (const Arrival arrival : step.arrivals)
        if (step.has_effect && arrival.cost == due(arrival.state) &&
            covering_[arrival.state] == none)
          covering_[arrival.state] = at;
    }
  }

  /// A move that the rules do not have, after which it marks the cell or goes on from it.
  std::optional<Cause> illegal_move() const {
    for (const Step& step : search_.steps) {
      if (!step.has_effect || !step.arrivals.empty() || step.parent == none) continue;
      const Step& from = search_.steps[step.parent];
      // To mark a wall, and then to leave it alone, does no harm.
      const bool goes_on = step.is_visit ? step.has_tries : step.push != none;
      if (goes_on && !from.arrivals.empty())
        return Cause{.kind = CauseKind::illegal,
                     .event = step.last_store(),
                     .from = from.cell,
                     .to = step.cell};
    }
    return std::nullopt;
  }

  std::optional<Gap> first_gap() const {
    const GridRules& rules = search_.rules();
    std::optional<Gap> first;
    for (State state = 0; state < covering_.size(); ++state) {
      const int step = covering_[state];
      if (step == none || (first && first->step < step)) continue;
      for (int number = 0; number < rules.move_count(); ++number) {
        const Move move = rules.try_move(state, number);
        if (move.allowed() && is_missed(state, move))
          first = {step, {state, due(state)}, {move.to, due(move.to)}};
      }
    }
    return first;
  }

  /// A cell from which a search should begin, and which none reaches.
  std::optional<Cell> unstarted() const {
    const GridRules& rules = search_.rules();
    std::optional<Cell> first;
    for_each_cell(rules.map().walls, [&](Cell cell) {
      const bool is_missing =
          !rules.map().walls[cell] && covering_[rules.state_at(cell, 0)] == none;
      if (!first && is_missing && is_start(rules, cell)) first = cell;
    });
    return first;
  }

  bool is_whole() const { return !illegal_move() && !first_gap() && !unstarted(); }

 private:
  Cost due(State state) const { return search_.floods() ? 0 : search_.truth->of(state); }

  bool is_missed(State from, Move move) const {
    const int there = covering_[move.to];
    if (search_.floods()) return there == none || roots_[there] > roots_[covering_[from]];
    return there == none && search_.rules().extend(due(from), move) == due(move.to);
  }

  const FollowedSearch& search_;
  std::vector<int> roots_;     // by step
  std::vector<int> covering_;  // by state, the first step that does
};

}  // namespace

Cause explain_coverage(const Observed& observed) {
  // A program may be right by another method, such as a search from each cell, or at each height.
  bool is_shown_to_fit = true;
  for (const FollowedSearch& other : observed.searches)
    if (other.recording->ending == Ending::right && !other.steps.empty())
      is_shown_to_fit &= Coverage(other).is_whole();
  if (!is_shown_to_fit || !std::ranges::all_of(observed.searches, &FollowedSearch::is_explained))
    return {};

  const Coverage coverage(observed.search());
  if (const auto illegal = coverage.illegal_move()) return *illegal;
  const auto unstarted = coverage.unstarted();
  const Cause not_begun{.kind = CauseKind::unstarted,
                        .event = observed.search().steps.front().event,
                        .from = unstarted.value_or(Cell{}),
                        .to = unstarted.value_or(Cell{})};
  // A start that is left out makes other costs wrong. A gap leaves the rest of its region out.
  if (unstarted && !observed.search().floods()) return not_begun;
  if (const auto gap = coverage.first_gap()) return explain_missed_move(observed, *gap);
  if (unstarted) return not_begun;
  if (!observed.search().floods())
    if (const auto miscount = find_miscount(observed)) return *miscount;
  return {.kind = CauseKind::covered,
          .event = static_cast<int>(observed.search().owners.size()) - 1};
}

}  // namespace flipbeam::program
