#include "flipbeam/format/records.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/grid/byte_masks.hpp"

namespace flipbeam::text {
namespace {

/// A list begins within this much of the start of its line.
constexpr std::size_t list_reach = 400;
/// Room for the tallest map, or for many thousands of cases.
constexpr std::size_t most_records = 10 * std::size_t{longest_side};

/// Past what may stand between two items of a list, remarks included.
std::string_view past_filler(std::string_view rest, const Alphabet& alphabet) {
  for (;;) {
    while (!rest.empty() && std::string_view(", \n\t;>").contains(rest[0])) rest.remove_prefix(1);
    if (rest.starts_with("//") ||
        (rest.starts_with('#') && !record_of(first_line(rest), alphabet).is_pure))
      rest.remove_prefix(first_line(rest).size());
    else if (rest.starts_with("/*") && first_line(rest).contains("*/"))
      rest.remove_prefix(rest.find("*/") + 2);
    else
      return rest;
  }
}

/// What is inside the bracket or the quote that begins `item`, as far as it is closed.
std::string_view inside(std::string_view item) {
  const auto opener = static_cast<signed char>(item[0]);
  const auto closer =
      static_cast<signed char>(is_quote(item[0]) ? '\n' : opener + (opener == '(' ? 1 : 2));
  item.remove_prefix(1);
  return item.substr(0, find_where(item, [=](auto c) { return c == opener || c == closer; }));
}

class Normaliser {
 public:
  Normaliser(std::string_view plain, const Alphabet& alphabet)
      : rest_(plain), alphabet_(alphabet) {}

  Result<std::vector<Record>> run() {
    while (!rest_.empty() && !is_past_limits()) take_line();
    if (other_text_ > max_other_text)
      return fail({.code = ProblemCode::too_much_text, .expected = max_other_text});
    if (records_.size() > most_records)
      return fail({.code = ProblemCode::map_too_large, .expected = longest_side});
    return std::move(records_);
  }

 private:
  bool is_past_limits() const {
    return other_text_ > max_other_text || records_.size() > most_records;
  }

  void add(Record record) {
    const bool is_blank = record.kind == Record::Kind::blank;
    // A few blank lines between two rows are the map's own.
    if (is_blank ? ++blanks_ > 3 : !record.is_cells())
      other_text_ += std::max(record.whole.size(), least_line_bytes);
    // Numbers above a rule head the columns of a table.
    if (is_blank && record.body.contains('-') && !records_.empty() &&
        records_.back().kind == Record::Kind::numbers)
      records_.back().kind = Record::Kind::words;
    if (is_blank) return;
    record.blanks_above = std::exchange(blanks_, 0);
    records_.push_back(record);
  }

  /// The rows of a large map are all alike, and need no closer look until their cells are read.
  bool add_if_like_last(std::string_view whole, int list) {
    if (records_.empty()) return false;
    const Record& last = records_.back();
    if (!last.is_pure || last.list != list || whole.size() != last.whole.size()) return false;
    const std::size_t indent = start_of(last.body) - start_of(last.whole);
    const std::string_view body(&whole[indent], last.body.size());
    // A short line may be as long by chance, so its ends will do only if they are all of it.
    if (body.size() < 32 && (body.size() > 2 || last.is_labelled)) return false;
    if (!alphabet_.is_sign(body.front()) || !alphabet_.is_sign(body.back())) return false;
    for (std::size_t at = 0; at < whole.size(); ++at) {
      if (at == indent) at += body.size();
      if (at < whole.size() && whole[at] != last.whole[at]) return false;
    }
    records_.push_back({whole, body, Record::Kind::cells, /*is_pure=*/true, last.is_labelled,
                        /*closes_list=*/false, list, std::exchange(blanks_, 0)});
    return true;
  }

  void take_line() {
    const std::string_view line = first_line(rest_);
    if (!add_if_like_last(line, 0)) {
      Record record = record_of_line(line, alphabet_);
      const bool follows_list = std::exchange(follows_list_, false);
      // Each list on a line costs a pass over the rest of it.
      if (follows_list) other_text_ += line.size() / 16;
      // Only a bare argument may share a line with the list before it.
      if (follows_list && record.is_cells() && record.lone_number().empty())
        record.kind = Record::Kind::words;
      if (const std::size_t opener = find_list(line, record); opener != npos) {
        if (opener > 0) add(record_of_line(line.substr(0, opener), alphabet_));
        rest_.remove_prefix(opener);
        take_list();
        follows_list_ = !records_.empty() && records_.back().closes_list;
        return;
      }
      add(record);
    }
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
  }

