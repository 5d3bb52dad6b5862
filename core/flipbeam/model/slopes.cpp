#include "flipbeam/model/slopes.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {
namespace {

/// A depth-first walk over the open cells, which turns by chance.
struct Ramble {
  std::vector<int> depths;  ///< of each cell, or -1 if the walk never gets there
  std::vector<Cell> path;   ///< to the goal, if it gets there
};

Ramble ramble_from(Cell start, const Map& map, Random& random) {
  Ramble ramble{std::vector(map.walls.area(), -1)};
  std::vector trail{start};
  ramble.depths[map.index_of(start)] = 0;
  while (!trail.empty()) {
    Cell next = nowhere;
    for (int turn = 0, first = random.below(4); turn < 4; ++turn) {
      const Cell cell = neighbour(trail.back(), directions[(first + turn) % 4]);
      if (map.walls.contains(cell) && !map.walls[cell] && ramble.depths[map.index_of(cell)] < 0)
        next = cell;
    }
    if (next == nowhere) {
      trail.pop_back();
      continue;
    }
    ramble.depths[map.index_of(next)] = static_cast<int>(trail.size());
    trail.push_back(next);
    if (next == map.goal) ramble.path = trail;
  }
  return ramble;
}

/// Puts the plain ground that is nearest to that height on a cell of plain ground.
void put_height(Map& map, Cell cell, int height) {
  const auto kinds = map.puzzle->kinds;
  const auto is_plain = [](const CellKind& kind) {
    return kind.role == CellKind::Role::ground && !kind.is_slippery;
  };
  const auto error = [&](const CellKind& kind) {
    return is_plain(kind) ? std::abs(kind.height - height) : unreached;
  };
  const CellKind& present = kinds[map.kind_at(cell)];
  const auto nearest = std::ranges::min_element(kinds, {}, error);
  if (is_plain(present) && error(*nearest) < error(present))
    put_kind(map, cell, nearest - kinds.begin());
}

}  // namespace

int height_at(const Map& map, Cell cell) {
  if (!map.numbers.empty()) return map.number_at(cell);
  const Puzzle& puzzle = *map.puzzle;
  const CellKind& kind = puzzle.kinds[map.kind_at(cell)];
  if (judge_of(map).start != 0) {
    if (cell == map.start) return puzzle.table->start_height;
    if (cell == map.goal || kind.role == CellKind::Role::goal) return puzzle.table->goal_height;
  }
  return (kind.role == CellKind::Role::ground ? kind : puzzle.kinds.front()).height;
}

void lay_slopes(Map& map, Random& random) {
  const std::vector<Cell> starts = starts_of(map);
  if (starts.empty()) return;
  const auto [depths, path] = ramble_from(starts.front(), map, random);
  const int length =
      path.empty() ? std::max(1, std::ranges::max(depths)) : static_cast<int>(path.size()) - 1;
  const int bottom = height_at(map, starts.front());
  // An end that has no sign takes whatever height the path can reach.
  const bool is_goal_set = judge_of(map).goal != 0;
  const int top = is_goal_set ? height_at(map, map.goal) : bottom + random.below(length + 1);
  const auto height_of_path = [&](Cell cell) {
    return bottom + (top - bottom) * std::min(depths[map.index_of(cell)], length) / length;
  };
  const int roughness = random.between(1, 4);
  for_each_cell(map.walls, [&](Cell cell) {
    if (depths[map.index_of(cell)] > 0)
      put_height(map, cell, height_of_path(cell) + random.between(-roughness, roughness));
  });
  if (random.percent(85))
    for (const Cell cell : path) put_height(map, cell, height_of_path(cell));
  settle_ends(map);
}

}  // namespace flipbeam
