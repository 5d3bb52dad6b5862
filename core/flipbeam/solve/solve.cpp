#include "flipbeam/solve/solve.hpp"

#include "flipbeam/mistakes/prepared_search.hpp"
#include "flipbeam/model/objective.hpp"
#include "flipbeam/model/wrapped_rules.hpp"
#include "flipbeam/search/move_tree.hpp"
#include "flipbeam/search/ranked_rules.hpp"
#include "flipbeam/search/search.hpp"

namespace flipbeam {
namespace {

template <class AnySearch>
std::optional<Path> path_of(const AnySearch& search, const MoveTree& tree) {
  return search.goal().transform(
      [&](Entry goal) { return Path{goal.cost, tree.path_to(goal.state)}; });
}

template <Rules R, Frontier F>
std::optional<Path> search_for_path(const R& rules, F frontier) {
  Search search(rules, std::move(frontier));
  MoveTree tree(rules);
  search.run(tree);
  return path_of(search, tree);
}

/// Allows only the moves that lie on cheapest routes, and counts each as 1.
class CheapestMoves : public WrappedRules {
 public:
  explicit CheapestMoves(const GridRules& rules)
      : WrappedRules(&rules), costs_(costs_of_states(rules)) {
    for (State state = 0; state < costs_.size(); ++state)
      if (rules.is_goal(state)) least_ = std::min(least_, costs_[state]);
  }

  Cost least() const { return least_; }
  bool is_goal(State state) const override {
    return costs_[state] == least_ && WrappedRules::is_goal(state);
  }
  Move try_move(State state, int number) const override {
    const Move move = WrappedRules::try_move(state, number);
    const bool is_cheapest = move.allowed() &&
                             costs_[move.to] == WrappedRules::combine(costs_[state], move) &&
                             costs_[move.to] != unreached;
    return is_cheapest ? Move{move.to, 1} : Move::refused(Refusal::forbidden);
  }

  Cost combine(Cost cost, Move move) const override { return cost + move.cost; }

 private:
  std::vector<Cost> costs_;
  Cost least_ = unreached;
};

std::optional<Solution> drawn(const GridRules& rules, const std::optional<Path>& path) {
  return path.transform(
      [&](const Path& found) { return Solution{found.cost, rules.draw_path(found.moves)}; });
}

std::optional<Solution> without_route(std::optional<Cost> figure) {
  return figure.transform([](Cost cost) { return Solution{cost}; });
}

}  // namespace

std::optional<Cost> least_cost(const Map& map) {
  if (const TunedSolver* tuned = map.puzzle->tuned) return tuned->least_cost(map);
  if (!judge_of(map).asks_route()) return figure_of(map, costs_of_cells(map));
  const auto rules = rules_for(map);
  return with_frontier_for(map.puzzle->move_costs, [&](auto frontier) {
    Search search(*rules, std::move(frontier));
    search.run();
    return search.goal().transform([](Entry goal) { return goal.cost; });
  });
}

std::vector<Cost> costs_of_states(const GridRules& rules) {
  const Endless endless(&rules);
  return with_frontier_for(rules.map().puzzle->move_costs, [&](auto frontier) {
    Search search(static_cast<const GridRules&>(endless), std::move(frontier));
    search.run();
    return std::vector(search.costs().begin(), search.costs().end());
  });
}

std::vector<Cost> costs_of_cells(const Map& map) {
  if (const TunedSolver* tuned = map.puzzle->tuned; tuned && tuned->costs_of_cells)
    return tuned->costs_of_cells(map);
  const auto rules = rules_for(map);
  return least_by_cell(*rules, costs_of_states(*rules));
}

Cost judged_answer(const Map& map) { return judge_of(map).number_for(least_cost(map)); }

std::optional<Path> tidy_path(const GridRules& rules) {
  using Ranked = RankedRules<GridRules>;
  const MoveCosts costs = rules.map().puzzle->move_costs;
  if (Ranked::fit(rules, costs)) {
    const Ranked ranked(rules, costs, RankBy::cost_then_moves);
    auto path = search_for_path(ranked, HeapFrontier{});
    if (path) path->cost = ranked.original_cost(path->cost);
    return path;
  }
  const CheapestMoves cheapest(rules);
  auto path = search_for_path<GridRules>(cheapest, DequeFrontier{});
  if (path) path->cost = cheapest.least();
  return path;
}

std::optional<Path> best_path(const GridRules& rules) {
  const MoveCosts costs = rules.map().puzzle->move_costs;
  // Where every move has one price, the cheapest route has the fewest moves already.
  const bool is_tidy_anyway = costs.least == costs.most && costs.most > 0;
  if (!is_tidy_anyway && rules.map().walls.area() <= tidy_route_area &&
      RankedRules<GridRules>::fit(rules, costs))
    return tidy_path(rules);
  return with_frontier_for(
      costs, [&](auto frontier) { return search_for_path(rules, std::move(frontier)); });
}

std::optional<Solution> solve(const Map& map) {
  if (!judge_of(map).asks_route()) return without_route(least_cost(map));
  const TunedSolver* tuned = map.puzzle->tuned;
  // Where every move costs the same, any cheapest route is tidy, and many layers make a map large.
  const MoveCosts costs = map.puzzle->move_costs;
  const int size = map.walls.area() * (costs.least == costs.most ? layer_count(map) : 1);
  if (tuned && size > tidy_route_area) return tuned->solve(map);
  const auto rules = rules_for(map);
  return drawn(*rules, best_path(*rules));
}

Result<std::optional<Solution>> solve_with(const Map& map, Algorithm algorithm, int budget) {
  const PreparedSearch prepared(map, {algorithm});
  AssembledSearch search = prepared.start();
  MoveTree tree(prepared.rules());
  for (int steps = 0; !search.done(); ++steps) {
    if (steps >= budget) return fail({.code = ProblemCode::over_budget, .expected = budget});
    tree(search.step());
  }
  if (!judge_of(map).asks_route()) return without_route(prepared.found_by(search));
  return drawn(prepared.rules(), path_of(search, tree));
}

}  // namespace flipbeam
