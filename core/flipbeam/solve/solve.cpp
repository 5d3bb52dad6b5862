#include "flipbeam/solve/solve.hpp"

#include "flipbeam/puzzles/puzzle.hpp"
#include "flipbeam/search/fewest_moves.hpp"
#include "flipbeam/search/move_tree.hpp"
#include "flipbeam/search/search.hpp"

namespace flipbeam {
namespace {

template <class AnySearch>
std::optional<Solution> solution_of(const AnySearch& search, const MoveTree& tree,
                                    const GridRules& rules) {
  const auto goal = search.goal();
  if (!goal) return std::nullopt;
  return Solution{goal->cost, rules.draw_path(tree.path_to(goal->state))};
}

template <Frontier F, Rules R>
std::optional<Solution> search_for_route(const R& ranking, const GridRules& rules) {
  Search<R, F> search(ranking);
  MoveTree tree(rules.state_count());
  search.run(tree);
  return solution_of(search, tree, rules);
}

}  // namespace

std::optional<Cost> least_cost(const Map& map) {
  const auto rules = rules_for(map);
  Search<GridRules, DequeFrontier> search(*rules);
  search.run();
  return search.goal().transform([](Entry goal) { return goal.cost; });
}

std::optional<Solution> solve(const Map& map) {
  using Tidy = FewestMoves<GridRules>;
  const auto rules = rules_for(map);
  if (map.walls.area() > tidy_route_area || rules->state_count() > Tidy::max_states)
    return search_for_route<DequeFrontier>(*rules, *rules);

  auto solution = search_for_route<HeapFrontier>(Tidy(*rules), *rules);
  if (solution) solution->cost = Tidy::original_cost(solution->cost);
  return solution;
}

Result<std::optional<Solution>> solve_with(const Map& map, Algorithm algorithm, int budget) {
  const auto rules = rules_for(map);
  Search search(*rules, AnyFrontier::of(algorithm));
  MoveTree tree(rules->state_count());
  if (!search.run_within(budget, tree))
    return fail({.code = ProblemCode::over_budget, .expected = budget});
  return solution_of(search, tree, *rules);
}

}  // namespace flipbeam
