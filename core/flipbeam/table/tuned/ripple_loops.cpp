#include <algorithm>

#include "flipbeam/table/tuned/ripples.hpp"

namespace flipbeam::fast {

void Ripples::lay_open_cells() {
  const std::uint8_t most = counts_regions_ ? 255 : 1;
  std::uint8_t* open = open_.data();
  for (const Sort sort : std::span(board_.sorts))
    *open++ = std::min<std::uint8_t>(std::max(sort, wall_sort) - wall_sort, most);
}

void Ripples::spread(Queue& queue, const Strides& strides, bool goes_on, std::uint8_t mark) {
  std::uint8_t* const open = open_.data();
  int* const cells = queue.cells.get();
  int* out = cells + queue.tail;
  const int* from = cells + queue.head;
  // Whether a cell is new is a toss-up, so it is always written, and kept by moving `out` on.
  const auto go = [&](int cell) {
    const int is_new = static_cast<int>(open[cell] == mark);
    open[cell] &= is_new - 1;
    *out = cell;
    out += is_new;
  };
  const Sort* const sorts = strides.is_by_sort ? board_.sorts.data() : nullptr;
  const int* const rows = strides.rows.data();
  const std::size_t width = strides.width;
  for (const int* const end = goes_on ? nullptr : out; from != end && from != out; ++from) {
    const int cell = *from;
    const int* way = sorts == nullptr ? rows : rows + (sorts[cell] - first_kind) * width;
    std::size_t left = width;
    for (; left >= 4; left -= 4, way += 4) {
      go(cell + way[0]);
      go(cell + way[1]);
      go(cell + way[2]);
      go(cell + way[3]);
    }
    for (; left > 0; --left) go(cell + *way++);
  }
  queue.head = static_cast<int>(from - cells);
  queue.tail = static_cast<int>(out - cells);
}

void Ripples::fill_regions() {
  const std::uint8_t* const open = open_.data();
  for (int cell = 0, count = static_cast<int>(open_.size()); cell < count; ++cell) {
    const std::uint8_t mark = open[cell];
    if (mark == 0) continue;
    push(queue_, cell);
    spread(queue_, free_, /*goes_on=*/true, mark);
    bounds_.push_back(queue_.tail);
  }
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
    if (free_.width == 0) at = std::min(at, *first_of_level - 1);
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
