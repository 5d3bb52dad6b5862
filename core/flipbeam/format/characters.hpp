// Internal: it may change in any release.
// Small tools for plain text. A place in a text is a pointer into it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string_view>

namespace flipbeam::text {

inline constexpr std::size_t npos = std::string_view::npos;
inline constexpr std::string_view all_digits = "0123456789";
/// What may stand between cells, and means nothing there.
inline constexpr std::string_view separators = " \t\n,;|\"'`[]{}()";

// Plain text is ASCII, and these stand for what ASCII lacks.
inline constexpr char unknown = '\x7f';      ///< any other character
inline constexpr char undecodable = '\x01';  ///< bytes that were not text at all
inline constexpr char empty_field = '\x02';  ///< of a spreadsheet

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
constexpr bool is_quote(char c) { return c == '"' || c == '\'' || c == '`'; }
constexpr bool is_opener(char c) { return c == '[' || c == '{' || c == '('; }
constexpr bool is_closer(char c) { return c == ']' || c == '}' || c == ')'; }
/// Parts the fields of a spreadsheet's row.
constexpr bool is_delimiter(char c) { return c == ',' || c == ';' || c == '\t'; }

constexpr const char* start_of(std::string_view part) { return part.data(); }
constexpr const char* end_of(std::string_view part) { return std::to_address(part.end()); }

/// Without these characters at its start.
inline std::string_view past(std::string_view text, std::string_view unwanted) {
  return text.substr(std::min(text.find_first_not_of(unwanted), text.size()));
}

inline std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t") {
  return past(text.substr(0, text.find_last_not_of(unwanted) + 1), unwanted);
}

/// Without its newline. It is in byte_loops.cpp, to be compiled for speed.
std::string_view first_line(std::string_view text);

/// Removes the line that begins `rest`.
inline std::string_view take_line(std::string_view& rest) {
  const std::string_view line = first_line(rest);
  rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  return line;
}

/// Removes the digits that begin `rest`. The value stops at a billion.
inline int take_number(std::string_view& rest) {
  std::int64_t value = 0;
  for (; !rest.empty() && is_digit(rest[0]); rest.remove_prefix(1))
    value = std::min<std::int64_t>(value * 10 + (rest[0] - '0'), 1'000'000'000);
  return static_cast<int>(value);
}

/// A number that a text gives, and where.
struct Number {
  int value;
  const char* at;
};

}  // namespace flipbeam::text
