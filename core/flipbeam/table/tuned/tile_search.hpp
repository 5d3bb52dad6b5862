// Internal: it may change in any release.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "flipbeam/model/map.hpp"
#include "flipbeam/tiles/tile.hpp"

namespace flipbeam::fast {

/// The cells that a search on tiles has gone on from, in order.
class Visits {
 public:
  void add(int patch, tiles::Cells cells) {
    if (count_ % block_size == 0) grow();
    last_->patches[count_ % block_size] = patch;
    last_->cells[count_++ % block_size] = cells;
  }

  /// The numbered moves to the goal, last first. Requires that it was reached.
  std::vector<int> retrace(const Map& map) const;

 private:
  static constexpr std::size_t block_size = 4096;

  /// In blocks, since a vector that doubles would need three times the room.
  struct Block {
    std::array<int, block_size> patches;
    std::array<tiles::Cells, block_size> cells;
  };

  void grow();

  std::vector<std::unique_ptr<Block>> blocks_;
  Block* last_ = nullptr;
  std::size_t count_ = 0;
};

/// The fewest steps, of which at most `breaks` go into walls. Requires ends that are apart.
std::optional<int> steps_on_tiles(const Map& map, int breaks, Visits* visits);

}  // namespace flipbeam::fast
