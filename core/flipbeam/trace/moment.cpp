#include "flipbeam/trace/moment.hpp"

#include <algorithm>

namespace flipbeam {

Moment::Moment(const PreparedSearch& prepared)
    : search_(prepared.start()),
      tree_(prepared.rules()),
      progress_(prepared.rules().state_count()) {
  counts_.pushes = counts_.peak = static_cast<int>(search_.frontier().size());
}

void Moment::step() {
  if (steps_done_ > 0) previous_pop_ = steps_done_ - static_cast<int>(expansion_.size());
  note(search_.step());
  // A search that begins again pushes its new start within the same step.
  const auto waiting = static_cast<int>(search_.frontier().size());
  counts_.pushes = counts_.pops + waiting;
  counts_.peak = std::max(counts_.peak, waiting);
  ++steps_done_;
}

void Moment::note(const Event& event) {
  if (is_pop(event.outcome)) {
    ++counts_.pops;
    expansion_.clear();
    Progress& progress = progress_[search_.slot(event.from.state)];
    re_expansion_ = event.outcome == Outcome::expanded && progress == Progress::reopened;
    if (re_expansion_) ++counts_.re_expansions;
    if (event.outcome != Outcome::stale) progress = Progress::expanded;
  } else if (event.outcome == Outcome::pushed) {
    if (is_expanded(event.move.to)) progress_[search_.slot(event.move.to)] = Progress::reopened;
    tree_(event);
  }
  expansion_.push_back(event);
}

Counts Moment::counts() const {
  Counts counts = counts_;
  counts.comparisons = static_cast<int>(search_.frontier().comparisons());
  return counts;
}

std::vector<std::int32_t> Moment::packed_states(const GridRules& rules) const {
  std::vector<std::int32_t> packed(rules.map().walls.area() * rules.layer_count(), -1);
  for (State state = 0; state < progress_.size(); ++state) {
    const Cost cost = search_.best(state);
    if (cost == unreached) continue;
    std::int32_t& shown = packed[state < packed.size() ? state : rules.shown(state)];
    if (shown < 0 || cost < shown / 2) shown = cost * 2 + (is_expanded(state) ? 1 : 0);
  }
  return packed;
}

std::size_t Moment::bytes() const {
  constexpr std::size_t a_state = sizeof(Cost) + sizeof(State) + sizeof(Progress);
  constexpr std::size_t an_entry = sizeof(Entry) + sizeof(std::uint32_t);
  return sizeof(Moment) + progress_.size() * a_state + search_.frontier().size() * an_entry;
}

}  // namespace flipbeam
