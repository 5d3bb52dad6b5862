#include <algorithm>
#include <array>
#include <iterator>
#include <string>
#include <vector>

#include "flipbeam/format/fill_cells.hpp"
#include "flipbeam/format/input.hpp"
#include "flipbeam/format/stated.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {
namespace {

using enum ProblemCode;

class MapMaker {
 public:
  MapMaker(Source& source, const Input& input, std::string_view around)
      : source_(source), input_(input), around_(around), rows_(input.rows) {}

  MadeMap make() {
    if (input_.size && !allows(*input_.size)) return {};
    stated_ = stated_around(input_, around_);
    if (!input_.size) check_surroundings();
    const Size size = input_.size ? size_by_header(*input_.size) : size_by_rows();
    if (source_.error || !allows(size)) return {};
    map_ = blank_map(judge_, size.rows, size.cols);
    map_.floors = size.floors;
    CellFiller filler(map_, alphabet_, source_.text);
    fill(filler);
    if (!input_.size) check_stated_size(size);
    if (source_.error) return {};
    read_parameters();
    check_counts();
    if (judge_.start != 0)
      place_marked_ends(filler.ends);
    else if (judge_.has_fixed_ends())
      check_corners();
    else if (!judge_.start_name.empty())
      place_named_start();
    else if (judge_.has_numbered_ends())
      place_numbered_ends();
    if (source_.error) return {};
    if (const auto fits = check_state_count(map_); !fits) source_.error = fits.error();
    return {std::move(map_), states_budget_};
  }

 private:
  using Name = InputField::Name;

  const char* place_of(Cell cell) const { return past_cells(rows_[cell.row], cell.col, alphabet_); }
  int width_of(std::string_view row) const { return alphabet_.tally(row).width(); }

  /// Further away, a number may be about another example on the same page.
  bool is_near(const char* place) const {
    constexpr int reach = 100;
    return input_.top() - place < reach && place - end_of(rows_.back()) < reach;
  }

  /// The record above the input, unless there is none.
  Record above() const {
    return input_.records.data() == source_.records.data() ? Record{}
                                                           : *std::prev(input_.records.data());
  }

  bool allows(Size size) {
    const bool has_too_many = size.area() > max_cells;
    if (size.area() == 0) source_.refuse(input_.top(), map_too_small);
    if (has_too_many || std::max(size.rows, size.cols) > longest_side) {
      const Cell first_past =
          size.rows > longest_side ? Cell{longest_side, 0} : Cell{0, longest_side};
      const bool has_place = !input_.size && std::max(size.rows, size.cols) > longest_side;
      source_.refuse(has_place ? place_of(first_past) : input_.top(), map_too_large,
                     has_too_many ? max_cells : 0, longest_side);
    }
    return !source_.error;
  }

  void refuse_bad_cell(std::string_view text) {
    const char* bad = std::find_if(start_of(text), end_of(text), [&](char c) {
      return !alphabet_.is_separator(c) && !alphabet_.is_sign(c);
    });
    if (bad == end_of(text)) return;
    // With spaces between, if one of them is two characters.
    std::string allowed;
    for (const char sign : signs_of(judge_))
      allowed += (judge_.wall == minus_sign && !allowed.empty() ? " " : "") + spelled(sign);
    source_.refuse(bad, {.code = bad_cell, .allowed = allowed});
  }

  /// With no header to count the rows, nothing round them may be a header or a row in disguise.
  void check_surroundings() {
    const Record before = above();
    // Under words, a lone number is the answer to a map that was not copied, or not understood.
    if (input_.claim == Claim::scrap && !before.whole.empty() && input_.width <= 4 &&
        !input_.grid[0].lone_number().empty())
      source_.refuse(start_of(source_.text), no_map);
    if (!before.is_labelled &&
        (before.kind == Record::Kind::numbers || !before.lone_number().empty()))
      source_.refuse(start_of(before.whole), bad_header);
    // Only a header says where one floor ends.
    if (judge_.puzzle->has_floors) source_.refuse(input_.top(), missing_numbers);
    if (input_.is_list()) return;
    if (resembles_row(before.whole, input_.width, alphabet_)) refuse_bad_cell(before.whole);
    for (const Record& record : source_.records)
      if (input_.width > 2 && source_.warnings.empty() &&
          (&record < input_.grid.data() || &record > &input_.grid.back()) &&
          resembles_row(record.whole, input_.width, alphabet_))
        source_.warn(start_of(record.whole), {skipped_row});
  }

