// Internal: it may change in any release.
#pragma once

#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "flipbeam/model/grid_rules.hpp"
#include "flipbeam/program/cursors.hpp"

namespace flipbeam::program {

/// Where a source keeps the cell that it is visiting, and the cells that it tries from there. A
/// queue, a heap, two arrays and recursion all look alike in these.
struct SearchShape {
  Cursor visiting;
  std::vector<Cursor> trying;  ///< in order
  int origin = 0;              ///< what it calls the first row and column
};

/// The cursors that behave most like a search over the recordings' maps. Nothing if none does.
std::optional<SearchShape> find_search_shape(const Source& source,
                                             std::span<const Recording> recordings);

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
