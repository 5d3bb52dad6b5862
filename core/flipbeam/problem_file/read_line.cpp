#include <algorithm>
#include <string>

#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam::section {
namespace {

constexpr int longest_line_of_numbers = 1'000'000;

void add_given(Draft& draft, std::string_view name, int least, int usual) {
  const int most = draft.table.line.most;
  draft.lines.size.push_back(
      draft.add_parameter({name, least, most, std::clamp(usual, least, most)}, {least, most}));
}

void read_line_move(Draft& draft) {
  FileReader& file = draft.file;
  LineMove move;
  std::string name;
  const int go = file.choice("go", "add|subtract|multiply");
  if (go == 2) {
    move.times = file.number("by", 2, 9, 2);
    name = "×" + std::to_string(move.times);
  } else if (file.flag("by_given")) {
    const std::string_view stride = go == 0 ? "up" : "down";
    if (std::ranges::contains(draft.definition.parameters, stride, &Parameter::name))
      file.refuse("by_given", "many", 0, 1);
    move.adds = 1;
    move.parameter = static_cast<int>(draft.posed.ranges.size());
    add_given(draft, stride, 0, 3 - go);
    name = go == 0 ? "+U" : "−D";
  } else {
    move.adds = file.number("by", 1, 1000, 1);
    name = (go == 0 ? "+" : "−") + std::to_string(move.adds);
  }
  if (go == 1) move.adds = -move.adds;
  move.cost = file.number("cost", 0, 1000, 1);
  if (std::ranges::contains(draft.posed.move_names, name)) file.refuse("go", "many", 0, 1);
  move.name = draft.posed.move_names.emplace_back(name);
  draft.table.line.moves.push_back(move);
  draft.definition.actions.push_back({move.name});
}

}  // namespace

void read_line(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  NumberLine& line = draft.table.line;
  file.enter("line");
  line.first = file.number("first", 0, 1, 0);
  line.most = file.number("most", 10, longest_line_of_numbers, 100);
  line.last = static_cast<NumberLine::Last>(file.choice("last", "most|given|past_ends"));
  if (line.last == NumberLine::Last::past_ends) line.beyond = file.number("beyond", 0, 1000, 1);
  if (line.last == NumberLine::Last::given) add_given(draft, "last", line.first, 20);
  add_given(draft, "start", line.first, 2);
  add_given(draft, "goal", line.first, 9);

  draft.definition.actions.clear();
  for (int row = 1; file.enter("moves", row) || row == 1; ++row) {
    if (row > most_move_rows) {
      file.refuse("go", "many", 0, most_move_rows);
      break;
    }
    if (!file.enter("moves", row)) file.refuse("go", "missing");
    read_line_move(draft);
  }

  draft.posed.isotropic = false;
  judge.notation = Notation::none;
  judge.open = '.';
  judge.ends_may_meet = true;
  judge.judge_side = 1000;
  draft.lines.grid.clear();
  judge.pattern = draft.lines.joined();
  file.enter("input");
  read_cases(draft);
  judge.always_solvable = file.flag("solvable");
}

}  // namespace flipbeam::section
