#include "flipbeam/format/characters.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>

namespace flipbeam::text {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t ellipsis = 0x2026;
constexpr char32_t no_break_space = 0xa0;

void append_utf8(std::string& out, char32_t c) {
  if (c < 0x80) {
    out += static_cast<char>(c);
    return;
  }
  const int tail = 1 + static_cast<int>(c >= 0x800) + static_cast<int>(c >= 0x10000);
  out += static_cast<char>(0xff80 >> tail | c >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | (c >> 6 * i & 0x3f));
}

bool is_surrogate(char32_t c) { return c >= 0xd800 && c <= 0xdfff; }

/// Of a legacy encoding only two Windows-1252 bytes can matter to a map.
char32_t from_legacy(std::uint8_t byte) {
  if (byte == 0x85) return ellipsis;
  return byte == 0xa0 ? no_break_space : replacement;
}

char32_t take_character(std::string_view& rest) {
  const auto lead = static_cast<std::uint8_t>(rest.front());
  rest.remove_prefix(1);
  if (lead < 0x80) return lead;

  const std::size_t tail = std::countl_one(lead) - 1;
  if (lead < 0xc2 || tail > 3 || tail > rest.size()) return from_legacy(lead);
  char32_t c = lead & 0x3f >> tail;
  for (const char byte : rest.substr(0, tail)) {
    if ((byte & 0xc0) != 0x80) return from_legacy(lead);
    c = c << 6 | (byte & 0x3f);
  }
  rest.remove_prefix(tail);
  return c < 0x80 || c > 0x10ffff || is_surrogate(c) ? replacement : c;
}

bool is_invisible(char32_t c) {
  constexpr char32_t soft_hyphen = 0xad;
  constexpr char32_t dos_end_of_file = 0x1a;
  return (c >= 0x200b && c <= 0x200f) || (c >= 0x202a && c <= 0x202e) ||
         (c >= 0x2060 && c <= 0x2069) || (c >= 0xfe00 && c <= 0xfe0f) || c == byte_order_mark ||
         c == soft_hyphen || c == dos_end_of_file;
}

bool is_odd_space(char32_t c) {
  return c == no_break_space || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x205f ||
         c == 0x3000 || c == '\f' || c == '\v';
}

void append_folded(std::string& out, char32_t c) {
  if (c >= 0xff01 && c <= 0xff5e) c -= 0xfee0;  // the full-width copy of ASCII
  if (c >= 'a' && c <= 'z')
    out += static_cast<char>(c - 'a' + 'A');
  else if ((c >= ' ' && c <= '~') || c == '\t')
    out += static_cast<char>(c);
  else if (c == ellipsis)
    out += "...";
  else if (is_odd_space(c))
    out += ' ';
  else if (c >= 0x2018 && c <= 0x201f)
    out += '"';
  else if (c == U'×')
    out += 'X';
  else if (!is_invisible(c))
    out += unknown;
}

}  // namespace

std::optional<std::string> from_utf16(std::string_view bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const bool little = bytes.starts_with("\xff\xfe") || (bytes[0] != 0 && bytes[1] == 0);
  const bool big = bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0);
  if (!little && !big) return std::nullopt;

  std::string out;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const auto low = static_cast<std::uint8_t>(bytes[little ? i : i + 1]);
    const auto high = static_cast<std::uint8_t>(bytes[little ? i + 1 : i]);
    const char32_t unit = high << 8 | low;
    // No cell is written with a surrogate pair; it only has to count as one character.
    if (!is_surrogate(unit))
      append_utf8(out, unit);
    else if (unit < 0xdc00)
      append_utf8(out, replacement);
  }
  return out;
}

std::string_view take_line(std::string_view& rest) {
  const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
  const std::string_view line(rest.begin(), std::ranges::find_if(rest, ends_line));
  rest.remove_prefix(line.size());
  if (rest.starts_with('\r')) rest.remove_prefix(1);
  if (rest.starts_with('\n')) rest.remove_prefix(1);
  return line;
}

std::string fold(std::string_view line) {
  std::string folded;
  folded.reserve(line.size());
  while (!line.empty()) append_folded(folded, take_character(line));
  return folded;
}

Origin origin_of(std::string_view line, std::size_t index) {
  Origin origin{1, {}};
  for (std::string folded; !line.empty();) {
    const char32_t c = take_character(line);
    append_folded(folded, c);
    if (folded.size() > index) {
      append_utf8(origin.character, c);
      break;
    }
    if (c != byte_order_mark) ++origin.column;
  }
  return origin;
}

}  // namespace flipbeam::text
