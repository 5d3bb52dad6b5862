#include "flipbeam/program/missed_move.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <numeric>
#include <utility>

#include "flipbeam/program/refusals.hpp"

namespace flipbeam::program {
namespace {

bool arrives(const Step& step, Arrival wanted) {
  return std::ranges::any_of(step.arrivals, [&](Arrival one) {
    return one.state == wanted.state && one.cost == wanted.cost;
  });
}

/// The offset of a try, or of a recursive call, from the visit that makes it.
std::optional<Cell> offset_of(const FollowedSearch& search, const Step& step) {
  if (step.parent == none || !search.steps[step.parent].is_visit) return std::nullopt;
  return search.offset(search.steps[step.parent].cell, step.cell);
}

int length_of(Cell offset) { return std::abs(offset.row) + std::abs(offset.col); }

class MissedMove {
 public:
  MissedMove(const Observed& observed, const Gap& gap)
      : observed_(observed), search_(observed.search()), here_(gap.here), next_(gap.next) {
    const Step& step = search_.steps[gap.step];
    cause_ = {.kind = CauseKind::waiting,
              .event = step.last_store(),
              .from = step.cell,
              .to = search_.cell_of(next_.state),
              .through = here_.state};
    offset_ = search_.offset(cause_.from, cause_.to);
  }

  Cause explain() {
    std::vector<int> visits;
    for (int at = 0; std::cmp_less(at, search_.steps.size()); ++at)
      if (search_.steps[at].is_visit && arrives(search_.steps[at], here_)) visits.push_back(at);
    if (visits.empty()) return cause_;
    cause_.kind = CauseKind::missed;
    cause_.event = search_.steps[visits.front()].event;
    if (explain_try(visits, next_)) return cause_;
    // The others get to this state only by a move on the spot, which they may leave to a later
    // visit.
    std::vector<int> own = visits;
    std::erase_if(
        own, [&](int visit) { return search_.steps[visit].arrivals.front().state != here_.state; });
    if (!own.empty() || !explain_try(visits, here_)) explain_visit(own.empty() ? visits : own);
    return cause_;
  }

 private:
  /// A slide or a fall passes cells at which the program may rightly not stop.
  bool is_one_hop() const {
    return length_of(offset_) == 1 || !search_.numbering.is_grid() ||
           (search_.rules().map().puzzle->table != nullptr && offset_.row != 0 && offset_.col != 0);
  }

  /// Whether a step makes the move that was missed. On a line, its offset depends on where it is.
  bool makes_the_move(const FollowedSearch& search, const Step& step) const {
    const auto offset = offset_of(search, step);
    if (!offset || search.numbering.count() > 1) return offset == offset_;
    const auto& from = search.steps[step.parent].arrivals;
    for (int number = 0; number < search.rules().move_count() && !from.empty(); ++number) {
      const Move missed = search_.rules().try_move(here_.state, number);
      const Move made = search.rules().try_move(from.front().state, number);
      if (missed.allowed() && missed.to == next_.state && made.allowed() &&
          search.cell_of(made.to) == step.cell)
        return true;
    }
    return false;
  }

  bool explain_try(std::span<const int> visits, Arrival wanted) {
    const Refusals refusals(observed_.source, observed_.searches, observed_.arrays, is_taken_try);
    bool is_tried = false;
    for (int at = 0; std::cmp_less(at, search_.steps.size()); ++at) {
      const Step& step = search_.steps[at];
      if (step.cell != search_.cell_of(wanted.state) || !std::ranges::contains(visits, step.parent))
        continue;
      is_tried = true;
      const Refused refused = step.has_effect ? Refused{} : refusals.in(search_, at);
      if (refused.test == none ||
          (!is_one_hop() && !reads_marks(search_.event(refused.test), observed_.arrays)))
        continue;
      cause_.to = step.cell;
      explain_refusal(refused, wanted);
      break;
    }
    return is_tried;
  }

