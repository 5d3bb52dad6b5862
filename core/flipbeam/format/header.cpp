#include "flipbeam/format/header.hpp"

#include <algorithm>
#include <array>

#include "flipbeam/format/characters.hpp"
#include "flipbeam/format/roles.hpp"
#include "flipbeam/grid/cell.hpp"

namespace flipbeam::text {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::array<std::string_view, 4> size_words{"=", "ROWS", "COL", " BY "};

void skip_separators(std::string_view line, std::size_t& at) {
  const Roles& role_of = roles();
  while (at < line.size() && is_separator(role_of[line[at]])) ++at;
}

bool has_digit_at(std::string_view line, std::size_t at) {
  return at < line.size() && is_digit(line[at]);
}

int take_number(std::string_view line, std::size_t& at) {
  int value = 0;
  for (; has_digit_at(line, at); ++at)
    value = std::min(value * 10 + (line[at] - '0'), max_side + 1);
  return value;
}

/// Where the last number before `end` begins.
std::optional<std::size_t> last_number(std::string_view line, std::size_t end) {
  const std::size_t last = line.substr(0, end).find_last_of(digits);
  if (last == std::string_view::npos) return std::nullopt;
  return line.find_last_not_of(digits, last) + 1;  // npos + 1 is 0
}

}  // namespace

std::optional<NumberPair> pair_at(std::string_view folded, std::size_t from) {
  skip_separators(folded, from);
  if (!has_digit_at(folded, from)) return std::nullopt;
  std::size_t at = from;
  const int first = take_number(folded, at);
  skip_separators(folded, at);
  if (at < folded.size() && (folded[at] == 'X' || folded[at] == '*')) skip_separators(folded, ++at);
  if (!has_digit_at(folded, at)) return std::nullopt;
  const int second = take_number(folded, at);
  return NumberPair{first, second, from, at};
}

std::optional<NumberPair> size_in_prose(std::string_view folded) {
  const auto second = last_number(folded, folded.size());
  const auto first = second ? last_number(folded, *second) : std::nullopt;
  if (!first || !second) return std::nullopt;
  if (const auto pair = pair_at(folded, *first)) return pair;

  const std::string_view between = folded.substr(*first, *second - *first);
  // Words of another script, such as 행 and 열, are all unknown; a third number makes it a date.
  const bool in_other_words =
      between.contains(unknown) && between.size() < 10 && !last_number(folded, *first);
  const auto holds = [&](std::string_view word) { return between.contains(word); };
  if (!in_other_words && std::ranges::none_of(size_words, holds)) return std::nullopt;
  std::size_t at = *first;
  std::size_t end = *second;
  const int first_value = take_number(folded, at);
  const int second_value = take_number(folded, end);
  return NumberPair{first_value, second_value, *first, end};
}

}  // namespace flipbeam::text
