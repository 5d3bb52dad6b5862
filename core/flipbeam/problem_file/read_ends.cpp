#include <algorithm>
#include <array>

#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam::section {
namespace {

enum At : std::uint8_t { corners, on_signs, before, after, argument };

/// `line` is the end's own in the input, if it has one.
EndFacing read_facing(Draft& draft, InputPattern& line, std::string_view key, bool may_be_any) {
  std::string_view words = may_be_any ? "any|left|right|up|down|given" : "right|left|up|down|given";
  if (line.empty() || draft.is_function()) words = words.substr(0, words.rfind('|'));
  const auto facing =
      static_cast<EndFacing>(draft.choose(key, words, "left|right|up|down|any|given"));
  if (facing == EndFacing::given) line.push_back(draft.add_parameter({key, 1, 4, 1}, {1, 4}));
  draft.posed.isotropic &= facing == EndFacing::any;
  return facing;
}

void read_facings(Draft& draft) {
  RuleTable& table = draft.table;
  // A player could not choose which way to face.
  const bool steered = std::ranges::any_of(table.moves, &MoveRule::by_facing);
  table.start_facing = read_facing(draft, draft.lines.start, "start_facing", !steered);
  if (draft.judge.marks_goal())
    table.goal_facing = read_facing(draft, draft.lines.goal, "goal_facing", /*may_be_any=*/true);
  if (table.start_facing != EndFacing::given && table.goal_facing != EndFacing::given) return;
  using enum Direction;
  constexpr std::array<std::array<Direction, 4>, 4> orders{{{right, left, down, up},
                                                            {up, right, down, left},
                                                            {right, down, left, up},
                                                            {up, down, left, right}}};
  table.numbered_facings = orders[draft.file.choice(
      "facings", "right left down up|up right down left|right down left up|up down left right")];
}

std::string_view places_offered(const Draft& draft) {
  const Judge& judge = draft.judge;
  if (draft.has(CellKind::Role::ball)) return "signs";
  if (draft.table.changes_floors()) return "corners|signs";
  if (draft.board == Board::numbers || judge.notation >= Notation::points)
    return draft.is_function() ? "corners" : "corners|before|after";
  if (!draft.is_function()) return "corners|signs|before|after";
  return judge.marks_goal() || draft.table.has_budget() ? "corners|signs"
                                                        : "corners|signs|argument";
}

int read_height(Draft& draft, std::string_view key) {
  if (draft.greatest_height() == 0) return 0;
  return draft.file.number(key, 0, draft.greatest_height(), draft.definition.kinds.front().height);
}

void read_end_signs(Draft& draft) {
  Judge& judge = draft.judge;
  // The two may be alike, and the first in reading order is then the start.
  std::string without_start = draft.signs;
  judge.start = draft.read_sign("start", draft.signs, "S");
  draft.table.start_height = read_height(draft, "start_height");
  if (!judge.marks_goal()) return;
  const bool has_ball = draft.has(CellKind::Role::ball);
  judge.goal = draft.read_sign("goal", has_ball ? draft.signs : without_start, "G");
  draft.signs += judge.goal;
  draft.table.goal_height = read_height(draft, "goal_height");
  std::vector<CellKind>& kinds = draft.definition.kinds;
  if (judge.start != judge.goal && !has_ball && draft.file.flag("several"))
    kinds.insert(kinds.begin() + 1, {"goal", judge.goal, CellKind::Role::goal});
}

void read_places(Draft& draft) {
  using Name = InputField::Name;
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  const int at = draft.choose("at", places_offered(draft), "corners|signs|before|after|argument");
  if (at != on_signs)
    judge.ends_may_be_walls = judge.wall != 0 && judge.marks_goal() && file.flag("may_be_walls");
  if (at == on_signs) read_end_signs(draft);
  if (at < before) return;
  draft.lines.start = {{Name::start_row}, {Name::start_col}};
  draft.lines.are_ends_last = at != before;
  if (judge.marks_goal()) {
    draft.lines.goal = {{Name::goal_row}, {Name::goal_col}};
    judge.ends_may_meet = file.flag("may_meet");
  }
  judge.first_index = at == argument || file.flag("from_zero") ? 0 : 1;
  if (at == argument) judge.start_name = "entrance";
}

}  // namespace

void read_ends(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  RuleTable& table = draft.table;
  judge.ends_are_kinds = judge.objective == Objective::regions || draft.has(CellKind::Role::start);
  if (judge.ends_are_kinds) draft.definition.actions.push_back({"start"});
  if (judge.objective == Objective::regions) return;
  file.enter("ends");
  const bool has_ball = draft.has(CellKind::Role::ball);
  if (judge.asks_route() && !has_ball && !table.moves.empty())
    judge.exit = static_cast<Exit>(file.choice(
        "exit", draft.key_count > 0 ? "goal|edge|off_edge|keys" : "goal|edge|off_edge"));
  if (judge.marks_start()) read_places(draft);
  if (has_ball) return;
  read_facings(draft);
  table.goal_needs_keys = judge.exit == Exit::keys ||
                          (draft.key_count > 0 && judge.asks_route() && file.flag("all_keys"));
  if (table.moves.empty() || !judge.marks_start()) return;
  const MoveCase& first = table.moves.front().cases.front();
  const bool pays_landing = first.pays_digit || first.pays_number == PaidNumber::landing;
  if (!pays_landing || !file.flag("pay_start")) return;
  table.pays_first_digit = first.pays_digit;
  table.pays_first_number = first.pays_number == PaidNumber::landing;
  draft.definition.actions.push_back({"start"});
}

}  // namespace flipbeam::section
