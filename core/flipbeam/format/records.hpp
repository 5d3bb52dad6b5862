// Internal: it may change in any release.
// The normaliser. It cuts plain text into records, each a line or an item of a list, and leaves
// out what people's tools put round them: quoting, labels, remarks, fences and brackets.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/format/alphabet.hpp"
#include "flipbeam/model/problem.hpp"

namespace flipbeam::text {

struct Record {
  enum class Kind : std::uint8_t {
    blank,
    words,
    numbers,  ///< nothing but numbers, yet not cells
    cells,    ///< at least half signs, or an item of a list
  };

  std::string_view whole;
  std::string_view body;  ///< from its first cell to its last
  Kind kind = Kind::blank;
  bool is_pure = false;      ///< its body has only signs and separators
  bool is_labelled = false;  ///< as by `Input:` or `[10:32] Kim:`
  bool closes_list = false;
  int list = 0;  ///< which list it is an item of, from 1
  int blanks_above = 0;

  bool is_cells() const { return kind == Kind::cells; }
  /// The digits, if it is one number with no leading zero, or a wall that stands for -1.
  std::string_view lone_number() const;
};

/// None is blank. Refuses a text with too many, or with too much that can be no part of a map.
Result<std::vector<Record>> records_of(std::string_view plain, const Alphabet& alphabet);

// lines.cpp

/// A line, or a part of one, just as it stands.
Record record_of(std::string_view text, const Alphabet& alphabet);

/// A line without its quoting, label and remark.
Record record_of_line(std::string_view line, const Alphabet& alphabet);

std::string_view without_remark(std::string_view line, const Alphabet& alphabet);

/// Whether words hold a row of about this width, or are a spoilt one.
bool resembles_row(std::string_view words, int width, const Alphabet& alphabet);

// spreadsheet.cpp

/// For a spreadsheet that never writes an open cell: the text with `empty_field` in each empty one.
/// For any other text, nothing.
std::string with_empty_fields(std::string_view plain, const Judge& judge, const Alphabet& alphabet);

}  // namespace flipbeam::text
