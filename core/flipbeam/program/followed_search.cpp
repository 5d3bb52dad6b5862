#include "flipbeam/program/followed_search.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <map>
#include <set>
#include <utility>

namespace flipbeam::program {
namespace {

/// A step has stored its cell, to be visited later.
struct Offer {
  int step;
  std::vector<int> entry;
  bool is_used = false;
};

bool lies_between(Cell cell, Cell from, Cell to) {
  const bool is_straight = from.row == to.row || from.col == to.col;
  return cell == from || cell == to ||
         (is_straight &&
          steps_between(from, cell) + steps_between(cell, to) == steps_between(from, to));
}

/// A program may make several moves in one step: turn and go, or run along a line.
std::vector<Arrival> arrivals_at(const FollowedSearch& search, std::vector<Arrival> found,
                                 Cell to) {
  const GridRules& rules = search.rules();
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Arrival here = found[next];
    for (int number = 0; number < rules.move_count(); ++number) {
      const Move move = rules.try_move(here.state, number);
      const Cost cost = move.allowed() ? rules.extend(here.cost, move) : unreached;
      if (cost == unreached) continue;
      const Cell there = search.cell_of(move.to);
      const bool may_pass = search.numbering.is_grid();
      if (there != to && !(may_pass && lies_between(there, search.cell_of(here.state), to)))
        continue;
      if (std::ranges::none_of(
              found, [&](Arrival old) { return old.state == move.to && old.cost <= cost; }))
        found.push_back({move.to, cost});
    }
  }
  std::erase_if(found, [&](Arrival one) { return search.cell_of(one.state) != to; });
  if (!found.empty())
    std::swap(found.front(), *std::ranges::min_element(found, {}, &Arrival::cost));
  return found;
}

class Follower {
 public:
  Follower(const Source& source, FollowedSearch& search) : source_(source), search_(search) {}

  void follow(std::span<const Sighting> sightings, int visiting) {
    const auto& events = search_.recording->events;
    for (int at = 0; std::cmp_less(at, events.size()); ++at) {
      visits_.follow(events[at]);
      if (has_left_search(events[at])) visits_.end();
      if (has_left_try(events[at])) trying_ = none;
      for (; !sightings.empty() && sightings.front().event == at;
           sightings = sightings.subspan(1)) {
        const Cell cell = search_.numbering.cell_of(sightings.front().point);
        if (sightings.front().cursor == visiting)
          begin_visit(at, cell);
        else
          begin_try(at, cell, sightings.front().cursor);
      }
      search_.owners[at] = trying_ == none ? visits_.top() : trying_;
      note_store(at);
    }
  }

 private:
  std::vector<Step>& steps() const { return search_.steps; }

  int loops_at(int at) const {
    const auto& events = search_.recording->events;
    const auto line =
        std::ranges::find(events.begin() + at, events.end(), EventKind::line, &Event::kind);
    return line == events.end() ? 0 : source_.statements[line->site].loops;
  }

  /// The loop that takes the cells has ended, as it does after each region.
  bool has_left_search(const Event& event) {
    if (visits_.top() == none || event.kind < EventKind::set ||
        visit_depths_[visits_.top()] != visits_.depth())
      return false;
    const int loops = source_.statements[event.site].loops;
    return search_.floods() && loops < loops_at(steps()[visits_.top()].event);
  }

  bool has_left_try(const Event& event) const {
    if (trying_ == none) return false;
    if (visits_.depth() < try_depth_ || visits_.top() != steps()[trying_].parent) return true;
    if (visits_.depth() > try_depth_ || event.kind == EventKind::call ||
        event.kind == EventKind::leave)
      return false;
    const int visit_loops = loops_at(steps()[visits_.top()].event);
    const int here = static_cast<int>(&event - search_.recording->events.data());
    return try_is_in_visits_call_ && loops_at(steps()[trying_].event) > visit_loops &&
           loops_at(here) <= visit_loops;
  }

  void begin_try(int at, Cell cell, int cursor) {
    if (visits_.top() == none) return;
    const bool goes_on = trying_ != none && steps()[trying_].cell == cell && cursor != try_cursor_;
    if (goes_on) return;
    trying_ = add({.event = at, .cell = cell, .parent = visits_.top()});
    try_cursor_ = cursor;
    try_depth_ = visits_.depth();
    try_is_in_visits_call_ = try_depth_ == visit_depths_[visits_.top()];
  }

