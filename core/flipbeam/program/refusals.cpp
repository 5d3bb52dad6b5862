#include "flipbeam/program/refusals.hpp"

#include <algorithm>
#include <tuple>

namespace flipbeam::program {

bool is_taken_try(const FollowedSearch& search, int step) {
  const Step& one = search.steps[step];
  // A recursive call is a try too.
  const bool is_try = !one.is_visit || (one.parent != none && search.steps[one.parent].is_visit);
  return is_try && one.has_effect;
}

bool reads_marks(const Event& test, std::span<const CellArray> arrays) {
  return std::ranges::any_of(arrays, [&](const CellArray& array) {
    return array.is_written && array.variable == test.variable;
  });
}

Refusals::Refusals(const Source& source, std::span<const FollowedSearch> searches,
                   std::span<const CellArray> arrays,
                   const std::function<bool(const FollowedSearch&, int step)>& goes_on)
    : source_(source), arrays_(arrays) {
  std::set<std::pair<int, bool>> outcomes;
  std::set<std::pair<int, int>> cells_read;  // a test's site, and what it found in the grid
  for (const FollowedSearch& search : searches)
    for (int at = 0; std::cmp_less(at, search.owners.size()); ++at) {
      const Event& event = search.event(at);
      if (event.kind != EventKind::test || search.owners[at] == none) continue;
      outcomes.insert({event.site, event.is_true});
      if (goes_on(search, search.owners[at])) harmless_.insert({event.site, event.is_true});
      const bool reads_grid = std::ranges::contains(arrays, event.variable, &CellArray::variable) &&
                              !reads_marks(event, arrays);
      if (reads_grid && !event.numbers.empty()) cells_read.insert({event.site, event.numbers[0]});
    }
  for (const auto& [site, is_true] : outcomes)
    if (!outcomes.contains({site, !is_true}) &&
        std::ranges::count(cells_read, site, &std::pair<int, int>::first) > 1)
      blind_.insert({site, is_true});
}

Refused Refusals::in(const FollowedSearch& search, int step) const {
  constexpr int longest_step = 2000;
  const int begin = search.steps[step].event;
  const int end = std::min(begin + longest_step, static_cast<int>(search.owners.size()));
  Refused refused;
  std::tuple<bool, bool, int> best_rank;
  int suspects = 0;
  int last_test = none;
  int parts = 0;
  for (int at = begin; at < end; ++at) {
    const Event& event = search.event(at);
    if (search.owners[at] != step) continue;
    // Of `if inside(r, c)`, the reason is the last test inside that function.
    const bool is_of_call =
        at > 0 && search.event(at - 1).kind == EventKind::leave && last_test != none;
    if (event.kind == EventKind::test && !is_of_call) last_test = at;
    if (event.kind == EventKind::test) ++parts;
    if (event.kind != EventKind::line) continue;
    const StatementKind kind = source_.statements[event.site].kind;
    const int parts_seen = std::exchange(parts, 0);
    if (parts_seen == 0 || kind != (event.is_true ? StatementKind::guard : StatementKind::branch))
      continue;
    const Event& test = search.event(last_test);
    if (blind_.contains({test.site, test.is_true})) return {last_test, true};
    const bool is_suspect = !harmless_.contains({test.site, test.is_true});
    if (is_suspect && refused.test != last_test) ++suspects;
    // Then the one that came nearest to letting it through.
    const std::tuple rank(is_suspect, reads_marks(test, arrays_), parts_seen);
    if (rank < best_rank) continue;
    best_rank = rank;
    refused.test = last_test;
  }
  refused.is_certain = suspects == 1;
  return refused;
}

}  // namespace flipbeam::program
