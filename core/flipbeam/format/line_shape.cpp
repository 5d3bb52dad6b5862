#include "flipbeam/format/line_shape.hpp"

#include <algorithm>
#include <array>

#include "flipbeam/format/header.hpp"
#include "flipbeam/format/roles.hpp"

namespace flipbeam::text {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Labels and remarks are looked for this near the ends of a line, which may be megabytes long.
constexpr std::size_t margin = 200;

/// How many characters of a text have each role.
class Tally {
 public:
  explicit Tally(std::string_view text) {
    const Roles& role_of = roles();
    for (const char c : text) ++counts_[static_cast<std::size_t>(role_of[c])];
  }

  std::size_t operator[](Role role) const { return counts_[static_cast<std::size_t>(role)]; }
  std::size_t marks() const { return (*this)[Role::terrain_mark] + (*this)[Role::end_mark]; }
  std::size_t digits() const { return (*this)[Role::digit_sign] + (*this)[Role::other_digit]; }
  std::size_t width() const {
    return marks() + digits() + (*this)[Role::slash] + (*this)[Role::dash] + (*this)[Role::other];
  }
  bool is_mostly_words() const { return marks() * 2 < width(); }

 private:
  std::array<std::size_t, static_cast<std::size_t>(Role::other) + 1> counts_{};
};

bool is_letter(char c) { return c >= 'A' && c <= 'Z'; }

/// Past the indentation, the `>` of mail and chat, and a list's bullet.
std::size_t past_quoting(std::string_view line) {
  std::size_t at = 0;
  while (at < line.size() && (line[at] == ' ' || line[at] == '\t' || line[at] == '>')) ++at;
  return line.substr(at).starts_with("- ") ? at + 2 : at;
}

/// "```c" would otherwise pass for a row, being all signs and separators.
bool is_code_fence(std::string_view text) {
  return (text.starts_with("```") || text.starts_with("~~~")) &&
         text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ+`~ \t") == npos;
}

/// Whether Markdown's signs are followed by words, as in `**Output**`, and so are no walls.
bool decorates_words(std::string_view text, std::string_view opening) {
  const std::size_t first = text.substr(0, margin).find_first_not_of(opening.front());
  if (first == npos || !text.substr(0, first + 1).contains(opening)) return false;
  const std::string_view rest = text.substr(first, margin);
  const Tally words(rest.substr(0, rest.find(opening.front())));
  return words.is_mostly_words() && first + words.width() > 2;
}

bool is_heading(std::string_view text) { return decorates_words(text, "# "); }

/// Just after the last `]]`, `}}` or `"]`, or 0.
std::size_t past_list(std::string_view text) {
  const Roles& role_of = roles();
  for (std::size_t end = text.size(); end >= 2; --end) {
    const Role before = role_of[text[end - 2]];
    if (role_of[text[end - 1]] == Role::closer && (before == Role::closer || before == Role::quote))
      return end;
  }
  return 0;
}

/// Where a comment, an arrow, or the words after a list begin; else the end of the line.
std::size_t start_of_remark(std::string_view line, std::size_t begin) {
  const std::size_t from = std::max(begin, line.size() - std::min(line.size(), margin));
  std::string_view tail = line.substr(from);
  tail = tail.substr(0, std::min(tail.find(" //"), tail.find(" <-")));
  const std::size_t end = past_list(tail);
  if (end == 0) return from + tail.size();
  const Tally after(tail.substr(end));
  return from + (after[Role::opener] == 0 && after[Role::other] > 0 ? end : tail.size());
}

/// The length of such as `INPUT:`, `GRID =`, `[3:12`, or the name in `ARRAY(`; else 0.
std::size_t label_size(std::string_view text) {
  text = text.substr(0, margin);
  std::size_t size = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    const bool in_time = size == i && is_digit(text[i]) &&
                         (is_digit(text[i - 1]) || (text[i - 1] == ':' && is_digit(text[i - 2])));
    if (text[i] == ':' || text[i] == '=' || in_time) size = i + 1;
    if (roles()[text[i]] == Role::opener && is_letter(text[i - 1])) size = i;
  }
  const std::string_view label = text.substr(0, size);
  return size > 0 && Tally(label).is_mostly_words() && past_list(label) == 0 ? size : 0;
}

