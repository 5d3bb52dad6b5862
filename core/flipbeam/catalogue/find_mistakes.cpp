#include "flipbeam/catalogue/find_mistakes.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/mistakes/idea_parts.hpp"
#include "flipbeam/mistakes/parts.hpp"
#include "flipbeam/mistakes/prepared_search.hpp"
#include "flipbeam/model/promises.hpp"
#include "flipbeam/model/random_map.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam {
namespace {

/// The page waits for this search at each change of the rules.
constexpr int steps_to_spend = 1'000'000;
constexpr int most_maps = 2'000;

struct Run {
  Cost printed;
  int steps;
};

Run run_on(const Map& map, const SearchParts& parts, int most_steps) {
  const PreparedSearch prepared(map, parts);
  AssembledSearch search = prepared.start();
  int steps = 0;
  for (; steps < most_steps && !search.done(); ++steps) search.step();
  return {prepared.printed(prepared.found_by(search)), steps};
}

}  // namespace

std::vector<Mistake> usual_mistakes(const Judge& judge) {
  const Puzzle& puzzle = *judge.puzzle;
  const Algorithm simplest = simplest_algorithm(puzzle.move_costs);
  // A mistake is known by the one number that it prints.
  if (std::ranges::none_of(puzzle.judges, &AnswerForm::is_number, &Judge::answer)) return {};
  std::vector<Mistake> all = wrong::mistakes_in_ideas(judge);
  // Any search counts regions rightly.
  if (judge.objective == Objective::regions) return all;
  const auto add = [&](Mistake mistake) {
    // Their worst case has one start and one goal.
    if (mistake.is_slow() && !is_plain_route(judge)) return;
    if (mistake.applies_to(judge)) all.push_back(std::move(mistake));
  };
  if (puzzle.layers.size() > 1 || puzzle.table->has_budget() ||
      kind_with(puzzle, CellKind::Role::key) || kind_with(puzzle, CellKind::Role::ball)) {
    add(wrong::visited_by_cell(""));
    if (simplest != Algorithm::bfs) all.back().name = "best_by_cell";
  }
  if (simplest == Algorithm::bfs) {
    add({"depth_first",
         "",
         {{.algorithm = Algorithm::stack,
           .frontier = wrong::trusted_stack,
           .improves = if_unvisited}},
         /*order_matters=*/true});
  } else {
    add(wrong::plain_bfs(""));
    add({"marks_on_push", "", {{.improves = if_unvisited}}, /*order_matters=*/true});
    add(wrong::re_relaxing(Algorithm::queue, "", wrong::few_walls));
  }
  if (simplest == Algorithm::heap) add(wrong::reversed_heap(""));
  add(wrong::counts_steps(""));
  add(wrong::header_swapped(""));
  add(wrong::re_relaxing(Algorithm::stack, "", wrong::few_walls));
  return all;
}

std::vector<Mistake> find_mistakes(const Judge& judge, std::vector<std::string>& rows) {
  std::vector<Mistake> mistakes = usual_mistakes(judge);
  rows.resize(mistakes.size());
  Random random(1);
  int left = steps_to_spend;
  // Small maps first, so that what is found is small.
  for (int tried = 0; tried < most_maps && left > 0 && std::ranges::contains(rows, ""); ++tried) {
    const int frame = judge.promises.walled ? 2 : 0;
    const int longest = std::clamp(3 + frame + tried / 100, judge.least_side, judge.judge_side);
    const int shortest = std::max(judge.least_side, 2);
    const int height = random.between(shortest, std::max(shortest, std::min(longest, 7)));
    const int width =
        judge.square ? height : random.between(shortest, std::max(shortest, std::min(longest, 7)));
    const Map map = chance_map(judge, random, height, width, random.between(0, 45));
    const Run right = run_on(map, {}, left);
    left -= right.steps + map.walls.area() * layer_count(map) / 4;
    if (left <= 0 || (right.printed < 0 && judge.always_solvable) || !keeps_promises(map)) continue;
    for (std::size_t index = 0; index < mistakes.size(); ++index) {
      if (!rows[index].empty()) continue;
      const int patience = 2 * right.steps + 20;
      const Run got = run_on(map, mistakes[index].variants.front(), patience);
      left -= got.steps;
      const bool ended = got.steps < patience;
      if (mistakes[index].is_slow() ? !ended : ended && got.printed != right.printed)
        rows[index] = rows_of(map);
    }
  }
  std::vector<Mistake> found;
  for (std::size_t index = 0; index < mistakes.size(); ++index) {
    mistakes[index].counterexample = rows[index];
    if (!rows[index].empty()) found.push_back(std::move(mistakes[index]));
  }
  return found;
}

}  // namespace flipbeam
