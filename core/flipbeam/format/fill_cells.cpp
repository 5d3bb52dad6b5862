// Each 64 signs of a row are compared with the wall's and the open cell's at once. The first mask
// is a word of the map as it stands, and only the signs in neither are looked at one by one.
#include "flipbeam/format/fill_cells.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <string>
#include <utility>

#include "flipbeam/grid/byte_masks.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {
namespace {

constexpr Kind no_kind = 255;

/// Copies every `Stride`th byte. A constant stride lets the compiler do many at once.
template <int Stride>
void gather(const char* bytes, int count, char* signs) {
  for (int index = 0; index < count; ++index) signs[index] = bytes[index * Stride];
}

/// Whether every gap is like the first.
bool has_even_gaps(std::string_view cells, std::size_t stride) {
  std::uint64_t in_cells = 1;
  for (std::size_t shift = stride; shift < mask_bytes; shift *= 2) in_cells |= in_cells << shift;
  const std::size_t step = mask_bytes / stride * stride;
  std::size_t at = 0;
  for (; at + stride + mask_bytes <= cells.size(); at += step) {
    const char* next = &cells[at + stride];
    const auto is_same = [&](Sixteen these) {
      Sixteen those;
      std::memcpy(&those, std::exchange(next, next + sizeof those), sizeof those);
      return these == those;
    };
    if (~(mask_where(&cells[at], is_same) | in_cells) != 0) return false;
  }
  for (std::size_t offset = 1; offset < stride; ++offset)
    for (std::size_t place = at + offset; place < cells.size(); place += stride)
      if (cells[place] != cells[offset]) return false;
  return true;
}

}  // namespace

CellFiller::CellFiller(Map& map, const Alphabet& alphabet, std::string_view text)
    : map_(map),
      judge_(judge_of(map)),
      alphabet_(alphabet),
      text_end_(end_of(text)),
      packed_(map.walls.cols() + mask_bytes, ' ') {
  kinds_.fill(no_kind);
  for (Kind kind = 0; const CellKind& one : map.puzzle->kinds)
    kinds_[sign_of(judge_, one)] = kind++;
  kinds_[judge_.start] = kinds_[judge_.goal] = no_kind;
  for (std::size_t sign = 0; sign < kinds_.size(); ++sign)
    if (kinds_[sign] != no_kind && kinds_[sign] != 0) kind_signs_ += static_cast<char>(sign);
}

bool CellFiller::put_other(Cell cell, char written) {
  const char sign = alphabet_.sign_for(written);
  has_foreign_wall |= written == alphabet_.foreign_wall;
  has_open_cell |= sign == judge_.open;
  if (sign == 0) return false;
  if (sign == judge_.wall)
    map_.walls.set(cell);
  else if (sign == judge_.start || sign == judge_.goal)
    ends.push_back({sign, cell});
  else if (!map_.kinds.empty())
    map_.kinds[map_.index_of(cell)] = kinds_[sign];
  return true;
}

std::uint64_t CellFiller::put_kinds(const char* signs, Kind* kinds) const {
  return mask_where(signs, [&](Sixteen some) {
    Sixteen found{};
    for (const char sign : kind_signs_)
      found |= (some == static_cast<signed char>(sign)) & static_cast<signed char>(kinds_[sign]);
    std::memcpy(std::exchange(kinds, kinds + sizeof found), &found, sizeof found);
    return found != 0;
  });
}

// Apart from put_row, whose loop would lose its registers to this one.
[[gnu::noinline]] bool CellFiller::put_others(int row, int first, const char* signs,
                                              std::uint64_t others) {
  Kind* const kinds = map_.kinds.empty() ? nullptr : &map_.kinds[map_.index_of({row, 0})];
  if (first + mask_bytes <= map_.walls.cols() && kinds &&
      std::cmp_greater(std::popcount(others), kind_signs_.size()))
    others &= ~put_kinds(signs + first, kinds + first);
  for (; others != 0; others &= others - 1) {
    const int col = first + std::countr_zero(others);
    if (const Kind kind = kinds_[signs[col]]; kinds && kind != no_kind)
      kinds[col] = kind;
    else if (!put_other({row, col}, signs[col]))
      return false;
  }
  return true;
}

bool CellFiller::put_row(int row, const char* signs) {
  // With no sign for walls this is 0, which no plain text holds.
  const char wall = judge_.wall;
  const char open = judge_.open;
  const int cols = map_.walls.cols();
  std::uint64_t* words = map_.walls.words_of(row);
  std::uint64_t any_open = 0;
  std::uint64_t in_row = ~std::uint64_t{0};
  for (int first = 0; first < cols; first += mask_bytes) {
    if (cols - first < mask_bytes) [[unlikely]]
      in_row >>= -cols & (mask_bytes - 1);
    const std::uint64_t walls = mask_of(signs + first, wall) & in_row;
    const std::uint64_t opens = mask_of(signs + first, open) & in_row;
    any_open |= opens;
    *words++ = walls;
    const std::uint64_t others = in_row ^ (walls | opens);
    if (others != 0 && !put_others(row, first, signs, others)) return false;
  }
  has_open_cell |= any_open != 0;
  return true;
}

bool CellFiller::fill_evenly(int row, std::string_view cells) {
  const int cols = map_.walls.cols();
  std::size_t stride = 1;
  while (stride < cells.size() && alphabet_.is_separator(cells[stride])) ++stride;
  if (cells.size() != (cols - 1) * stride + 1 || stride > mask_bytes) return false;
  if (stride > 1 && !has_even_gaps(cells, stride)) return false;
  // A mask may look past its row, but not past the text.
  if (stride == 1 && text_end_ - end_of(cells) >= mask_bytes) return put_row(row, start_of(cells));

  if (stride == 2)
    gather<2>(start_of(cells), cols, packed_.data());
  else if (stride == 3)
    gather<3>(start_of(cells), cols, packed_.data());
  else
    for (int col = 0; col < cols; ++col) packed_[col] = cells[col * stride];
  return put_row(row, packed_.data());
}

bool CellFiller::fill(int row, std::string_view cells) {
  const std::size_t ends_before = ends.size();
  if (fill_evenly(row, cells)) return true;
  ends.resize(ends_before);
  ++uneven_rows;
  const int cols = map_.walls.cols();
  int count = 0;
  for (const char c : cells)
    if (!alphabet_.is_separator(c) && count <= cols) packed_[count++] = c;
  return count == cols && put_row(row, packed_.data());
}

}  // namespace flipbeam::text
