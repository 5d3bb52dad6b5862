#include <algorithm>
#include <array>

#include "flipbeam/model/signs.hpp"
#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam::section {
namespace {

using Name = InputField::Name;

void read_function(Draft& draft) {
  Judge& judge = draft.judge;
  judge.argument = "board";
  judge.function = draft.file.text("function", 40, "solution");
  const auto is_allowed = [](char sign) { return is_in_word(sign) || sign == '_'; };
  if (judge.function.empty() || is_numeral(judge.function[0]) ||
      !std::ranges::all_of(judge.function, is_allowed))
    draft.file.refuse("function", "word");
}

/// With no size, only the end of the input shows where the rows stop.
void check_without_size(Draft& draft) {
  if (draft.lines.joined().size() > 1 || draft.judge.notation >= Notation::points)
    draft.file.refuse("size", "sizeless");
}

void read_size_line(Draft& draft) {
  const std::array<InputPattern, 6> sizes{{{{Name::rows}, {Name::cols}},
                                           {{Name::cols}, {Name::rows}},
                                           {{Name::side}},
                                           {},
                                           {{Name::floors}, {Name::rows}, {Name::cols}},
                                           {{Name::cols}, {Name::rows}, {Name::floors}}}};
  const bool has_floors = draft.table.changes_floors();
  const InputPattern& size =
      has_floors ? sizes[4 + draft.file.choice("size", "floors rows cols|cols rows floors")]
                 : sizes[draft.file.choice("size", "rows cols|cols rows|side|none")];
  if (size.empty()) check_without_size(draft);
  InputPattern& line = draft.lines.size;
  line.insert(line.begin(), size.begin(), size.end());
  const Notation notation = draft.judge.notation;
  if (notation == Notation::points || notation == Notation::rectangles)
    line.push_back({Name::listed});
  draft.judge.parts_floors = has_floors && draft.file.flag("blank_after_floor");
}

int longest_side_for(const Draft& draft) {
  const std::vector<MoveRule>& moves = draft.table.moves;
  if (moves.empty()) return longest_side;
  if (draft.has(CellKind::Role::ball)) return 20;
  if (draft.table.changes_floors()) return 100;
  if (std::ranges::any_of(moves, &MoveRule::slides) || draft.table.pays_for_slides()) return 200;
  return std::clamp(draft.judge.most_cells, 1000, longest_side);
}

void read_limits(Draft& draft) {
  constexpr int fewest_cells = 400;
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  if (!judge.square && !draft.table.changes_floors()) {
    judge.most_cells = file.number("most_cells", 0, 1'000'000, 0);
    if (judge.most_cells > 0 && judge.most_cells < fewest_cells)
      file.refuse("most_cells", "number", fewest_cells, 1'000'000);
  }
  const int longest = longest_side_for(draft);
  judge.judge_side = file.number("most_side", 4, longest, std::min(50, longest));
  judge.least_side = file.number("least_side", 1, std::min(judge.judge_side, 10), 1);
}

void read_promises(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  Promises& promises = judge.promises;
  if (draft.table.moves.empty()) return;
  if (draft.board == Board::signs) promises.has = draft.read_signs("has");
  promises.keys_once = draft.key_count > 0 && file.flag("keys_once");
  promises.walled = judge.wall != 0 && !judge.has_fixed_ends() && file.flag("walled");
  const auto& range = draft.definition.numbers;
  promises.numbers_once = range && file.flag("numbers_once");
  const int side = judge.judge_side;
  if (range && promises.numbers_once && range->most - range->least < std::int64_t{side} * side - 1)
    file.refuse("numbers_once", "few");
}

}  // namespace

void read_form(Draft& draft) {
  constexpr std::string_view all = "rows|spaced|lists|strings|characters|points|rectangles|none";
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  std::string_view offered = all;
  if (draft.table.changes_floors()) offered = "rows|spaced";
  if (draft.board == Board::numbers) offered = "spaced|lists";
  file.enter("input");
  judge.notation = static_cast<Notation>(draft.choose("form", offered, all));
  const bool has_walls = judge.wall != 0;
  if (judge.notation >= Notation::points &&
      (draft.definition.kinds.size() > 1 || has_walls == (judge.notation == Notation::none)))
    file.refuse("form", "cells");
  if (draft.board == Board::numbers || judge.notation == Notation::none || draft.signs.size() > 1)
    return;
  file.enter("cells", 2);
  file.refuse("sign", "missing");
}

int read_budget(Draft& draft) {
  FileReader& file = draft.file;
  InputLines& lines = draft.lines;
  file.enter("budget");
  std::string_view places = "never|own_line|after_size";
  if (draft.is_function()) places = draft.board == Board::numbers ? "never" : "never|argument";
  const int given = file.choice("given", places);
  const int most = file.number("most", 0, most_layers - 1, 1);
  const int least = given == 0 ? most : file.number("least", 0, most, 0);
  const InputField budget = draft.add_parameter({"k", 0, most_layers - 1, 2}, {least, most});
  InputPattern& header_line = given == 1 ? lines.above_size : lines.size;
  if (given > 0) (draft.is_function() ? lines.grid : header_line).push_back(budget);
  return most;
}

void read_input(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  file.enter("input");
  const auto is_number = [](char sign) { return is_numeral(sign) || sign == minus_sign; };
  if (judge.notation == Notation::number_lists && !std::ranges::all_of(draft.signs, is_number))
    file.refuse("form", "digits");
  if (judge.wall == minus_sign && judge.notation != Notation::number_lists &&
      judge.notation != Notation::spaced_rows)
    file.refuse("form", "minus");
  draft.is_function() ? read_function(draft) : read_size_line(draft);
  judge.pattern = draft.lines.joined();
  judge.square = judge.gives(Name::side) || file.flag("square");
  if (judge.gives(Name::side) && judge.has_fixed_ends() && judge.asks_route() &&
      draft.posed.ranges.empty() && file.flag("several_maps")) {
    judge.cases = Cases::until_zeros;
    judge.answer.text = "Problem {case}: {cost}";
  } else if (judge.gives_size()) {
    read_cases(draft);
  }
  read_limits(draft);
  const bool has_cost = judge.asks_route() || judge.objective == Objective::farthest_cell;
  judge.always_solvable = has_cost && file.flag("solvable");
  judge.adds =
      judge.exit == Exit::off_edge || (judge.asks_route() && file.flag("counts_cells")) ? 1 : 0;
  read_promises(draft);
}

void read_cases(Draft& draft) {
  const bool begins_with_size = draft.judge.pattern.front().is_size();
  draft.judge.cases = static_cast<Cases>(
      draft.file.choice("cases", begins_with_size ? "one|counted|until_zeros" : "one|counted"));
}

}  // namespace flipbeam::section
