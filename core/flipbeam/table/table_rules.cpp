#include "flipbeam/table/table_rules.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "flipbeam/model/slopes.hpp"
#include "flipbeam/table/deadlines.hpp"

namespace flipbeam {
namespace {

using Role = CellKind::Role;

Direction main_direction(Cell by) {
  if (std::abs(by.col) > std::abs(by.row)) return by.col < 0 ? Direction::left : Direction::right;
  return by.row < 0 ? Direction::up : Direction::down;
}

/// The ways of facing: the four Directions, then the diagonals. Each two share an axis.
constexpr std::array<Cell, 8> headings{
    {{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, 1}, {-1, 1}, {1, -1}}};

/// The way that a move goes farthest, as one step.
Cell heading_of(Cell by) {
  const int length = std::max(std::abs(by.row), std::abs(by.col));
  return {by.row / length, by.col / length};
}

Cell turned(Cell heading, int quarters) {
  for (; quarters > 0; --quarters) heading = {heading.col, -heading.row};
  return heading;
}

/// An offset that is written for someone facing up.
Cell seen_from(Cell heading, Cell by) {
  const Cell right = turned(heading, 1);
  return {by.col * right.row - by.row * heading.row, by.col * right.col - by.row * heading.col};
}

constexpr Cell moved(Cell cell, Cell by) { return {cell.row + by.row, cell.col + by.col}; }

}  // namespace

TableRules::TableRules(const Map& map)
    : GridRules(map),
      holdings_(map),
      open_{"open", map.puzzle->judges.front().open},
      pads_(map),
      pads_carry_(kind_with(*map.puzzle, Role::pad) && !map.puzzle->table->has_teleports()),
      counts_regions_(judge_of(map).objective == Objective::regions),
      wall_sign_(map.puzzle->judges.front().wall),
      goal_facing_(facing_at(map.puzzle->table->goal_facing, map.parameters.size() - 1)) {
  const RuleTable& table = *map.puzzle->table;
  const int facings = table.facing_count();
  for (int facing = 0; facing < facings; ++facing)
    for (const MoveRule& rule : table.moves)
      for (const Offset& offset : rule.offsets) moves_.push_back(made_facing(facing, rule, offset));
}

TableRules::NumberedMove TableRules::made_facing(int facing, const MoveRule& rule,
                                                 const Offset& offset) const {
  if (offset.teleports) return {.rule = &rule, .facing = facing, .teleports = true};
  if (offset.floors != 0) {
    const Cell by{offset.floors * map().rows_per_floor(), 0};
    return {&rule, by, main_direction(by), facing, /*changes_floor=*/true};
  }
  const Cell heading =
      rule.by_facing ? turned(headings[facing], offset.turn) : heading_of(offset.by);
  const Cell by = rule.by_facing ? seen_from(heading, offset.by) : offset.by;
  const auto way = static_cast<int>(std::ranges::find(headings, heading) - headings.begin());
  const auto facings = static_cast<int>(map().puzzle->layers.size());
  const int after = map().puzzle->table->has_facings() ? way : way / 2 % facings;
  return {&rule, by, main_direction(by == Cell{} ? heading : by), after};
}

int TableRules::facing_at(EndFacing facing, std::size_t parameter) const {
  if (facing == EndFacing::any) return -1;
  if (facing != EndFacing::given) return static_cast<int>(facing);
  return static_cast<int>(map().puzzle->table->numbered_facings[map().parameters[parameter] - 1]);
}

/// Unless the table names a facing, one for each, so that the first move never turns.
std::vector<State> TableRules::starts() const {
  const RuleTable& table = *map().puzzle->table;
  const int only = facing_at(table.start_facing, table.has_budget() ? 1 : 0);
  const int facings = table.facing_count();
  std::vector<State> states;
  if (const auto first = next_start({}, 0)) states.push_back(*first);
  for (const Cell start : starts_of(map())) {
    const CellKind& first = kind_of(start);
    const unsigned keys = first.role == Role::key ? holdings_.bit_of(first) : 0;
    for (int axis = 0; axis < facings; ++axis)
      if (only < 0 || axis == only)
        states.push_back(state_at(start, holdings_.layer_of({.axis = axis, .keys = keys})));
  }
  return states;
}

bool TableRules::is_goal(State state) const {
  if (!GridRules::is_goal(state)) return false;
  const Holding holding = holding_of(state);
  return (goal_facing_ < 0 || holding.axis == goal_facing_) &&
         (!map().puzzle->table->goal_needs_keys || holding.keys == holdings_.all_keys());
}

Cost TableRules::start_cost() const {
  // A region's number is the cost of its cells.
  if (counts_regions_) return 1;
  const RuleTable& table = *map().puzzle->table;
  return (table.pays_first_digit ? digit_of(kind_of(map().start)) : 0) +
         (table.pays_first_number ? height_at(map(), map().start) : 0);
}

Move TableRules::try_move(State state, int number) const {
  const Cell from = cell_of(state);
  Holding holding = holding_of(state);
  const NumberedMove& move = numbered(number, holding.axis);
  const MoveRule& rule = *move.rule;
  const bool turning = turns(move, holding);
  if (turning && !rule.turn_on.empty() && !rule.turn_on.contains(sign_of(from)))
    return Move::refused(Refusal::forbidden);
  if (move.teleports && pads_.partner_of(from) == nowhere) return Move::refused(Refusal::forbidden);
  const auto [way, refusal] = choose_case(from, move, holding);
  if (refusal != Refusal::none) return Move::refused(refusal);

  const bool counts_straight = map().puzzle->table->most_straight > 0;
  if (const Refusal barred = counts_straight ? check_straight(move, holding) : Refusal::none;
      barred != Refusal::none)
    return Move::refused(barred);

  const Cell to = landing_of(from, move, *way, holding);
  const CellKind& landing = kind_of(to);
  if (counts_regions_ && &landing != &kind_of(from)) return Move::refused(Refusal::unlike);
  Cost cost = way->cost + (way->pays_digit && to != from ? digit_of(landing) : 0);
  cost += rule.cell_cost * std::max(std::abs(to.row - from.row), std::abs(to.col - from.col));
  if (way->pays_number != PaidNumber::none) cost += number_paid(*way, from, to);
  if (turning) cost += rule.turn_cost;
  if (counts_straight) holding.straight = straight_after(move, holding);
  holding.axis = move.facing;
  if (way->spends) ++holding.spent;
  if (landing.role == Role::key) holding.keys |= holdings_.bit_of(landing);
  const Cell carried = carried_from(to, move);
  return {state_at(carried == nowhere ? to : carried, holdings_.layer_of(holding)), cost};
}

Cell TableRules::landing_of(Cell from, const NumberedMove& move, const MoveCase& way,
                            Holding holding) const {
  if (move.teleports) return pads_.partner_of(from);
  Cell to = moved(from, move.by);
  while ((move.rule->slides ? !stops_slide(to) : move.rule->slips && kind_of(to).is_slippery) &&
         first_obstacle(to, move, way, holding) == Refusal::none)
    to = moved(to, move.by);
  return to;
}

Cell TableRules::carried_from(Cell cell, const NumberedMove& move) const {
  return pads_carry_ && move.by != Cell{} ? pads_.partner_of(cell) : nowhere;
}

int TableRules::straight_after(const NumberedMove& move, Holding holding) {
  if (move.by == Cell{} || move.changes_floor) return 0;
  return move.facing == holding.axis ? holding.straight + 1 : 1;
}

Refusal TableRules::check_straight(const NumberedMove& move, Holding holding) const {
  const RuleTable& table = *map().puzzle->table;
  const int straight = straight_after(move, holding);
  // The two ways along an axis are numbered side by side.
  if (table.bars_u_turns && straight > 0 && holding.straight > 0 &&
      move.facing == (holding.axis ^ 1))
    return Refusal::forbidden;
  return straight > table.most_straight ? Refusal::straight : Refusal::none;
}

TableRules::Choice TableRules::choose_case(Cell from, const NumberedMove& move,
                                           Holding holding) const {
  Choice choice{&move.rule->cases.front(), Refusal::forbidden};
  for (const MoveCase& way : move.rule->cases) {
    if (!way.from.empty() && !way.from.contains(sign_of(from))) continue;
    const Refusal refusal = first_obstacle(from, move, way, holding);
    // Any other reason says more than that this case is for other cells.
    if (refusal != Refusal::blocked || choice.refusal == Refusal::forbidden)
      choice = {&way, refusal};
    if (refusal == Refusal::none) break;
  }
  return choice;
}

Refusal TableRules::first_obstacle(Cell from, const NumberedMove& move, const MoveCase& way,
                                   Holding holding) const {
  // A turn on the spot enters nothing, so it can be made in a wall or a door.
  if (move.by == Cell{})
    return way.spends && holding.spent == holdings_.budget() ? Refusal::spent : Refusal::none;
  const Cell to = moved(from, move.by);
  if (map().floors > 1 && leaves_floor(from, to, move)) return Refusal::outside;
  if (way.most_rise && map().walls.contains(to) &&
      height_at(map(), to) - height_at(map(), from) > *way.most_rise)
    return Refusal::steep;
  if (!move.rule->runs) return obstacle(to, way, holding);
  Refusal refusal = Refusal::none;
  for (Cell on = from; on != to && refusal == Refusal::none;) {
    on = moved(on, heading_of(move.by));
    refusal = obstacle(on, way, holding);
  }
  return refusal;
}

Refusal TableRules::obstacle(Cell cell, const MoveCase& way, Holding holding) const {
  if (!map().walls.contains(cell)) return Refusal::outside;
  if (way.onto.empty() ? map().walls[cell] : !way.onto.contains(sign_of(cell)))
    return Refusal::blocked;
  const CellKind& kind = kind_of(cell);
  if (kind.role == Role::door && (holding.keys & holdings_.bit_of(kind)) == 0)
    return Refusal::locked;
  return way.spends && holding.spent == holdings_.budget() ? Refusal::spent : Refusal::none;
}

const CellKind& TableRules::kind_of(Cell cell) const {
  return map().kinds.empty() ? open_ : map().puzzle->kinds[map().kind_at(cell)];
}

char TableRules::sign_of(Cell cell) const {
  if (map().walls[cell]) return wall_sign_;
  // Every end is like a marked one, which stands on a blank cell.
  const CellKind& kind = kind_of(cell);
  return kind.role == Role::goal || kind.role == Role::start ? open_.sign : kind.sign;
}

int TableRules::digit_of(const CellKind& kind) const {
  return (kind.role == Role::ground ? kind : map().puzzle->kinds.front()).number;
}

bool TableRules::turns(const NumberedMove& move, Holding holding) {
  return move.rule->minds_turns() && move.facing != holding.axis;
}

std::span<const Cost> TableRules::deadlines() const {
  if (!deadlines_) deadlines_ = deadlines_of(map());
  return *deadlines_;
}

Cost TableRules::combine(Cost cost, Move move) const {
  const RuleTable& table = *map().puzzle->table;
  if (table.counts_dearest_move) return std::max(cost, move.cost);
  const Cost total = cost + move.cost;
  const std::span<const Cost> closing = deadlines();
  const bool is_late = !closing.empty() && total >= closing[move.to / layer_count()];
  return is_late || total > table.most_cost ? unreached : total;
}

Cost TableRules::number_paid(const MoveCase& way, Cell from, Cell to) const {
  const int landing = height_at(map(), to);
  return way.pays_number == PaidNumber::landing ? landing
                                                : std::abs(landing - height_at(map(), from));
}

bool TableRules::leaves_floor(Cell from, Cell to, const NumberedMove& move) const {
  return !move.changes_floor && map().floor_of(to) != map().floor_of(from);
}

void TableRules::draw_start(Cell start, Route& route) const {
  const auto last_action = static_cast<int>(map().puzzle->actions.size()) - 1;
  const Cost paid = map().puzzle->move_costs.add_up() ? start_cost() : 0;
  if (start != map().start)
    route.emplace_back(last_action, Direction::right, start, paid);
  else if (paid > 0)
    route.emplace_back(last_action, Direction::right, map().start, paid);
}

void TableRules::draw_move(State state, int number, Route& route) const {
  const Move made = try_move(state, number);
  if (!made.allowed()) return;
  const Holding holding = holding_of(state);
  const NumberedMove& move = numbered(number, holding.axis);
  const Cell from = cell_of(shown(state));
  const Cell end = cell_of(shown(made.to));
  // Whoever ends on a pad has landed on the other.
  const Cell pad = carried_from(end, move);
  const Cell to = pad == nowhere ? end : pad;
  const bool slipped = move.rule->slips && to != moved(from, move.by);
  int action =
      turns(move, holding) ? move.rule->turn_action : choose_case(from, move, holding).way->action;
  if (slipped && action == 0) action = action_named("slip");
  const auto way_to_end = [&](Cell start) {
    return main_direction({end.row - start.row, end.col - start.col});
  };

  // Plain steps in a line are one segment. What is done to a wall is a segment of no length in it.
  const Cost paid = map().puzzle->move_costs.add_up() ? made.cost : 0;
  const bool is_step = !move.rule->slides && !slipped && !move.changes_floor &&
                       move.by == neighbour({}, move.direction);
  const bool in_wall = is_step && map().walls[to];
  Segment segment(in_wall ? 0 : action, move.teleports ? way_to_end(from) : move.direction, to,
                  paid);
  const bool is_plain_step = is_step && segment.action() == 0;
  const Cell before = route.size() > 1 ? route[route.size() - 2].end() : map().start;
  const bool is_in_line = (before.row == to.row || before.col == to.col) &&
                          map().floor_of(before) == map().floor_of(to);
  if (is_plain_step && is_in_line && !route.empty() && route.back().action() == 0 &&
      route.back().direction() == move.direction &&
      route.back().cost() + paid <= Segment::max_cost) {
    segment = {0, move.direction, to, route.back().cost() + paid};
    route.pop_back();
  }
  route.push_back(segment);
  if (in_wall) route.emplace_back(action, move.direction, to);
  if (pad != nowhere) route.emplace_back(action_named("teleport"), way_to_end(pad), end);
}

int TableRules::action_named(std::string_view name) const {
  const auto actions = map().puzzle->actions;
  return static_cast<int>(std::ranges::find(actions, name, &Action::name) - actions.begin());
}

}  // namespace flipbeam
