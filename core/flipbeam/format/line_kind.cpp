#include "flipbeam/format/line_kind.hpp"

#include <algorithm>
#include <array>

#include "flipbeam/puzzles/registry.hpp"

namespace flipbeam::text {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

void skip_separators(std::string_view& rest) {
  while (!rest.empty() && is_separator(rest.front())) rest.remove_prefix(1);
}

std::optional<int> take_number(std::string_view& rest) {
  skip_separators(rest);
  if (rest.empty() || !is_digit(rest.front())) return std::nullopt;
  int value = 0;
  for (; !rest.empty() && is_digit(rest.front()); rest.remove_prefix(1))
    value = std::min(value * 10 + (rest.front() - '0'), max_side + 1);
  return value;
}

/// "```cpp" would otherwise pass for a row, as "```c" is all signs and separators.
bool opens_code_fence(std::string_view line) {
  const std::size_t fence = line.find("```");
  if (fence == std::string_view::npos || line.find_first_not_of(" \t") != fence) return false;
  return std::ranges::all_of(line.substr(fence), [](char c) {
    return (c >= 'A' && c <= 'Z') || c == '+' || is_separator(c);
  });
}

/// Where cells are digits, two numbers may be a row. No first row begins with a wall, nor any
/// header with a zero; and inside a map, only a digit that is no cell can begin another.
bool may_be_header(std::string_view line, const Alphabet& alphabet, bool in_map) {
  if (!is_digit(alphabet.open())) return true;
  const std::size_t first = line.find_first_of("0123456789[");
  if (first == std::string_view::npos || line[first] == '[' || line[first] == '0') return false;
  return !in_map ||
         std::ranges::any_of(line, [&](char c) { return is_digit(c) && !alphabet.is_sign(c); });
}

/// Just after the `=` of such as `grid = [[…`, or 0.
std::size_t past_assignment(std::string_view line) {
  const std::size_t equals = line.substr(0, 64).find('=');
  const std::size_t next =
      equals == std::string_view::npos ? equals : line.find_first_not_of(' ', equals + 1);
  return next != std::string_view::npos && (line[next] == '[' || line[next] == '{') ? next : 0;
}

LineShape shape_of_rest(std::string_view line, std::size_t body, const Alphabet& alphabet) {
  LineShape shape{.body = body};
  std::size_t digits = 0;
  std::size_t numeric = 0;
  for (const char c : line.substr(body)) {
    if (is_separator(c)) continue;
    ++shape.width;
    if (alphabet.is_sign(c)) ++shape.signs;
    if (is_digit(c)) ++digits;
    if (is_digit(c) || c == '-' || c == '.') ++numeric;
  }
  if (shape.width == 0)
    shape.kind = LineKind::blank;
  else if (numeric == shape.width && digits > shape.signs)
    shape.kind = LineKind::numbers;
  else
    shape.kind = shape.signs * 2 >= shape.width ? LineKind::cells : LineKind::prose;
  return shape;
}

}  // namespace

bool is_separator(char c) {
  static constexpr auto separators = [] {
    std::array<bool, 256> table{};
    for (const char separator : std::string_view(" \t,;\"'`[]{}|")) table[separator] = true;
    return table;
  }();
  return separators[static_cast<std::uint8_t>(c)];
}

Alphabet::Alphabet(char open) : open_(open) {
  for (const Puzzle* puzzle : all_puzzles()) {
    const JudgeFormat& format = puzzle->format;
    if (format.open != open) continue;
    roles_[format.wall] = roles_[format.open] = Role::terrain;
    if (!format.has_fixed_ends()) roles_[format.start] = roles_[format.goal] = Role::end;
  }
}

LineShape shape_of(std::string_view folded, const Alphabet& alphabet, bool in_map) {
  if (opens_code_fence(folded)) return {};

  std::string_view rest = folded;
  if (const auto first = take_number(rest); first && may_be_header(folded, alphabet, in_map)) {
    skip_separators(rest);
    if (rest.starts_with('X') || rest.starts_with('*')) rest.remove_prefix(1);
    if (const auto second = take_number(rest)) {
      LineShape shape = shape_of_rest(folded, folded.size() - rest.size(), alphabet);
      shape.header = {*first, *second};
      if (shape.kind == LineKind::blank || shape.kind == LineKind::cells) return shape;
    }
  }
  return shape_of_rest(folded, past_assignment(folded), alphabet);
}

}  // namespace flipbeam::text
