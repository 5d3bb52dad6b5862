#include "flipbeam/table/table_puzzle.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <utility>

#include "flipbeam/table/ball_rules.hpp"
#include "flipbeam/table/line_rules.hpp"
#include "flipbeam/table/table_rules.hpp"
#include "flipbeam/table/tuned/choose.hpp"

namespace flipbeam {
namespace {

constexpr std::array<std::string_view, 1> one_facing{"cell"};
// In the order of TableRules' headings, which come two to an axis.
constexpr std::array<std::string_view, 4> axis_names{"horizontal", "vertical", "falling diagonal",
                                                     "rising diagonal"};
constexpr std::array<std::string_view, 8> facing_names{
    "left", "right", "up", "down", "up-left", "down-right", "up-right", "down-left"};

std::span<const std::string_view> facings_of(const RuleTable& table) {
  const int count = table.facing_count();
  if (count == 1) return one_facing;
  return table.has_facings() ? std::span(facing_names).first(count)
                             : std::span(axis_names).first(count);
}

std::vector<std::string_view> move_names_of(const RuleTable& table) {
  std::vector<std::string_view> names;
  for (const MoveRule& rule : table.moves)
    for (const Offset& offset : rule.offsets) names.push_back(offset.name);
  for (const LineMove& move : table.line.moves) names.push_back(move.name);
  return names;
}

bool has_role(const PuzzleDefinition& definition, CellKind::Role role) {
  return std::ranges::contains(definition.kinds, role, &CellKind::role);
}

auto rules_maker_for(const PuzzleDefinition& definition) {
  if (!definition.table.line.moves.empty()) return make_rules<LineRules>;
  return has_role(definition, CellKind::Role::ball) ? make_rules<BallRules>
                                                    : make_rules<TableRules>;
}

}  // namespace

MoveCosts move_costs_of(const PuzzleDefinition& definition) {
  int dearest_digit = 0;
  for (const CellKind& kind : definition.kinds)
    if (kind.role == CellKind::Role::ground) dearest_digit = std::max(dearest_digit, kind.number);

  int dearest_number = definition.numbers ? definition.numbers->most : 0;
  for (const CellKind& kind : definition.kinds)
    dearest_number = std::max(dearest_number, kind.height);
  MoveCosts costs{unreached, 0};
  const bool floods =
      definition.numbers && definition.judges.front().objective == Objective::regions;
  if (floods || has_role(definition, CellKind::Role::hazard) ||
      definition.table.most_cost != unreached)
    costs.route = RouteCost::limited_sum;
  if (definition.table.counts_dearest_move) costs.route = RouteCost::other;
  for (const LineMove& move : definition.table.line.moves) {
    costs.least = std::min(costs.least, move.cost);
    costs.most = std::max(costs.most, move.cost);
  }
  for (const MoveRule& rule : definition.table.moves) {
    int cells = rule.slides || rule.slips ? RuleTable::longest_paid_slide : 0;
    for (const Offset& offset : rule.offsets)
      cells = std::max({cells, std::abs(offset.by.row), std::abs(offset.by.col)});
    for (const MoveCase& way : rule.cases) {
      assert(way.cost >= 0 && (!way.spends || !definition.parameters.empty()));
      costs.least = std::min(costs.least, way.cost);
      costs.most =
          std::max(costs.most, way.cost + rule.turn_cost + cells * rule.cell_cost +
                                   (way.pays_digit ? dearest_digit : 0) +
                                   (way.pays_number == PaidNumber::none ? 0 : dearest_number));
    }
  }
  return costs;
}

std::vector<Offset> four_steps() {
  std::vector<Offset> steps;
  steps.reserve(directions.size());
  for (const Direction direction : directions)
    steps.push_back({direction_names[static_cast<int>(direction)], neighbour({}, direction)});
  return steps;
}

TablePuzzle::TablePuzzle(PuzzleDefinition definition)
    : definition_(std::move(definition)),
      move_names_(move_names_of(definition_.table)),
      puzzle_{.name = definition_.name,
              .judges = definition_.judges,
              .kinds = definition_.kinds,
              .parameters = definition_.parameters,
              .numbers = definition_.numbers,
              .has_floors = definition_.table.changes_floors(),
              .layers = facings_of(definition_.table),
              .add_components = TableLayers::add_components,
              .moves = move_names_,
              .move_costs = move_costs_of(definition_),
              .actions = definition_.actions,
              .make_rules = rules_maker_for(definition_),
              .tuned = tuned_solver_for(definition_),
              .table = &definition_.table,
              .owner = definition_.owner} {
  assert(!puzzle_.move_costs.add_up() || puzzle_.move_costs.most <= Segment::max_cost);
  for (Judge& judge : definition_.judges) judge.puzzle = &puzzle_;
}

}  // namespace flipbeam
