#include "flipbeam/model/rule_table.hpp"

#include <algorithm>
#include <cstdlib>

namespace flipbeam {

bool RuleTable::has_facings() const {
  return start_facing != EndFacing::any || goal_facing != EndFacing::any || most_straight > 0 ||
         std::ranges::any_of(moves, &MoveRule::by_facing);
}

bool RuleTable::has_diagonal_facings() const {
  if (!has_facings() && std::ranges::none_of(moves, &MoveRule::minds_turns)) return false;
  for (const MoveRule& rule : moves)
    for (const Offset& offset : rule.offsets)
      if (offset.by.row != 0 && std::abs(offset.by.row) == std::abs(offset.by.col)) return true;
  return false;
}

int RuleTable::facing_count() const {
  const int axes = has_diagonal_facings() ? 4 : 2;
  if (has_facings()) return 2 * axes;
  return std::ranges::any_of(moves, &MoveRule::minds_turns) ? axes : 1;
}

bool RuleTable::has_budget() const {
  for (const MoveRule& rule : moves)
    for (const MoveCase& way : rule.cases)
      if (way.spends) return true;
  return false;
}

bool RuleTable::pays_for_slides() const {
  bool pays = false;
  for (const MoveRule& rule : moves) pays |= (rule.slides || rule.slips) && rule.cell_cost > 0;
  return pays;
}

bool RuleTable::limits_climbs() const {
  for (const MoveRule& rule : moves)
    for (const MoveCase& way : rule.cases)
      if (way.most_rise) return true;
  return false;
}

bool RuleTable::has_teleports() const {
  return std::ranges::any_of(moves, [](const MoveRule& rule) {
    return std::ranges::any_of(rule.offsets, &Offset::teleports);
  });
}

bool RuleTable::changes_floors() const {
  for (const MoveRule& rule : moves)
    for (const Offset& offset : rule.offsets)
      if (offset.floors != 0) return true;
  return false;
}

}  // namespace flipbeam
