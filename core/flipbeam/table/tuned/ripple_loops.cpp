#include <algorithm>
#include <utility>

#include "flipbeam/grid/byte_masks.hpp"
#include "flipbeam/table/tuned/ripples.hpp"

namespace flipbeam::fast {

void Ripples::lay_open_cells() {
  std::uint8_t* open = open_.data();
  for (const Sort sort : std::span(board_.sorts)) *open++ = static_cast<int>(sort >= first_kind);
}

std::size_t Ripples::find_byte(std::span<const std::uint8_t> bytes, std::size_t first, int wanted) {
  const std::string_view all(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  const auto is_wanted = [&](auto some) { return some == static_cast<signed char>(wanted); };
  return first + find_where(all.substr(first), is_wanted);
}

void Ripples::spread(Queue& queue, const Strides& strides) {
  std::uint8_t* const open = open_.data();
  const std::span waiting(&queue.cells[queue.head], &queue.cells[queue.tail]);
  int* out = &queue.cells[queue.tail];
  // Whether a cell is new is a toss-up, so it is always written, and kept by moving `out` on.
  // One stride meets no cell twice, so they are closed afterwards, and no look waits for a write.
  for (const int stride : strides.from_any) {
    const int* const first = out;
#pragma GCC unroll 4
    for (const int cell : waiting) {
      *out = cell + stride;
      out += open[cell + stride];
    }
#pragma GCC unroll 4
    for (const int* added = first; added != out; ++added) open[*added] = 0;
  }
  const Sort* const sorts = board_.sorts.data();
  for (std::size_t at = 0; at < strides.by_sort.size(); at += board_.sort_count)
    for (const int* const stride = &strides.by_sort[at]; const int cell : waiting) {
      const int to = *out = cell + stride[sorts[cell]];
      out += std::exchange(open[to], 0);
    }
  queue.head = std::exchange(queue.tail, static_cast<int>(out - queue.cells.get()));
}

/// In the last level.
std::optional<int> Ripples::find_goal() const {
  if (goals_.empty() && (board_.goal == 0 || open_[board_.goal] != 0)) return std::nullopt;
  for (int at = queue_.head; at < queue_.tail; ++at)
    if (goals_.empty() ? queue_.cells[at] == board_.goal : goals_[queue_.cells[at]] != 0) return at;
  return std::nullopt;
}

/// Each cell was reached from an earlier one: by a free move in its level, or a paid move from the
/// level before. So one pass back through the queue meets a whole route.
std::vector<int> Ripples::retrace(int goal) const {
  std::vector<int> moves;
  const int* first_of_level = &bounds_.back() - 1;
  int cell = queue_.cells[goal];
  for (int at = goal - 1; at >= 0; --at) {
    if (free_.empty()) at = std::min(at, *first_of_level - 1);
    const int is_same_level = static_cast<int>(at >= *first_of_level);
    const int stride = cell - queue_.cells[at];
    for (int number = 0; const Way& way : board_.ways) {
      if (way.stride == stride &&
          price_of(number, board_.sorts[cell - stride]) ==
              (is_same_level != 0 ? 0 : std::max(1, board_.map.puzzle->move_costs.most))) {
        moves.push_back(number);
        cell -= stride;
        first_of_level -= 1 - is_same_level;
        break;
      }
      ++number;
    }
  }
  return moves;
}

}  // namespace flipbeam::fast
