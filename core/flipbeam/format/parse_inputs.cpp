#include <algorithm>
#include <iterator>
#include <utility>

#include "flipbeam/format/input.hpp"

namespace flipbeam::text {
namespace {

using Name = InputField::Name;

bool is_budget(const InputField& field, const Judge& judge) {
  return field.name == Name::parameter && field.parameter == 0 && has_budget(judge);
}

/// The numbers that may stand before the grid: first the judge's own, and then what people write
/// in their place. None of them is a guess, since the rows must fit it.
std::vector<InputPattern> headers_for(const Judge& judge) {
  const InputPattern& pattern = judge.pattern;
  // Any numbers are then cells.
  if (judge.function.empty() && !judge.gives_size()) return {};
  InputPattern own(pattern.begin(), std::ranges::find(pattern, Name::grid, &InputField::name));
  // A function has no header, but its grid may come from a judge that has.
  if (own.empty()) own = {{Name::rows}, {Name::cols}};
  std::vector<InputPattern> headers{own};
  const auto add_changed = [&](auto change) {
    for (std::size_t index = 0, count = headers.size(); index < count; ++index) {
      InputPattern changed = headers[index];
      change(changed);
      if (!std::ranges::contains(headers, changed)) headers.push_back(std::move(changed));
    }
  };
  // Only the first case has the count before it.
  if (judge.cases == Cases::counted) {
    own.insert(own.begin(), {Name::cases, 0, /*ends_line=*/true});
    headers.insert(headers.begin(), own);
  }
  // A map that is not square has two sides.
  add_changed([](InputPattern& header) {
    const auto side = std::ranges::find(header, Name::side, &InputField::name);
    if (side == header.end()) return;
    side->name = Name::cols;
    header.insert(side, {Name::rows});
  });
  // K may be stated in words, and one that the judge gives elsewhere may follow the size.
  add_changed([&](InputPattern& header) {
    if (std::erase_if(header, [&](auto field) { return is_budget(field, judge); }) > 0) return;
    if (!header.back().is_size()) return;
    header.back().ends_line = false;
    header.push_back({Name::parameter, has_budget(judge) ? 0 : spare_number});
  });
  return headers;
}

/// A record, and how much of it is left.
struct Cursor {
  std::span<const Record> records;
  std::string_view rest;

  explicit Cursor(std::span<const Record> all)
      : records(all), rest(all.empty() ? "" : all[0].body) {}
  bool at_end() const { return records.empty(); }
  bool at_line_start() const { return rest.data() == records[0].body.data(); }
  const Record& record() const { return records[0]; }
  Cursor next() const { return Cursor(records.subspan(1)); }
};

class Parser {
 public:
  explicit Parser(const Source& source)
      : judge_(source.judge),
        alphabet_(source.alphabet),

        headers_(headers_for(judge_)),
        trailer_(std::ranges::find(judge_.pattern, Name::grid, &InputField::name) + 1,
                 judge_.pattern.end()),
        records_(source.records),
        at_(records_) {}

  std::vector<Input> run() {
    std::vector<Input> found;
    while (!at_.at_end()) {
      const Record* first = &at_.record();
      std::optional<Header> header = header_at(at_);
      if (!header && !begins_rows(found.empty())) {
        at_ = at_.next();
        continue;
      }
      Input input = header ? std::move(header->input) : Input{};
      if (header) at_ = header->after;
      take_grid(input);
      take_trailer(input);
      input.records = {first, at_.records.data()};
      input.is_ended = is_closing(at_.rest);
      // What is left of its last line is the next case, or else a row too many.
      const bool leaves_cells =
          !at_.at_end() && !at_.at_line_start() && !input.is_ended && !header_at(at_);
      if (leaves_cells) input.rows.push_back(at_.rest);
      if (leaves_cells || input.is_ended) at_ = at_.next();
      found.push_back(std::move(input));
      if (judge_.cases == Cases::counted && found.back().find(Name::cases))
        std::erase_if(headers_, [](const InputPattern& one) { return one[0].name == Name::cases; });
    }
    return found;
  }

