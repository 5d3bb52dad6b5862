#include "flipbeam/lab/shrinker.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/promises.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// Where a cell is, with its row counted within its floor.
struct Place {
  int floor;
  int row;
  int col;
};

/// Without the floors, rows or columns from `first` to just before `end`. An end among them moves
/// beside them.
std::optional<Map> without_lines(const Map& map, int Place::* axis, int first, int end) {
  const int old_rows = map.rows_per_floor();
  Place size{map.floors, old_rows, map.walls.cols()};
  size.*axis -= end - first;
  if (!is_valid_size(*map.puzzle, size.floor * size.row, size.col)) return std::nullopt;

  const auto place_in = [](Cell cell, int rows) {
    return Place{cell.row / rows, cell.row % rows, cell.col};
  };
  const auto moved = [&](Cell cell) {
    if (cell == nowhere) return cell;
    Place place = place_in(cell, old_rows);
    if (place.*axis >= first)
      place.*axis = std::min(std::max(first, place.*axis - (end - first)), size.*axis - 1);
    return Cell{place.floor * size.row + place.row, place.col};
  };
  Map result = blank_like(map, size.floor * size.row, size.col);
  result.floors = size.floor;
  result.start = moved(map.start);
  result.goal = moved(map.goal);
  if (result.start == result.goal && map.start != map.goal) return std::nullopt;
  for_each_cell(result.walls, [&](Cell cell) {
    Place source = place_in(cell, size.row);
    if (source.*axis >= first) source.*axis += end - first;
    copy_cell(map, {source.floor * old_rows + source.row, source.col}, result, cell);
  });
  settle_ends(result);
  rank_numbers(result);
  return result;
}

/// With those cells blank, counted in reading order; nothing if they are already.
std::optional<Map> with_blanks(const Map& map, int first, int end) {
  std::optional<Map> result;
  for (int index = first; index < end; ++index) {
    const Cell cell{index / map.walls.cols(), index % map.walls.cols()};
    if (is_blank(map, cell)) continue;
    if (!result) result = map;
    clear_cell(*result, cell);
  }
  return result;
}

std::optional<Map> with_lower_parameter(const Map& map, int index) {
  // Halving first, since a budget may be in the thousands.
  Map result = map;
  int& value = result.parameters[index];
  value = value > 8 ? value / 2 : value - 1;
  if (!is_valid(result)) return std::nullopt;
  return result;
}

/// A number line is its parameters, so they are lowered by any amount: the `choice`th of halving
/// all, and then of taking a half, a quarter and so on from each.
std::optional<Map> with_shorter_line(const Map& line, int choice) {
  Map result = line;
  const auto count = static_cast<int>(line.parameters.size());
  for (int index = 0; index < count; ++index) {
    int& value = result.parameters[index];
    if (choice == 0) value /= 2;
    if (choice > 0 && (choice - 1) % count == index)
      value -= (value + 1) >> (1 + (choice - 1) / count);
    value = std::max(value, line.puzzle->parameters[index].least);
  }
  lay_out_line(result);
  return result == line ? std::nullopt : std::optional(result);
}

std::optional<Map> with_halved_numbers(const Map& map) {
  Map result = map;
  const int least = map.puzzle->numbers.value_or(NumberRange{}).least;
  for (int& number : result.numbers) number = least + (number - least) / 2;
  return result == map ? std::nullopt : std::optional(result);
}

}  // namespace

bool is_judge_input(const Map& map) {
  return fits_judge(map) && (!judge_of(map).always_solvable || least_cost(map).has_value());
}

Shrinker::Shrinker(Map failing)
    : smallest_(std::move(failing)), keep_valid_(is_judge_input(smallest_)) {
  begin(Cut::rows);
  find_candidate();
}

void Shrinker::report(bool still_fails) {
  if (still_fails && candidate_) {
    smallest_ = std::move(*candidate_);
    fruitless_cuts_ = -1;
  } else {
    first_ += length_;
  }
  find_candidate();
}

int Shrinker::extent() const {
  constexpr int bits_of_a_parameter = 20;
  const auto parameters = static_cast<int>(smallest_.parameters.size());
  if (is_line(*smallest_.puzzle))
    return cut_ == Cut::parameters ? 1 + bits_of_a_parameter * parameters : 0;
  // The numbers in its cells count as one more.
  if (cut_ == Cut::parameters) return parameters + (smallest_.numbers.empty() ? 0 : 1);
  if (cut_ == Cut::cells) return smallest_.walls.area();
  if (cut_ == Cut::floors) return smallest_.floors;
  return cut_ == Cut::rows ? smallest_.rows_per_floor() : smallest_.walls.cols();
}

void Shrinker::begin(Cut cut) {
  cut_ = cut;
  first_ = 0;
  const bool is_one_by_one = cut == Cut::parameters && !is_plain_route(judge_of(smallest_));
  length_ = is_one_by_one ? 1 : static_cast<int>(std::bit_floor(static_cast<unsigned>(extent())));
}

std::optional<Map> Shrinker::apply() const {
  const int end = std::min(first_ + length_, extent());
  if (is_line(*smallest_.puzzle)) return with_shorter_line(smallest_, first_);
  if (cut_ == Cut::cells) return with_blanks(smallest_, first_, end);
  if (cut_ == Cut::parameters)
    return first_ < std::ssize(smallest_.parameters) ? with_lower_parameter(smallest_, first_)
                                                     : with_halved_numbers(smallest_);
  if (cut_ == Cut::floors) return without_lines(smallest_, &Place::floor, first_, end);
  auto map = without_lines(smallest_, cut_ == Cut::rows ? &Place::row : &Place::col, first_, end);
  if (!map || !keep_valid_ || !judge_of(*map).square) return map;
  // A square stays one: rows go with the same columns, and columns with the rows opposite.
  if (cut_ == Cut::rows) return without_lines(*map, &Place::col, first_, end);
  return without_lines(*map, &Place::row, extent() - end, extent() - first_);
}

/// Each kind of cut sweeps the map in pieces of halving length. It is over when all the kinds in
/// a row have found nothing.
void Shrinker::find_candidate() {
  while (fruitless_cuts_ < cut_count) {
    if (first_ < extent()) {
      candidate_ = apply();
      if (candidate_ && keep_valid_) clear_lone_pads(*candidate_);
      if (candidate_ && (!keep_valid_ || is_judge_input(*candidate_))) return;
      first_ += length_;
    } else if (length_ > 1) {
      length_ /= 2;
      first_ = 0;
    } else {
      // Cells are many, so they wait until rows and columns have both run out.
      const bool lines_left = cut_ == Cut::columns && fruitless_cuts_ < 0;
      ++fruitless_cuts_;
      begin(lines_left ? Cut::rows : static_cast<Cut>((static_cast<int>(cut_) + 1) % cut_count));
    }
  }
  candidate_.reset();
}

}  // namespace flipbeam
