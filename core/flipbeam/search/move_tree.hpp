#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "flipbeam/search/event.hpp"

namespace flipbeam {

/// A state and the number of the move made from it.
struct Link {
  State from;
  int move_number;
};

/// An observer that remembers the best move into each state. Four bytes a state.
/// Requires at most 2^28 states and max_moves moves.
class MoveTree {
 public:
  static constexpr int max_moves = 8;

  explicit MoveTree(std::size_t state_count) : links_(state_count, none) {}

  void operator()(const Event& event) {
    if (event.outcome == Outcome::pushed)
      links_[event.move.to] = event.from.state << 3 | event.move_number;
  }

  /// Nothing for a start, or for a state not reached yet.
  std::optional<Link> link_into(State state) const {
    const std::uint32_t packed = links_[state];
    if (packed == none) return std::nullopt;
    return Link{packed >> 3, static_cast<int>(packed & 7)};
  }

  /// The moves from a start to `state`, in order.
  std::vector<Link> path_to(State state) const {
    std::vector<Link> path;
    // Bounded, because a mistaken search can close the links into a loop.
    for (auto link = link_into(state); link && path.size() < links_.size();
         link = link_into(link->from))
      path.push_back(*link);
    std::ranges::reverse(path);
    return path;
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};
  std::vector<std::uint32_t> links_;
};

}  // namespace flipbeam