  Size size_by_header(Size size) {
    if (input_.find(Name::parameter, spare_number)) source_.refuse(input_.top(), bad_header);
    if (size.rows != size.cols && size.floors == 1 && input_.width == size.rows &&
        std::ssize(rows_) == size.cols) {
      source_.warn(input_.top(), {judge_.puts_columns_first() ? columns_first : rows_first});
      std::swap(size.rows, size.cols);
    }
    std::erase_if(stated_.sides, [&](const Number& side) { return !is_near(side.at); });
    if (const StatedSide* other = find_dissent(stated_.sides, size)) {
      const Problem problem{.code = size_disagrees, .found = size.rows, .expected = size.cols};
      input_.was_flat ? source_.refuse(other->at, problem) : source_.warn(other->at, problem);
    }
    // It may count the cases, or be the K of another judge.
    if (const Record before = above(); !before.is_labelled && !before.lone_number().empty() &&
                                       alphabet_.in_digits && judge_.wall != 0 &&
                                       !judge_.has_several_maps())
      source_.warn(start_of(before.body), {skipped_number});
    return size;
  }

  /// Cells that are one run, or one list of single cells, take the size that is stated.
  Size size_by_rows() {
    const int count = static_cast<int>(rows_.size());
    // The width that two of the first three rows share, so that the first can be the odd one.
    const int second = count > 2 && rows_[1].size() != rows_[0].size() ? width_of(rows_[1]) : -1;
    const Size found{count, second >= 0 && second == width_of(rows_[2]) ? second : input_.width};
    if (count > 1 || !find_dissent(stated_.sides, found)) return found;
    const StatedSide& side = *std::ranges::min_element(stated_.sides, {}, &StatedSide::usually);
    const int other = found.cols / std::max(1, side.value);
    const Size size =
        side.usually == StatedSide::Axis::rows ? Size{side.value, other} : Size{other, side.value};
    if (side.value <= 0 || size.area() != found.cols || find_dissent(stated_.sides, size))
      return found;
    if (side.usually == StatedSide::Axis::either && size.rows != size.cols)
      source_.refuse(side.at, unclear_size);
    rows_ = fold(rows_[0], size.cols, alphabet_);
    return size;
  }

  /// Whether a bracket round the cells is left open, or closes only some of a column of them.
  bool is_cut_short() const {
    if (input_.is_list()) return !input_.grid.back().closes_list;
    const Record& last = input_.grid.back();
    const std::string_view lead(start_of(last.whole), start_of(last.body));
    const std::string_view tail(end_of(last.body), end_of(around_));
    if (std::ranges::any_of(lead, is_opener) && std::ranges::none_of(tail, is_closer)) return true;
    if (input_.width > 1) return false;
    const auto closers = std::count_if(start_of(rows_.front()), end_of(rows_.back()), is_closer);
    return closers > 0 && closers + 1 < std::ssize(rows_);
  }

  void check_stated_size(Size size) {
    if (is_cut_short()) source_.refuse(end_of(rows_.back()), unclosed_list);
    const StatedSide* dissent = find_dissent(stated_.sides, size);
    if (!dissent) return;
    if (size.rows > 1 && dissent->axis != StatedSide::Axis::cols && dissent->value > size.rows &&
        std::ranges::contains(stated_.sides, size.cols, &Number::value))
      source_.refuse(end_of(rows_.back()), missing_rows, size.rows, dissent->value);
    source_.refuse(dissent->at, size_disagrees, size.rows, size.cols);
  }

  void fill(CellFiller& filler) {
    const int rows = map_.walls.rows();
    const int cols = map_.walls.cols();
    const int count = static_cast<int>(rows_.size());
    for (int row = 0; row < std::min(rows, count); ++row) {
      if (filler.fill(row, rows_[row])) continue;
      // A bad cell in any row says more than a length does.
      for (int later = row; later < count; ++later) refuse_bad_cell(rows_[later]);
      if (source_.error) return;
      check_gaps(filler, true);
      source_.refuse(place_of({row, cols}), row_length, width_of(rows_[row]), cols);
      return;
    }
    if (count < rows) source_.refuse(end_of(rows_.back()), missing_rows, count, rows);
    if (count > rows) source_.refuse(start_of(rows_[rows]), extra_rows, count, rows);
    check_gaps(filler, false);
    if (!filler.has_foreign_wall) return;
    const auto row =
        std::ranges::find_if(rows_, [&](auto one) { return one.contains(alphabet_.foreign_wall); });
    source_.warn(
        &(*row)[row->find(alphabet_.foreign_wall)],
        {.code = foreign_wall, .sign = {alphabet_.foreign_wall}, .allowed = {judge_.wall}});
  }

