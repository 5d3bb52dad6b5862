#include "flipbeam/format/header.hpp"

#include <algorithm>

#include "flipbeam/format/roles.hpp"
#include "flipbeam/grid/cell.hpp"

namespace flipbeam::text {
namespace {

constexpr std::string_view digits = "0123456789";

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
  if (!between.contains('=') && !between.contains("ROWS") && !between.contains("COL") &&
      !between.contains(" BY "))
    return std::nullopt;
  std::size_t at = *first;
  std::size_t end = *second;
  const int first_value = take_number(folded, at);
  const int second_value = take_number(folded, end);
  return NumberPair{first_value, second_value, *first, end};
}

}  // namespace flipbeam::text
