// Internal: it may change in any release.
#pragma once

#include <array>
#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The inputs of a problem whose rules are not known. docs/another-problem.md gives the text form.
namespace flipbeam::pattern {

using Number = std::int64_t;

inline constexpr int none = -1;
/// Sums and products stop here, so that the width of any range is a Number too.
inline constexpr Number largest_number = 4'000'000'000'000'000'000;
/// Of numbers, letters and lines in one input.
inline constexpr int most_values = 300'000;
inline constexpr int longest_pattern = 4000;

/// The name that every pattern has: which turn of the innermost repeat this is, from 1.
inline constexpr int row_name = 0;

struct Product {
  Number factor = 1;
  std::vector<int> names;
};

using Sum = std::vector<Product>;

/// `values` holds each name's present value.
Number value_of(const Sum& sum, const std::vector<Number>& values);

/// Both ends are included. A single sum is both.
struct Range {
  Sum low;
  Sum high;
  bool is_exact = false;
};

/// A part of a line. A letter's value is its character code.
struct Item {
  enum class Kind : std::uint8_t { number, word, numbers, letters };

  Kind kind = Kind::number;
  int place = 0;  ///< among all the pattern's items, in the order in which they are written
  int name = none;
  Range length;
  Range values;
  std::string text;          ///< the word, or the letters to choose from
  std::vector<Number> once;  ///< each is there exactly once
  std::vector<Number> ends;  ///< if there is one, it is the first value and the last
  bool is_distinct = false;
  bool is_sorted = false;
};

/// No edge is a loop, and none comes twice.
struct Edges {
  Range nodes;
  bool is_connected = false;
  bool is_directed = false;  ///< both ways between two nodes may be there
  bool is_ordered = false;   ///< the smaller node comes first
};

struct Line {
  enum class Kind : std::uint8_t { single, lines, grid, edges, times };

  Kind kind = Kind::single;
  int number = 0;  ///< in the pattern's text
  Range count;
  /// Any one of these. A grid has one, with one item, and edges one that follows the two nodes.
  std::vector<std::vector<Item>> choices;
  Edges edges;
  std::vector<Line> body;
};

struct Pattern {
  std::vector<Line> lines;
  /// For each name, whether it counts something or is the upper end of a range.
  std::vector<bool> is_size;
};

enum class FaultCode : std::uint8_t {
  // In the pattern's text.
  empty,
  too_long,
  unexpected,    ///< word
  unfinished,    ///< word: the last of the line
  unknown_name,  ///< word
  bad_number,    ///< word
  bad_letters,   ///< word
  bad_indent,
  empty_block,
  // In making an input.
  impossible,
  too_large,
  // In an input, at `input_line`.
  mismatch,  ///< word
  too_few,
  too_many,  ///< word
  broken_promise,
  left_over,  ///< it has no line of the pattern
};

inline constexpr std::array<std::string_view, 16> fault_code_names{
    "empty",       "too_long",   "unexpected",     "unfinished", "unknown_name", "bad_number",
    "bad_letters", "bad_indent", "empty_block",    "impossible", "too_large",    "mismatch",
    "too_few",     "too_many",   "broken_promise", "left_over"};
static_assert(fault_code_names.size() == static_cast<std::size_t>(FaultCode::left_over) + 1);

/// Lines count from 1, and are 0 where there is none. Whoever shows it chooses the words.
struct Fault {
  FaultCode code = FaultCode::empty;
  int line = 0;
  std::string word;
  int input_line = 0;
};

template <class T>
using OrFault = std::expected<T, Fault>;

OrFault<Pattern> parse_pattern(std::string_view text);

/// Nothing unless the word is just how that number is printed.
std::optional<Number> number_in(std::string_view word);

/// Without their line breaks.
std::vector<std::string_view> lines_of(std::string_view text);
std::vector<std::string_view> words_of(std::string_view line);

}  // namespace flipbeam::pattern