  void begin_visit(int at, Cell cell) {
    const int index = static_cast<int>(steps().size());
    const int around = visits_.begin(index);
    // A function that takes a cell from a queue may call itself in place of a loop.
    const bool is_call = source_.statements[search_.event(at).site].kind == StatementKind::function;
    const int caller = is_call ? around : none;
    const bool is_tried = trying_ != none && steps()[trying_].cell == cell;
    int parent = caller != none && is_tried ? trying_ : caller;
    if (caller == none) parent = offering(at, cell);
    visit_depths_[index] = visits_.depth();
    add({.event = at, .cell = cell, .is_visit = true, .parent = parent});
    trying_ = none;
  }

  int add(Step step) {
    const GridRules& rules = search_.rules();
    // A program may fall cell by cell, through cells where no move ends.
    int from = step.parent;
    while (from != none && steps()[from].arrivals.empty() && search_.numbering.is_grid())
      from = steps()[from].parent;
    if (rules.map().walls.contains(step.cell)) {
      std::vector<Arrival> before = from == none ? starts_for(step) : steps()[from].arrivals;
      step.arrivals = arrivals_at(search_, std::move(before), step.cell);
      // To stay in a cell is a move of its own, where the rules have one.
      const bool stays = from != none && steps()[from].is_visit && steps()[from].cell == step.cell;
      if (stays && step.arrivals.size() > 1) {
        step.arrivals.erase(step.arrivals.begin());
        std::swap(step.arrivals.front(),
                  *std::ranges::min_element(step.arrivals, {}, &Arrival::cost));
      }
    }
    for (Arrival& arrival : step.arrivals) arrival.cost = search_.floods() ? 0 : arrival.cost;
    if (step.parent != none) {
      Step& parent = steps()[step.parent];
      parent.has_effect = true;
      parent.has_tries |= parent.is_visit;
    }
    steps().push_back(std::move(step));
    return static_cast<int>(steps().size()) - 1;
  }

  std::vector<Arrival> starts_for(const Step& step) const {
    if (search_.floods() && step.parent == none && !search_.rules().map().walls[step.cell])
      return {{search_.rules().state_at(step.cell, 0), 0}};
    std::vector<Arrival> starts;
    for (const State start : search_.rules().starts())
      if (step.parent != none || steps_between(search_.cell_of(start), step.cell) <=
                                     (is_start(search_.rules(), step.cell) ? 0 : 1))
        starts.push_back({start, search_.rules().start_cost()});
    return starts;
  }

  void note_store(int at) {
    const Event& event = search_.event(at);
    const bool is_push = event.kind == EventKind::push;
    if (visits_.top() == none || (!is_push && event.kind != EventKind::write)) return;
    for (const int index : {trying_, visits_.top()}) {
      if (index == none) continue;
      Step& step = steps()[index];
      const bool is_keyed = !is_push && search_.holds(event.key, step.cell);
      // A write may also put an entry into a queue that is a plain array.
      const bool is_entry =
          (is_push || event.numbers.size() > 1) && search_.holds(event.numbers, step.cell);
      if (!is_keyed && !is_entry) continue;
      auto& offers = offers_[step.cell];
      if (is_entry && step.push == none)
        std::erase_if(offers, [&](const Offer& old) { return old.step == index; });
      if (is_entry)
        offers.push_back({index, event.numbers});
      else if (!step.is_taken())
        offers.push_back({index, event.key});
      (is_entry ? step.push : step.write) = at;
      step.has_effect = true;
      return;
    }
  }

  /// The numbers that are popped or assigned in the statements round a visit's first.
  std::vector<int> numbers_taken(int at) const {
    constexpr int events_around = 12;
    const auto& events = search_.recording->events;
    std::vector<int> numbers;
    for (const int direction : {-1, 1})
      for (int near = at;
           near >= 0 && std::cmp_less(near, events.size()) && std::abs(near - at) < events_around;
           near += direction) {
        const Event& event = events[near];
        if (event.kind != EventKind::line && event.kind < EventKind::set) break;
        if (event.kind == EventKind::pop) return event.numbers;
        if (event.kind == EventKind::set)
          std::ranges::copy(event.numbers, std::back_inserter(numbers));
      }
    return numbers;
  }

