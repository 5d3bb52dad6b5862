#include <algorithm>
#include <cstdlib>

#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam::section {
namespace {

constexpr int most_moves = 64;

enum Go : std::uint8_t { step, slide, run, jump, square, turn, stairs, teleport };
enum Ways : std::uint8_t { all = 0, one_way = 1, ahead = 5, back = 6, diagonal = 7, eight = 8 };

void add_offset(MoveRule& rule, Cell by, int quarters = 0) {
  rule.offsets.push_back({"", by, quarters});
}

/// Steps, slides and runs. Returns whether they go every way alike.
bool read_straight(Draft& draft, MoveRule& rule) {
  constexpr std::string_view any = "all|left|right|up|down|ahead|back|diagonal|eight";
  FileReader& file = draft.file;
  std::string_view offered = rule.runs ? "all|left|right|up|down|ahead|back" : any;
  if (draft.judge.objective == Objective::regions) offered = "all|diagonal|eight";
  if (draft.has(CellKind::Role::ball)) offered = "all";
  const int ways = draft.choose("ways", offered, any);
  const int shortest = rule.runs ? file.number("shortest", 1, 9, 1) : 1;
  const int longest = rule.runs ? file.number("longest", shortest, 9, std::max(3, shortest)) : 1;
  rule.by_facing = ways == ahead || ways == back;
  for (int length = shortest; length <= longest; ++length) {
    for (int way = 0; way < 4; ++way) {
      const Cell unit = neighbour({}, directions[way]);
      const bool is_faced = rule.by_facing && unit.row == (ways == ahead ? -1 : 1);
      if (ways == all || ways == eight || ways == one_way + way || is_faced)
        add_offset(rule, {unit.row * length, unit.col * length});
    }
  }
  for (int corner = 0; ways >= diagonal && corner < 4; ++corner)
    add_offset(rule, {(corner & 2) - 1, (corner & 1) * 2 - 1});
  return ways == all || ways >= diagonal;
}

void read_jumps(FileReader& file, MoveRule& rule) {
  const int far = file.number("far", 1, 9, 2);
  const int aside = file.number("aside", 0, far, 1);
  for (const Direction direction : directions) {
    const Cell unit = neighbour({}, direction);
    for (const int side : {-aside, aside}) {
      const Cell by =
          is_vertical(direction) ? Cell{unit.row * far, side} : Cell{side, unit.col * far};
      if (!std::ranges::contains(rule.offsets, by, &Offset::by)) add_offset(rule, by);
    }
  }
}

bool read_offsets(Draft& draft, int go, MoveRule& rule) {
  FileReader& file = draft.file;
  rule.slides = go == slide;
  rule.runs = go == run;
  rule.slips = go == step && std::ranges::any_of(draft.definition.kinds, &CellKind::is_slippery);
  if (go <= run) return read_straight(draft, rule);
  if (go == stairs) rule.offsets = {{.floors = 1}, {.floors = -1}};
  if (go == teleport) rule.offsets = {{.teleports = true}};
  if (go == teleport && !draft.has(CellKind::Role::pad)) file.refuse("go", "pads");
  if (go == jump) read_jumps(file, rule);
  if (go == square) {
    const int reach = file.number("reach", 1, 3, 2);
    for (int row = -reach; row <= reach; ++row)
      for (int col = -reach; col <= reach; ++col)
        if (row != 0 || col != 0) add_offset(rule, {row, col});
  }
  if (go == turn) {
    rule.by_facing = true;
    const int ways = file.choice("ways", "both|right|back|left");
    if (ways == 0) add_offset(rule, {}, 3);
    add_offset(rule, {}, std::max(ways, 1));
  }
  return go != turn;
}

int action_for(PuzzleDefinition& definition, std::string_view name, std::string_view sign = "") {
  std::vector<Action>& actions = definition.actions;
  if (!std::ranges::contains(actions, name, &Action::name)) actions.push_back({name, sign});
  return static_cast<int>(std::ranges::find(actions, name, &Action::name) - actions.begin());
}

bool make_same_moves(const MoveRule& one, const MoveRule& other) {
  const auto same = [](const Offset& a, const Offset& b) {
    return a.by == b.by && a.turn == b.turn && a.floors == b.floors;
  };
  return one.by_facing == other.by_facing && one.turn_cost == other.turn_cost &&
         one.turn_on == other.turn_on && one.cell_cost == other.cell_cost &&
         std::ranges::equal(one.offsets, other.offsets, same);
}

/// Such as `left`, `up2-right1`, `ahead3` or `turn-left`.
std::string name_for(const MoveRule& rule, const Offset& offset) {
  const auto [row, col] = offset.by;
  if (offset.teleports) return "teleport";
  if (offset.floors != 0) return offset.floors > 0 ? "above" : "below";
  if (offset.turn > 0) return "turn-" + std::string(word_at("|right|back|left", offset.turn));
  std::string name;
  const auto add = [&](int cells, std::string_view words) {
    if (cells == 0) return;
    if (!name.empty()) name += '-';
    name += word_at(words, cells > 0 ? 1 : 0);
    if (std::abs(row) + std::abs(col) > 1) name += std::to_string(std::abs(cells));
  };
  add(row, rule.by_facing ? "ahead|back" : "up|down");
  add(col, "left|right");
  return name;
}

/// No two alike, since the page tells moves apart by name.
void name_moves(PosedRules& posed) {
  auto& names = posed.move_names;
  for (MoveRule& rule : posed.definition.table.moves) {
    for (Offset& offset : rule.offsets) {
      if (names.size() == most_moves) return;
      std::string name = name_for(rule, offset);
      while (std::ranges::contains(names, name)) name += '+';
      offset.name = names.emplace_back(name);
    }
  }
}

/// What a route calls the move, unless it is a plain step.
void name_action(PuzzleDefinition& definition, int go, MoveCase& way, Cost cheapest_step) {
  if (go == turn)
    way.action = action_for(definition, "turn", "+");
  else if (go == stairs)
    way.action = action_for(definition, "stairs", "=");
  else if (go == teleport)
    way.action = action_for(definition, "teleport");
  else if (go >= jump)
    way.action = action_for(definition, "jump", "J");
  else if (way.onto.contains(definition.judges.front().wall))
    way.action = action_for(definition, "break", "X");
  else if (way.spends || (go == step && way.cost > cheapest_step))
    way.action = action_for(definition, "pay", "$");
  else if (go != step)
    way.action = action_for(definition, go == slide ? "slide" : "run");
}

int read_go(Draft& draft) {
  constexpr std::string_view all = "step|slide|run|jump|square|turn|stairs|teleport";
  const bool has_numbers = draft.board == Board::numbers;
  std::string_view offered = has_numbers ? "step|jump|square" : all;
  // A region needs moves that can be undone.
  if (draft.judge.objective == Objective::regions && !has_numbers)
    offered = "step|jump|square|stairs";
  if (draft.has(CellKind::Role::ball)) offered = "slide";
  return draft.choose("go", offered, all);
}

void read_climb(FileReader& file, int any_rise, MoveCase& way) {
  way.pays_number = static_cast<PaidNumber>(file.choice("pays", "nothing|number|difference"));
  if (const int rise = file.number("most_rise", 0, any_rise, any_rise); rise < any_rise)
    way.most_rise = rise;
}

void read_terms(Draft& draft, int go, MoveRule& rule) {
  FileReader& file = draft.file;
  MoveCase& way = rule.cases.front();
  way.cost = draft.judge.objective == Objective::regions ? 0 : file.number("cost", 0, 1000, 1);
  if (draft.judge.objective == Objective::regions || draft.has(CellKind::Role::ball)) return;
  way.pays_digit = std::ranges::any_of(draft.definition.kinds, [](const CellKind& kind) {
    return kind.role == CellKind::Role::ground && kind.number > 0;
  });
  if (go == slide || go == run || rule.slips) rule.cell_cost = file.number("cell_cost", 0, 10, 0);
  way.spends = file.flag("spends");
  if (const auto& range = draft.definition.numbers) {
    read_climb(file, range->most - range->least, way);
    return;
  }
  if (draft.greatest_height() > 0 && (go == step || go == jump || go == square))
    read_climb(file, draft.greatest_height(), way);
  way.from = draft.read_signs("from");
  if (go != turn && go != teleport) way.onto = draft.read_signs("onto");
  if (rule.by_facing || go >= stairs) return;
  rule.turn_cost = file.number("turn_cost", 0, 1000, 0);
  rule.turn_on = draft.read_signs("turn_on");
}

}  // namespace

