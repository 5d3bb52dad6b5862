#include "flipbeam/table/table_layers.hpp"

#include <algorithm>
#include <cassert>

namespace flipbeam {

TableLayers::TableLayers(const Map& map)
    : axes_(static_cast<int>(map.puzzle->layers.size())),
      budget_(map.puzzle->table->has_budget() ? map.parameters.front() : 0) {
  const auto kinds = map.puzzle->kinds;
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    const CellKind& kind = kinds[index];
    if (kind.role != CellKind::Role::key || !std::ranges::contains(map.kinds, index)) continue;
    assert(kind.number < max_keys);
    key_bits_[kind.number] = 1U << key_signs_.size();
    key_signs_ += kind.sign;
  }
}

void TableLayers::add_components(const Map& map, Layers& layers) {
  const TableLayers own(map);
  if (map.puzzle->table->has_budget())
    layers.components.push_back({component::spent, own.budget_ + 1});
  if (std::ranges::contains(map.puzzle->kinds, CellKind::Role::key, &CellKind::role))
    layers.components.push_back(
        {.name = component::keys, .size = 1 << own.key_signs_.size(), .members = own.key_signs_});
  if (const int most = map.puzzle->table->most_straight; most > 0)
    layers.components.push_back({component::straight, most + 1});
  if (const auto ball = kind_with(*map.puzzle, CellKind::Role::ball))
    if (std::ranges::contains(map.kinds, *ball))
      layers.components.push_back({component::ball, map.walls.area()});
}

}  // namespace flipbeam
