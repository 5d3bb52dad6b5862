#include "flipbeam/format/byte_loops.hpp"

#include "flipbeam/format/byte_masks.hpp"
#include "flipbeam/format/characters.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {

int count_of(std::string_view text, char wanted) {
  int count = 0;
  for (; text.size() >= mask_bytes; text.remove_prefix(mask_bytes))
    count += std::popcount(mask_of(start_of(text), wanted));
  for (; !text.empty(); text.remove_prefix(1))
    if (text[0] == wanted) ++count;
  return count;
}

std::string with_minus_signs(std::string_view plain) {
  std::string text(plain.size(), ' ');
  char* out = text.data();
  for (char last = 0; const char c : plain) {
    // Walls come by chance, so a branch would be a toss-up.
    const int is_wall = static_cast<int>(c == '1') & static_cast<int>(last == '-');
    out -= is_wall;
    *out++ = static_cast<char>(c + is_wall * (minus_sign - '1'));
    last = c;
  }
  text.resize(out - text.data());
  return text;
}

bool take_plain_numbers(std::string_view line, std::span<int> numbers, NumberRange range) {
  for (int& number : numbers) {
    if (line.empty() || !is_digit(line[0])) return false;
    number = take_number(line);
    if (number < range.least || number > range.most) return false;
    while (!line.empty() && (line[0] == ' ' || line[0] == ',')) line.remove_prefix(1);
  }
  return line.empty();
}

}  // namespace flipbeam::text
