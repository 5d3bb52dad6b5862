#include "flipbeam/lab/symmetry.hpp"

#include <algorithm>

#include "flipbeam/mistakes/mistake.hpp"

namespace flipbeam {

std::vector<Map> symmetries_of(const Map& map) {
  const int rows = map.walls.rows();
  const int cols = map.walls.cols();
  std::vector<Map> images;
  for (int way = 0; way < (map.puzzle->pitfalls().isotropic ? 8 : 2); ++way) {
    const bool transposed = (way & 4) != 0;
    images.push_back(
        rearranged(map, transposed ? cols : rows, transposed ? rows : cols, [&](Cell cell) {
          if ((way & 1) != 0) cell.col = cols - 1 - cell.col;
          if ((way & 2) != 0) cell.row = rows - 1 - cell.row;
          return transposed ? Cell{cell.col, cell.row} : cell;
        }));
  }
  return images;
}

std::vector<Map> distinct_symmetries_of(const Map& map) {
  std::vector<Map> distinct;
  for (Map& image : symmetries_of(map)) {
    put_ends_in_order(image);
    if (is_valid(image) && !std::ranges::contains(distinct, image))
      distinct.push_back(std::move(image));
  }
  return distinct;
}

}  // namespace flipbeam