 private:
  /// How well what follows a header fits it, in rising order. Where cells are digits, numbers may
  /// as well be a row. If they cannot be one they are `blamed` for not fitting.
  enum class Fit : std::uint8_t { none, blamed, more_on_line, cells_on_line, rows };

  struct Header {
    Input input;
    Cursor after;
    Size size{};
    Fit fit = Fit::none;
  };

  int width_of(std::string_view cells) const { return alphabet_.tally(cells).width(); }

  bool is_closing(std::string_view line) const {
    const std::string_view zeros = judge_.closing_line();
    return judge_.cases == Cases::until_zeros && line.size() < 4 * zeros.size() &&
           past(line, "0 \t,").empty() &&
           std::ranges::count(line, '0') == std::ranges::count(zeros, '0');
  }

  /// A line may end only where the pattern says so, or among the numbers of the ends.
  bool take_numbers(std::span<const InputField> fields, Cursor& at, Input& input) const {
    for (const InputField& field : fields) {
      const InputField* last = &field == fields.data() ? nullptr : &field - 1;
      if (at.rest.empty() && !at.at_end() && last &&
          (last->ends_line || last->name > Name::parameter))
        at = at.next();
      if (last && last->is_size() && field.is_size())
        at.rest = past(past(at.rest, "xX*"), separators);
      const char* start = start_of(at.rest);
      if (at.rest.empty() || !is_digit(*start)) return false;
      const int value = take_number(at.rest);
      if (alphabet_.in_digits && *start == '0' && start_of(at.rest) - start > 1) return false;
      input.numbers.push_back({field, {value, start}});
      at.rest = past(past(at.rest, separators), {&undecodable, 1});
    }
    return true;
  }

  /// For cells on the header's own line.
  Fit fit_of_cells(const Header& header, const Record& line, int width_below) const {
    const auto is_alike = [&](const Record& other) {
      return other.kind != Record::Kind::words && other.body.size() == line.body.size();
    };
    const bool could_be_row =
        alphabet_.in_digits && ((&line != &records_.front() && is_alike((&line)[-1])) ||
                                (&line != &records_.back() && is_alike((&line)[1])));
    const Size size = header.size;
    const bool has_side = header.input.find(Name::side).has_value();
    const Record cells = record_of(header.after.rest, alphabet_);
    const bool is_list_of_cells = line.is_pure && std::max(size.rows, size.cols) < 10 &&
                                  line.body.substr(0, 200).find_first_of(",;/|") != npos;
    if (!cells.is_cells() || could_be_row || is_list_of_cells) return Fit::none;
    const std::int64_t spare = width_of(cells.body) - size.area();
    // `1 9` is a size whose rows are missing.
    if (has_side && size.area() == 1 && cells.body.substr(1) != " 0") return Fit::none;
    // In `2 6 1` the last number is a K.
    if (size.has_side(width_below) && std::ssize(cells.body) < width_below) return Fit::none;
    if (spare == 0 || (spare > 0 && is_closing({past_cells(cells.body, size.area(), alphabet_),
                                                end_of(cells.body)})))
      return Fit::cells_on_line;
    if (spare > 0 && has_more_after_grid()) return Fit::more_on_line;
    return !has_side && !line.is_pure && (cells.is_pure || !line.is_labelled) ? Fit::blamed
                                                                              : Fit::none;
  }

