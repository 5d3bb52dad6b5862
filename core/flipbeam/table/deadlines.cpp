#include "flipbeam/table/deadlines.hpp"

#include <algorithm>

#include "flipbeam/model/objective.hpp"

namespace flipbeam {
namespace {

std::vector<Cost> spread_of(const Map& map, Kind hazard) {
  std::vector<Cost> arrival(map.walls.area(), unreached);
  std::vector<Cell> queue;
  const auto reach = [&](Cell cell, Cost time) {
    arrival[map.index_of(cell)] = time;
    queue.push_back(cell);
  };
  for_each_cell(map.walls, [&](Cell cell) {
    if (map.kind_at(cell) == hazard) reach(cell, 0);
  });
  for (std::size_t head = 0; head < queue.size();) {
    const Cell from = queue[head++];
    for (const Direction direction : directions) {
      const Cell to = neighbour(from, direction);
      if (!map.walls.contains(to) || map.walls[to] || arrival[map.index_of(to)] != unreached)
        continue;
      const bool is_shelter =
          to == map.goal || map.puzzle->kinds[map.kind_at(to)].role == CellKind::Role::goal;
      if (!is_shelter && map.floor_of(to) == map.floor_of(from))
        reach(to, arrival[map.index_of(from)] + 1);
    }
  }
  return arrival;
}

/// Counts the regions as cells come up out of the water one by one.
class DryLand {
 public:
  explicit DryLand(const Map& map) : map_(map), parents_(map.walls.area(), under_water) {}

  int regions() const { return regions_; }

  void raise(int index) {
    parents_[index] = index;
    ++regions_;
    const Cell cell = map_.cell_at(index);
    for (const MoveRule& rule : map_.puzzle->table->moves)
      for (const Offset& offset : rule.offsets)
        join(index, {cell.row + offset.by.row, cell.col + offset.by.col});
  }

 private:
  static constexpr int under_water = -1;

  int root_of(int index) {
    while (parents_[index] != index) index = parents_[index] = parents_[parents_[index]];
    return index;
  }

  void join(int index, Cell other) {
    if (!map_.walls.contains(other) || parents_[map_.index_of(other)] == under_water) return;
    const int root = root_of(static_cast<int>(map_.index_of(other)));
    if (root == root_of(index)) return;
    parents_[root_of(index)] = root;
    --regions_;
  }

  const Map& map_;
  std::vector<int> parents_;
  int regions_ = 0;
};

std::vector<Cost> flood_of(const Map& map) {
  DryLand land(map);
  int most = 0;
  int lowest_dry = 0;
  const std::vector<int> order = rising_order(map.numbers);
  for (std::size_t left = order.size(); left-- > 0;) {
    land.raise(order[left]);
    const int height = map.numbers[order[left]];
    if (land.regions() < most || (left > 0 && map.numbers[order[left - 1]] == height)) continue;
    most = land.regions();
    lowest_dry = height;
  }
  std::vector<Cost> closed(map.numbers.size());
  std::ranges::transform(map.numbers, closed.begin(),
                         [&](int height) { return height < lowest_dry ? 0 : unreached; });
  return closed;
}

}  // namespace

std::vector<Cost> deadlines_of(const Map& map) {
  if (const auto hazard = kind_with(*map.puzzle, CellKind::Role::hazard))
    return spread_of(map, *hazard);
  if (judge_of(map).objective == Objective::regions && !map.numbers.empty()) return flood_of(map);
  return {};
}

}  // namespace flipbeam
