// Internal: it may change in any release.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/format/alphabet.hpp"
#include "flipbeam/model/map.hpp"

namespace flipbeam::text {

/// Puts rows of signs on a blank map, 64 cells at a time.
class CellFiller {
 public:
  /// `text` holds the rows, and may be read past their ends.
  CellFiller(Map& map, const Alphabet& alphabet, std::string_view text);

  /// False unless the text is just the map's width of signs. Separators are passed over.
  bool fill(int row, std::string_view cells);

  /// A cell that has the sign of the start or of the goal.
  struct End {
    char sign;
    Cell cell;
  };
  std::vector<End> ends;  ///< in reading order
  bool has_foreign_wall = false;
  bool has_open_cell = false;
  int uneven_rows = 0;

 private:
  bool fill_evenly(int row, std::string_view cells);
  bool put_others(int row, int first, const char* signs, std::uint64_t others);
  bool put_row(int row, const char* signs);
  /// Does 64 cells, and returns a bit for each that has one of `kind_signs_`.
  std::uint64_t put_kinds(const char* signs, Kind* kinds) const;
  bool put_other(Cell cell, char written);

  Map& map_;
  const Judge& judge_;
  const Alphabet& alphabet_;
  const char* text_end_;
  std::string packed_;           ///< a row without its gaps, and room for a mask to look past it
  std::array<Kind, 128> kinds_;  ///< by sign, for those that need nothing but their kind
  std::string kind_signs_;       ///< the signs of those, but for the first kind
};

}  // namespace flipbeam::text
