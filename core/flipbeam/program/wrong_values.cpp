#include "flipbeam/program/wrong_values.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace flipbeam::program {
namespace {

/// The first write in the search whose statement changes `least` cells alike, all down one axis.
int write_to_many_rows(const FollowedSearch& search, int least) {
  const auto& events = search.recording->events;
  for (int first = 0, next = 1; std::cmp_less(next, events.size()); first = next++) {
    const Event& write = events[first];
    if (write.kind != EventKind::write || write.key.size() < 2) continue;
    bool is_alike = true;
    for (; std::cmp_less(next, events.size()) && events[next].kind == EventKind::write &&
           events[next].variable == write.variable;
         ++next)
      is_alike = is_alike && events[next].numbers == write.numbers &&
                 events[next].key.size() == write.key.size() &&
                 events[next].key.back() == write.key.back();
    const bool follows_call = first > 0 && events[first - 1].kind == EventKind::leave;
    if (is_alike && !follows_call && next - first >= least) return first;
  }
  return none;
}

/// A test during a try that looks at the tried cell, in an array that the search does not write.
bool reads_grid(const Observed& observed, const FollowedSearch& search, int at) {
  const Event& test = search.event(at);
  if (test.kind != EventKind::test || search.owners[at] == none) return false;
  const Cell cell = search.steps[search.owners[at]].cell;
  return search.rules().map().walls.contains(cell) && search.numbering.count() > 1 &&
         test.key == search.numbering.numbers_of(cell) &&
         std::ranges::any_of(observed.arrays, [&](const CellArray& array) {
           return array.variable == test.variable && !array.is_written;
         });
}

/// The stored number that may be a step's cost: field 0 is what it writes, and the rest are its
/// entry's.
const Event* store_of(const FollowedSearch& search, const Step& step, int field) {
  const int at = field == 0 ? step.write : step.push;
  return at != none && std::cmp_greater(search.event(at).numbers.size(), std::max(field - 1, 0))
             ? &search.event(at)
             : nullptr;
}

/// The same for the start, which is stored before the search as `next` is during it.
const Event* first_store(const FollowedSearch& search, const Event& next) {
  const Step& start = search.steps.front();
  for (int at = start.event; at >= 0; --at) {
    const Event& event = search.event(at);
    const bool is_alike =
        event.variable == next.variable && event.numbers.size() == next.numbers.size();
    if (is_alike && (next.kind == EventKind::push
                         ? event.kind != EventKind::test
                         : event.kind == EventKind::write && search.holds(event.key, start.cell)))
      return &event;
  }
  return nullptr;
}

/// Whether another route, or a second search, stored the same element or entry between two events
/// of one recording. Its cost, at `place`, may differ.
bool is_stored_again(const Event* store, int place, const Event* later) {
  return std::any_of(store + 1, std::max(store + 1, later), [&](const Event& other) {
    if (other.kind != store->kind || other.variable != store->variable) return false;
    if (store->kind == EventKind::write) return other.key == store->key;
    std::vector<int> entry = other.numbers;
    if (entry.size() == store->numbers.size()) entry[place] = store->numbers[place];
    return entry == store->numbers && other.numbers != store->numbers;
  });
}

/// A greater difference is one from "infinity".
constexpr int dearest_move = 10'000;

/// What a move costs by the rules, and what the program adds for it.
struct Count {
  int step;
  Cost added;
  Cost due;
};

std::vector<Count> counts_in(const FollowedSearch& search, int field) {
  std::vector<Count> counts;
  for (int at = 0; std::cmp_less(at, search.steps.size()); ++at) {
    const Step& step = search.steps[at];
    if (step.is_visit || step.arrivals.empty()) continue;
    const Step& visit = search.steps[step.parent];
    const Event* after = store_of(search, step, field);
    if (after == nullptr || visit.arrivals.empty() || search.has_two_costs(step)) continue;
    // Going straight back never helps, so programs charge for it as they like.
    const int came_from = visit.parent == none ? none : search.visit_of(visit.parent);
    if (came_from != none && search.steps[came_from].cell == step.cell) continue;
    const Event* before = step.parent == 0 ? first_store(search, *after) : nullptr;
    if (visit.parent != none && !search.steps[visit.parent].is_visit)
      before = store_of(search, search.steps[visit.parent], field);
    if (before == nullptr || before->variable != after->variable) continue;
    const int place = std::max(field - 1, 0);
    const auto added = std::int64_t{after->numbers[place]} - before->numbers[place];
    if (std::abs(added) > dearest_move || is_stored_again(before, place, after)) continue;
    counts.push_back(
        {at, static_cast<Cost>(added), step.arrivals.front().cost - visit.arrivals.front().cost});
  }
  return counts;
}

bool is_first_move(const FollowedSearch& search, int step) {
  return search.steps[search.steps[step].parent].parent == none;
}

/// A budget that is spent can rise with the cost for a while, but stays far below what is printed.
bool stays_below_answer(const FollowedSearch& search, int field) {
  const Recording& recording = *search.recording;
  const bool is_whole = recording.ending == Ending::right || recording.ending == Ending::wrong;
  const auto counts = counts_in(search, field);
  if (!is_whole || !recording.printed || counts.empty() ||
      judge_of(recording.map).objective != Objective::nearest_goal)
    return false;
  // The last move, and the first cell, may be added only when it is printed.
  const Cost slack = std::ranges::max(counts, {}, &Count::due).due + 1;
  return std::ranges::none_of(search.steps, [&](const Step& step) {
    const Event* store = store_of(search, step, field);
    return store != nullptr &&
           std::int64_t{store->numbers[std::max(field - 1, 0)]} + slack >= *recording.printed;
  });
}

/// The field that follows the costs best, if one does for most moves. A row or a column goes down
/// too.
int cost_field(const Observed& observed) {
  constexpr int last_field = 8;
  constexpr int least_evidence = 5;
  int best = none;
  int best_margin = least_evidence - 1;
  for (int field = 0; field <= last_field; ++field) {
    int margin = 0;
    for (const FollowedSearch& search : observed.searches)
      for (const auto [step, added, due] : counts_in(search, field)) {
        if (added != due)
          margin -= added < 0 && field > 0 ? 4 : 1;
        else if (due > 0)
          ++margin;
      }
    const auto is_below = [&](const FollowedSearch& search) {
      return stays_below_answer(search, field);
    };
    if (margin <= best_margin || std::ranges::any_of(observed.searches, is_below)) continue;
    best = field;
    best_margin = margin;
  }
  return best;
}

}  // namespace

