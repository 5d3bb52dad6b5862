// The tuned solvers against the general loop: answers, routes and dead ends.
#include <catch2/catch_test_macros.hpp>
#include <ranges>
#include <set>
#include <utility>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/solve/dead_end.hpp"
#include "flipbeam/solve/solve.hpp"
#include "flipbeam/tiles/flood.hpp"
#include "support/maps.hpp"
#include "support/replay.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

/// The same map, of a puzzle that has no tuned solver.
struct Untuned {
  explicit Untuned(const Map& original) : puzzle(*original.puzzle), map(original) {
    puzzle.tuned = nullptr;
    map.puzzle = &puzzle;
  }
  Puzzle puzzle;
  Map map;
};

std::multiset<std::pair<Cell, Direction>> exits_of(const DeadEnd& dead_end) {
  std::multiset<std::pair<Cell, Direction>> exits;
  for (const Segment exit : dead_end.exits) exits.emplace(exit.end(), exit.direction());
  return exits;
}

/// A tuned solver is optional. Other questions than a plain route are in tuned_tables_test.cpp.
auto tuned_puzzles() {
  return all_puzzles() | std::views::filter([](const Puzzle* puzzle) {
           return puzzle->tuned != nullptr && is_plain_route(puzzle->judges.front());
         });
}

/// Without a naive solver to replay it, it must at least keep off walls and end at the goal.
Cost cost_of_route(const Map& map, const Route& route) {
  if (has_naive_solver(*map.puzzle)) return replay(map, route).cost;
  Cost cost = 0;
  for (const Segment segment : route) {
    REQUIRE_FALSE(map.walls[segment.end()]);
    cost += segment.cost();
  }
  REQUIRE((route.empty() ? map.start : route.back().end()) == map.goal);
  return cost;
}

/// Returns whether the map is solvable.
bool check_against_general_loop(const Map& map) {
  INFO(write_map(map));
  const Untuned general(map);
  const auto expected = least_cost(general.map);
  const auto solution = map.puzzle->tuned->solve(map);
  REQUIRE(least_cost(map) == expected);
  REQUIRE(solution.has_value() == expected.has_value());
  if (solution) {
    REQUIRE(solution->cost == *expected);
    REQUIRE(cost_of_route(map, solution->route) == *expected);
    return true;
  }

  const DeadEnd found = explain_dead_end(map);
  const DeadEnd wanted = explain_dead_end(general.map);
  REQUIRE(found.cause == wanted.cause);
  REQUIRE(found.reached == wanted.reached);
  REQUIRE(exits_of(found) == exits_of(wanted));
  return false;
}

}  // namespace

TEST_CASE("the tuned solvers agree with the general loop on maps of a few tiles") {
  Random random(11);
  for (const Puzzle* puzzle : tuned_puzzles()) {
    const int rounds = has_naive_solver(*puzzle) ? 3'000 : 300;
    int solvable = 0;
    for (int round = 0; round < rounds; ++round)
      if (check_against_general_loop(random_map(*puzzle, random, 26, 26))) ++solvable;
    CHECK(solvable > rounds / 6);
    const bool can_be_shut = puzzle->judges.front().wall != 0 && puzzle->name != "walls";
    CHECK((solvable < 2'700 || !can_be_shut));
  }
}

TEST_CASE("the tuned solvers agree with the general loop at sizes around a tile and a word") {
  Random random(12);
  for (const Puzzle* puzzle : tuned_puzzles()) {
    for (const int side : {7, 8, 9, 63, 64, 65, 127, 128, 129}) {
      for (const int other : {1, 2, 8, 17, 64}) {
        for (const int wall_percent : {0, 3, 15, 30, 45}) {
          check_against_general_loop(
              chance_map(puzzle->judges.front(), random, side, other, wall_percent));
          check_against_general_loop(
              chance_map(puzzle->judges.front(), random, other, side, wall_percent));
        }
      }
    }
    for (const int wall_percent : {0, 1}) {
      check_against_general_loop(
          chance_map(puzzle->judges.front(), random, 1, max_side, wall_percent));
      check_against_general_loop(
          chance_map(puzzle->judges.front(), random, max_side, 1, wall_percent));
    }
  }
}

TEST_CASE("the tuned solvers agree with the general loop on long routes") {
  for (const Puzzle* puzzle : tuned_puzzles()) {
    // That map has no cell on which a mirror may stand.
    CHECK(check_against_general_loop(winding_map(puzzle->judges.front(), 65, 127)) ==
          (puzzle->name != "mirrors"));
    for (std::size_t shape = 0; shape < shape_names.size(); ++shape) {
      const Recipe recipe{33, 65, static_cast<Shape>(shape), 1};
      CHECK(check_against_general_loop(generate(puzzle->judges.front(), recipe).map));
    }
  }
}

TEST_CASE("a tuned route is not much longer than the shortest of the cheapest") {
  Random random(14);
  for (const Puzzle* puzzle : tuned_puzzles()) {
    // There, every cheapest route is as long.
    if (puzzle->move_costs.least == puzzle->move_costs.most || !has_naive_solver(*puzzle)) continue;
    int moves = 0;
    int fewest = 0;
    for (int wall_percent = 2; wall_percent <= 40; wall_percent += 2) {
      const Map map = chance_map(puzzle->judges.front(), random, 100, 100, wall_percent);
      const auto tuned = puzzle->tuned->solve(map);
      if (!tuned) continue;
      moves += replay(map, tuned->route).moves;
      fewest += replay(map, solve(map)->route).moves;
    }
    INFO(puzzle->name);
    CHECK(fewest > 500);
    CHECK(moves <= fewest * 5 / 4);
  }
}

TEST_CASE("across an empty map, a tuned route never turns back") {
  for (const char* name : {"laser", "walls"}) {
    const Map map{find_puzzle(name), BitGrid(150, 203), {0, 0}, {149, 202}};
    CHECK(replay(map, solve(map)->route).moves == 149 + 202);
  }
}

TEST_CASE("a puzzle with no tuned solver still gets a route on a large map") {
  for (const Puzzle* puzzle : tuned_puzzles()) {
    if (!has_naive_solver(*puzzle)) continue;
    const Map map = winding_map(puzzle->judges.front(), 101, 101);
    const Untuned general(map);
    CHECK(replay(map, solve(general.map)->route).cost == least_cost(map));
  }
}

TEST_CASE("open cells join two cells exactly when a beam can get from one to the other") {
  Random random(13);
  for (int round = 0; round < 1'000; ++round) {
    const Untuned mirrors(random_map(*find_puzzle("laser"), random, 30, 70));
    const Map& map = mirrors.map;
    REQUIRE(tiles::open_cells_join(map.walls, map.start, map.goal) == least_cost(map).has_value());
  }
}
