// Each part of a table is taken apart by a structured binding. A field that is added to one then
// stops this file compiling, until it is said which Feature the field means.
#include "flipbeam/table/tuned/features.hpp"

#include <algorithm>
#include <cstdlib>

#include "flipbeam/table/tuned/levels.hpp"

namespace flipbeam::feature {
namespace {

constexpr int farthest_jump = 8;
constexpr int most_kinds = 64;
/// Past this, a heap is better than looking through empty buckets.
constexpr Cost dearest_for_buckets = 1023;

constexpr Features when(bool is_used, Features features) { return is_used ? features : 0; }

/// Whether a move that is refused for want of budget could go by a later case.
bool falls_through(const MoveCase& spending, const MoveCase& later, char wall) {
  const auto lands = [&](const MoveCase& way, char sign) {
    return way.onto.empty() ? sign != wall : way.onto.contains(sign);
  };
  if (!spending.spends || later.spends) return false;
  for (char sign = ' '; sign <= '~'; ++sign)
    if (lands(spending, sign) && lands(later, sign)) return true;
  return false;
}

Features of_offset(const Offset& offset) {
  const auto& [name, by, turn, floors, teleports] = offset;
  const int length = std::max(std::abs(by.row), std::abs(by.col));
  return when(floors != 0, floor_changes) | when(teleports, pads) |
         when(turn != 0 || (length == 0 && floors == 0), facings) |
         when(length > farthest_jump, large_table);
}

/// Costs are looked at for the table as a whole.
Features of_case(const MoveCase& way) {
  const auto& [action, from, onto, cost, pays_digit, spends, pays_number, most_rise] = way;
  return when(!from.empty(), from_limits) | when(!onto.empty(), onto_limits) |
         when(spends, budget) | when(pays_number != PaidNumber::none, cell_numbers) |
         when(most_rise.has_value(), climb_limits);
}

Features of_rule(const MoveRule& rule, char wall) {
  const auto& [offsets, cases, is_slide, turn_cost, turn_action, turn_on, by_facing, is_run,
               cell_cost, slips] = rule;
  const bool is_four_steps =
      std::ranges::equal(offsets, four_steps(), {}, &Offset::by, &Offset::by);
  Features used = when(!is_four_steps || cases.size() != 1, other_moves) | when(is_slide, slides) |
                  when(turn_cost > 0, turn_costs) | when(!turn_on.empty(), turn_limits) |
                  when(by_facing, facings) | when(is_run, runs) | when(cell_cost > 0, cell_costs) |
                  when(slips, slippery_ground);
  for (const Offset& offset : offsets) used |= of_offset(offset);
  for (auto way = cases.begin(); way != cases.end(); ++way) {
    used |= of_case(*way);
    for (auto later = way + 1; later != cases.end(); ++later)
      used |= when(falls_through(*way, *later, wall), spare_cases);
  }
  const bool breaks_walls = used == (other_moves | onto_limits | budget) && is_four_steps &&
                            cases.size() == 2 && of_case(cases[0]) == 0 &&
                            cases[1].onto == std::string_view(&wall, 1);
  return breaks_walls ? wall_breaks : used;
}

Features of_table(const RuleTable& table, char wall) {
  const auto& [moves, pays_first_digit, pays_first_number, counts_dearest_move, start_facing,
               goal_facing, goal_needs_keys, numbered, most_cost, line, most_straight, bars_u_turns,
               start_height, goal_height] = table;
  Features used = when(moves.size() != 1, other_moves) | when(pays_first_digit, paid_start) |
                  when(start_facing != EndFacing::any || goal_facing != EndFacing::any, facings) |
                  when(table.has_diagonal_facings(), diagonal_facings) |
                  when(goal_needs_keys, all_keys) | when(pays_first_number, cell_numbers) |
                  when(counts_dearest_move, dearest_move) |
                  when(most_cost != unreached, deadlines) | when(!line.moves.empty(), number_line) |
                  when(most_straight > 0, straight_count);
  std::size_t move_count = 0;
  for (const MoveRule& rule : moves) {
    used |= of_rule(rule, wall);
    move_count += rule.offsets.size();
  }
  return used | when(move_count > 1U << fast::move_bits, large_table);
}

/// Heights and slippery ground matter only through the moves that mind them.
Features of_kind(const CellKind& kind) {
  const auto& [name, sign, role, number, arrow, like, height, is_slippery] = kind;
  switch (role) {
    case CellKind::Role::ground:
      return cell_kinds;
    case CellKind::Role::goal:
      return cell_kinds | several_goals;
    case CellKind::Role::start:
      return cell_kinds | several_starts;
    case CellKind::Role::hazard:
      return cell_kinds | hazard;
    case CellKind::Role::ball:
      return cell_kinds | second_ball;
    case CellKind::Role::pad:
      return cell_kinds | pads;
    case CellKind::Role::key:
    case CellKind::Role::door:
      return cell_kinds | keys_and_doors | when(number >= fast::most_keys, large_table);
  }
  return ~Features{0};
}

bool has_several_prices(const RuleTable& table, MoveCosts costs) {
  const auto is_other = [&](Cost cost) { return cost != 0 && cost != costs.most; };
  for (const MoveRule& rule : table.moves)
    for (const MoveCase& way : rule.cases)
      if (is_other(way.cost) || (way.pays_digit && costs.least != costs.most)) return true;
  return std::ranges::any_of(table.line.moves, is_other, &LineMove::cost);
}

}  // namespace

Features features_of(const PuzzleDefinition& definition) {
  const auto& [name, kinds, parameters, numbers, actions, table, judges, owner] = definition;
  const MoveCosts costs = move_costs_of(definition);
  const auto goal_kinds = std::ranges::count(kinds, CellKind::Role::goal, &CellKind::role);
  const Judge& judge = judges.front();
  Features used = of_table(table, judge.wall) | when(costs.least != costs.most, unequal_costs) |
                  when(numbers.has_value(), cell_numbers) |
                  when(has_several_prices(table, costs), several_prices) |
                  when(costs.most != 1, other_than_one) |
                  when((!judge.marks_goal() && judge.exit != Exit::keys) || judge.ends_may_be_walls,
                       unmarked_ends) |
                  when(judge.exit == Exit::keys, all_keys) |
                  when(costs.most > dearest_for_buckets, dear_moves) |
                  when(kinds.size() > most_kinds || goal_kinds > 1, large_table);
  for (const CellKind& kind : kinds) used |= of_kind(kind);
  return used;
}

}  // namespace flipbeam::feature
