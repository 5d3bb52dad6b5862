#include "flipbeam/table/pads.hpp"

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

Pads::Pads(const Map& map) : map_(&map) {
  if (!kind_with(*map.puzzle, CellKind::Role::pad)) return;
  pairs_.assign(map.puzzle->kinds.size(), {nowhere, nowhere});
  for_each_cell(map.walls, [&](Cell cell) {
    const Kind kind = map.kind_at(cell);
    if (map.puzzle->kinds[kind].role == CellKind::Role::pad) pairs_[kind] = {cell, pairs_[kind][0]};
  });
}

Cell Pads::partner_of(Cell cell) const {
  if (pairs_.empty()) return nowhere;
  const auto [one, other] = pairs_[map_->kind_at(cell)];
  return cell == one ? other : one;
}

}  // namespace flipbeam
