#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "flipbeam/format/layout.hpp"

/// Gathers the lines of a text into blocks: runs of rows, each with its header if it has one.
namespace flipbeam::text {

struct Block : Layout {
  Line before;             ///< the last line with anything on it; its number is 0 if there is none
  int lines = 0;           ///< that hold cells
  int spoilt_lines = 0;    ///< those of them with anything but signs
  bool has_signs = false;  ///< false if its lines are rows only by their width
  std::size_t ends = 0;
  bool is_list = false;
  bool unclosed = false;  ///< a bracket is still open after its last row
};

class BlockReader {
 public:
  explicit BlockReader(std::string_view text) : rest_(text) {}

  /// A block with no rows means that the text is over. It may still have a header.
  Result<Block> next();

 private:
  Result<bool> load_line();
  Result<void> probe(std::string_view start_of_line) const;
  Result<void> use_line();
  std::optional<Header> take_header();
  bool is_sample_output() const;
  bool is_row() const;
  bool starts_another_block() const;
  Result<void> add_line();
  Result<Block> finish_block();

  bool has_rows() const { return !cutter_.rows().empty(); }
  std::size_t width() const { return has_rows() ? cutter_.rows().back().cells.size() : 0; }
  bool is_complete() const;
  bool follows_extra_space() const;

  std::string_view rest_;
  Line line_;
  std::string folded_;
  bool line_is_waiting_ = false;  ///< it ended the last block, and has yet to be used
  Line previous_;                 ///< the last line with anything on it

  Block block_;
  RowCutter cutter_;
  int pitch_ = 0;  ///< in lines, from the first row to the second
};

}  // namespace flipbeam::text
