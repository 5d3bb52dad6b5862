#include "flipbeam/program/cursors.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace flipbeam::program {
namespace {

/// A value with more numbers is a table, and not an entry.
constexpr std::size_t most_fields = 8;
/// A cell's row and column are assigned within so many statements of each other.
constexpr int reach = 2;

bool sets_entry(const Event& event) {
  return event.kind == EventKind::set && event.numbers.size() <= most_fields;
}

/// The numbers in which a cursor of the event's kind looks.
std::span<const int> numbers_for(const Event& event) {
  if (event.kind == EventKind::push) return event.numbers;
  const bool has_key = event.kind == EventKind::test || event.kind == EventKind::write;
  return has_key ? std::span(event.key) : std::span<const int>();
}

/// What is assigned from `at` on, until `lines` statements have ended or the run of them is broken.
std::vector<Slot> assigned_near(std::span<const Event> events, int at, int direction, int lines) {
  std::vector<Slot> slots;
  for (; at >= 0 && std::cmp_less(at, events.size()); at += direction) {
    const Event& event = events[at];
    if (event.kind == EventKind::line ? --lines == 0 : event.kind < EventKind::set) break;
    for (int field = 0; sets_entry(event) && std::cmp_less(field, event.numbers.size()); ++field)
      slots.push_back({event.variable, field});
  }
  return slots;
}

using Slots = std::array<Slot, 3>;

/// Finds the numbers that go together, `count` at a time and in every order.
class CursorFinder {
 public:
  CursorFinder(const Source& source, int count) : source_(source), count_(count) {}

  void note(std::span<const Event> events, int at) {
    const Event& event = events[at];
    if (event.kind == EventKind::line) {
      note_line(events, at);
      return;
    }
    std::vector<Slot> fields;
    for (int field = 0; std::cmp_less(field, numbers_for(event).size()); ++field)
      fields.push_back({.field = field});
    for (const Slots& slots : runs_in(fields)) keyed_.insert({event.kind, event.site, slots});
    if (event.kind != EventKind::write && event.kind != EventKind::push) return;
    // `nr` and `nc` may be worked out far apart, but are side by side in `dist[nr][nc] = …`.
    std::vector<Slot> used;
    for (const int variable : source_.statements[event.site].uses) used.push_back({variable});
    note_together(used);
  }

  std::vector<Cursor> cursors() const {
    std::set<Cursor> cursors = keyed_;
    for (const auto& [site, own] : assigning_)
      for (const Slots& slots : together_)
        if (std::ranges::contains(slots, own)) cursors.insert({EventKind::line, site, slots});
    return {cursors.begin(), cursors.end()};
  }

 private:
  void note_line(std::span<const Event> events, int at) {
    const auto near = assigned_near(events, at - 1, -1, 1 + reach);
    for (const Slot own : assigned_near(events, at - 1, -1, 1)) {
      assigning_.insert({events[at].site, own});
      // Any three would be too many to try.
      for (const Slot other : near)
        if (other != own && count_ == 2) note_together({own, other});
    }
    if (count_ != 2) note_together(near);
  }

  void note_together(const std::vector<Slot>& list) {
    for (const Slots& slots : runs_in(list)) together_.insert(slots);
  }

  std::vector<Slots> runs_in(const std::vector<Slot>& list) const {
    std::vector<Slots> runs;
    for (std::size_t at = 0; at + count_ <= list.size(); ++at) {
      Slots slots{no_slot, no_slot, no_slot};
      const auto own = std::span(slots).last(count_);
      std::ranges::partial_sort_copy(std::span(list).subspan(at, count_), own);
      for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(own).found)
        runs.push_back(slots);
    }
    return runs;
  }

  const Source& source_;
  int count_;
  std::set<Slots> together_;
  std::set<std::pair<int, Slot>> assigning_;  // with the statement that does
  std::set<Cursor> keyed_;
};

class Watcher {
 public:
  Watcher(const Source& source, std::span<const Cursor> cursors, std::span<const Event> events)
      : source_(source), cursors_(cursors), events_(events) {}

  std::vector<Sighting> watch() {
    for (int at = 0; std::cmp_less(at, events_.size()); ++at) {
      const Event& event = events_[at];
      follow(event);
      const auto here = std::ranges::equal_range(
          cursors_, std::pair(event.kind, event.site), {},
          [](const Cursor& cursor) { return std::pair(cursor.kind, cursor.site); });
      if (here.empty()) continue;
      if (event.kind == EventKind::line)
        look_at_variables(at, here);
      else
        for (const Cursor& cursor : here) add(at, cursor);
    }
    return std::move(sightings_);
  }

 private:
  struct Assigned {
    std::span<const int> numbers;
    int depth = 0;  // of calls
    int loops = 0;
  };

  void follow(const Event& event) {
    if (event.kind == EventKind::call) ++depth_;
    if (event.kind == EventKind::leave) --depth_;
    if (event.kind != EventKind::set && event.kind != EventKind::line) return;
    const Statement& statement = source_.statements[event.site];
    if (event.kind == EventKind::set)
      values_[event.variable] = {event.numbers, depth_, statement.loops};
    if (event.kind == EventKind::set || statement.kind != StatementKind::loop) return;
    // What a loop's body assigned in its last turn belongs to another cell.
    for (auto& [variable, value] : values_)
      if (value.depth == depth_ && value.loops >= statement.loops &&
          !std::ranges::contains(statement.uses, variable))
        value.numbers = {};
  }

  void look_at_variables(int at, std::span<const Cursor> cursors) {
    const auto own = assigned_near(events_, at - 1, -1, 1);
    const auto next = assigned_near(events_, at + 1, 1, reach);
    // Between `nx = …` and `ny = …` the two make no cell.
    const auto is_stale = [&](Slot slot) {
      return std::ranges::contains(next, slot) && !std::ranges::contains(own, slot);
    };
    for (const Cursor& cursor : cursors)
      if (!own.empty() && std::ranges::none_of(cursor.slots, is_stale)) add(at, cursor);
  }

  void add(int at, const Cursor& cursor) {
    std::array<int, 3> parts{};
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const Slot slot = cursor.slots[part];
      if (slot == no_slot) continue;
      const auto numbers = cursor.kind == EventKind::line ? values_[slot.variable].numbers
                                                          : numbers_for(events_[at]);
      if (std::cmp_greater_equal(slot.field, numbers.size())) return;
      parts[part] = numbers[slot.field];
    }
    sightings_.push_back(
        {at, static_cast<int>(&cursor - cursors_.data()), point_at(parts[0], parts[1], parts[2])});
  }

  const Source& source_;
  std::span<const Cursor> cursors_;
  std::span<const Event> events_;
  std::map<int, Assigned> values_;
  int depth_ = 0;
  std::vector<Sighting> sightings_;
};

}  // namespace

std::span<const Event> first_events(const Recording& recording, int most) {
  return std::span(recording.events).first(std::min<std::size_t>(most, recording.events.size()));
}

std::vector<Cursor> possible_cursors(const Source& source, std::span<const Recording> recordings,
                                     int most_events) {
  CursorFinder finder(source, Numbering{&recordings.front().map}.count());
  for (const Recording& recording : recordings) {
    const auto events = first_events(recording, most_events);
    for (int at = 0; std::cmp_less(at, events.size()); ++at) finder.note(events, at);
  }
  return finder.cursors();
}

std::vector<Sighting> sightings_of(const Source& source, std::span<const Cursor> cursors,
                                   std::span<const Event> events) {
  return Watcher(source, cursors, events).watch();
}

}  // namespace flipbeam::program