/// Whether what follows a label is a map, a row, or the start of a list of rows.
bool is_worth_a_label(std::string_view line, const LineShape& rest) {
  const std::size_t first = line.find_first_not_of(" (", rest.begin);
  const bool opens_list = first < rest.end && (line[first] == '[' || line[first] == '{');
  if (rest.pure || (opens_list && rest.kind != LineKind::prose)) return true;
  const auto header = pair_at(line.substr(0, rest.end), rest.begin);
  return header && shape_between(line, header->end, rest.end).pure;
}

/// Whether the line has `width` fields, as a spreadsheet's row with a word in one cell does.
bool is_mostly_single_signs(std::string_view line, std::size_t width, bool in_digits) {
  const Roles& role_of = roles();
  const auto in_field = [&](std::size_t i) {
    return i < line.size() && !is_separator(role_of[line[i]]);
  };
  std::size_t fields = 0;
  std::size_t signs = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (!in_field(i) || (i > 0 && in_field(i - 1))) continue;
    ++fields;
    if (!in_field(i + 1) && is_sign(role_of[line[i]], in_digits)) ++signs;
  }
  return fields == width && signs * 2 > width;
}

LineKind kind_of(std::string_view text, const Tally& tally, const LineShape& shape) {
  if (shape.width == 0) return LineKind::blank;
  if (shape.pure) return LineKind::cells;
  if (tally[Role::dash] == shape.width && shape.width >= 3) return LineKind::rule;

  const std::size_t signs = shape.in_digits ? tally[Role::digit_sign] : tally.marks();
  const bool numeric = tally[Role::other] + tally[Role::end_mark] + tally[Role::slash] == 0 &&
                       tally.digits() > 0 && text.find_first_of("#*:=") == npos;
  if (numeric && (shape.in_digits ? signs * 2 <= shape.width : tally.digits() >= signs))
    return LineKind::numbers;
  // Column letters, `A B C D`, are half signs too.
  const bool has_terrain = shape.in_digits || tally[Role::terrain_mark] > 0;
  return signs * 2 >= shape.width + (has_terrain ? 0 : 1) ? LineKind::cells : LineKind::prose;
}

}  // namespace

LineShape shape_between(std::string_view folded, std::size_t begin, std::size_t end) {
  const std::string_view text = folded.substr(begin, end - begin);
  const Tally tally(text);
  const std::size_t signs = std::max(tally[Role::digit_sign], tally.marks());
  LineShape shape{
      .begin = begin,
      .end = end,
      .width = tally.width(),
      .ends = tally[Role::end_mark],
      .in_digits = signs > tally.marks(),
      .pure = signs > tally[Role::slash] && signs + tally[Role::slash] == tally.width()};
  shape.kind = kind_of(text, tally, shape);
  return shape;
}

LineShape shape_of(std::string_view folded) {
  const std::size_t begin = past_quoting(folded);
  const std::string_view text = folded.substr(begin);
  if (is_code_fence(text)) return {.kind = LineKind::rule};

  const std::size_t end = start_of_remark(folded, begin);
  if (const std::size_t label = label_size(text.substr(0, end - begin)); label > 0) {
    LineShape rest = shape_between(folded, begin + label, end);
    rest.labelled = true;
    if (is_worth_a_label(folded, rest)) return rest;
  }

  LineShape shape = shape_between(folded, begin, end);
  if (is_heading(text) || decorates_words(text, "**")) shape.kind = LineKind::prose;
  return shape;
}

bool resembles_row(std::string_view folded, std::size_t width, bool in_digits) {
  const Tally tally(folded);
  const std::size_t terrain = in_digits ? tally.digits() : tally[Role::terrain_mark];
  const bool has_signs = terrain >= 2 || (width <= 2 && terrain + tally[Role::end_mark] > 0);
  if (tally.width() == width && has_signs && !is_heading(folded)) return true;

  if (is_mostly_single_signs(folded, width, in_digits)) return true;

  // A row with words before or after it. The nearest word may end or begin with a C or a D.
  const auto is_foreign = [&](char c) {
    return !is_separator(roles()[c]) && !is_sign(roles()[c], in_digits);
  };
  const auto is_a_row = [&](std::string_view part) {
    const std::size_t signs = Tally(part).width();
    return width >= 3 && (signs == width || signs == width + 1);
  };
  std::size_t first = 0;
  while (first < folded.size() && !is_foreign(folded[first])) ++first;
  std::size_t last = folded.size();
  while (last > 0 && !is_foreign(folded[last - 1])) --last;
  return is_a_row(folded.substr(0, first)) || is_a_row(folded.substr(last));
}

}  // namespace flipbeam::text
