#include "flipbeam/program/cause.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/mistakes/mistake.hpp"
#include "flipbeam/program/coverage.hpp"
#include "flipbeam/program/missed_move.hpp"
#include "flipbeam/program/wrong_values.hpp"

namespace flipbeam::program {
namespace {

Cause find_repeats(const Observed& observed) {
  const FollowedSearch& search = observed.search();
  std::map<Cell, int> visits;
  Cause cause{.wanted = search.rules().layer_count()};
  for (const Step& step : search.steps) {
    if (!step.is_visit || step.arrivals.empty() || ++visits[step.cell] <= cause.found) continue;
    cause.found = visits[step.cell];
    cause.from = cause.to = step.cell;
    cause.event = step.event;
  }
  // A right search may find a state once for each move that leads to it.
  if (cause.found <= search.rules().move_count() * cause.wanted) return {};
  const auto& events = search.recording->events;
  const bool is_taken_from_list =
      search.steps.size() > 1 &&
      observed.source.statements[search.event(cause.event).site].loops > 0;
  const bool never_pops = visits.size() == 1 && is_taken_from_list &&
                          !std::ranges::contains(events, EventKind::pop, &Event::kind);
  cause.kind = never_pops ? CauseKind::never_pops : CauseKind::repeats;
  return cause;
}

/// Some programs are right by another method, such as one search from each end. Their steps would
/// seem to leave every best route.
bool follows_routes(const Observed& observed) {
  return std::ranges::all_of(observed.searches, [](const FollowedSearch& search) {
    if (!search.is_explained()) return false;
    if (search.recording->ending != Ending::right || search.truth->answer() == unreached)
      return true;
    const auto progress = furthest_progress(search);
    return search.steps.empty() || (progress && search.truth->moves_left(progress->state) <= 1);
  });
}

/// The first step that it takes on to a goal's cell.
int step_to_goal(const FollowedSearch& search) {
  const GridRules& rules = search.rules();
  for (int at = 0; std::cmp_less(at, search.steps.size()); ++at) {
    const Step& step = search.steps[at];
    const bool counts = step.is_taken() || std::cmp_equal(at + 1, search.steps.size());
    if (counts && rules.map().walls.contains(step.cell) &&
        rules.is_goal(rules.state_at(step.cell, 0)))
      return at;
  }
  return none;
}

bool is_obstacle(const Map& map, Cell cell) { return !map.walls.contains(cell) || map.walls[cell]; }

/// The move after the last step of a route that the rules allow.
std::optional<Cause> find_illegal_move(const FollowedSearch& search, int last) {
  std::optional<Cause> cause;
  for (int at = last; at != none && search.steps[at].arrivals.empty();
       at = search.steps[at].parent) {
    const Step& step = search.steps[at];
    if (step.parent == none) return std::nullopt;
    cause = {.kind = CauseKind::illegal,
             .event = step.last_store(),
             .from = search.steps[step.parent].cell,
             .to = step.cell};
  }
  // A step through the air may be a part of a fall, which only the whole move shows to be wrong.
  const Map& map = search.rules().map();
  if (cause && search.numbering.is_past_board(cause->to)) return std::nullopt;
  const bool is_plain = cause && (map.puzzle->table != nullptr || is_obstacle(map, cause->to));
  return is_plain ? cause : std::nullopt;
}

bool has_hazard(const Puzzle& puzzle) {
  return std::ranges::contains(puzzle.kinds, CellKind::Role::hazard, &CellKind::role);
}

/// A step to a negative index that is pushed and then searched from, which only Python lets pass.
std::optional<Cause> find_negative_index(const FollowedSearch& search) {
  // Where the way out is over the edge, such a step is right.
  if (has_hazard(*search.recording->map.puzzle) || search.numbering.origin != 0)
    return std::nullopt;
  for (const Step& visit : search.steps) {
    if (!visit.is_visit || !visit.has_tries || visit.parent == none) continue;
    const Step& step = search.steps[visit.parent];
    if (step.is_visit || step.push == none || std::min(step.cell.row, step.cell.col) >= 0) continue;
    const Step& from = search.steps[step.parent];
    if (!from.arrivals.empty())
      return Cause{.kind = CauseKind::illegal,
                   .event = step.last_store(),
                   .from = from.cell,
                   .to = step.cell};
  }
  return std::nullopt;
}

Cause explain_wrong_answer(const Observed& observed) {
  const FollowedSearch& search = observed.search();
  const Recording& recording = *search.recording;
  if (const auto misread = find_misreading(observed)) return *misread;

  if (const auto wrapped = find_negative_index(search)) return *wrapped;

  const auto is_unclear = [&](const Step& step) {
    return step.is_taken() && search.has_two_costs(step);
  };
  if (std::ranges::any_of(search.steps, is_unclear)) return {};
  if (judge_of(recording.map).objective != Objective::nearest_goal)
    return explain_coverage(observed);
  // It searches from the goal, and the rules are not the same both ways.
  if (TrueCosts(recording.map).answer() != search.truth->answer()) return {};
  const Cost answer = search.truth->answer();
  const int goal = step_to_goal(search);
  const bool is_low =
      goal != none && recording.printed && *recording.printed >= 0 &&
      (answer == unreached || *recording.printed < judge_of(recording.map).number_for(answer));
  const auto illegal = is_low ? find_illegal_move(search, goal) : std::nullopt;
  // One that goes through walls is right on some maps by luck.
  if (illegal && (!search.numbering.is_grid() || is_obstacle(recording.map, illegal->to)))
    return *illegal;
  if (!follows_routes(observed)) return {};
  if (const auto miscount = find_miscount(observed)) return *miscount;
  if (illegal) return *illegal;

  const int last_event = static_cast<int>(recording.events.size()) - 1;
  if (answer == unreached && goal == none)
    return {.kind = CauseKind::no_route, .event = last_event};
  const auto progress = furthest_progress(search);
  if (!progress) return {};
  if (search.truth->moves_left(progress->state) == 0) {
    // It may have been the hazard's search that got there.
    if (has_hazard(*recording.map.puzzle)) return {};
    const Cell cell = search.steps[progress->step].cell;
    return {.kind = CauseKind::reached,
            .event = last_event,
            .from = cell,
            .to = cell,
            .through = progress->state};
  }
  // A move that is missed cannot make a route cheaper.
  if (is_low) return {};
  return explain_missed_move(observed, gap_after(search, *progress));
}

/// It needs no long search as evidence, unless entries were taken that were not seen as visits.
bool rests_on_a_test(const FollowedSearch& search, const Cause& cause) {
  const auto pops = std::ranges::count(search.recording->events, EventKind::pop, &Event::kind);
  return cause.kind == CauseKind::refused ||
         (cause.kind == CauseKind::untried &&
          pops <= std::ranges::count(search.steps, true, &Step::is_visit));
}

/// In a program that never gets anywhere, a few numbers can look like a search by chance.
bool is_seen_to_spread(const Observed& observed) {
  constexpr int least_steps = 4;
  return std::ranges::any_of(observed.searches, [](const FollowedSearch& search) {
    return std::ranges::count_if(search.steps, [](const Step& step) {
             return step.parent != none && step.has_effect && !step.arrivals.empty();
           }) >= least_steps;
  });
}

/// Whether it keeps one value for all the states of a cell.
bool is_by_cell(const SearchParts& parts, const GridRules& rules) {
  for (int layer = 0; parts.slot != nullptr && layer < rules.layer_count(); ++layer)
    if (parts.slot(rules, layer) != parts.slot(rules, 0)) return false;
  return parts.slot != nullptr && rules.layer_count() > 1;
}

}  // namespace

Cause find_cause(const Observed& observed) {
  const FollowedSearch& search = observed.search();
  const Ending ending = search.recording->ending;
  if (ending == Ending::wrong)
    if (const auto shared = find_shared_rows(observed)) return *shared;
  if (search.steps.empty() || ending == Ending::crashed) return {};
  if (ending == Ending::right || ending == Ending::unfinished) return find_repeats(observed);
  const Cause cause = explain_wrong_answer(observed);
  // What it has not done by the cut, it may do later.
  const bool is_final = cause.kind == CauseKind::miscounted || cause.kind == CauseKind::illegal ||
                        (cause.kind == CauseKind::refused && cause.line > 0);
  if (ending == Ending::wrong_later && !is_final) return find_repeats(observed);
  // A place beside a floor has no cell to name it by.
  if (search.numbering.count() == 3 && !search.rules().map().walls.contains(cause.to)) return {};
  return rests_on_a_test(search, cause) || is_seen_to_spread(observed) ? cause : Cause{};
}

std::vector<std::string_view> ruled_out(const Observed& observed, const Cause& cause) {
  const GridRules& rules = observed.search().rules();
  const auto has_marks = [&](bool has_layers) {
    return std::ranges::any_of(observed.arrays, [&](const CellArray& array) {
      return array.is_written && array.row != none && array.has_layers == has_layers;
    });
  };
  const bool is_a_slip = cause.line > 0 && cause.kind != CauseKind::other_state;
  std::vector<std::string_view> names;
  for (const Mistake& mistake : pitfalls_of(*rules.map().puzzle).mistakes) {
    const SearchParts& parts = mistake.variants.front();
    const bool is_of_search =
        parts.rules == nullptr && parts.misread == nullptr && parts.misprint == nullptr;
    const bool keeps_layers = has_marks(true) && !has_marks(false);
    if ((is_by_cell(parts, rules) && keeps_layers) || (is_of_search && is_a_slip))
      names.push_back(mistake.name);
  }
  return names;
}

}  // namespace flipbeam::program
