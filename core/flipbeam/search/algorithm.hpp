#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <variant>

#include "flipbeam/search/frontiers.hpp"

namespace flipbeam {

enum class Algorithm : std::uint8_t { deque, heap, queue, stack };

/// Links and the command use these names.
inline constexpr std::array<std::string_view, 4> algorithm_names{"deque", "heap", "queue", "stack"};

/// A frontier chosen at run time.
class AnyFrontier {
 public:
  explicit AnyFrontier(Algorithm algorithm) {
    if (algorithm == Algorithm::heap) chosen_.emplace<HeapFrontier>();
    if (algorithm == Algorithm::queue) chosen_.emplace<QueueFrontier>();
    if (algorithm == Algorithm::stack) chosen_.emplace<StackFrontier>();
  }

  void push(Entry entry, bool free) {
    std::visit([&](auto& frontier) { frontier.push(entry, free); }, chosen_);
    ++size_;
  }

  Entry pop() {
    --size_;
    return std::visit([](auto& frontier) { return frontier.pop(); }, chosen_);
  }

  std::size_t size() const { return size_; }

  Entry operator[](std::size_t index) const {
    return std::visit([&](const auto& frontier) { return frontier[index]; }, chosen_);
  }

  bool pops_cheapest() const {
    return std::visit([](const auto& frontier) { return frontier.pops_cheapest(); }, chosen_);
  }

  std::int64_t comparisons() const {
    const auto* heap = std::get_if<HeapFrontier>(&chosen_);
    return heap ? heap->comparisons() : 0;
  }

 private:
  std::variant<DequeFrontier, HeapFrontier, QueueFrontier, StackFrontier> chosen_;
  std::size_t size_ = 0;  // asked for at every step
};

}  // namespace flipbeam