void read_moves(Draft& draft) {
  FileReader& file = draft.file;
  PosedRules& posed = draft.posed;
  PuzzleDefinition& definition = posed.definition;
  std::vector<MoveRule>& rules = definition.table.moves;
  const bool has_ball = draft.has(CellKind::Role::ball);
  if (has_ball && definition.kinds.size() > 2) {
    file.enter("cells", 2);
    file.refuse("is", "ball");
  }
  const int most_rows = has_ball ? 1 : most_move_rows;
  std::vector<int> go_of_rule;
  int moves = 0;
  Cost cheapest_step = unreached;
  for (int row = 1; file.enter("moves", row) || row == 1; ++row) {
    if (row > most_rows) {
      file.refuse("go", "many", 0, most_rows);
      break;
    }
    if (!file.enter("moves", row)) file.refuse("go", "missing");
    const int go = read_go(draft);
    MoveRule rule;
    posed.isotropic &= read_offsets(draft, go, rule);
    read_terms(draft, go, rule);
    MoveCase& way = rule.cases.front();

    if (rule.minds_turns()) rule.turn_action = action_for(definition, "turn", "+");
    name_action(definition, go, way, cheapest_step);
    if (rule.slips) action_for(definition, "slip");
    if (go == step) cheapest_step = std::min(cheapest_step, way.cost);

    // A jump of one cell goes where a step does, yet it is another move.
    const auto twin = std::ranges::find_if(rules, [&](const MoveRule& other) {
      return go_of_rule[&other - rules.data()] == go && make_same_moves(rule, other);
    });
    if (twin != rules.end()) {
      twin->cases.push_back(way);
      continue;
    }
    moves += static_cast<int>(rule.offsets.size());
    if (moves > most_moves) file.refuse("go", "moves", moves, most_moves);
    rules.push_back(rule);
    go_of_rule.push_back(go);
  }
  if (draft.has(CellKind::Role::pad)) action_for(definition, "teleport");
  name_moves(posed);
}

void read_straight_limit(Draft& draft) {
  if (draft.judge.objective == Objective::regions || draft.has(CellKind::Role::ball)) return;
  draft.file.enter("straight");
  draft.table.most_straight = draft.file.number("at_most", 0, 20, 0);
  draft.table.bars_u_turns = draft.table.most_straight > 0 && draft.file.flag("no_u_turn");
}

}  // namespace flipbeam::section
