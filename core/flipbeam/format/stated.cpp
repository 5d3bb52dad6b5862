#include "flipbeam/format/stated.hpp"

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>

namespace flipbeam::text {
namespace {

using Axis = StatedSide::Axis;
using Phrases = std::initializer_list<std::string_view>;

/// A number, and its place in the outline of the words. An outline has `0` for a number, `=` for
/// `:`, a space before each word and no other, and no capital but a lone N or M. So `"Max_W": 5`
/// is ` maxw=0`.
struct Mention : Number {
  const std::string* outline;
  std::size_t index;

  std::string_view after() const { return std::string_view(*outline).substr(index + 1); }
  bool follows(Phrases phrases) const {
    const std::string_view before(outline->data(), index);
    return std::ranges::any_of(phrases, [&](auto phrase) { return before.ends_with(phrase); });
  }
  bool precedes(Phrases phrases) const {
    return std::ranges::any_of(phrases, [&](auto phrase) { return after().starts_with(phrase); });
  }
};

/// Adds a character that is no digit, given those on either side of it.
void add_character(std::string& outline, char last, char c, char next) {
  if (!is_letter(c)) {
    const std::string_view unseen = outline.ends_with('=') ? " \t\"'_\n" : " \t\"'_";
    if (!unseen.contains(c)) outline += c == ':' ? '=' : c;
    return;
  }
  const bool begins_word = !is_letter(last) && last != '_';
  const bool keeps_case = begins_word && !is_letter(next) && (c == 'N' || c == 'M');
  if (begins_word) outline += ' ';
  outline += keeps_case ? c : static_cast<char>(c | 32);
}

void add_to_outline(std::string_view words, std::string& outline, std::vector<Mention>& numbers) {
  for (char last = '\n'; !words.empty();) {
    const char* at = start_of(words);
    if (is_digit(*at)) {
      if (last == '-') outline.pop_back();
      const int value = last == '-' ? -take_number(words) : take_number(words);
      numbers.push_back({{value, at}, &outline, outline.size()});
      outline += '0';
    } else {
      words.remove_prefix(1);
      add_character(outline, last, *at, words.empty() ? ' ' : words[0]);
    }
    last = *at;
  }
}

/// The axis that a word before the number names, as in `rows = 3`. It may also stand bare, as in
/// `rows 3`, unless that word belongs to the number before or this is a range such as `rows 2-5`.
std::optional<Axis> axis_before(const Mention& number, bool is_word_taken) {
  if (number.follows({" rows=", " nrows=", " numrows=", " height=", " h="})) return Axis::rows;
  if (number.follows({" cols=", " ncols=", " numcols=", " columns=", " width=", " w="}))
    return Axis::cols;
  if (number.precedes({"0", "..", " to0", " and0"}) ||
      (is_word_taken && number.follows({"0 rows", "0 cols", "0 columns"})))
    return std::nullopt;
  if (number.follows({" rows", " height", " height is"})) return Axis::rows;
  if (number.follows({" cols", " columns", " width", " width is"})) return Axis::cols;
  return std::nullopt;
}

std::vector<StatedSide> named_sides(std::span<const Mention> numbers, const Input& input) {
  std::vector<StatedSide> sides;
  const char* cells = start_of(input.rows[0]);
  bool is_word_taken = false;
  for (const Mention& number : numbers) {
    // A phrase with a `0` in it vouches for the next number.
    const Mention* next = &number + 1;
    const auto before = axis_before(number, is_word_taken);
    const bool names_rows = number.precedes({" rows", " high", " tall"});
    is_word_taken = !before && (names_rows || number.precedes({" cols", " columns", " wide"}));
    if (before || is_word_taken) {
      sides.push_back({number, before.value_or(names_rows ? Axis::rows : Axis::cols)});
    } else if (number.follows({" N=", " M="})) {
      sides.push_back({number, Axis::either, number.follows({" N="}) ? Axis::rows : Axis::cols});
    } else if (number.follows({" n=", " m="})) {
      sides.push_back({number, Axis::either});
    } else if (number.precedes({" x0", " by0"}) && number.value > 0 &&
               std::max(number.value, next->value) > 1) {
      sides.insert(sides.end(), {{number, Axis::either}, {*next, Axis::either}});
    } else if ((number.precedes({"][0]="}) && next->at < cells && cells - next->at < 40) ||
               (number.precedes({",0"}) && number.value > 0 &&
                number.follows({"shape(", "shape((", "shape=(", "shape=["}))) {
      sides.insert(sides.end(), {{number, Axis::rows}, {*next, Axis::cols}});
      // An array of C strings has room for more than its cells.
      if (number.follows({"["}) && input.rows.size() > 1 && cells[-1] == '"')
        sides.back().value = std::min(next->value, input.width);
    }
  }
  return sides;
}

/// The only numbers on the line above the rows may be a size in words that we do not know, such as
/// `5행 7열`. They count if one is the width, or if the cells are one run and so have no shape.
std::vector<StatedSide> unnamed_sides(std::span<const Mention> numbers, const Input& input,
                                      std::string_view above) {
  above = above.substr(0, above.find_last_not_of(separators) + 1);
  const char* line = start_of(above.substr(above.rfind('\n') + 1));
  numbers = {std::ranges::lower_bound(numbers, line, {}, &Number::at),
             std::ranges::lower_bound(numbers, end_of(above), {}, &Number::at)};
  const bool is_square =
      numbers.size() == 1 && numbers[0].follows({" size=", " side=", " size", " side"});
  const bool is_time = numbers.size() == 2 && numbers[0].precedes({"=0"});
  if ((!is_square && numbers.size() != 2) || is_time || numbers.back().precedes({")"})) return {};
  const Mention& first = numbers.front();
  const Mention& last = numbers.back();
  const bool is_one_run = input.rows.size() == 1 && std::min(first.value, last.value) > 1;
  const bool fits = std::min(first.value, last.value) > 0 &&
                    (first.value == input.width || last.value == input.width);
  if (!is_one_run && !fits) return {};
  return {{first, Axis::either}, {last, Axis::either}};
}

/// The name in `, start = [0, 1]` on the list's own line, or in `start =` on the next, which is how
/// LeetCode's tests show it.
std::string_view other_argument(std::string_view after) {
  const auto is_other = [](std::string_view name) {
    constexpr std::string_view known =
        " k n m h w rows cols columns height width size shape dtype answer ans output expected "
        "result ";
    std::string word = " ";
    for (const char c : name) word += static_cast<char>(c | 32);
    return !name.empty() && !known.contains(word + ' ') &&
           std::ranges::all_of(name, [](char c) { return is_letter(c) || c == '_'; });
  };
  const std::string_view whole = take_line(after);
  std::string_view line = whole.substr(0, std::min<std::size_t>(whole.find(':'), 200));
  while (line.contains(',')) {
    line.remove_prefix(line.find(',') + 1);
    const std::string_view name = trimmed(line.substr(0, line.find('=')));
    if (line.contains('=') && is_other(name)) return name;
  }
  after = past(after, separators);
  const std::string_view next = trimmed(take_line(after));
  return next.ends_with('=') && is_other(trimmed(next, " =")) ? trimmed(next, " =") : "";
}

}  // namespace

Stated stated_around(const Input& input, std::string_view around) {
  std::string outline;
  std::vector<Mention> numbers;
  const std::string_view above(start_of(around), start_of(input.rows.front()));
  const std::string_view below(end_of(input.rows.back()), end_of(around));
  add_to_outline(above, outline, numbers);
  for (std::size_t row = 1; row < input.rows.size(); ++row) {
    const std::string_view remark(end_of(input.rows[row - 1]), start_of(input.rows[row]));
    if (remark.size() > 4 && std::ranges::any_of(remark, is_digit))
      add_to_outline(remark, outline, numbers);
  }
  add_to_outline(below, outline, numbers);

  Stated stated{named_sides(numbers, input)};
  if (stated.sides.empty() && !input.size) stated.sides = unnamed_sides(numbers, input, above);
  // In a chat, `K: 3 5` is someone giving the header.
  for (const Mention& number : numbers)
    if (number.at != input.top() &&
        (number.follows({" k="}) || (number.follows({" k", " k is"}) && number.at[-1] == ' ')))
      stated.budgets.push_back(number);
  if (input.is_list()) stated.other_argument = other_argument(below);
  return stated;
}

std::vector<NamedNumber> named_numbers(std::string_view text) {
  std::string outline;
  std::vector<Mention> numbers;
  add_to_outline(text, outline, numbers);
  std::vector<NamedNumber> named;
  for (const Mention& first : numbers) {
    if (!first.follows({"="})) continue;
    std::string name;
    for (std::size_t at = first.index - 1; at > 0 && is_letter(outline[at - 1]); --at)
      name.insert(name.begin(), static_cast<char>(outline[at - 1] | 32));
    // Commas may part its thousands.
    std::int64_t value = first.value;
    const Mention* last = &first;
    for (; last->precedes({",0"}) && value < longest_side; ++last) {
      const std::string_view group(last[1].at, end_of(text));
      if (last[1].at[-1] != ',' || group.size() - past(group, all_digits).size() != 3) break;
      value = value * 1000 + last[1].value;
    }
    const bool goes_on = last->precedes({".0", "^", "*", "+0", "/0", " e0", "0"});
    named.push_back({{static_cast<int>(value), first.at}, name, !goes_on});
  }
  return named;
}

const StatedSide* find_dissent(const std::vector<StatedSide>& sides, Size size) {
  for (const StatedSide& side : sides)
    if ((side.axis == Axis::cols || side.value != size.rows) &&
        (side.axis == Axis::rows || side.value != size.cols))
      return &side;
  // `3x3` does not describe three rows of five.
  const bool names_both = std::ranges::contains(sides, size.rows, &Number::value) &&
                          std::ranges::contains(sides, size.cols, &Number::value);
  const bool is_pair = std::ranges::count(sides, Axis::either, &StatedSide::axis) > 1;
  return is_pair && !names_both ? sides.data() : nullptr;
}

}  // namespace flipbeam::text
