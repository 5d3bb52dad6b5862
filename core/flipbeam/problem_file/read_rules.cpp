// Reads the tables of a rule file in turn, and refuses rules whose maps would be too large.
#include <algorithm>

#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam {
namespace section {
namespace {

/// Moves tried, from every state of the largest map.
constexpr int most_work = 1 << 27;
/// Generators make maps of up to this side, whatever the judge's limit.
constexpr int generated_side = 20;

void read_question(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  judge.objective = static_cast<Objective>(file.choice("asks", "route|farthest|distances|regions"));
  draft.board = static_cast<Board>(
      file.choice("board", judge.asks_route() ? "signs|numbers|line" : "signs|numbers"));
  if (judge.asks_route() && draft.board == Board::numbers)
    draft.table.counts_dearest_move = file.choice("route_cost", "sum|worst") == 1;
}

void check_size(Draft& draft, int layers) {
  Judge& judge = draft.judge;
  const MoveCosts costs = move_costs_of(draft.definition);
  const int most =
      std::min({max_states, most_work / static_cast<int>(draft.posed.move_names.size()),
                unreached / 2 / std::max(1, costs.add_up() ? costs.most : 1)});
  const auto room = [&] {
    const int side = std::max(judge.judge_side, generated_side);
    if (judge.most_cells > 0) return std::max(most / judge.most_cells, most / side / side);
    return most / side / side / (draft.table.changes_floors() ? side : 1);
  };
  // Stored rules were accepted without the diagonal facings being counted, and must still open.
  const int straight_layers = draft.table.has_diagonal_facings() ? layers / 2 : layers;
  if (straight_layers <= room())
    while (layers > room() && judge.judge_side > generated_side) --judge.judge_side;
  draft.file.enter("input");
  if (straight_layers > most_layers || layers > room())
    draft.file.refuse("most_side", "states", layers, std::min(room(), most_layers));
}

void read_grid(Draft& draft, bool is_code) {
  draft.board == Board::signs ? read_cells(draft) : read_numbers(draft);
  if (!is_code) {
    read_moves(draft);
    read_straight_limit(draft);
  }
  read_form(draft);
  const int budget = draft.table.has_budget() ? read_budget(draft) : 0;
  read_ends(draft);
  read_input(draft);
  const int counts = (budget + 1) * (draft.table.most_straight + 1);
  if (!is_code && !draft.file.problem())
    check_size(draft, draft.table.facing_count() * counts << draft.key_count);

  // Plain ground and walls need no kinds, and then the fast paths apply.
  std::vector<CellKind>& kinds = draft.definition.kinds;
  if (kinds.size() == 1 && kinds[0].number == 0 && kinds[0].height == 0 && !kinds[0].arrow)
    kinds.clear();
}

}  // namespace
}  // namespace section

PosedRules::PosedRules(FileReader& file, bool is_code) {
  file.take_keys();
  definition.name = own_name;
  Judge& judge = definition.judges.emplace_back();
  judge.id = judge.file_stem = own_name;
  if (file.number("version", 1, 999, 0) > 1) file.refuse("version", "newer");
  file.text("name", 40);
  section::Draft draft{file, *this};
  if (!is_code) section::read_question(draft);
  draft.board == section::Board::line ? read_line(draft) : section::read_grid(draft, is_code);
  read_answer(draft);
  judge.parameters = ranges;
  keys = file.take_keys();
}

}  // namespace flipbeam
