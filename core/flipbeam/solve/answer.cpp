#include "flipbeam/solve/answer.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <span>
#include <vector>

#include "flipbeam/model/objective.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// In the order of the directions.
constexpr std::string_view route_letters = "LRUD";
constexpr std::string_view spaces = " \t\r\n";

using Filler = std::function<std::string(std::string_view blank)>;

/// A last line that comes out empty is dropped.
std::string filled(std::string_view form, int number, const Filler& fill) {
  std::string text;
  while (!form.empty()) {
    const std::string_view piece = form.substr(0, form[0] == '{' ? form.find('}') + 1 : 1);
    form.remove_prefix(piece.size());
    if (piece[0] != '{')
      text += piece == "/" ? "\n" : piece;
    else
      text += piece == "{case}" ? std::to_string(number) : fill(piece);
  }
  if (!text.ends_with('\n')) text += '\n';
  return text;
}

std::string table_of(const Map& map, std::span<const Cost> of_cell) {
  const Judge& judge = judge_of(map);
  const bool is_list = !judge.function.empty();
  const std::string_view between_cells = is_list ? "," : " ";
  const std::string_view between_rows = is_list ? "],[" : "\n";
  std::string text;
  for_each_cell(map.walls, [&](Cell cell) {
    if (cell != Cell{}) text += cell.col > 0 ? between_cells : between_rows;
    const Cost cost = map.walls[cell] ? judge.answer.wall : of_cell[map.index_of(cell)];
    text += std::to_string(cost == unreached ? -1 : cost);
  });
  return is_list ? "[[" + text + "]]" : text;
}

/// The count of regions once each kind is taken for the one that it is like.
int merged_count(Map map) {
  const auto kinds = map.puzzle->kinds;
  for (Kind& kind : map.kinds)
    if (kinds[kind].like != 0)
      kind = std::ranges::find(kinds, kinds[kind].like, &CellKind::sign) - kinds.begin();
  return static_cast<int>(region_sizes(costs_of_cells(map)).size());
}

std::string of_regions(const Map& map, const std::vector<int>& sizes, std::string_view blank) {
  if (blank == "{count}") return std::to_string(sizes.size());
  if (blank == "{merged}") return std::to_string(merged_count(map));
  if (blank == "{largest}") return std::to_string(sizes.empty() ? 0 : std::ranges::max(sizes));
  std::string text;
  for (const int region : rising_order(sizes)) {
    if (!text.empty()) text += blank == "{sizes}" ? ' ' : '\n';
    text += std::to_string(sizes[region]);
  }
  return text;
}

std::string letters_of(Cell from, const Route& route) {
  std::string letters;
  for (const Segment segment : route) {
    const Cell to = segment.end();
    letters.append(std::abs(to.row - from.row) + std::abs(to.col - from.col),
                   route_letters[static_cast<int>(segment.direction())]);
    from = to;
  }
  return letters;
}

std::string with_route(const Judge& judge, Cost cost, std::string_view letters) {
  return filled(judge.answer.text, 1, [&](std::string_view blank) {
    return blank == "{route}" ? std::string(letters) : std::to_string(judge.number_for(cost));
  });
}

bool wins_for(const GridRules& rules, State state, std::string_view letters, Cost best) {
  Cost cost = rules.start_cost();
  for (const char letter : letters) {
    const Move move = rules.try_move(state, static_cast<int>(route_letters.find(letter)));
    cost = move.allowed() ? rules.extend(cost, move) : unreached;
    if (cost > best) return false;
    state = move.to;
  }
  return rules.is_goal(state);
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(spaces, at)) != std::string_view::npos;)
    at += words.emplace_back(text.substr(at, text.find_first_of(spaces, at) - at)).size();
  return words;
}

}  // namespace

std::string answer_text(const Judge& judge, std::optional<std::string_view> figure, int number) {
  const bool is_other = !figure && !judge.answer.no_way.empty();
  return filled(is_other ? judge.answer.no_way : judge.answer.text, number,
                [&](std::string_view blank) {
                  return std::string(blank == "{route}" ? "" : figure.value_or("-1"));
                });
}

std::string judged_output(const Map& map, int number) {
  const Judge& judge = judge_of(map);
  if (judge.objective == Objective::distances)
    return filled(judge.answer.text, number,
                  [&](std::string_view) { return table_of(map, costs_of_cells(map)); });
  if (judge.objective == Objective::regions) {
    const std::vector<int> sizes = region_sizes(costs_of_cells(map));
    return filled(judge.answer.text, number,
                  [&](std::string_view blank) { return of_regions(map, sizes, blank); });
  }
  if (judge.answer.has("{route}")) {
    if (const auto solution = solve(map))
      return with_route(judge, solution->cost, letters_of(map.start, solution->route));
  } else if (const auto cost = least_cost(map)) {
    return answer_text(judge, std::to_string(judge.number_for(cost)), number);
  }
  return answer_text(judge, std::nullopt, number);
}

bool has_best_route(const Map& map, std::string_view output) {
  const auto best = least_cost(map);
  if (!best) return false;
  const auto rules = rules_for(map);
  const std::vector<std::string_view> words = words_of(output);
  // A form has few words, and any of them may be the route.
  for (std::size_t index = 0; index < words.size() && index < judge_of(map).answer.text.size();
       ++index) {
    const std::string_view word = words[index];
    if (word.find_first_not_of(route_letters) != std::string_view::npos ||
        words_of(with_route(judge_of(map), *best, word)) != words)
      continue;
    for (const State start : rules->starts())
      if (wins_for(*rules, start, word, *best)) return true;
  }
  return false;
}

}  // namespace flipbeam