std::optional<Cause> find_shared_rows(const Observed& observed) {
  // On a tiny map, a loop or a library call could change so few cells by chance.
  constexpr int least_rows = 5;
  const FollowedSearch& search = observed.search();
  const int at = write_to_many_rows(search, 2);
  const bool is_usual =
      at != none && std::ranges::any_of(observed.searches, [&](const FollowedSearch& other) {
        const int there = write_to_many_rows(other, least_rows);
        return there != none && other.event(there).site == search.event(at).site;
      });
  if (!is_usual) return std::nullopt;
  const int variable = search.event(at).variable;
  return Cause{.kind = CauseKind::shared_rows,
               .event = at,
               .line = observed.source.variable_lines[variable],
               .variable = variable};
}

std::optional<Cause> find_misreading(const Observed& observed) {
  const FollowedSearch& search = observed.search();
  const Map& map = search.rules().map();
  std::map<std::pair<int, std::vector<int>>, Cell> read_at;
  for (int at = 0; std::cmp_less(at, search.owners.size()); ++at) {
    if (!reads_grid(observed, search, at)) continue;
    const Event& test = search.event(at);
    const Cell cell = search.steps[search.owners[at]].cell;
    const Cell other = read_at.try_emplace({test.variable, test.numbers}, cell).first->second;
    // An array that is the same everywhere may be for marks that are never made.
    const bool varies = std::ranges::any_of(read_at, [&](const auto& seen) {
      return seen.first.first == test.variable && seen.first.second != test.numbers;
    });
    if (map.walls[cell] == map.walls[other] || !varies) continue;
    return Cause{.kind = CauseKind::misread,
                 .event = at,
                 .from = map.walls[cell] ? cell : other,
                 .to = map.walls[cell] ? other : cell,
                 .variable = test.variable};
  }
  return std::nullopt;
}

std::optional<Cause> find_miscount(const Observed& observed) {
  const int field = cost_field(observed);
  if (field == none) return std::nullopt;
  const auto is_wrong = [](const Count& count) { return count.added != count.due; };
  bool is_wrong_later = false;
  std::set<int> fitting;
  for (const FollowedSearch& other : observed.searches) {
    const auto counts = counts_in(other, field);
    for (const Count& count : counts)
      if (!is_wrong(count) && count.due > 0)
        fitting.insert(store_of(other, other.steps[count.step], field)->variable);
    is_wrong_later |= std::ranges::any_of(counts, [&](const Count& count) {
      return is_wrong(count) && !is_first_move(other, count.step);
    });
    // If it mostly counts so where it prints the right answer, it has its own way of counting.
    if (other.recording->ending == Ending::right &&
        2 * std::ranges::count_if(counts, is_wrong) > std::ssize(counts))
      return std::nullopt;
  }
  const FollowedSearch& search = observed.search();
  const auto counts = counts_in(search, field);

  const auto wrong = std::ranges::find_if(counts, [&](const Count& count) {
    // A program may charge for its first move, and take that off at the end.
    const bool is_first = is_first_move(search, count.step);
    // A count that goes down was read from the wrong place, and one that never fits is no cost.
    const int variable = store_of(search, search.steps[count.step], field)->variable;
    return is_wrong(count) && count.added >= 0 && fitting.contains(variable) &&
           (!is_first || is_wrong_later);
  });
  if (wrong == counts.end()) return std::nullopt;
  const Step& step = search.steps[wrong->step];
  const int at = field == 0 ? step.write : step.push;
  return Cause{.kind = CauseKind::miscounted,
               .event = at,
               .line = search.event(at).line,
               .from = search.steps[step.parent].cell,
               .to = step.cell,
               .variable = search.event(at).variable,
               .found = wrong->added,
               .wanted = wrong->due};
}

}  // namespace flipbeam::program
