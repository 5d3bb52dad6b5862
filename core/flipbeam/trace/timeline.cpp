#include "flipbeam/trace/timeline.hpp"

#include <algorithm>
#include <utility>

namespace flipbeam {

bool can_step_through(const Map& map) {
  return map.walls.area() <= max_step_side * max_step_side &&
         std::int64_t{map.walls.area()} * layer_count(map) <= max_step_states;
}

Result<std::unique_ptr<Timeline>> Timeline::record(const Map& map, const SearchParts& parts,
                                                   TimelineLimits limits) {
  // A mistake may keep copies of the states.
  if (!can_step_through(map) ||
      (parts.rules != nullptr &&
       parts.rules(map, parts.faults)->state_count() > 2 * max_step_states))
    return fail({.code = ProblemCode::too_large_to_step, .expected = max_step_side});
  // On the heap, because its rules and searches point into it.
  return std::unique_ptr<Timeline>(new Timeline(map, parts, limits));
}

Timeline::Timeline(const Map& map, const SearchParts& parts, TimelineLimits limits)
    : prepared_(map, parts),
      present_(prepared_),
      // Any closer, and copying a checkpoint would cost more than the steps it saves.
      spacing_(static_cast<int>(rules().state_count() / 4) + 1),
      settled_at_(rules().state_count(), -1) {
  checkpoints_.push_back(present_);
  while (!present_.search().done() && length_ < limits.steps) {
    present_.step();
    note_last_step();
    if (++length_ % spacing_ == 0) add_checkpoint(limits.checkpoint_bytes);
  }
  totals_ = present_.counts();
  finished_ = present_.search().done();
  if (finished_) goal_ = present_.search().goal();
  if (finished_) found_ = prepared_.found_by(present_.search());
  if (goal_) path_ = present_.tree().path_to(goal_->state);
}

void Timeline::note_last_step() {
  const Event& event = present_.expansion().back();
  if (event.outcome == Outcome::pushed) dearest_ = std::max(dearest_, event.offer().cost);
  if (!is_pop(event.outcome)) return;
  dearest_ = std::max(dearest_, event.from.cost);
  if (event.outcome != Outcome::stale) settled_at_[event.from.state] = length_;
  const Cost cost = event.from.cost + present_.search().frontier().estimate(event.from.state);
  if (levels_.empty() || cost > levels_.back().cost) levels_.push_back({cost, length_});
}

void Timeline::add_checkpoint(std::size_t most_bytes) {
  constexpr std::size_t most_checkpoints = 256;
  std::size_t bytes = present_.bytes();
  for (const Moment& checkpoint : checkpoints_) bytes += checkpoint.bytes();
  if (bytes > most_bytes || checkpoints_.size() == most_checkpoints) {
    spacing_ *= 2;
    std::erase_if(checkpoints_,
                  [&](const Moment& kept) { return kept.steps_done() % spacing_ != 0; });
  }
  if (length_ % spacing_ == 0) checkpoints_.push_back(present_);
}

const Moment& Timeline::seek(int step) {
  const int wanted = std::clamp(step, -1, length_ - 1) + 1;
  const Moment& nearest = checkpoints_[wanted / spacing_];
  if (present_.steps_done() > wanted || present_.steps_done() < nearest.steps_done())
    present_ = nearest;
  while (present_.steps_done() < wanted) present_.step();
  return present_;
}

}  // namespace flipbeam
