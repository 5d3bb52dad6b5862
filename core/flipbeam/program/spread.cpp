#include "flipbeam/program/spread.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam::program {
namespace {

void link_cells(Evidence& evidence, std::set<Cell>& offsets) {
  const GridRules& rules = *evidence.rules;
  const Map& map = rules.map();
  evidence.sources.resize(map.walls.area());
  const Numbering numbering = evidence.numbering();
  const auto link = [&](Cell from, Cell to) {
    auto& sources = evidence.sources[map.index_of(to)];
    if (from != to && !std::ranges::contains(sources, from)) sources.push_back(from);
    offsets.insert(offset_between(numbering.point_of(from), numbering.point_of(to)));
  };
  for_each_cell(map.walls, [&](Cell cell) {
    for (const Direction direction : directions)
      if (const Cell next = neighbour(cell, direction);
          numbering.is_grid() && map.walls.contains(next))
        link(cell, next);
    // The first layer and the last have every move between them, near enough.
    for (const int layer : {0, rules.layer_count() - 1})
      for (int number = 0; number < rules.move_count(); ++number)
        if (const Move move = rules.try_move(rules.state_at(cell, layer), number); move.allowed())
          link(cell, rules.cell_of(rules.shown(move.to)));
  });
}

void note_stores(Evidence& evidence) {
  for (int at = 0; std::cmp_less(at, evidence.events.size()); ++at) {
    const Event& event = evidence.events[at];
    if (event.kind != EventKind::push && event.kind != EventKind::write) continue;
    for (const auto* numbers : {&event.numbers, &event.key}) {
      if (numbers == &event.key && event.kind == EventKind::push) continue;
      for (const Point point : evidence.numbering().points_in(*numbers))
        evidence.stores[point].push_back(at);
    }
  }
}

/// Whether the search has pushed or marked the cell since it began.
bool is_stored(const Evidence& evidence, const Sighting& sighting, int begun) {
  const auto found = evidence.stores.find(sighting.point);
  return found != evidence.stores.end() && std::ranges::any_of(found->second, [&](int event) {
           return event > begun && event < sighting.event;
         });
}

/// A loop over the whole grid, such as the one that reads it, also goes from cell to cell.
bool is_scan(std::span<const Sighting> seen, const Map& map) {
  const auto cells = seen.first(std::min<std::size_t>(seen.size(), map.walls.area()));
  const auto by_col = [](const Sighting& one) { return Cell{one.point.col, one.point.row}; };
  const auto rises = [&](auto order) {
    return std::ranges::adjacent_find(cells, std::ranges::greater_equal(), order) == cells.end();
  };
  return std::min(map.walls.rows(), map.walls.cols()) > 2 &&
         std::cmp_equal(cells.size(), map.walls.area()) &&
         (rises(&Sighting::point) || rises(by_col));
}

/// A program may search from the goal, and may make its first moves before its loop.
bool is_at_an_end(const Map& map, Cell cell) {
  return !judge_of(map).ends_are_kinds &&
         (cell == map.goal ||
          (!judge_of(map).has_fixed_ends() &&
           (steps_between(cell, map.start) == 1 || steps_between(cell, map.goal) == 1)));
}

}  // namespace

bool Evidence::links(Cell from, Cell to) const {
  return std::ranges::contains(sources[rules->map().index_of(to)], from);
}

Evidence evidence_of(const Map& map, std::span<const Event> events, std::set<Cell>& offsets) {
  Evidence evidence{events, rules_for(map)};
  link_cells(evidence, offsets);
  note_stores(evidence);
  return evidence;
}

int spread_of(const Evidence& evidence, int cursor, int origin, bool is_recursive) {
  const Map& map = evidence.rules->map();
  const auto& seen = evidence.by_cursor[cursor];
  if (is_scan(seen, map)) return -static_cast<int>(seen.size());
  const Numbering numbering = evidence.numbering(origin);
  std::set<Cell> met;
  int spread = 0;
  for (const Sighting& sighting : seen) {
    const Cell cell = numbering.cell_of(sighting.point);
    if (met.contains(cell) || (!met.empty() && numbering.is_past_board(cell))) continue;
    const bool is_on_map = map.walls.contains(cell);
    const bool is_linked =
        is_on_map && std::ranges::any_of(evidence.sources[map.index_of(cell)],
                                         [&](Cell from) { return met.contains(from); });
    const bool begins = is_on_map && (is_start(*evidence.rules, cell) ||
                                      (met.size() < 4 && is_at_an_end(map, cell)));
    if (met.empty() && !begins) return -1;
    // Python counts a negative index from the other end, so a search may run on there.
    if (std::min(cell.row, cell.col) < 0 && is_stored(evidence, sighting, seen.front().event))
      continue;
    if (met.empty() ||
        (is_linked && (is_recursive || is_stored(evidence, sighting, seen.front().event))))
      ++spread;
    // A recursive search may look at the cell only once it has been called with it.
    else if (!begins && (!is_recursive || is_on_map))
      --spread;
    met.insert(cell);
  }
  return spread;
}

bool recurses(std::span<const Event> events, int statement) {
  CallStack calls;
  for (const Event& event : events) {
    calls.follow(event);
    if (event.kind == EventKind::line && event.site == statement && calls.begin(0) != none)
      return true;
  }
  return false;
}

void CallStack::follow(const Event& event) {
  if (event.kind == EventKind::call) ++depth_;
  if (event.kind == EventKind::leave) --depth_;
  while (!begun_.empty() && begun_.back().depth > depth_) begun_.pop_back();
}

int CallStack::begin(int index) {
  if (!begun_.empty() && begun_.back().depth == depth_) begun_.pop_back();
  const int around = top();
  begun_.push_back({index, depth_});
  return around;
}

bool is_start(const GridRules& rules, Cell cell) {
  const Map& map = rules.map();
  if (judge_of(map).objective == Objective::regions) return true;
  return std::ranges::contains(starts_of(map), cell) ||
         std::ranges::any_of(rules.starts(), [&](State start) {
           return rules.cell_of(rules.shown(start)) == cell;
         });
}

}  // namespace flipbeam::program
