// With a large budget, BFS enters each cell many times, each with a little more left, and so do its
// neighbours. So sixteen cells of a row take a step together: each keeps the most that any move
// could bring it. Only the blocks near those that have just changed are looked at.
#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "flipbeam/grid/byte_masks.hpp"
#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/table/tuned/board.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

constexpr int block_size = 16;
using Block = std::uint8_t __attribute__((vector_size(block_size)));

Block block_at(const std::uint8_t* bytes) {
  Block block;
  std::memcpy(&block, bytes, sizeof block);
  return block;
}

Block greater(Block a, Block b) { return a > b ? a : b; }

class BlockSearch {
 public:
  [[gnu::cold]] explicit BlockSearch(const Map& map)
      : board_(map),
        values_(zeros<std::uint8_t>(board_.sorts.size() + 2 * margin_)),
        open_(zeros<std::uint8_t>(values_.size())),
        listed_at_(zeros<std::uint32_t>(values_.size() / block_size)) {
    mark_sort(board_, first_kind, &open_[margin_]);
    for (int way = 0; way < std::ssize(board_.ways); ++way) {
      const int stride = board_.ways[way].stride;
      strides_[spent_by(way)].push_back(stride);
      for (const int beside : {stride >> 4, (stride + block_size - 1) >> 4})
        if (!std::ranges::contains(near_, beside)) near_.push_back(beside);
    }
  }

  [[gnu::cold, gnu::noinline]] std::optional<Solution> run(bool wants_route) {
    const int start = margin_ + board_.index_of(board_.map.start);
    values_[start] = board_.map.parameters[0] + 1;
    std::vector<std::vector<Change>> history;
    std::vector<Change> changes(1, {.block = start / block_size});
    std::vector<int> listed;
    std::size_t count = 1;
    std::uint32_t level = 0;
    for (; values_[margin_ + board_.goal] == 0; ++level) {
      if (count == 0) return std::nullopt;
      if (listed.size() <= count * near_.size()) listed.resize(2 * count * near_.size() + 1);
      count = list_near({changes.data(), count}, level + 1, listed.data());
      if (changes.size() < count) changes.resize(2 * count);
      count = advance({listed.data(), count}, changes.data());
      if (wants_route) history.emplace_back(changes.data(), changes.data() + count);
    }
    const Cost cost = static_cast<Cost>(level) * board_.map.puzzle->move_costs.most;
    return wants_route ? replayed(board_.map, cost, 0, retrace(history)) : Solution{cost};
  }

 private:
  /// Applying it swaps its values with the board's, so applying it again undoes it.
  struct Change {
    std::array<std::uint8_t, block_size> values;
    int block;
  };

  int spent_by(int way) const {
    return board_.steps_from(first_kind)[way * board_.sort_count + first_kind].spends;
  }

  [[gnu::noinline]] std::size_t list_near(std::span<const Change> changes, std::uint32_t level,
                                          int* listed) {
    std::uint32_t* const listed_at = listed_at_.data();
    int* out = listed;
    for (const int beside : near_)
      for (const Change& change : changes) {
        *out = change.block + beside;
        out += static_cast<int>(std::exchange(listed_at[*out], level) != level);
      }
    return out - listed;
  }

  /// Makes one move into each block, and returns how many have changed.
  [[gnu::noinline]] std::size_t advance(std::span<const int> blocks, Change* changes) {
    Change* out = changes;
    for (const int block : blocks) {
      const std::uint8_t* const here = &values_[block * block_size];
      Block most = Block{} + 1;
      for (const int stride : strides_[1]) most = greater(most, block_at(here - stride));
      most = greater(most - 1, block_at(here));
      for (const int stride : strides_[0]) most = greater(most, block_at(here - stride));
      most &= block_at(&open_[block * block_size]);
      *out = {std::bit_cast<decltype(Change::values)>(most), block};
      out += static_cast<int>(bits_of(std::bit_cast<Sixteen>(most == block_at(here))) != 0xffff);
    }
    apply({changes, out});
    return out - changes;
  }

  [[gnu::noinline]] void apply(std::span<Change> changes) {
    for (Change& change : changes) {
      std::uint8_t* const here = &values_[change.block * block_size];
      const Block before = block_at(here);
      std::memcpy(here, change.values.data(), block_size);
      std::memcpy(change.values.data(), &before, block_size);
    }
  }

  /// The numbered moves to the goal, last first.
  [[gnu::cold]] std::vector<int> retrace(std::span<std::vector<Change>> history) {
    std::vector<int> moves;
    int cell = margin_ + board_.goal;
    for (int needed = 1; !history.empty(); history = history.first(history.size() - 1)) {
      apply(history.back());
      int way = 0;
      while (values_[cell - board_.ways[way].stride] < needed + spent_by(way)) ++way;
      cell -= board_.ways[way].stride;
      needed += spent_by(way);
      moves.push_back(way);
    }
    return moves;
  }

  Board board_;
  /// Before and after the board: two moves, in whole blocks.
  int margin_ = 2 * (board_.origin / block_size + 2) * block_size;
  std::vector<std::uint8_t> values_;      // 1 more than the most that is left, or 0 if not reached
  std::vector<std::uint8_t> open_;        // 255 or 0
  std::vector<std::uint32_t> listed_at_;  // the last level that looked at each block
  std::array<std::vector<int>, 2> strides_;  // by what they spend
  std::vector<int> near_;                    // how many blocks away a move can land
};

/// With less, most of a block would be idle. More would not fit in a byte.
bool suits_blocks(const Map& map) { return map.parameters[0] >= 8 && map.parameters[0] < 255; }

}  // namespace

constinit const TunedSolver by_blocks{[](const Map& map) {
                                        if (!suits_blocks(map)) return by_budget.least_cost(map);
                                        return BlockSearch(map).run(false).transform(cost_of);
                                      },
                                      [](const Map& map) {
                                        return suits_blocks(map) ? BlockSearch(map).run(true)
                                                                 : by_budget.solve(map);
                                      },
                                      [](const Map& map) { return by_budget.reach(map); }};

}  // namespace flipbeam::fast
