// Internal: it may change in any release.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "flipbeam/model/problem.hpp"
#include "flipbeam/trace/moment.hpp"

namespace flipbeam {

/// A search can be stepped through on maps of up to this many cells, squared, and this many states.
inline constexpr int max_step_side = 1000;
inline constexpr int max_step_states = 2 * max_step_side * max_step_side;

bool can_step_through(const Map& map);

/// Enough for the deque or the heap on any such map.
inline constexpr int step_budget = 12'000'000;

struct TimelineLimits {
  int steps = step_budget;
  std::size_t checkpoint_bytes = std::size_t{80} << 20;
};

/// A step that pops a higher cost than any before it. In A*, the estimate is included.
struct Level {
  Cost cost;
  int step;
};

/// A whole search, to be visited at any step. It keeps no events, only evenly spaced checkpoints,
/// and runs the real search forwards from the nearest.
class Timeline {
 public:
  static Result<std::unique_ptr<Timeline>> record(const Map& map, const SearchParts& parts,
                                                  TimelineLimits limits = {});

  /// The search once `step` has happened; -1 is before the first. Clamped to the timeline, and
  /// good until the next seek.
  const Moment& seek(int step);
  const Moment& present() const { return present_; }

  const PreparedSearch& prepared() const { return prepared_; }
  const GridRules& rules() const { return prepared_.rules(); }
  int length() const { return length_; }
  /// False if the budget stopped it.
  bool finished() const { return finished_; }
  const Counts& totals() const { return totals_; }

  /// The answer, and the moves to it that this search found. Nothing unless it finished.
  std::optional<Entry> goal() const { return goal_; }
  /// The goal's cost, or what a search that has no goal comes to.
  std::optional<Cost> found() const { return found_; }
  const std::vector<Edge>& path() const { return path_; }

  const std::vector<Level>& levels() const { return levels_; }
  /// The greatest cost that is ever pushed.
  Cost dearest() const { return dearest_; }
  /// The last step that popped the state and did not skip it, or -1.
  int settled_at(State state) const { return settled_at_[state]; }

 private:
  Timeline(const Map& map, const SearchParts& parts, TimelineLimits limits);
  void note_last_step();
  void add_checkpoint(std::size_t most_bytes);

  PreparedSearch prepared_;
  Moment present_;
  std::vector<Moment> checkpoints_;  // the ith after i * spacing_ steps
  int spacing_;
  int length_ = 0;
  bool finished_ = false;
  Counts totals_;
  std::optional<Entry> goal_;
  std::optional<Cost> found_;
  std::vector<Edge> path_;
  std::vector<Level> levels_;
  Cost dearest_ = 0;
  std::vector<int> settled_at_;
};

}  // namespace flipbeam
