// What one line looks like, taken by itself.
#include <algorithm>
#include <cstdlib>

#include "flipbeam/format/records.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {
namespace {

/// A line may be megabytes long, so only this much of each end is looked at.
constexpr std::size_t margin = 200;

Tally tally_of_ends(std::string_view text, const Alphabet& alphabet) {
  Tally tally = alphabet.tally(text.substr(0, margin));
  if (text.size() > margin)
    alphabet.add_to(tally, text.substr(std::max(margin, text.size() - margin)));
  return tally;
}

Record::Kind kind_of(const Tally& tally, std::string_view body) {
  using enum Record::Kind;
  const int width = tally.width();
  if (tally.is_pure()) return cells;
  // Such as the `|---|---|` of a table.
  if (width == 0 || (tally.count(Role::dash) == width && width >= 3)) return blank;
  if (tally.marks() * 2 <= width && past(body, "0123456789 \t,;|\"'`[]{}()-+~_.").empty() &&
      std::ranges::count_if(body, is_digit) * 2 >= width)
    return numbers;
  // `BOJ 1000`, a date and the column letters `A B C D` may be half signs.
  const bool has_words = tally.count(Role::other) + tally.count(Role::dash) > 1;
  if (has_words && tally.marks() * 5 <= width * 4) return words;
  const int least = tally.count(Role::terrain) > 0 ? width : width + 1;
  return tally.marks() * 2 >= least ? cells : words;
}

/// Whether Markdown's signs are followed by words, as in `**Output**`, and so are no walls.
bool decorates_words(std::string_view text, std::string_view opening, const Alphabet& alphabet) {
  const std::size_t first = text.substr(0, margin).find_first_not_of(opening.front());
  if (first == npos || !text.substr(0, first + 1).contains(opening)) return false;
  const std::string_view rest = text.substr(first, margin);
  const Tally words = alphabet.tally(rest.substr(0, rest.find(opening.front())));
  return words.is_mostly_words() && !words.is_pure() && first + words.width() > 2;
}

/// Whether `after` is a comment on `before`, or the answer to it, as in `0 1 1  Output: 1`.
bool is_remark(std::string_view before, std::string_view after, const Alphabet& alphabet) {
  if (after.starts_with("//")) return true;
  const Tally words = alphabet.tally(after);
  if (words.strangers() == 0) return false;
  if (after.starts_with("<-") || after.starts_with("/* ")) return true;
  const std::string_view last_word = before.substr(before.find_last_of(" \t=:[{(") + 1);
  const Tally last = tally_of_ends(last_word, alphabet);
  if (last_word.empty() || last.strangers() > 0) return false;
  // After a lone cell, `#` may be a wall.
  const bool may_be_wall = last.width() < 2 && std::ranges::none_of(last_word, is_closer);
  if (after[0] == '#') return !alphabet.is_sign('#') || (words.is_mostly_words() && !may_be_wall);
  const std::size_t mark = after.find_last_of(":>");
  const std::string_view answer = trimmed(after.substr(mark + 1), " -");
  return mark != npos && !answer.empty() && answer.size() < 7 && past(answer, all_digits).empty() &&
         alphabet.tally(before.substr(0, margin)).signs() > 1 &&
         alphabet.tally(after.substr(0, after.find(' '))).strangers() > 0;
}

/// The length of such as `Input:`, `grid =`, `[3:12`, or the name in `array(`; else 0.
std::size_t label_size(std::string_view text, const Alphabet& alphabet) {
  std::size_t size = 0;
  for (std::size_t i = 1; i < std::min(text.size(), margin); ++i) {
    const bool in_time = size == i && is_digit(text[i]) &&
                         (is_digit(text[i - 1]) || (text[i - 1] == ':' && is_digit(text[i - 2])));
    if (text[i] == ':' || (text[i] == '=' && !alphabet.is_sign('=')) || in_time) size = i + 1;
    if (is_opener(text[i]) && is_letter(text[i - 1])) size = i;
  }
  const std::string_view label = text.substr(0, size);
  const bool has_cells = label.find_first_of(".#*") != npos && !alphabet.in_digits;
  return !has_cells || alphabet.tally(label).is_mostly_words() ? size : 0;
}

/// Whether what follows a label is a row or a size, and not more words.
bool is_worth_a_label(const Record& record, const Alphabet& alphabet) {
  const std::string_view body = record.body;
  if (record.is_pure) return true;
  const std::size_t second = body.find_first_not_of(" ,xX", body.find_first_not_of(all_digits));
  const Tally tally = tally_of_ends(body, alphabet);
  return second != npos && is_digit(body[0]) && is_digit(body[second]) &&
         tally.count(Role::other) + tally.count(Role::dash) <= 1;
}

/// Whether about `width` signs stand together among words, as they do not in `Wait... what`, or the
/// words are a spreadsheet's row with one bad field.
bool holds_row(std::string_view words, int width, bool is_heading, const Alphabet& alphabet) {
  int run = 0;
  int fields = 0;
  int lone_signs = 0;
  const bool may_be_pair =
      width == 2 && !is_heading && alphabet.tally(words).count(Role::digit) == 0;
  const auto is_row = [&] {
    return run >= 3 && std::abs(run - width) <= static_cast<int>(!is_heading);
  };
  const auto is_gap = [&](auto i) { return i >= words.size() || alphabet.is_separator(words[i]); };
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (is_gap(i)) continue;
    const bool sign = alphabet.is_sign(words[i]);
    if (!sign && (is_row() || (run == 2 && i == 3 && may_be_pair))) return true;
    run = sign && (run > 0 || is_gap(i - 1)) ? run + 1 : 0;
    if (is_gap(i - 1)) ++fields;
    if (sign && is_gap(i - 1) && is_gap(i + 1)) ++lone_signs;
  }
  return is_row() || (fields == width && lone_signs * 2 > width);
}

}  // namespace