  /// The step that stored the entry which a visit has taken.
  int offering(int at, Cell cell) {
    const std::vector<int> taken = numbers_taken(at);
    Offer* best = nullptr;
    int fewest = 0;
    for (Offer& offer : offers_[cell]) {
      // Equal entries leave in order. One that only points to a table has that table's latest cost.
      const bool has_written = steps()[offer.step].write != none;
      if (offer.is_used && !has_written) continue;
      const int missing = missing_from(taken, offer.entry);
      if (best != nullptr && (missing > fewest || (missing == fewest && !has_written))) continue;
      best = &offer;
      fewest = missing;
    }
    const bool may_begin =
        search_.rules().map().walls.contains(cell) && is_start(search_.rules(), cell);
    // Its first moves may have been made before its loop.
    if (best == nullptr && steps_between(search_.rules().map().start, cell) == 1 &&
        !search_.floods())
      return none;
    if (best == nullptr && !may_begin && !search_.numbering.is_past_board(cell))
      ++search_.unexplained_visits;
    if (best == nullptr || (may_begin && fewest > 0)) return may_begin ? none : latest_beside(cell);
    best->is_used = true;
    return best->step;
  }

  static int missing_from(std::vector<int> taken, std::span<const int> entry) {
    if (std::ranges::equal(taken, entry)) return -1;
    int missing = 0;
    for (const int number : entry) {
      const auto found = std::ranges::find(taken, number);
      if (found == taken.end())
        ++missing;
      else
        taken.erase(found);
    }
    return missing;
  }

  int latest_beside(Cell cell) const {
    for (int index = static_cast<int>(steps().size()) - 1; index >= 0; --index) {
      if (steps_between(steps()[index].cell, cell) <= (steps()[index].is_visit ? 1 : 0))
        return index;
    }
    return none;
  }

  const Source& source_;
  FollowedSearch& search_;
  CallStack visits_;
  std::map<int, int> visit_depths_;
  std::map<Cell, std::vector<Offer>> offers_;
  int trying_ = none;
  int try_cursor_ = none;
  int try_depth_ = 0;
  bool try_is_in_visits_call_ = false;
};

}  // namespace

bool FollowedSearch::is_explained() const {
  return 5 * unexplained_visits <= std::ranges::count(steps, true, &Step::is_visit);
}

bool FollowedSearch::has_two_costs(const Step& step) const {
  if (numbering.count() > 1 || step.parent == none || steps[step.parent].arrivals.empty())
    return false;
  std::set<Cost> costs;
  for (int number = 0; number < rules().move_count(); ++number) {
    const Move move = rules().try_move(steps[step.parent].arrivals.front().state, number);
    if (move.allowed() && cell_of(move.to) == step.cell) costs.insert(move.cost);
  }
  return costs.size() > 1;
}

FollowedSearch follow_search(const Source& source, const std::optional<SearchShape>& shape,
                             const Recording& recording) {
  FollowedSearch search{.recording = &recording,
                        .numbering = {&recording.map},
                        .owners = std::vector(recording.events.size(), none)};
  search.truth = std::make_unique<TrueCosts>(recording.map);
  if (!shape) return search;
  search.numbering.origin = shape->origin;
  std::vector<Cursor> cursors = shape->trying;
  const auto after = std::ranges::upper_bound(cursors, shape->visiting);
  const auto visiting = static_cast<int>(after - cursors.begin());
  cursors.insert(after, shape->visiting);
  const auto sightings = sightings_of(source, cursors, recording.events);

  const auto first = std::ranges::find(sightings, visiting, &Sighting::cursor);
  Map swapped = recording.map;
  std::swap(swapped.start, swapped.goal);
  const auto steps_to = [&](Cell end) {
    return steps_between(search.numbering.cell_of(first->point), end);
  };
  if (search.numbering.is_grid() && !judge_of(swapped).ends_are_kinds && first != sightings.end() &&
      steps_to(swapped.start) <= 1 && steps_to(swapped.start) < steps_to(swapped.goal) &&
      !is_start(search.rules(), search.numbering.cell_of(first->point)))
    search.truth = std::make_unique<TrueCosts>(std::move(swapped));
  Follower(source, search).follow(sightings, visiting);
  return search;
}

}  // namespace flipbeam::program