  /// Whether the string that begins `item` is a row or a size, and not one cell or a key of JSON.
  bool is_row_string(std::string_view item, bool may_be_one_cell = false) const {
    const std::string_view text = inside(item);
    const std::string_view after = past(item.substr(text.size() + 1), " ");
    if (after.empty() || after[0] != item[0] || past(after.substr(1), " ").starts_with(':'))
      return false;
    const Record record = record_of(text, alphabet_);
    return record.body.size() > (may_be_one_cell ? 0 : 1) && record.kind != Record::Kind::words;
  }

  /// Whether `list` begins with the bracket that holds the rows.
  bool holds_rows(std::string_view list) const {
    const std::string_view item = past_filler(list.substr(1), alphabet_);
    if (item.empty()) return false;
    if (is_quote(item[0]))
      return is_row_string(item, list[0] == '[' && (alphabet_.has_strings_for_rows ||
                                                    past(list.substr(1), " ").starts_with('\n')));
    if (!is_opener(item[0])) return false;
    const std::string_view first = past(item.substr(1), " \t\n");
    if (first.empty() || is_opener(first[0])) return false;
    // In `f(["..", ".."])` the rows are the strings, and in `[[".."], [".."]]` the brackets.
    if (is_quote(first[0]) && is_row_string(first))
      return item[0] == list[0] &&
             past(first.substr(inside(first).size() + 2), " ").find_first_of("]})") == 0;
    const Tally cells = alphabet_.tally(inside(item).substr(0, list_reach));
    return item[0] == list[0] ? cells.signs() + cells.count(Role::digit) > 0 : cells.is_pure();
  }

  /// Where a list of rows begins in the line, which is at the start of the rest.
  std::size_t find_list(std::string_view line, const Record& record) const {
    const std::string_view head = line.substr(0, list_reach);
    if (std::ranges::none_of(head, is_opener)) return npos;
    const std::size_t end = std::min(head.size(), without_remark(line, alphabet_).size());
    for (std::size_t at = 0; at < end; ++at)
      if (is_opener(line[at]) && holds_rows(rest_.substr(at))) return at;
    // A list of cells is one row, and a line that has nothing else needs no list.
    for (std::size_t at = 0; at < end && !record.is_pure; ++at)
      if (line[at] == '[') return holds_cells(line.substr(at)) ? at : npos;
    return npos;
  }

  bool holds_cells(std::string_view list) const {
    const Record row = record_of(inside(list), alphabet_);
    return row.is_pure && row.body.size() > 4 && row.body.contains(',') &&
           list.substr(row.whole.size() + 1).starts_with(']');
  }

  void take_list() {
    const std::size_t first = records_.size();
    ++lists_;
    if (holds_rows(rest_))
      rest_.remove_prefix(1);
    else {
      take_item();
      records_.back().closes_list = true;
      return;
    }
    while (!(rest_ = past_filler(rest_, alphabet_)).empty() && !is_closer(rest_[0]))
      if (!take_item() || is_past_limits()) return;
    if (rest_.empty() || records_.size() == first) return;
    records_.back().closes_list = true;
    rest_.remove_prefix(1);
  }

  /// False if the list breaks off there.
  bool take_item() {
    const bool is_enclosed = is_opener(rest_[0]) || is_quote(rest_[0]);
    const std::string_view text = is_enclosed ? inside(rest_) : first_line(rest_);
    // Words on a line of their own follow a list that was cut short. Beside an item they are a
    // fault.
    if (!is_enclosed &&
        past(first_line({end_of(records_.back().whole), end_of(rest_)}), separators).empty())
      return false;
    if (!add_if_like_last(text, lists_)) {
      Record record = record_of(text, alphabet_);
      record.kind = Record::Kind::cells;
      record.list = lists_;
      add(record);
    }
    const char opener = rest_[0];
    rest_ = {end_of(text), end_of(rest_)};
    if (!is_enclosed) return true;
    if (rest_.empty() || (is_quote(opener) ? rest_[0] != opener : rest_[0] == opener)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view rest_;
  const Alphabet& alphabet_;
  std::vector<Record> records_;
  int lists_ = 0;
  int blanks_ = 0;
  bool follows_list_ = false;
  std::size_t other_text_ = 0;
};

}  // namespace

Result<std::vector<Record>> records_of(std::string_view plain, const Alphabet& alphabet) {
  return Normaliser(plain, alphabet).run();
}

}  // namespace flipbeam::text