std::string_view Record::lone_number() const {
  if (body.size() == 1 && body[0] == minus_sign) return body;
  const bool is_number = body.size() < 20 && std::ranges::all_of(body, is_digit);
  return is_number && (body == "0" || !body.starts_with('0')) ? body : "";
}

Record record_of(std::string_view text, const Alphabet& alphabet) {
  const std::string_view body = alphabet.trim(text);
  const Tally tally = tally_of_ends(body, alphabet);
  return {.whole = text, .body = body, .kind = kind_of(tally, body), .is_pure = tally.is_pure()};
}

std::string_view without_remark(std::string_view line, const Alphabet& alphabet) {
  for (std::size_t at = line.size() - std::min(line.size(), margin) + 1; at + 1 < line.size();
       ++at) {
    const bool begins_word = (line[at - 1] == ' ' || line[at - 1] == '\t') && line[at] != ' ';
    // Spaced cells are most of what is read, and no remark begins with one of them.
    const bool is_cell =
        alphabet.is_sign(line[at]) && line[at] != '#' && alphabet.is_separator(line[at + 1]);
    if (!begins_word || is_cell) continue;
    const std::string_view before = line.substr(0, line.find_last_not_of(" \t", at - 1) + 1);
    if (is_remark(before, line.substr(at), alphabet)) return before;
  }
  return line;
}

Record record_of_line(std::string_view line, const Alphabet& alphabet) {
  // Past the `>` of mail and chat, and a list's bullet.
  std::string_view text = past(line, alphabet.is_sign('>') ? " \t" : " \t>");
  if (text.starts_with("- ") && !alphabet.is_sign('-')) text.remove_prefix(2);
  // A code fence such as "```c" would otherwise pass for a row, being all signs and separators.
  if ((text.starts_with("```") || (text.starts_with("~~~") && !alphabet.is_sign('~'))) &&
      std::ranges::all_of(trimmed(text, "+`~ \t"), is_letter))
    return {};

  Record record = record_of(text, alphabet);
  if (!record.is_pure || text.substr(text.size() - std::min(text.size(), margin)).contains(" //")) {
    const std::string_view body = without_remark(text, alphabet);
    const std::size_t label = label_size(body, alphabet);
    record = record_of(body.substr(label), alphabet);
    record.is_labelled = label > 0 && is_worth_a_label(record, alphabet);
    if (!record.is_labelled) record = record_of(body, alphabet);
    const std::string_view words = text.substr(0, std::min(text.find(" //"), text.find(" <-")));
    if (!record.is_labelled &&
        (decorates_words(words, "# ", alphabet) || decorates_words(words, "**", alphabet)))
      record = {.body = text, .kind = Record::Kind::words};
  }
  record.whole = line;
  return record;
}

bool resembles_row(std::string_view words, int width, const Alphabet& alphabet) {
  const Tally tally = alphabet.tally(words);
  const bool counts_digits = alphabet.in_digits && !words.contains(unknown);
  const int terrain = tally.count(Role::terrain) + (counts_digits ? tally.count(Role::digit) : 0);
  const bool has_signs = terrain >= 2 || (width <= 2 && terrain + tally.signs() > 0);
  const bool is_heading = decorates_words(words, "# ", alphabet);
  const bool is_phrase = is_heading || words.contains('=') || words.contains(" by ") ||
                         words.contains(std::string{unknown, ' '});
  if (tally.width() == width && has_signs && !is_phrase) return true;
  // A legacy code page has two bytes for a full-width sign.
  if (words.contains(undecodable) && tally.marks() > 0 && !trimmed(words).contains(' ') &&
      tally.width() > width && tally.width() <= 2 * width)
    return true;
  return holds_row(words, width, is_heading, alphabet);
}

}  // namespace flipbeam::text
