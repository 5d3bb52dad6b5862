#include <algorithm>
#include <string>

#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam::section {
namespace {

constexpr int longest_answer = 60;

/// A route is written a letter a step, so the four steps must be all the moves.
bool can_write_route(const Draft& draft) {
  const std::vector<MoveRule>& moves = draft.table.moves;
  return draft.judge.asks_route() && !draft.judge.has_several_maps() && moves.size() == 1 &&
         !moves[0].slides &&
         std::ranges::equal(moves[0].offsets, four_steps(), {}, &Offset::by, &Offset::by);
}

/// With a space after each.
std::string blanks_for(const Draft& draft) {
  if (draft.judge.objective == Objective::distances) return "{table} ";
  if (draft.judge.objective == Objective::regions)
    return "{count} {largest} {sizes} {size_lines} {merged} ";
  return can_write_route(draft) ? "{cost} {route} " : "{cost} ";
}

/// Returns whether it has any of those blanks. It may also have `{case}`.
bool check_blanks(FileReader& file, std::string_view key, std::string_view text,
                  const std::string& blanks) {
  bool has_any = false;
  for (std::size_t at = 0; (at = text.find('{', at)) != std::string_view::npos; ++at) {
    const std::string blank = std::string(text.substr(at, text.find('}', at) - at)) + "} ";
    const bool is_known = blanks.contains(blank) && blank.find('{', 1) == std::string::npos;
    has_any |= is_known;
    if (text.find('}', at) == std::string_view::npos || (!is_known && blank != "{case} "))
      file.refuse(key, "blanks " + blanks + "{case}");
  }
  return has_any;
}

}  // namespace

void read_answer(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  AnswerForm& answer = judge.answer;
  file.enter("answer");
  if (judge.objective == Objective::regions) answer.text = "{count}";
  if (judge.objective == Objective::distances) {
    answer.text = "{table}";
    if (judge.wall != 0) answer.wall = file.number("wall", -1, 0, -1);
  }
  if (judge.asks_route() && !draft.table.moves.empty() && !draft.table.counts_dearest_move)
    if (const int most = file.number("most_cost", 0, 1'000'000, 0); most > 0)
      draft.table.most_cost = most;
  if (draft.is_function()) {
    if (judge.objective == Objective::regions && file.choice("returns", "count|largest") == 1)
      answer.text = "{largest}";
    return;
  }
  answer.text = file.text("text", longest_answer, answer.text);
  const std::string blanks = blanks_for(draft);
  if (!check_blanks(file, "text", answer.text, blanks))
    file.refuse("text", "blanks " + blanks + "{case}");
  if (!blanks.starts_with("{cost}")) return;
  answer.no_way = file.text("no_way", longest_answer);
  check_blanks(file, "no_way", answer.no_way, "");
}

}  // namespace flipbeam::section