  void explain_visit(std::span<const int> visits) {
    const auto tries = [](const FollowedSearch& search, int visit, auto is_wanted) {
      // Its tries come soon after it, unless it recurses.
      return std::ranges::any_of(std::span(search.steps).subspan(visit), [&](const Step& step) {
        return step.parent == visit && is_wanted(search, step);
      });
    };
    const auto any_move = [](const FollowedSearch& search, const Step& step) {
      return step.cell != search.steps[step.parent].cell;
    };
    const bool is_dropped =
        std::ranges::none_of(visits, [&](int visit) { return tries(search_, visit, any_move); });
    if (!is_dropped && !is_one_hop()) return;
    const bool is_ever_tried =
        std::ranges::any_of(observed_.searches, [&](const FollowedSearch& search) {
          return std::ranges::any_of(
              search.steps, [&](const Step& step) { return makes_the_move(search, step); });
        });
    if (!is_dropped && !is_ever_tried) {
      if (search_.numbering.count() > 1) explain_untried();
      return;
    }

    const auto is_wanted = [&](const FollowedSearch& search, const Step& step) {
      return is_dropped ? any_move(search, step) : makes_the_move(search, step);
    };
    const auto goes_on = [&](const FollowedSearch& search, int step) {
      return search.steps[step].is_visit && tries(search, step, is_wanted);
    };
    const Refusals refusals(observed_.source, observed_.searches, observed_.arrays, goes_on);
    const Refused refused = refusals.in(search_, visits.front());
    if (!refused.is_certain) return;
    if (is_dropped) cause_.to = cause_.from;
    explain_refusal(refused, is_dropped ? here_ : next_);
  }

  void explain_refusal(Refused refused, Arrival wanted) {
    const Event& test = search_.event(refused.test);
    cause_.kind = CauseKind::refused;
    cause_.event = refused.test;
    cause_.variable = test.variable;
    if (!reads_marks(test, observed_.arrays)) {
      cause_.line = refused.is_certain && is_about_the_cell(test) ? test.line : 0;
      return;
    }
    for (int at = 0; at < refused.test; ++at) {
      const Event& event = search_.event(at);
      if (event.kind == EventKind::write && event.variable == test.variable &&
          event.key == test.key)
        cause_.marker = at;
    }
    if (cause_.marker == none) return;
    // The start is marked before the first visit.
    const Step& marking = search_.steps[std::max(search_.owners[cause_.marker], 0)];
    // A route past the end of the board may be as good.
    if (marking.arrivals.empty() && search_.numbering.count() == 1) {
      cause_ = {};
      return;
    }
    if (marking.cell != cause_.to && !marking.is_visit) cause_.kind = CauseKind::other_cell;
    if (marking.cell != cause_.to || marking.arrivals.empty()) return;
    const GridRules& rules = search_.rules();
    const Arrival marked = marking.arrivals.front();
    const int marked_layer = rules.layer_of(rules.shown(marked.state));
    const int wanted_layer = rules.layer_of(rules.shown(wanted.state));
    if (marked.cost > wanted.cost) {
      cause_.kind = CauseKind::dearer;
      cause_.found = marked.cost;
      cause_.wanted = wanted.cost;
    } else if (marked_layer != wanted_layer) {
      cause_.kind = CauseKind::other_state;
      cause_.found = marked_layer;
      cause_.wanted = wanted_layer;
      cause_.line = test.line;
    }
  }

  /// Whether it tests a bound or the grid. A budget, a flag or a deadline is worked out elsewhere,
  /// and that may be what is wrong.
  bool is_about_the_cell(const Event& test) const {
    if (test.variable != none)
      return search_.rules().map().puzzle->move_costs.route != RouteCost::limited_sum &&
             std::ranges::contains(observed_.arrays, test.variable, &CellArray::variable);
    std::vector is_always(search_.numbering.count(), true);
    for (const FollowedSearch& search : observed_.searches)
      for (int at = 0; std::cmp_less(at, search.owners.size()); ++at) {
        const Event& other = search.event(at);
        if (other.kind != EventKind::test || other.site != test.site || search.owners[at] == none)
          continue;
        const Cell cell = search.steps[search.owners[at]].cell;
        const std::vector numbers = search.numbering.numbers_of(cell);
        const bool is_numbered = numbers.size() < 3 || search.rules().map().walls.contains(cell);
        for (std::size_t part = 0; part < numbers.size() && is_numbered; ++part)
          is_always[part] = is_always[part] && std::ranges::contains(other.numbers, numbers[part]);
      }
    return std::ranges::contains(is_always, true);
  }

