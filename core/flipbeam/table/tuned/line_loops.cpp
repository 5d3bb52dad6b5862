// BFS on a number line, where each move is free or has the one price.
#include <memory>
#include <span>

#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

/// A move, between places that count from 0.
struct Jump {
  int times;
  int adds;
  bool is_free;
};

class LineSearch {
 public:
  [[gnu::cold]] explicit LineSearch(const Map& map)
      : costs_(map.puzzle->move_costs),
        start_(static_cast<int>(map.index_of(map.start))),
        goal_(static_cast<int>(map.index_of(map.goal))) {
    const NumberLine& line = map.puzzle->table->line;
    entered_by_ = zeros<std::uint8_t>(last_number_of(map) - line.first + 1);
    for (const LineMove& move : line.moves) {
      const int adds = move.parameter ? move.adds * map.parameters[*move.parameter] : move.adds;
      jumps_.push_back({move.times, adds + line.first * (move.times - 1), move.cost == 0});
    }
  }

  [[gnu::noinline]] std::optional<Cost> run() {
    const auto count = static_cast<unsigned>(entered_by_.size());
    std::uint8_t* const entered_by = entered_by_.data();
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would first fill it with zeros
    const auto queue = std::make_unique_for_overwrite<unsigned[]>(count);
    queue[0] = start_;
    entered_by[start_] = 1;
    const unsigned* head = queue.get();
    unsigned* out = queue.get() + 1;
    // A line is so regular that a branch is quicker here than always writing the number.
    const auto spread = [&, jumps = std::span(jumps_)](const unsigned* from, bool are_free) {
      const unsigned* const end = out;
      for (std::uint8_t move = 0; const auto [times, adds, is_free] : jumps) {
        ++move;
        if (is_free != are_free) continue;
        for (const unsigned number : std::span(from, end))
          if (const unsigned to = number * times + adds; to < count && entered_by[to] == 0) {
            entered_by[to] = move;
            *out++ = to;
          }
      }
      return end;
    };
    const MoveCosts costs = costs_;
    const std::uint8_t& at_goal = entered_by[goal_];
    for (Cost cost = 0; head != out; cost += costs.most) {
      for (const unsigned* from = head; costs.least == 0 && from != out;) from = spread(from, true);
      if (at_goal != 0) return cost;
      head = spread(head, false);
    }
    return std::nullopt;
  }

  /// The numbers of the moves, last first. Requires that the goal was reached.
  [[gnu::cold]] std::vector<int> retrace() const {
    std::vector<int> moves;
    for (int place = goal_; place != start_;) {
      const Jump& jump = jumps_[moves.emplace_back(entered_by_[place] - 1)];
      place = (place - jump.adds) / jump.times;
    }
    return moves;
  }

 private:
  MoveCosts costs_;
  int start_;
  int goal_;
  std::vector<Jump> jumps_;
  std::vector<std::uint8_t> entered_by_;  // the move, from 1, or 0 if the place is not reached
};

[[gnu::cold]] std::optional<Solution> solve_line(const Map& map) {
  LineSearch search(map);
  return search.run().transform(
      [&](Cost cost) { return replayed(map, cost, 0, search.retrace()); });
}

}  // namespace

constinit const TunedSolver on_line{[](const Map& map) { return LineSearch(map).run(); },
                                    solve_line};

}  // namespace flipbeam::fast