  Fit fit_of(const Header& header, const Record& line) const {
    const Size size = header.size;
    if (line.is_pure && size.area() == 0) return Fit::none;
    const Cursor below = header.after.next();
    const int width = !below.at_end() && below.record().is_cells() ? width_of(below.rest) : 0;
    const bool could_be_row = line.is_pure && width == width_of(line.body);
    if (header.input.find(Name::parameter, spare_number))
      return header.after.rest.empty() && !line.is_pure && size.has_side(width) &&
                     !header.input.find(Name::side)
                 ? Fit::blamed
                 : Fit::none;
    if (!header.after.rest.empty()) return fit_of_cells(header, line, width);
    const bool has_side = header.input.find(Name::side).has_value();
    // Such as `Example 1:` above `Output: 1`.
    if (has_side && width == 1 && below.record().is_labelled) return Fit::none;
    if (width > 0 && (size.has_side(width) || (size.area() == width && !could_be_row)))
      return Fit::rows;
    if (line.is_labelled && (has_side || !line.is_pure)) return Fit::none;
    const bool is_blamed =
        has_side
            ? width > width_of(line.body) && below.record().lone_number().empty()
            : !line.is_pure || (width > 0 ? !could_be_row : std::min(size.rows, size.cols) <= 100);
    return is_blamed ? Fit::blamed : Fit::none;
  }

  /// The first of the headers that fit best.
  std::optional<Header> header_at(const Cursor& start) const {
    if (start.at_end()) return std::nullopt;
    const Record& line = start.record();
    // Numbers in a list are its cells, unless they share a string, as in `["3 2", "011", "100"]`.
    const bool is_string = line.list != 0 && is_quote(*(start_of(line.whole) - 1));
    const bool is_bracketed = line.is_pure && !line.is_labelled && start.at_line_start() &&
                              std::any_of(start_of(line.whole), start_of(line.body), is_opener);
    if (start.rest.empty() || !is_digit(start.rest[0]) || is_bracketed ||
        (line.list != 0 && (!is_string || !line.body.contains(' '))))
      return std::nullopt;
    std::optional<Header> best;

    for (const InputPattern& fields : headers_) {
      const bool is_own = &fields == headers_.data() && judge_.function.empty();
      Header header{{.follows_pattern = is_own}, start};
      if ((best && best->fit == Fit::rows) || !take_numbers(fields, header.after, header.input))
        continue;
      const auto side_or = [&](Name name) {
        return header.input.find(Name::side)
            .or_else([&] { return header.input.find(name); })
            ->value;
      };
      const int floors = header.input.find(Name::floors).value_or(Number{1}).value;
      const auto rows = std::min<std::int64_t>(std::int64_t{side_or(Name::rows)} * floors, 1 << 30);
      header.input.size = header.size = {static_cast<int>(rows), side_or(Name::cols), floors};
      header.fit = fit_of(header, line);
      if (header.fit <= (best ? best->fit : Fit::none)) continue;
      if (header.after.rest.empty()) header.after = header.after.next();
      best = std::move(header);
    }
    return best;
  }

  bool has_more_after_grid() const { return judge_.has_several_maps() || has_trailer(); }
  /// A function's other arguments are found by their names.
  bool has_trailer() const { return !trailer_.empty() && judge_.start_name.empty(); }

  /// A number such as 1 or 10 is all signs to some judges.
  static bool may_be_answer(const Record& record) {
    return record.list == 0 && !record.lone_number().empty() && record.body.size() <= 4;
  }

  bool begins_rows(bool is_first) const {
    const Record& record = at_.record();
    if (!record.is_cells() || !record.is_labelled || !may_be_answer(record))
      return record.is_cells();
    // In a chat, each row may follow a name.
    const Cursor below = at_.next();
    return is_first && (record.body.size() > 1 || record.whole.contains('[')) &&
           !record.whole.contains('=') && !below.at_end() &&
           width_of(below.rest) == std::ssize(record.body);
  }