  /// A tiny map's sizes look like a table of directions too.
  bool is_same_on_every_map(const Event& table) const {
    return std::ranges::all_of(observed_.searches, [&](const FollowedSearch& search) {
      return std::ranges::any_of(search.recording->events, [&](const Event& other) {
        return other.variable == table.variable && other.numbers == table.numbers;
      });
    });
  }

  /// The lists of numbers from which the statements before an event took their values.
  std::vector<const Event*> tables_behind(int event) const {
    std::vector<int> used;
    std::vector<const Event*> tables;
    for (int at = event, lines = 0; at >= 0; --at) {
      const Event& earlier = search_.event(at);
      // Each of the cell's numbers, and the loop's head.
      if (earlier.kind == EventKind::line && lines++ <= search_.numbering.count())
        std::ranges::copy(observed_.source.statements[earlier.site].uses, std::back_inserter(used));
      const bool is_table =
          earlier.kind == EventKind::set && earlier.numbers.size() > 2 &&
          !std::ranges::contains(observed_.arrays, earlier.variable, &CellArray::variable) &&
          std::ranges::all_of(earlier.numbers, [](int number) { return std::abs(number) <= 2; });
      if (is_table && search_.owners[at] == none && std::ranges::contains(used, earlier.variable) &&
          is_same_on_every_map(earlier))
        tables.push_back(&earlier);
    }
    return tables;
  }

  void explain_untried() {
    cause_.kind = CauseKind::untried;
    const auto alike = std::ranges::find_if(search_.steps, [&](const Step& step) {
      const auto offset = offset_of(search_, step);
      return offset && !step.is_visit &&
             (!search_.numbering.is_grid() || length_of(*offset) == length_of(offset_));
    });
    if (alike == search_.steps.end()) return;
    for (const Event* table : tables_behind(alike->event)) {
      // Every move has its opposite, so a right table adds up to nothing.
      const bool is_lopsided = std::reduce(table->numbers.begin(), table->numbers.end()) != 0;
      if (cause_.line == 0) cause_.variable = table->variable;
      if (is_lopsided) cause_.line = observed_.source.variable_lines[cause_.variable];
    }
  }

  const Observed& observed_;
  const FollowedSearch& search_;
  Arrival here_;
  Arrival next_;
  Cell offset_;
  Cause cause_;
};

}  // namespace

std::optional<Progress> furthest_progress(const FollowedSearch& search) {
  const TrueCosts& truth = *search.truth;
  std::optional<Progress> best;
  for (int at = 0; std::cmp_less(at, search.steps.size()); ++at) {
    // A program may stop as soon as it has tried the goal.
    const bool is_last = std::cmp_equal(at + 1, search.steps.size());
    for (const auto [state, cost] : search.steps[at].arrivals) {
      const int left = cost == truth.of(state) ? truth.moves_left(state) : none;
      if (left == none || (!search.steps[at].is_taken() && (!is_last || left > 0))) continue;
      if (!best || left < truth.moves_left(best->state)) best = {at, state};
    }
  }
  return best;
}

Gap gap_after(const FollowedSearch& search, Progress progress) {
  const TrueCosts& truth = *search.truth;
  const State next =
      search.rules().try_move(progress.state, truth.onward(progress.state).move_number).to;
  return {progress.step, {progress.state, truth.of(progress.state)}, {next, truth.of(next)}};
}

Cause explain_missed_move(const Observed& observed, const Gap& gap) {
  return MissedMove(observed, gap).explain();
}

}  // namespace flipbeam::program
