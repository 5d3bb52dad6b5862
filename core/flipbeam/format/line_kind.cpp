#include "flipbeam/format/line_kind.hpp"

#include <algorithm>
#include <array>

#include "flipbeam/puzzles/registry.hpp"

namespace flipbeam::text {
namespace {

enum class Role : std::uint8_t { other, separator, terrain, end };

Role role_of(char c) {
  static const auto roles = [] {
    std::array<Role, 256> table{};
    for (const char separator : std::string_view(" \t,;\"'`[]{}|"))
      table[separator] = Role::separator;
    for (const Puzzle* puzzle : all_puzzles()) {
      table[puzzle->format.wall] = table[puzzle->format.open] = Role::terrain;
      table[puzzle->format.start] = table[puzzle->format.goal] = Role::end;
    }
    return table;
  }();
  return roles[static_cast<std::uint8_t>(c)];
}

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

LineShape shape_of_rest(std::string_view line, std::size_t body) {
  LineShape shape{.body = body};
  std::size_t digits = 0;
  std::size_t numeric = 0;
  for (const char c : line.substr(body)) {
    if (is_separator(c)) continue;
    ++shape.width;
    if (is_sign(c)) ++shape.signs;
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

bool is_separator(char c) { return role_of(c) == Role::separator; }
bool is_sign(char c) { return role_of(c) >= Role::terrain; }
bool is_end_sign(char c) { return role_of(c) == Role::end; }

LineShape shape_of(std::string_view folded) {
  if (opens_code_fence(folded)) return {};

  std::string_view rest = folded;
  if (const auto first = take_number(rest)) {
    skip_separators(rest);
    if (rest.starts_with('X') || rest.starts_with('*')) rest.remove_prefix(1);
    if (const auto second = take_number(rest)) {
      LineShape shape = shape_of_rest(folded, folded.size() - rest.size());
      shape.header = {*first, *second};
      if (shape.kind == LineKind::blank || shape.kind == LineKind::cells) return shape;
    }
  }
  return shape_of_rest(folded, 0);
}

}  // namespace flipbeam::text