  /// Whether the record at the cursor is another row of a grid that still lacks some.
  bool continues(const Input& input, const Record& last) const {
    const Record& record = at_.record();
    if (record.list != 0 || last.list != 0) return record.list == last.list;
    if (!record.is_cells()) {
      // It stands where a row should, so it is blamed and not dropped.
      const bool is_garbled = record.body.contains(undecodable) && !record.body.contains(' ');
      if (input.size && (is_garbled || width_of(record.body) == input.width)) return true;
      const auto header = header_at(at_);
      return (!header || header->fit == Fit::blamed) &&
             resembles_row(record.whole, input.width, alphabet_);
    }
    if (record.is_labelled) return last.is_labelled && width_of(record.body) == width_of(last.body);
    const bool follows_space =
        input.grid.size() > 1 && record.blanks_above > input.grid[1].blanks_above;
    if (may_be_answer(record) && std::ssize(record.body) != input.width)
      return !follows_space && !is_closing(record.body);
    if (input.size)
      return record.is_pure || width_of(record.body) == input.width || !header_at(at_);
    return continues_without_header(input, last, follows_space);
  }

  bool continues_without_header(const Input& input, const Record& last, bool follows_space) const {
    const Record& record = at_.record();
    // A lone number above a header counts the cases, or is another judge's K.
    const bool is_under_count = input.rows.size() == 1 && !last.lone_number().empty();
    const auto header = is_under_count || !record.is_pure ? header_at(at_) : std::nullopt;
    if (header && (is_under_count || header->fit > Fit::blamed))
      return header->input.find(Name::side) && input.width == 1;
    // With neither a header nor ends to count, only a blank line shows where a map of digits stops.
    const bool parts_maps = judge_.wall == 0 || (record.body.starts_with(judge_.open) &&
                                                 last.body.ends_with(judge_.open));
    return !(alphabet_.in_digits && follows_space && parts_maps);
  }

  /// Whether the record at the cursor is a row too many, after all that the header promises.
  bool is_extra_row(const Input& input, const Record& last) const {
    const Record& record = at_.record();
    if (record.list != 0 || last.list != 0) return record.list == last.list;
    if (!record.is_cells() || record.is_labelled || has_trailer() || is_closing(record.body))
      return false;
    const bool is_as_wide = width_of(record.body) == input.width;
    // A square judge would have written `1 1` as one number.
    if (const auto header = header_at(at_))
      return is_as_wide && record.is_pure && (judge_.square || !judge_.has_several_maps()) &&
             header->input.numbers.size() == 2 && header->size.rows == header->size.cols;
    return is_as_wide || (record.blanks_above == 0 && !may_be_answer(record));
  }

  /// Takes the cells that share a line with their header, if they are the whole grid.
  bool take_whole_grid(Input& input, Size size) {
    const bool is_shared = !at_.at_line_start();
    std::string_view cells = at_.rest;
    if (is_shared && has_more_after_grid())
      cells = alphabet_.trim({start_of(cells), past_cells(cells, size.area(), alphabet_)});
    if (std::cmp_less(cells.size(), size.area()) || width_of(cells) != size.area()) return false;
    // Under `1 5`, a line of its own is just a row.
    if (!is_shared && size.has_side(1)) return false;
    input.was_flat = size.has_side(1) || find_uneven_gap(cells, alphabet_) == nullptr;
    input.rows =
        input.was_flat ? fold(cells, size.cols, alphabet_) : split_at_gaps(cells, alphabet_);
    input.width = width_of(input.rows[0]);
    input.grid = at_.records.first(1);
    at_.rest = past({end_of(cells), end_of(at_.rest)}, separators);
    if (!at_.rest.empty()) return true;
    at_ = at_.next();
    if (!at_.at_end() && is_extra_row(input, input.grid[0])) input.rows.push_back(at_.rest);
    return true;
  }

  /// Under a header that vouches for the row, such bytes beside it are a code page's odd spaces.
  std::string_view row_here(const Input& input) const {
    if (at_.record().is_pure || !input.size) return at_.rest;
    const std::string_view bare = trimmed(at_.rest, " \t\x01");
    return input.size->has_side(width_of(bare)) ? bare : at_.rest;
  }