  /// Gaps mean nothing, unless they may stand for open cells or, with no header, end rows.
  void check_gaps(const CellFiller& filler, bool is_unfinished) {
    if (source_.has_empty_fields || input_.is_list()) return;
    const auto refuse = [&](const char* place) {
      if (place) source_.refuse(place, {.code = uneven_gap, .allowed = {judge_.open}});
    };
    const auto uneven_gap_in = [&](std::string_view row) {
      return find_uneven_gap(row, alphabet_);
    };
    const bool writes_open = judge_.wall == 0 || filler.has_open_cell ||
                             (is_unfinished && std::ranges::any_of(rows_, [&](auto row) {
                                return row.contains(judge_.open);
                              }));
    const bool is_sheet = !input_.size && input_.grid.size() > 1 && input_.width > 1 &&
                          std::ranges::any_of(rows_[0].substr(0, 4), is_delimiter);
    if (filler.uneven_rows > 0 && (!writes_open || (is_sheet && !is_unfinished) ||
                                   (!input_.size && std::ranges::all_of(rows_, uneven_gap_in))))
      for (const std::string_view row : rows_) refuse(uneven_gap_in(row));
    if (!is_sheet || is_unfinished) return;
    const auto empty_fields = [](const Record& row) {
      return std::count_if(start_of(row.whole), start_of(row.body), is_delimiter);
    };
    for (const Record& row : input_.grid)
      if (empty_fields(row) != empty_fields(input_.grid[0])) refuse(start_of(row.body));
  }

  /// From the pattern, or else by name. A statement above may give other values as examples, so
  /// the first that follows the grid comes before them.
  std::optional<Number> read_budget(bool is_wanted) {
    std::optional<Number> budget = is_wanted ? input_.find(Name::parameter) : std::nullopt;
    const bool is_in_pattern = budget.has_value();
    for (const Number number : stated_.budgets)
      if (!is_in_pattern && (!budget || budget->at < start_of(rows_[0]))) budget = number;
    if (!budget) return budget;
    if (!is_wanted) source_.refuse(stated_.budgets[0].at, {.code = unused_value, .sign = "k"});
    for (const Number other : stated_.budgets) {
      if (other.value == budget->value || !is_near(other.at)) continue;
      const auto [first, second] =
          std::minmax(other, *budget, [](Number a, Number b) { return a.at < b.at; });
      source_.refuse(
          first.at,
          {.code = two_parameters, .found = first.value, .expected = second.value, .sign = "k"});
    }
    return budget;
  }

  void read_parameters() {
    const auto parameters = judge_.puzzle->parameters;

    const std::optional<Number> budget = read_budget(has_budget(judge_));
    if (const std::string_view name = stated_.other_argument;
        !name.empty() && name != judge_.start_name)
      source_.refuse(start_of(name), {.code = unused_value, .sign = std::string(name)});
    if (!has_budget(judge_)) return;
    states_budget_ = budget.has_value();
    const bool is_fixed = judge_.fixes(0);
    if (!budget) {
      if (!is_fixed) source_.refuse(input_.top(), {.code = missing_parameter, .sign = "k"});
      return;
    }
    if (!is_fixed)
      map_.parameters[0] = std::clamp(budget->value, parameters[0].least, parameters[0].most);
    if (budget->value != map_.parameters[0])
      source_.refuse(budget->at, {.code = bad_parameter,
                                  .found = budget->value,
                                  .expected = map_.parameters[0],
                                  .sign = "k"});
  }

  void check_corners() {
    for (const Cell corner : marked_ends(map_))
      if (map_.walls[corner] && !judge_.ends_may_be_walls)
        source_.refuse(place_of(corner), corner_wall);
  }

  void refuse_count(char sign, std::span<const Cell> cells, int wanted) {
    const int found = static_cast<int>(cells.size());
    Problem problem{.code = end_count, .found = found, .expected = wanted, .sign = {sign}};
    for (const Cell cell : cells.first(std::min(found, 8)))
      problem.places.push_back(source_.at(place_of(cell)));
    source_.refuse(found > wanted ? place_of(cells[wanted]) : start_of(rows_[0]), problem);
  }

