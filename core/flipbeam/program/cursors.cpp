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

using Pairs = std::set<std::pair<Slot, Slot>>;

void note_line(std::span<const Event> events, int at, Pairs& together,
               std::set<Cursor>& assigning) {
  const auto near = assigned_near(events, at - 1, -1, 1 + reach);
  for (const Slot own : assigned_near(events, at - 1, -1, 1)) {
    assigning.insert({.site = events[at].site, .row = own});
    for (const Slot other : near)
      if (other != own) together.insert({{own, other}, {other, own}});
  }
}

/// `nr` and `nc` may be worked out far apart, but are side by side in `dist[nr][nc] = …`.
void note_store(const Statement& statement, Pairs& together) {
  for (std::size_t at = 1; at < statement.uses.size(); ++at) {
    const Slot first{statement.uses[at - 1]};
    const Slot second{statement.uses[at]};
    together.insert({{first, second}, {second, first}});
  }
}

void note_key(const Event& event, std::set<Cursor>& cursors) {
  for (int field = 1; std::cmp_less(field, numbers_for(event).size()); ++field) {
    const Slot first{.field = field - 1};
    const Slot second{.field = field};
    cursors.insert(
        {{event.kind, event.site, first, second}, {event.kind, event.site, second, first}});
  }
}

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
        for (const Cursor& cursor : here) add(at, cursor, numbers_for(event), numbers_for(event));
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
      if (!own.empty() && !is_stale(cursor.row) && !is_stale(cursor.col))
        add(at, cursor, values_[cursor.row.variable].numbers, values_[cursor.col.variable].numbers);
  }

  void add(int at, const Cursor& cursor, std::span<const int> rows, std::span<const int> cols) {
    if (std::cmp_less(cursor.row.field, rows.size()) &&
        std::cmp_less(cursor.col.field, cols.size())) {
      // Far enough off any map, and safe to add to.
      const auto bounded = [](int number) { return std::clamp(number, -max_side, max_side); };
      sightings_.push_back({at,
                            static_cast<int>(&cursor - cursors_.data()),
                            {bounded(rows[cursor.row.field]), bounded(cols[cursor.col.field])}});
    }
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
  Pairs together;
  std::set<Cursor> assigning;
  std::set<Cursor> cursors;
  for (const Recording& recording : recordings) {
    const auto events = first_events(recording, most_events);
    for (int at = 0; std::cmp_less(at, events.size()); ++at) {
      if (events[at].kind == EventKind::line)
        note_line(events, at, together, assigning);
      else
        note_key(events[at], cursors);
      if (events[at].kind == EventKind::write || events[at].kind == EventKind::push)
        note_store(source.statements[events[at].site], together);
    }
  }
  for (const Cursor& one : assigning)
    for (const auto& [row, col] : together)
      if (row == one.row || col == one.row) cursors.insert({EventKind::line, one.site, row, col});
  return {cursors.begin(), cursors.end()};
}

std::vector<Sighting> sightings_of(const Source& source, std::span<const Cursor> cursors,
                                   std::span<const Event> events) {
  return Watcher(source, cursors, events).watch();
}

}  // namespace flipbeam::program
