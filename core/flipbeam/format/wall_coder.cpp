#include "flipbeam/format/wall_coder.hpp"

#include <algorithm>
#include <bit>

namespace flipbeam {
namespace {

/// How likely a wall is in one neighbourhood. It learns fast at first, then settles.
class Estimate {
 public:
  /// Out of 65536, and never certain.
  std::uint32_t chance() const { return std::max(chance_ >> 16, 1U); }

  void learn(bool wall) {
    if (seen_ < 128) ++seen_;
    const int shift = std::bit_width(seen_);
    chance_ = wall ? chance_ + (~chance_ >> shift) : chance_ - (chance_ >> shift);
  }

 private:
  std::uint32_t chance_ = 1U << 31;
  std::uint32_t seen_ = 0;
};

/// The range of code values that fit the cells so far, less the leading bytes already agreed.
struct Interval {
  std::uint32_t low = 0;
  std::uint32_t high = ~0U;

  /// Values up to here mean a wall.
  std::uint32_t split(std::uint32_t chance) const {
    return low + static_cast<std::uint32_t>(std::uint64_t{high - low} * chance >> 16);
  }

  template <class OnByte>
  void narrow(std::uint32_t at, bool wall, OnByte on_byte) {
    if (wall)
      high = at;
    else
      low = at + 1;
    for (; (low ^ high) >> 24 == 0; low <<= 8, high = high << 8 | 0xff) on_byte(low >> 24);
  }
};

/// Visits the cells in reading order. code(cell, chance) returns whether the cell is a wall, and
/// `walls` must hold that by the time the next row is visited.
template <class Code>
void scan(const BitGrid& walls, Code code) {
  std::vector<Estimate> estimates(1 << 10);
  const auto bit = [&](int row, int col) {
    return walls.contains({row, col}) && walls[{row, col}] ? 1U : 0U;
  };
  for (int row = 0; row < walls.rows(); ++row) {
    std::uint32_t two_up = bit(row - 2, 0);
    std::uint32_t one_up = bit(row - 1, 0) << 1 | bit(row - 1, 1);
    std::uint32_t before = 0;
    for (int col = 0; col < walls.cols(); ++col) {
      two_up = (two_up << 1 | bit(row - 2, col + 1)) & 0b111;
      one_up = (one_up << 1 | bit(row - 1, col + 2)) & 0b11111;
      Estimate& estimate = estimates[two_up << 7 | one_up << 2 | before];
      const bool wall = code(Cell{row, col}, estimate.chance());
      estimate.learn(wall);
      before = (before << 1 | (wall ? 1U : 0U)) & 0b11;
    }
  }
}

}  // namespace

std::vector<std::uint8_t> compress_walls(const BitGrid& walls) {
  std::vector<std::uint8_t> bytes;
  Interval interval;
  scan(walls, [&](Cell cell, std::uint32_t chance) {
    interval.narrow(interval.split(chance), walls[cell],
                    [&](std::uint8_t b) { bytes.push_back(b); });
    return walls[cell];
  });
  // The decoder reads zeros past the end, and this byte followed by zeros is in the interval.
  bytes.push_back(interval.high >> 24);
  while (!bytes.empty() && bytes.back() == 0) bytes.pop_back();
  return bytes;
}

BitGrid expand_walls(int rows, int cols, std::span<const std::uint8_t> bytes) {
  std::uint32_t value = 0;
  std::size_t taken = 0;
  const auto take_byte = [&](std::uint8_t /*agreed*/) {
    value = value << 8 | (taken < bytes.size() ? bytes[taken++] : 0);
  };
  for (int i = 0; i < 4; ++i) take_byte(0);

  BitGrid walls(rows, cols);
  Interval interval;
  scan(walls, [&](Cell cell, std::uint32_t chance) {
    const std::uint32_t at = interval.split(chance);
    const bool wall = value <= at;
    interval.narrow(at, wall, take_byte);
    walls.set(cell, wall);
    return wall;
  });
  return walls;
}

}  // namespace flipbeam
