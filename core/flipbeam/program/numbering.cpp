#include "flipbeam/program/numbering.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/puzzle.hpp"

namespace flipbeam::program {
namespace {

/// Far enough off any map, and safe to add to.
constexpr int farthest = 10'000'000;
/// Rows from one floor to the next, with room on both sides of any floor that can be recorded.
constexpr int floor_stride = 10 * max_side;

/// Rounds down, so that the remainder is never negative.
std::div_t divide(int number, int by) {
  const int rest = ((number % by) + by) % by;
  std::div_t result{};
  result.quot = (number - rest) / by;
  result.rem = rest;
  return result;
}

int first_number(const Map& line) { return line.puzzle->table->line.first; }

}  // namespace

Point point_at(int floor, int row, int col) {
  return {(std::clamp(floor, -max_side, max_side) * floor_stride) +
              std::clamp(row, -max_side, max_side),
          std::clamp(col, -farthest, farthest)};
}

int Numbering::count() const {
  if (is_line(*map->puzzle)) return 1;
  return map->puzzle->has_floors ? 3 : 2;
}

Point Numbering::point_of(Cell cell) const {
  const std::vector numbers = numbers_of(cell);
  return point_at(count() == 3 ? numbers[0] : 0, count() == 1 ? 0 : numbers[count() - 2],
                  numbers.back());
}

Cell Numbering::cell_of(Point point) const {
  if (count() == 1) {
    const std::div_t place = divide(point.col - first_number(*map), map->walls.cols());
    return {place.quot, place.rem};
  }
  const std::div_t place = divide(point.row + (floor_stride / 2), floor_stride);
  const int row = place.rem - (floor_stride / 2) - origin;
  if (is_grid()) return {row, point.col - origin};
  const bool is_on_floor = row >= 0 && row < map->rows_per_floor();
  return {is_on_floor ? ((place.quot - origin) * map->rows_per_floor()) + row : -floor_stride,
          point.col - origin};
}

std::vector<int> Numbering::numbers_of(Cell cell) const {
  if (count() == 1) return {first_number(*map) + (cell.row * map->walls.cols()) + cell.col};
  if (is_grid()) return {cell.row + origin, cell.col + origin};
  const std::div_t place = divide(cell.row, map->rows_per_floor());
  return {place.quot + origin, place.rem + origin, cell.col + origin};
}

bool Numbering::holds(std::span<const int> numbers, Cell cell) const {
  const std::vector own = numbers_of(cell);
  for (std::size_t at = 0; at + own.size() <= numbers.size(); ++at)
    if (std::ranges::is_permutation(numbers.subspan(at, own.size()), own)) return true;
  return is_grid() && numbers.size() == 1 && numbers[0] == (own[0] * map->walls.cols()) + own[1];
}

std::vector<Point> Numbering::points_in(std::span<const int> numbers) const {
  std::vector<Point> points;
  const int cols = map->walls.cols();
  if (is_grid() && numbers.size() == 1) points.push_back({numbers[0] / cols, numbers[0] % cols});
  const auto size = static_cast<std::size_t>(count());
  for (std::size_t at = 0; at + size <= numbers.size(); ++at) {
    std::array<int, 3> parts{};
    const auto own = std::span(parts).last(size);
    std::ranges::partial_sort_copy(numbers.subspan(at, size), own);
    for (bool has_more = true; has_more; has_more = std::ranges::next_permutation(own).found)
      points.push_back(point_at(parts[0], parts[1], parts[2]));
  }
  return points;
}

bool Numbering::is_past_board(Cell cell) const {
  return count() == 1 && map->puzzle->table->line.last == NumberLine::Last::past_ends &&
         numbers_of(cell)[0] > last_number_of(*map);
}

}  // namespace flipbeam::program
