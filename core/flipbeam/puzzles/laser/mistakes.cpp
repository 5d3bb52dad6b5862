#include "flipbeam/mistakes/parts.hpp"
#include "flipbeam/puzzles/laser/laser.hpp"
#include "flipbeam/puzzles/laser/worst_cases.hpp"

namespace flipbeam::laser {
namespace {

/// Right, and how most programs start: from one entry, with no mirror for the first move. With two
/// starts, a search that never improves a cost would go wrong at the source for another reason.
struct FreeToLeave : LaserRules {
  using LaserRules::LaserRules;
  std::vector<State> starts() const override { return {state_at(map().start, horizontal)}; }
  Move try_move(State state, int number) const override {
    Move move = LaserRules::try_move(state, number);
    if (cell_of(state) == map().start) move.cost = 0;
    return move;
  }
};

/// Four states a cell: a second copy of every state, for a beam heading left or up. It never
/// reverses, or with `<=` it would go to and fro for ever.
struct FourDirections : FreeToLeave {
  using FreeToLeave::FreeToLeave;

  std::size_t state_count() const override { return 2 * LaserRules::state_count(); }
  bool is_goal(State state) const override { return LaserRules::is_goal(shown(state)); }

  Move try_move(State state, int number) const override {
    Move move = FreeToLeave::try_move(shown(state), number);
    if (!move.allowed()) return move;
    const bool backwards =
        directions[number] == Direction::left || directions[number] == Direction::up;
    const bool reverses = move.cost == 0 && backwards != (state != shown(state));
    if (reverses && cell_of(shown(state)) != map().start) return Move::refused(Refusal::forbidden);
    if (backwards) move.to += LaserRules::state_count();
    return move;
  }
};

/// Leaving the source costs a mirror, except in the directions given.
template <Direction... Free>
struct ChargedToLeave : LaserRules {
  using LaserRules::LaserRules;
  Move try_move(State state, int number) const override {
    Move move = LaserRules::try_move(state, number);
    if (cell_of(state) == map().start && ((directions[number] != Free) && ...)) move.cost = 1;
    return move;
  }
};

struct StartsHorizontal : LaserRules {
  using LaserRules::LaserRules;
  std::vector<State> starts() const override { return {state_at(map().start, horizontal)}; }
};

State slot_per_axis(const GridRules& rules, State state) { return rules.shown(state); }

/// A mistake in the search and not in the rules. It is shown beside the same search done right.
Mistake in_search(Mistake mistake, Algorithm right) {
  for (Build& build : mistake.builds) build.rules = make_rules<FreeToLeave>;
  mistake.right = {.algorithm = right, .rules = make_rules<FreeToLeave>};
  mistake.order_matters = true;
  return mistake;
}

Mistake plain_bfs(std::string_view counterexample) {
  Mistake mistake = wrong::plain_bfs(counterexample);
  mistake.builds.push_back(mistake.builds.front());
  mistake.builds.back().slot = wrong::slot_per_cell;
  return in_search(mistake, Algorithm::deque);
}

}  // namespace

const Pitfalls& pitfalls() {
  using enum Algorithm;
  using wrong::slot_per_cell;
  static const Pitfalls all{
      .mistakes =
          {
              in_search({"best_by_cell",
                         "C./../*C",
                         {{.slot = slot_per_cell},
                          {.algorithm = queue, .slot = slot_per_cell},
                          {.algorithm = heap, .slot = slot_per_cell}}},
                        deque),
              // Marked on pop, it expands just what a best cost for each cell would.
              in_search(
                  {"visited_by_cell",
                   "*.C/C..",
                   {{.algorithm = heap, .slot = slot_per_cell, .improves = wrong::if_unvisited},
                    {.algorithm = heap, .slot = slot_per_cell}}},
                  heap),
              in_search({"max_heap", "C./C.", {{.algorithm = heap, .frontier = wrong::max_heap}}},
                        heap),
              {"first_direction_charged", "CC", {{.rules = make_rules<ChargedToLeave<>>}}},
              {"first_direction_fixed",
               "C/C",
               {{.rules = make_rules<StartsHorizontal>},
                {.rules = make_rules<ChargedToLeave<Direction::right>>}},
               /*order_matters=*/true},
              {"header_swapped", "C../C..", {{.misread = wrong::swapped_header}}},
              plain_bfs("*.C/C.."),
              {.name = "ties_pushed_again",
               .counterexample = "*...*...*/C.*...*.C/*...*...*",
               .builds = {{.rules = make_rules<FourDirections>,
                           .slot = slot_per_cell,
                           .improves = wrong::if_no_worse}},
               .worst_case = worst_for_ties,
               .right = {.rules = make_rules<FourDirections>, .slot = slot_per_axis}},
              wrong::re_relaxing(queue, "...../.*.../C..C.", worst_for_queue),
              wrong::re_relaxing(stack, "C./C.", worst_for_stack),
          },
      .check_up = {"C..*.C/......", "C.***/....*/.*.../*.*.C/*..**", "C../.../*../*../..*/C..",
                   "C../.../.../*../.../.../C.*", "..*.C/C..../*....",
                   ".C./.../.../.../.*./.../.C."},
      .isotropic = true,
  };
  return all;
}

}  // namespace flipbeam::laser
