// BFS on a number line, where each move is free or has the one price. It begins at the larger end:
// from the start, few doublings stay on the line, and from the goal, halving soon gets there.
#include <algorithm>
#include <bit>
#include <memory>
#include <span>
#include <utility>

#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

/// A move or its reverse, between places that count from 0.
struct Jump {
  unsigned times;
  unsigned adds;
  std::uint8_t number;  // of the move, from 1
  int halvings = 0;

  /// Where there is no such place, the result is far past the end of any line.
  unsigned from(unsigned place) const { return std::rotr(place * times + adds, halvings); }

  /// Divides by multiplying with the inverse modulo 2³², which Newton's method finds.
  Jump reversed() const {
    const int twos = std::countr_zero(times);
    unsigned inverse = 1;
    for (int step = 0; step < 5; ++step) inverse *= 2 - (times >> twos) * inverse;
    return {inverse, -adds * inverse, number, twos};
  }
};

constexpr Jump off_the_line{0, ~0U, 0};

class LineSearch {
 public:
  [[gnu::cold]] explicit LineSearch(const Map& map)
      : price_(map.puzzle->move_costs.most),
        first_(map.index_of(map.start)),
        last_(map.index_of(map.goal)),
        is_backward_(last_ > first_) {
    if (is_backward_) std::swap(first_, last_);
    const NumberLine& line = map.puzzle->table->line;
    entered_by_ = zeros<std::uint8_t>(last_number_of(map) - line.first + 1);
    for (std::uint8_t number = 0; const LineMove& move : line.moves) {
      const int adds = move.parameter ? move.adds * map.parameters[*move.parameter] : move.adds;
      const Jump jump{static_cast<unsigned>(move.times),
                      static_cast<unsigned>(adds + line.first * (move.times - 1)), ++number};
      (move.cost == 0 ? free_ : priced_).push_back(is_backward_ ? jump.reversed() : jump);
      undoing_.push_back(is_backward_ ? jump : jump.reversed());
    }
    while (priced_.size() < 2) priced_.push_back(off_the_line);
  }

  [[gnu::noinline]] std::optional<Cost> run() {
    const auto count = static_cast<unsigned>(entered_by_.size());
    std::uint8_t* const entered_by = entered_by_.data();
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would first fill it with zeros
    const auto queue = std::make_unique_for_overwrite<unsigned[]>(count);
    queue[0] = first_;
    entered_by[first_] = 1;
    const unsigned* head = queue.get();
    unsigned* out = queue.get() + 1;
    // A line is so regular that a branch is quicker here than always writing the number.
    const auto enter = [&](unsigned place, Jump jump) {
      if (const unsigned to = jump.from(place); to < count && entered_by[to] == 0) {
        entered_by[to] = jump.number;
        *out++ = to;
      }
    };
    const std::span<const Jump> free = free_;
    // The first two stay in registers, and each has a branch of its own to be predicted.
    const std::span<const Jump> more = std::span(priced_).subspan(2);
    const Jump one = priced_[0];
    const Jump two = priced_[1];
    const std::uint8_t& at_last = entered_by[last_];
    for (Cost cost = 0; head != out; cost += price_) {
      for (const unsigned* at = head; !free.empty() && at != out; ++at)
        for (const Jump jump : free) enter(*at, jump);
      if (at_last != 0) return cost;
      for (const unsigned* const end = out; head != end; ++head) {
        const unsigned place = *head;
        enter(place, one);
        enter(place, two);
        for (const Jump jump : more) enter(place, jump);
      }
    }
    return std::nullopt;
  }

  /// The numbers of the moves, last first. Requires that a route was found.
  [[gnu::cold]] std::vector<int> retrace() const {
    std::vector<int> moves;
    for (unsigned place = last_; place != first_;)
      place = undoing_[moves.emplace_back(entered_by_[place] - 1)].from(place);
    if (is_backward_) std::ranges::reverse(moves);
    return moves;
  }

 private:
  Cost price_;
  unsigned first_;
  unsigned last_;
  bool is_backward_;
  std::vector<Jump> free_;
  std::vector<Jump> priced_;
  std::vector<Jump> undoing_;
  std::vector<std::uint8_t> entered_by_;  // a jump's number, or 0 if the place is not reached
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
