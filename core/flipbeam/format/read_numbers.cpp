// Inputs that are nothing but whole numbers: heights, points, rectangles, a number line. Their
// pattern says what each number is, so no row has to be recognised.
#include <algorithm>
#include <array>
#include <utility>

#include "flipbeam/format/input.hpp"
#include "flipbeam/model/number_line.hpp"

namespace flipbeam::text {
namespace {

using Run = std::span<const Record>;

/// Past this in all its cases, an input would fill the memory with a few bytes.
constexpr std::int64_t most_cells_in_all = std::int64_t{16} * max_cells;

int count_numbers(std::string_view text) {
  int count = 0;
  for (bool is_in_number = false; const char c : text)
    if (!std::exchange(is_in_number, is_digit(c)) && is_in_number) ++count;
  return count;
}

bool has_numbers(const Record& record) {
  return record.kind != Record::Kind::words && (record.list != 0 || !record.body.contains(unknown));
}

/// The runs of lines that have no words between them.
std::vector<Run> runs_in(std::span<const Record> records) {
  std::vector<Run> runs;
  const Record* last = nullptr;
  for (const Record& record : records) {
    const bool goes_on =
        last != nullptr && record.list == last->list &&
        (!record.is_labelled || (last->is_labelled && !record.whole.contains("utput")));
    last = has_numbers(record) ? &record : nullptr;
    if (last == nullptr) continue;
    if (!goes_on) runs.emplace_back(last, 0);
    runs.back() = {runs.back().data(), last + 1};
  }
  return runs;
}

class NumberReader {
 public:
  NumberReader(Source& source, Run run) : source_(source), run_(run), rest_(run[0].body) {}

  NumberMaps read(bool has_count) {
    NumberMaps found{.follows_pattern = has_count || judge_.cases != Cases::counted};
    const char* count_place = start_of(rest_);
    const int count = has_count ? take(1, max_cells, /*begins_line=*/true) : 1;
    const bool is_open_ended = judge_.cases == Cases::until_zeros;
    while (!source_.error && (is_open_ended || std::ssize(found.maps) < count)) {
      if (!found.maps.empty() && (!skip_to_number() || (is_open_ended && take_closing()))) break;
      if (found.maps.size() == 1) found.second_case = start_of(rest_);
      found.maps.push_back(read_case());
    }
    if (std::ssize(found.maps) < count)
      source_.refuse(count_place, ProblemCode::case_count, static_cast<int>(found.maps.size()),
                     count);
    found.records = run_.first(line_ + 1);
    check_leftovers();
    return found;
  }

 private:
  using Name = InputField::Name;

  /// Goes on to the next line if this one has no more. Says whether anything is left.
  bool skip_to_number() {
    rest_ = past(rest_, separators);
    if (rest_.empty() && line_ + 1 < run_.size()) rest_ = run_[++line_].body;
    return !rest_.empty();
  }

  /// Numbers that belong on one line must be on one, so a missing one is blamed where it is missed.
  int take(int least, int most, bool begins_line) {
    rest_ = past(rest_, separators);
    if (begins_line) skip_to_number();
    const char* place = start_of(rest_);
    if (rest_.empty()) source_.refuse(place, ProblemCode::missing_numbers);
    const int value = take_number(rest_);
    const bool is_whole =
        start_of(rest_) != place && (rest_.empty() || separators.contains(rest_[0]));
    if (!is_whole || value < least || value > most)
      source_.refuse(place, ProblemCode::bad_number, least, most);
    return std::clamp(value, least, most);
  }

  bool take_closing() {
    if (!past(rest_, "0 \t,").empty()) return false;
    rest_ = {};
    line_ = run_.size() - 1;
    return true;
  }

  /// A lone number on the next line may be the answer.
  void check_leftovers() {
    const std::size_t line = line_;
    if (skip_to_number() &&
        (line_ == line || (count_numbers(rest_) > 1 && !run_[line_].is_labelled)))
      source_.refuse(start_of(rest_), ProblemCode::extra_numbers);
  }

