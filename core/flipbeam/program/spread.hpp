// Internal: it may change in any release.
#pragma once

#include <cstdlib>
#include <map>
#include <memory>
#include <set>
#include <span>
#include <vector>

#include "flipbeam/model/grid_rules.hpp"
#include "flipbeam/program/cursors.hpp"

/// How a cursor's cells spread over a map.
namespace flipbeam::program {

/// One recording, with what its map allows.
struct Evidence {
  std::span<const Event> events;
  std::unique_ptr<GridRules> rules;
  /// For each cell, those from which one move or one step leads to it.
  std::vector<std::vector<Cell>> sources;
  /// The events that push a point, or write to it.
  std::map<Point, std::vector<int>> stores;
  std::vector<Sighting> sightings;
  std::vector<std::vector<Sighting>> by_cursor;

  Numbering numbering(int origin = 0) const { return {&rules->map(), origin}; }
  bool links(Cell from, Cell to) const;
};

/// Adds the offsets between the points of the map's moves to `offsets`.
Evidence evidence_of(const Map& map, std::span<const Event> events, std::set<Cell>& offsets);

/// How many cells it reaches from the start, move by move, less those that the search has not
/// come to. Only recursion visits a cell that has not been stored.
int spread_of(const Evidence& evidence, int cursor, int origin, bool is_recursive);

/// Whether the function that begins at the statement is called while it runs.
bool recurses(std::span<const Event> events, int statement);

/// Which of the things begun in calls that are still under way is the latest.
class CallStack {
 public:
  void follow(const Event& event);
  /// It takes the place of any that was begun in the same call. Gives the one around it.
  int begin(int index);
  void end() { begun_.pop_back(); }
  int top() const { return begun_.empty() ? none : begun_.back().index; }
  int depth() const { return depth_; }

 private:
  struct Begun {
    int index;
    int depth;
  };
  std::vector<Begun> begun_;
  int depth_ = 0;
};

/// Where a search may begin: at the starts, where their first fall ends, or anywhere for regions.
bool is_start(const GridRules& rules, Cell cell);

inline int steps_between(Cell from, Cell to) {
  return std::abs(to.row - from.row) + std::abs(to.col - from.col);
}

constexpr Cell offset_between(Cell from, Cell to) { return {to.row - from.row, to.col - from.col}; }

}  // namespace flipbeam::program
