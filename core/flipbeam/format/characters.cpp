#include "flipbeam/format/characters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace flipbeam::text {
namespace {

constexpr char32_t replacement = 0xfffd;
constexpr char32_t byte_order_mark = 0xfeff;
constexpr char32_t ellipsis = 0x2026;
constexpr char32_t no_break_space = 0xa0;
constexpr char32_t ideographic_space = 0x3000;

/// Writes up to four bytes, and returns their end.
char* put_utf8(char* out, char32_t c) {
  const int tail =
      static_cast<int>(c >= 0x80) + static_cast<int>(c >= 0x800) + static_cast<int>(c >= 0x10000);
  *out++ = static_cast<char>(tail == 0 ? c : 0xff80 >> tail | c >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) *out++ = static_cast<char>(0x80 | (c >> 6 * i & 0x3f));
  return out;
}

bool is_surrogate(char32_t c) { return c >= 0xd800 && c <= 0xdfff; }

/// Of the legacy encodings, only the punctuation of CP949 and Windows-1252 can matter to a map.
char32_t take_legacy(std::uint8_t lead, std::string_view& rest) {
  const auto trail = static_cast<std::uint8_t>(rest.empty() ? 0 : rest.front());
  if (lead >= 0xa1 && trail >= 0xa1 && trail != 0xff) {
    rest.remove_prefix(1);
    if (lead == 0xa3) return 0xff01 + trail - 0xa1;
    if (lead != 0xa1) return replacement;
    if (trail == 0xa1) return ideographic_space;
    if (trail == 0xa6) return ellipsis;
    if (trail == 0xbf) return U'×';
    return trail >= 0xae && trail <= 0xb1 ? U'“' : replacement;
  }
  if (lead == 0x85) return ellipsis;
  if (lead == 0xd7) return U'×';
  if (lead >= 0x91 && lead <= 0x94) return U'“';
  return lead == 0xa0 ? no_break_space : replacement;
}

char32_t take_character(std::string_view& rest) {
  const auto lead = static_cast<std::uint8_t>(rest.front());
  rest.remove_prefix(1);
  if (lead < 0x80) return lead;

  const std::size_t tail = std::countl_one(lead) - 1;
  if (lead < 0xc2 || tail > 3 || tail > rest.size()) return take_legacy(lead, rest);
  char32_t c = lead & 0x3f >> tail;
  for (const char byte : rest.substr(0, tail)) {
    if ((byte & 0xc0) != 0x80) return take_legacy(lead, rest);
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
         c == ideographic_space;
}

void append_folded(std::string& out, char32_t c) {
  if (c >= 0xff01 && c <= 0xff5e) c -= 0xfee0;        // the full-width copy of ASCII
  if (out.ends_with('\\') && (c == 'n' || c == 'r'))  // a line end in a string literal
    out.back() = '\n';
  else if (out.ends_with('\\') && (c == '#' || c == '*'))  // escaped for Markdown
    out.back() = static_cast<char>(c);
  else if (c >= 'a' && c <= 'z')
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
  else if (c >= U'─' && c <= U'╿')
    out += c == U'│' || c == U'┃' || c == U'║' ? '|' : '-';
  else if (!is_invisible(c))
    out += unknown;
}

/// Most lines are made of these alone, and fold to themselves.
bool is_folded(char c) { return (c >= ' ' && c < 'a' && c != '\\') || c == '\t'; }

std::size_t folded_prefix(std::string_view text) {
  return std::ranges::find_if_not(text, is_folded) - text.begin();
}

bool is_ascii_line_end(char c) { return c >= '\n' && c <= '\r'; }

/// Whether U+2028 or U+2029 has its last byte here.
bool ends_unicode_line_end(std::string_view text, std::size_t i) {
  return (text[i] == '\xa8' || text[i] == '\xa9') && i >= 2 && text[i - 1] == '\x80' &&
         text[i - 2] == '\xe2';
}

}  // namespace

std::optional<std::string> from_utf16(std::string_view bytes) {
  // With no mark, the zero halves of ASCII tell, even after a title in another script.
  std::array<std::size_t, 2> zeros{};
  const std::string_view head = bytes.substr(0, 4096);
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == 0 ? 1 : 0;
  const auto mostly = [&](int half) {
    return zeros[half] > 2 * zeros[1 - half] + head.size() / 16 + 1;
  };
  const bool big = bytes.starts_with("\xfe\xff") || mostly(0);
  const bool little = bytes.starts_with("\xff\xfe") || (!big && mostly(1));
  if (!little && !big) return std::nullopt;

  std::string text;
  text.resize_and_overwrite(bytes.size() / 2 * 3, [&](char* const begin, std::size_t /*room*/) {
    char* out = begin;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
      const auto low = static_cast<std::uint8_t>(bytes[little ? i : i + 1]);
      const auto high = static_cast<std::uint8_t>(bytes[little ? i + 1 : i]);
      const char32_t unit = high << 8 | low;
      // No cell is written with a surrogate pair; it only has to count as one character.
      if (!is_surrogate(unit))
        out = put_utf8(out, unit);
      else if (unit < 0xdc00)
        out = put_utf8(out, replacement);
    }
    return static_cast<std::size_t>(out - begin);
  });
  return text;
}

std::string_view take_line(std::string_view& rest) {
  const std::string_view text = rest;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool ascii = is_ascii_line_end(text[i]);
    if (!ascii && !ends_unicode_line_end(text, i)) continue;
    rest.remove_prefix(i + (text.substr(i).starts_with("\r\n") ? 2 : 1));
    return text.substr(0, ascii ? i : i - 2);
  }
  rest = {};
  return text;
}

void fold(std::string_view line, std::string& folded) {
  folded.assign(line.substr(0, folded_prefix(line)));
  line.remove_prefix(folded.size());
  while (!line.empty()) append_folded(folded, take_character(line));
}

Origin origin_of(std::string_view line, std::size_t index) {
  const std::size_t plain = folded_prefix(line.substr(0, index));
  line.remove_prefix(plain);
  index -= plain;

  Origin origin{static_cast<int>(plain) + 1, {}};
  for (std::string folded; !line.empty();) {
    const char32_t c = take_character(line);
    append_folded(folded, c);
    if (folded.size() > index) {
      std::array<char, 4> bytes{};
      origin.character.assign(bytes.data(), put_utf8(bytes.data(), c));
      break;
    }
    if (c != byte_order_mark) ++origin.column;
  }
  return origin;
}

}  // namespace flipbeam::text