  bool make_blank(Cell size, const char* place) {
    cells_ += std::int64_t{size.row} * size.col;
    if (!is_valid_size(*judge_.puzzle, size.row, size.col) || cells_ > most_cells_in_all) {
      const bool is_small = size.row == 1 && size.col == 1;
      source_.refuse(place, is_small ? ProblemCode::map_too_small : ProblemCode::map_too_large,
                     max_cells, longest_side);
    }
    if (source_.error) return false;
    Map blank = blank_map(judge_, size.row, size.col);
    blank.parameters = map_.parameters;
    map_ = std::move(blank);
    return true;
  }

  void read_heights(NumberRange range, bool has_header) {
    const int rows = map_.walls.rows();
    const int cols = map_.walls.cols();
    // All its cells may be on one line.
    const bool is_flat = has_header && skip_to_number() && count_numbers(rest_) >= rows * cols;
    for (int row = 0; row < rows && !source_.error; ++row) {
      if (!skip_to_number()) source_.refuse(start_of(rest_), ProblemCode::missing_rows, row, rows);
      const char* place = start_of(rest_);
      const auto numbers = std::span(map_.numbers).subspan(map_.index_of({row, 0}), cols);
      if (!is_flat && take_plain_numbers(rest_, numbers, range)) {
        rest_.remove_prefix(rest_.size());
        continue;
      }
      const int found = is_flat ? cols : count_numbers(rest_);
      for (int col = 0; col < std::min(cols, found); ++col)
        numbers[col] = take(range.least, range.most, false);
      if (found != cols) source_.refuse(place, ProblemCode::row_length, found, cols);
    }
  }

  void read_point() {
    std::array axes{&Cell::row, &Cell::col};
    if (judge_.puts_columns_first()) std::swap(axes[0], axes[1]);
    const Cell size{map_.walls.rows(), map_.walls.cols()};
    Cell cell;
    for (const auto axis : axes) cell.*axis = take(0, size.*axis - 1, axis == axes[0]);
    map_.walls.set(cell, false);
  }

  void read_rectangle() {
    const int rows = map_.walls.rows();
    const int left = take(0, map_.walls.cols() - 1, true);
    const int bottom = take(0, rows - 1, false);
    const int right = take(left + 1, map_.walls.cols(), false);
    const int top = take(bottom + 1, rows, false);
    for (int row = rows - top; row < rows - bottom; ++row) map_.walls.set_run(row, left, right - 1);
  }

  void read_cells(int listed, bool has_header) {
    if (const auto& range = judge_.puzzle->numbers) read_heights(*range, has_header);
    const bool has_points = judge_.notation == Notation::points;
    for (int row = 0; has_points && row < map_.walls.rows(); ++row)
      map_.walls.set_run(row, 0, map_.walls.cols() - 1);
    for (; listed > 0 && !source_.error; --listed) has_points ? read_point() : read_rectangle();
  }

  void read_parameter(int index, bool begins_line) {
    auto [least, most] =
        std::pair(judge_.puzzle->parameters[index].least, judge_.puzzle->parameters[index].most);
    const bool has_last = judge_.puzzle->table->line.last == NumberLine::Last::given;
    if (has_last && (index == 1 || index == 2)) most = map_.parameters[0];
    map_.parameters[index] = take(least, most, begins_line);
  }

  void read_end(Name name, bool begins_line) {
    const bool is_row = name == Name::start_row || name == Name::goal_row;
    Cell& end = name <= Name::start_col ? map_.start : map_.goal;
    const int first = judge_.first_index;
    const int count = is_row ? map_.walls.rows() : map_.walls.cols();
    (is_row ? end.row : end.col) = take(first, first + count - 1, begins_line) - first;
  }

  /// Rows of heights need no header, where nothing else has to be given.
  bool lacks_header() const {
    if (!judge_.gives_size()) return !is_line(*judge_.puzzle);
    const auto header = std::ssize(judge_.pattern) - 1;
    const int width = count_numbers(rest_);
    return judge_.puzzle->numbers &&
           header == std::ranges::count_if(judge_.pattern, &InputField::is_size) && line_ == 0 &&
           run_.size() > 1 && width > 2 && width == count_numbers(run_[1].body);
  }

  void read_size(Name name, Cell& size, bool begins_line) {
    const int value = take(1, longest_side, begins_line);
    if (name != Name::cols) size.row = value;
    if (name != Name::rows) size.col = value;
  }

