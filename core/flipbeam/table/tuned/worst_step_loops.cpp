// Where a route costs its worst step, all steps up to the worst so far are as good as free. So the
// search floods, and only the dearer steps at its rim wait in a heap.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <queue>
#include <utility>

#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

/// Steps of up to `allowed` are free from the start. If that is enough to reach the goal, the flood
/// is one BFS, and the board is left with the way into each cell that it has reached.
[[gnu::noinline]] std::optional<Cost> flood(Board& board, Cost allowed) {
  const Map& map = board.map;
  std::vector<int> heights(board.sorts.size());
  for (int row = 0; row < map.walls.rows(); ++row)
    std::copy_n(&map.numbers[map.index_of({row, 0})], map.walls.cols(),
                &heights[board.index_of({row, 0})]);
  const MoveCase& way = map.puzzle->table->moves.front().cases.front();
  const Cost least = way.cost;
  const int landing_share = static_cast<int>(way.pays_number != PaidNumber::none);
  const int leaving_share = static_cast<int>(way.pays_number == PaidNumber::difference);

  Sort* const cells = board.sorts.data();
  // As a signed byte, a sort is positive, the margin 0, and a way in negative.
  const auto is_new = [&](int cell) { return static_cast<std::int8_t>(cells[cell]) > 0; };
  const int* const height = heights.data();
  std::vector<int> room(map.walls.area() + 1);
  int* tail = room.data();
  const int* head = tail;
  // A cost and a cell in one word, so that the heap compares once.
  std::priority_queue<std::uint64_t, std::vector<std::uint64_t>, std::greater<>> rim;
  const auto wait = [&](Cost cost, int cell) {
    rim.push(static_cast<std::uint64_t>(cost) << 32 | cell);
  };
  wait(allowed, board.index_of(map.start));
  const auto step = [&](int from, int to) {
    return least + std::abs(height[to] * landing_share - height[from] * leaving_share);
  };
  const auto spread = [&](std::span<const int> front, int number, Cost worst) {
    const int stride = board.ways[number].stride;
    const int* added = tail;
    for (const int from : front) {
      *tail = from + stride;
      tail += static_cast<int>(is_new(from + stride)) &
              static_cast<int>(step(from, from + stride) <= worst);
    }
    for (; added != tail; ++added) cells[*added] = ~number;
  };
  while (!rim.empty()) {
    const auto worst = static_cast<Cost>(rim.top() >> 32);
    *tail = static_cast<int>(rim.top());
    rim.pop();
    if (!is_new(*tail)) continue;
    cells[*tail++] = 0;
    const int* const first = head;
    for (const int* end = tail; head != tail; head = std::exchange(end, tail))
      for (int number = 0; number < std::ssize(board.ways); ++number)
        spread({head, end}, number, worst);
    if (!is_new(board.goal)) return worst;
    for (const int from : std::span(first, head))
      for (const Way& move : board.ways)
        if (const int to = from + move.stride; is_new(to)) wait(step(from, to), to);
  }
  return std::nullopt;
}

[[gnu::cold]] std::optional<Cost> least_worst_step(const Map& map) {
  Board board(map);
  return flood(board, rules_for(map)->start_cost());
}

/// A second flood, which knows the cost, finds the route with the fewest steps.
[[gnu::cold]] std::optional<Solution> solve_by_floods(const Map& map) {
  return least_worst_step(map).transform([&](Cost cost) {
    Board board(map);
    flood(board, cost);
    std::vector<int> moves;
    for (int cell = board.goal; board.sorts[cell] != 0; cell -= board.ways[moves.back()].stride)
      moves.push_back(static_cast<Sort>(~board.sorts[cell]));
    return replayed(map, cost, 0, moves);
  });
}

}  // namespace

constinit const TunedSolver by_worst_step{least_worst_step, solve_by_floods};

}  // namespace flipbeam::fast
