// BFS on a number line, where each move is free or has the one price.
#include <memory>
#include <utility>

#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {

std::optional<Cost> least_cost_on_line(const Map& map) {
  const NumberLine& line = map.puzzle->table->line;
  const unsigned count = last_number_of(map) - line.first + 1;
  // Whatever is off the line counts as the one number past it, which is never open.
  std::vector<std::uint8_t> marks(count + 1, 1);
  std::uint8_t* const open = marks.data();
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would first fill it with zeros
  const auto queue = std::make_unique_for_overwrite<unsigned[]>(count + 1);
  queue[0] = map.index_of(map.start);
  open[queue[0]] = open[count] = 0;
  const std::size_t goal = map.index_of(map.goal);

  const unsigned* head = queue.get();
  unsigned* out = &queue[1];
  const auto spread = [&](const unsigned* from, bool is_free) {
    const unsigned* const end = out;
    for (const LineMove& move : line.moves) {
      if ((move.cost == 0) != is_free) continue;
      const int times = move.times;
      const int adds = (move.parameter ? move.adds * map.parameters[*move.parameter] : move.adds) +
                       line.first * (times - 1);
      for (const unsigned* one = from; one != end; ++one) {
        const unsigned to = std::min(*one * times + adds, count);
        *out = to;
        out += std::exchange(open[to], 0);
      }
    }
    return end;
  };
  const MoveCosts costs = map.puzzle->move_costs;
  for (Cost cost = 0; head != out; cost += costs.most) {
    for (const unsigned* from = head; costs.least == 0 && from != out;) from = spread(from, true);
    if (open[goal] == 0) return cost;
    head = spread(head, false);
  }
  return std::nullopt;
}

}  // namespace flipbeam::fast
