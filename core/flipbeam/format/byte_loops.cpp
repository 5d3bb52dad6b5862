#include "flipbeam/format/byte_loops.hpp"

#include "flipbeam/format/characters.hpp"
#include "flipbeam/grid/byte_masks.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {
namespace {

/// take_number(), with up to seven digits at once. Requires at least one.
int take_digits(std::string_view& rest) {
  constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
  std::uint64_t word = 0;
  if (rest.size() >= sizeof word) std::memcpy(&word, rest.data(), sizeof word);
  word ^= '0' * each_byte;
  // In ASCII, the sum sets the top bit of each byte that is more than 9.
  const int length = std::countr_zero((word + 0x76 * each_byte) & 0x80 * each_byte) / 8;
  if (length % 8 == 0) return take_number(rest);
  rest.remove_prefix(length);
  // Neighbours are joined into numbers of two digits, then of four, then of eight.
  word <<= 64 - 8 * length;
  word = (word * 10 + (word >> 8)) & 0x00ff'00ff'00ff'00ff;
  word = (word * 100 + (word >> 16)) & 0x0000'ffff'0000'ffff;
  return static_cast<int>(word * 10'000 + (word >> 32));
}

}  // namespace

[[gnu::noinline]] std::string_view first_line(std::string_view text) {
  return text.substr(0, find_where(text, [](auto c) { return c == '\n'; }));
}

int count_of(std::string_view text, char wanted) {
  int count = 0;
  for (; text.size() >= mask_bytes; text.remove_prefix(mask_bytes))
    count += std::popcount(mask_of(start_of(text), wanted));
  for (; !text.empty(); text.remove_prefix(1))
    if (text[0] == wanted) ++count;
  return count;
}

std::string with_minus_signs(std::string_view plain) {
  constexpr std::size_t reach = 2 * mask_bytes;
  std::string text(plain.size() + reach, ' ');
  std::size_t dropped = 0;
  std::array<char, 1 + reach> padded{};
  for (std::size_t at = 0; at < plain.size(); at += mask_bytes) {
    const char* block = &plain[at];
    // Near either end of the text, a copy gives room to look past it.
    if (at == 0 || at + reach > plain.size()) {
      padded.fill(' ');
      if (at > 0) padded[0] = plain[at - 1];
      plain.copy(&padded[1], reach, at);
      block = &padded[1];
    }
    std::memcpy(&text[at - dropped], block, mask_bytes);
    for (auto ones = mask_of(block, '1') & mask_of(block - 1, '-'); ones != 0; ones &= ones - 1) {
      const int one = std::countr_zero(ones);
      char* const wall = &text[at + one - ++dropped];
      *wall = minus_sign;
      std::memcpy(wall + 1, block + one + 1, mask_bytes);
    }
  }
  text.resize(plain.size() - dropped);
  return text;
}

bool take_plain_numbers(std::string_view line, std::span<int> numbers, NumberRange range) {
  for (int& number : numbers) {
    if (line.empty() || !is_digit(line[0])) return false;
    number = take_digits(line);
    if (number < range.least || number > range.most) return false;
    while (!line.empty() && (line[0] == ' ' || line[0] == ',')) line.remove_prefix(1);
  }
  return line.empty();
}

}  // namespace flipbeam::text