  void check_counts() {
    for (std::size_t index = 0; index < judge_.puzzle->kinds.size(); ++index) {
      const CellKind& kind = judge_.puzzle->kinds[index];
      const std::optional<int> most = kind.most_on_a_map();
      if (!most || std::ranges::count(map_.kinds, index) <= *most) continue;
      std::vector<Cell> cells;
      for_each_cell(map_.walls, [&](Cell cell) {
        if (map_.kind_at(cell) == index) cells.push_back(cell);
      });
      refuse_count(kind.sign, cells, *most);
    }
  }

  void place_marked_ends(const std::vector<CellFiller::End>& ends) {
    const int wanted = judge_.start == judge_.goal ? 2 : 1;
    for (const char sign : {judge_.start, judge_.goal}) {
      if (sign == 0) continue;
      std::vector<Cell> cells;
      for (const auto& end : ends)
        if (end.sign == sign) cells.push_back(end.cell);
      const int found = static_cast<int>(cells.size());
      // A goal that is also a kind of cell may be written any number of times.
      const auto kinds = judge_.puzzle->kinds;
      const auto kind = std::ranges::find(kinds, sign, &CellKind::sign);
      if (found == wanted || (kind != kinds.end() && found > wanted)) {
        if (sign == judge_.start) map_.start = cells[0];
        if (sign == judge_.goal) map_.goal = cells[wanted - 1];
        for (const Cell other : std::span(cells).subspan(wanted))
          put_kind(map_, other, kind - kinds.begin());
        continue;
      }
      refuse_count(sign, cells, wanted);
    }
  }

  /// One of so many values from `first` on. It is returned as counted from 0.
  Number checked(std::optional<Number> given, int first, int count) {
    const Number number = given.value_or(
        Number{-1, input_.numbers.empty() ? input_.top() : end_of(input_.records.back().body)});
    const int last = first + count - 1;
    if (number.value < first || number.value > last)
      source_.refuse(number.at, first == 0 ? bad_number : bad_end, first, last);
    return {std::clamp(number.value, first, last) - first, number.at};
  }

  void place_end(Cell& end, std::optional<Number> given_row, std::optional<Number> given_col) {
    const Number row = checked(given_row, judge_.first_index, map_.walls.rows());
    end = {row.value, checked(given_col, judge_.first_index, map_.walls.cols()).value};
    if ((map_.walls[end] && !judge_.ends_may_be_walls) ||
        (&end == &map_.goal && map_.start == end && !judge_.ends_may_meet))
      source_.refuse(row.at, bad_end);
  }

  void place_numbered_ends() {
    place_end(map_.start, input_.find(Name::start_row), input_.find(Name::start_col));
    if (judge_.marks_goal())
      place_end(map_.goal, input_.find(Name::goal_row), input_.find(Name::goal_col));
    for (int index = has_budget(judge_) ? 1 : 0; index < std::ssize(map_.parameters); ++index)
      map_.parameters[index] = checked(input_.find(Name::parameter, index), 1, 4).value + 1;
  }

  /// As in `entrance = [1,2]`, or in a bare `[1,2]` after the grid.
  void place_named_start() {
    const std::string_view below(end_of(rows_.back()), end_of(around_));
    const std::size_t name =
        below.contains(judge_.start_name) ? npos : around_.rfind(judge_.start_name);
    std::string_view rest = past(name == npos ? below : around_.substr(name), " \t\n,>\"']})");
    if (const std::size_t at = rest.find(judge_.start_name); at != npos)
      rest = past(rest.substr(at + judge_.start_name.size()), " \t\n=:>");
    std::array<std::optional<Number>, 2> numbers;
    for (std::optional<Number>& number : numbers) {
      rest = past(rest, "[({, \t");
      const char* place = start_of(rest);
      if (!rest.empty() && is_digit(rest[0])) number = {take_number(rest), place};
    }
    if (!numbers[1])
      source_.refuse(end_of(rows_.back()),
                     {.code = missing_parameter, .sign = std::string(judge_.start_name)});
    place_end(map_.start, numbers[0], numbers[1]);
  }

  Source& source_;
  const Judge& judge_ = source_.judge;
  const Alphabet& alphabet_ = source_.alphabet;
  const Input& input_;
  std::string_view around_;
  std::vector<std::string_view> rows_;
  Stated stated_;
  Map map_;
  bool states_budget_ = false;
};

}  // namespace

MadeMap make_map(Source& source, const Input& input, std::string_view around) {
  return MapMaker(source, input, around).make();
}

}  // namespace flipbeam::text
