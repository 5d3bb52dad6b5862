#include "flipbeam/tiles/tiling.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>

namespace flipbeam::tiles {
namespace {

/// 8 rows of 64 cells, as a word a row or as a word a tile.
using Block = std::array<std::uint64_t, tile_side>;

/// Byte t of row r is byte r of tile t, so one transposition converts either way. That is three
/// perfect shuffles of the 64 bytes.
inline void transpose_bytes(Block& block) {
  const auto low = [](Sixteen a, Sixteen b) {
    return __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  };
  const auto high = [](Sixteen a, Sixteen b) {
    return __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15,
                                   31);
  };
  auto parts = std::bit_cast<std::array<Sixteen, 4>>(block);
  for (int round = 0; round < 3; ++round) {
    const auto [a, b, c, d] = parts;
    parts = {low(a, c), high(a, c), low(b, d), high(b, d)};
  }
  block = std::bit_cast<Block>(parts);
}

}  // namespace

std::vector<Cells> Tiling::cut(const BitGrid& grid) const {
  // Whole blocks are written. What runs past a row is empty, and the next row overwrites it.
  std::vector<Cells> tiles(count() + tile_side);
  for (int top = 0; top < rows_; top += tile_side) {
    for (int left = 0; left < cols_; left += 64) {
      Block block;
      for (int row = 0; row < tile_side; ++row)
        block[row] = top + row < rows_ ? grid.word({top + row, left}) : 0;
      transpose_bytes(block);
      Cells* const out = &tiles[tile_of({top, left})];
      for (int tile = 0; tile < tile_side; ++tile) out[tile] = block[tile];
    }
  }
  tiles.resize(count());
  return tiles;
}

std::vector<Cells> Tiling::inside() const {
  const Cells last_columns = first_column * (first_row >> (-cols_ & 7));
  std::vector<Cells> tiles(count());
  for (int row = 0; row < rows_; row += tile_side) {
    const Cells rows = row + tile_side <= rows_ ? ~Cells{0} : ~Cells{0} >> 8 * (-rows_ & 7);
    *std::fill_n(&tiles[tile_of({row, 0})], tiles_for(cols_) - 1, rows) = rows & last_columns;
  }
  return tiles;
}

[[gnu::cold]] BitGrid Tiling::join(const std::vector<Cells>& tiles) const {
  BitGrid grid(rows_, cols_);
  for (int top = 0; top < rows_; top += tile_side) {
    for (int left = 0; left < cols_; left += 64) {
      Block block{};
      std::copy_n(&tiles[tile_of({top, left})], std::min(tile_side, tiles_for(cols_ - left)),
                  block.begin());
      transpose_bytes(block);
      for (int row = top; row < std::min(top + tile_side, rows_); ++row)
        grid.set_word({row, left}, block[row - top]);
    }
  }
  return grid;
}

TiledMap::TiledMap(const BitGrid& grid)
    : tiling(grid), walls(tiling.cut(grid)), open(tiling.inside()) {
  std::ranges::transform(open, walls, open.begin(), std::bit_xor{});
}

}  // namespace flipbeam::tiles
