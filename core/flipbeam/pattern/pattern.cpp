#include "flipbeam/pattern/pattern.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace flipbeam::pattern {
namespace {

Number capped_product(Number one, Number other) {
  if (one == 0 || std::abs(other) <= largest_number / std::abs(one)) return one * other;
  return (one < 0) == (other < 0) ? largest_number : -largest_number;
}

}  // namespace

Number value_of(const Sum& sum, const std::vector<Number>& values) {
  Number total = 0;
  for (const Product& product : sum) {
    Number term = product.factor;
    for (const int name : product.names) term = capped_product(term, values[name]);
    total = std::clamp(total + term, -largest_number, largest_number);
  }
  return total;
}

std::optional<Number> number_in(std::string_view word) {
  Number value = 0;
  std::from_chars(word.data(), word.data() + word.size(), value);
  if (value < -largest_number || value > largest_number || std::to_string(value) != word)
    return std::nullopt;
  return value;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t from = 0; from < text.size(); from += lines.back().size() + 1)
    lines.push_back(text.substr(from, text.find('\n', from) - from));
  return lines;
}

std::vector<std::string_view> words_of(std::string_view line) {
  constexpr std::string_view spaces = " \t\r";
  std::vector<std::string_view> words;
  for (auto from = line.find_first_not_of(spaces); from != std::string_view::npos;
       from = line.find_first_not_of(spaces, from + words.back().size()))
    words.push_back(line.substr(from, line.find_first_of(spaces, from) - from));
  return words;
}

}  // namespace flipbeam::pattern