  void follow_pattern(const char* top) {
    Cell size{1, 1};
    int listed = 0;
    bool is_made = is_line(*judge_.puzzle);
    bool begins_line = true;
    for (const InputField& field : judge_.pattern) {
      if (field.name > Name::parameter && !std::exchange(is_made, true) && !make_blank(size, top))
        return;
      if (field.is_size())
        read_size(field.name, size, begins_line);
      else if (field.name == Name::listed)
        listed = take(0, max_cells, begins_line);
      else if (field.name == Name::parameter)
        read_parameter(field.parameter, begins_line);
      else if (field.name == Name::grid)
        read_cells(listed, /*has_header=*/true);
      else
        read_end(field.name, begins_line);
      // A map that is not square has two sides.
      if (field.name == Name::side && count_numbers(rest_) == numbers_after_side() + 1 &&
          !ends_here())
        size.col = take(1, longest_side, false);
      begins_line = field.ends_line;
    }
  }

  int numbers_after_side() const {
    const auto side = std::ranges::find(judge_.pattern, Name::side, &InputField::name);
    return static_cast<int>(
        std::ranges::find_if(side, judge_.pattern.end(), &InputField::ends_line) - side);
  }
  bool ends_here() const { return line_ + 1 == run_.size(); }

  Map read_case() {
    skip_to_number();
    const char* top = start_of(rest_);
    map_ = blank_map(judge_, 1, 2);
    if (!lacks_header())
      follow_pattern(top);
    else if (make_blank({static_cast<int>(run_.size()), count_numbers(rest_)}, top))
      read_cells(0, /*has_header=*/false);
    if (run_.back().list != 0 && !run_.back().closes_list)
      source_.refuse(end_of(run_.back().body), ProblemCode::unclosed_list);
    if (source_.error) return {};
    if (is_line(*judge_.puzzle)) lay_out_line(map_);
    cells_ += is_line(*judge_.puzzle) ? map_.walls.area() : 0;
    if (cells_ > most_cells_in_all)
      source_.refuse(top, ProblemCode::map_too_large, max_cells, longest_side);
    if (!is_valid(map_)) source_.refuse(top, ProblemCode::bad_end);
    if (const auto fits = check_state_count(map_); !fits && !source_.error)
      source_.error = fits.error();
    return std::move(map_);
  }

  Source& source_;
  const Judge& judge_ = source_.judge;
  Run run_;
  std::size_t line_ = 0;
  std::string_view rest_;  // of that line
  Map map_;
  std::int64_t cells_ = 0;
};

/// One case may come without the count.
NumberMaps read_run(Source& source, Run run) {
  const bool has_count = source.judge.cases == Cases::counted;
  NumberMaps found = NumberReader(source, run).read(has_count);
  if (!has_count || !source.error) return found;
  const std::optional<Problem> with_count = std::exchange(source.error, std::nullopt);
  NumberMaps alone = NumberReader(source, run).read(false);
  if (!source.error) return alone;
  if (count_numbers(run[0].body) == 1) source.error = with_count;
  return found;
}

std::int64_t size_of(Run run) {
  std::int64_t count = 0;
  for (const Record& record : run) count += count_numbers(record.body);
  return count;
}

NumberMaps read_in_order(Source& source) {
  const std::vector<Run> runs = runs_in(source.records);
  if (runs.empty()) {
    source.refuse(start_of(source.text), ProblemCode::no_map);
    return {};
  }
  // Titles, limits and answers have numbers too, but fewer.
  const Run longest = *std::ranges::max_element(runs, {}, size_of);
  NumberMaps found = read_run(source, longest);
  for (const Run other : runs) {
    const bool is_one_row = other.size() == 1 && source.judge.puzzle->numbers;
    if (source.error || other.data() == longest.data() || is_one_row) continue;
    read_run(source, other);
    if (!std::exchange(source.error, std::nullopt))
      source.refuse(start_of(std::max(other.data(), longest.data())->body),
                    ProblemCode::second_map);
  }
  return found;
}

}  // namespace

NumberMaps read_numbers(Source& source) {
  NumberMaps found = read_in_order(source);
  if (!source.error || !is_line(*source.judge.puzzle)) return found;
  return read_named_line(source).value_or(NumberMaps{});
}

}  // namespace flipbeam::text
