#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "flipbeam/grid/cell.hpp"

namespace flipbeam {

/// One bit a cell, in rows of 64-bit words. Bits past the last column are always clear.
class BitGrid {
 public:
  BitGrid() = default;
  BitGrid(int rows, int cols)
      : rows_(rows), cols_(cols), stride_((cols + 63) / 64), words_(rows * stride_) {}

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  int area() const { return rows_ * cols_; }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }

  bool operator[](Cell cell) const {
    assert(contains(cell));
    return ((words_[word_of(cell)] >> (cell.col & 63)) & 1) != 0;
  }

  void set(Cell cell, bool value = true) {
    assert(contains(cell));
    const std::uint64_t bit = std::uint64_t{1} << (cell.col & 63);
    std::uint64_t& word = words_[word_of(cell)];
    word = value ? word | bit : word & ~bit;
  }

  /// The 64 cells from `first` on, lowest bit first. Requires a column divisible by 64.
  std::uint64_t word(Cell first) const { return words_[word_of(first)]; }

  /// Requires that too, and that bits past the last column are clear.
  void set_word(Cell first, std::uint64_t bits) { words_[word_of(first)] = bits; }

  /// A whole row's words, for writing on the same terms.
  std::uint64_t* words_of(int row) { return &words_[word_of({row, 0})]; }

  /// Sets columns first to last, both included. O(length / 64).
  void set_run(int row, int first, int last);

  /// The first set column at or after `from`, or cols(). O(distance / 64).
  int next_set(Cell from) const;

  /// The last set column at or before `from`, or -1. O(distance / 64).
  int previous_set(Cell from) const;

  BitGrid transposed() const;

  /// Rows padded to whole bytes, lowest bit first: the form that JavaScript holds.
  std::vector<std::uint8_t> to_bytes() const;

  /// Requires bytes.size() == byte_count(rows, cols). Padding bits are ignored.
  static BitGrid from_bytes(int rows, int cols, std::span<const std::uint8_t> bytes);
  static std::size_t byte_count(int rows, int cols) { return rows * ((cols + 7) / 8); }

  friend bool operator==(const BitGrid&, const BitGrid&) = default;

 private:
  std::size_t word_of(Cell cell) const { return cell.row * stride_ + (cell.col >> 6); }

  int rows_ = 0;
  int cols_ = 0;
  std::size_t stride_ = 0;
  std::vector<std::uint64_t> words_;
};

/// Calls visit(cell) for every cell, in reading order.
template <class Visit>
void for_each_cell(const BitGrid& grid, Visit visit) {
  for (int row = 0; row < grid.rows(); ++row)
    for (int col = 0; col < grid.cols(); ++col) visit(Cell{row, col});
}

}  // namespace flipbeam
