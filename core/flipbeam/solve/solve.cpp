#include "flipbeam/solve/solve.hpp"

#include "flipbeam/puzzles/puzzle.hpp"
#include "flipbeam/search/fewest_moves.hpp"
#include "flipbeam/search/move_tree.hpp"
#include "flipbeam/search/search.hpp"

namespace flipbeam {
namespace {

template <class AnySearch>
std::optional<Path> path_of(const AnySearch& search, const MoveTree& tree) {
  return search.goal().transform(
      [&](Entry goal) { return Path{goal.cost, tree.path_to(goal.state)}; });
}

template <Frontier F, Rules R>
std::optional<Path> search_for_path(const R& rules) {
  Search<R, F> search(rules);
  MoveTree tree(rules.state_count());
  search.run(tree);
  return path_of(search, tree);
}

std::optional<Solution> drawn(const GridRules& rules, const std::optional<Path>& path) {
  return path.transform(
      [&](const Path& found) { return Solution{found.cost, rules.draw_path(found.moves)}; });
}

}  // namespace

std::optional<Cost> least_cost(const Map& map) {
  if (const TunedSolver* tuned = map.puzzle->tuned) return tuned->least_cost(map);
  const auto rules = rules_for(map);
  Search<GridRules, DequeFrontier> search(*rules);
  search.run();
  return search.goal().transform([](Entry goal) { return goal.cost; });
}

std::optional<Path> best_path(const GridRules& rules) {
  using Tidy = FewestMoves<GridRules>;
  if (rules.map().walls.area() > tidy_route_area || rules.state_count() > Tidy::max_states)
    return search_for_path<DequeFrontier>(rules);

  auto path = search_for_path<HeapFrontier>(Tidy(rules));
  if (path) path->cost = Tidy::original_cost(path->cost);
  return path;
}

std::optional<Solution> solve(const Map& map) {
  const TunedSolver* tuned = map.puzzle->tuned;
  if (tuned && map.walls.area() > tidy_route_area) return tuned->solve(map);
  const auto rules = rules_for(map);
  return drawn(*rules, best_path(*rules));
}

Result<std::optional<Solution>> solve_with(const Map& map, Algorithm algorithm, int budget) {
  const auto rules = rules_for(map);
  Search search(*rules, AnyFrontier::of(algorithm));
  MoveTree tree(rules->state_count());
  if (!search.run_within(budget, tree))
    return fail({.code = ProblemCode::over_budget, .expected = budget});
  return drawn(*rules, path_of(search, tree));
}

}  // namespace flipbeam