  /// Goes on to the last of the rows that look just like the one at the cursor.
  void take_alike_rows(Input& input, std::size_t wanted) {
    const Record* first = &at_.record();
    const Record* row = first;
    for (const Record* end = &records_.back(); row != end && input.rows.size() < wanted; ++row) {
      const Record& next = row[1];
      if (!next.is_pure || next.is_labelled || next.list != first->list ||
          next.body.size() != at_.rest.size())
        break;
      input.rows.push_back(next.body);
    }
    if (row != first) at_ = Cursor(at_.records.subspan(row - first));
  }

  /// As many as the header promises, in either order, and any that are plainly too many.
  void take_promised_rows(Input& input, Size size) {
    const bool is_garbled = at_.rest.contains(undecodable) && !at_.rest.contains(' ');
    // A line that is wider than a row holds several.
    const bool splits = !size.has_side(input.width);
    if (splits && at_.at_line_start() && !at_.record().is_cells() && !is_garbled) return;
    const Record* first = &at_.record();
    do {
      std::vector<std::string_view> rows;
      if (splits) rows = split_at_gaps(at_.rest, alphabet_);
      if (rows.empty()) rows = {row_here(input)};
      if (input.rows.empty()) input.width = width_of(rows[0]);
      std::ranges::copy(rows, std::back_inserter(input.rows));
      if (!splits) take_alike_rows(input, rows_wanted(input, size));
      input.grid = {first, &at_.record() + 1};
      at_ = at_.next();
    } while (!at_.at_end() && (input.rows.size() < rows_wanted(input, size)
                                   ? continues(input, input.grid.back())
                                   : is_extra_row(input, input.grid.back())));
  }

  static std::size_t rows_wanted(const Input& input, Size size) {
    return input.width == size.rows ? size.cols : size.rows;
  }

  void take_rows_without_header(Input& input) {
    const Record* first = &at_.record();
    do {
      input.rows.push_back(at_.rest);
      input.grid = {first, &at_.record() + 1};
      at_ = at_.next();
    } while (!at_.at_end() && continues(input, input.grid.back()));
    // A line that turns out to be alone may be a whole map.
    if (input.grid.size() > 1 || input.is_list()) return;
    if (auto rows = split_at_gaps(input.rows[0], alphabet_); !rows.empty())
      input.rows = std::move(rows);
    input.width = width_of(input.rows[0]);
  }

  void take_grid(Input& input) {
    if (at_.at_end()) return;
    input.width = width_of(row_here(input));
    const std::optional<Size> size = input.size;
    if (!size)
      take_rows_without_header(input);
    else if (size->area() == 0 || !take_whole_grid(input, *size))
      take_promised_rows(input, *size);
  }

  void take_trailer(Input& input) {
    if (at_.at_end() || input.rows.empty()) return;

    const Record& record = at_.record();
    if (judge_.function.empty() && !trailer_.empty()) {
      if (!take_numbers(trailer_, at_, input) && at_.at_end()) return;
      const bool is_whole = !input.numbers.empty() && input.numbers.back().first == trailer_.back();
      if (at_.rest.empty() || !is_whole) at_ = at_.next();
    } else if (has_budget(judge_) && input.is_list() && !input.size && !record.is_labelled &&
               record.list == 0 && !record.lone_number().empty()) {
      // LeetCode's own tests give each argument bare, one after another.
      take_numbers(InputPattern{{Name::parameter}}, at_, input);
      at_ = at_.next();
    }
  }

  const Judge& judge_;
  const Alphabet& alphabet_;

  std::vector<InputPattern> headers_;
  InputPattern trailer_;
  std::span<const Record> records_;
  Cursor at_;
};

}  // namespace

std::vector<Input> parse_inputs(const Source& source) { return Parser(source).run(); }

}  // namespace flipbeam::text
