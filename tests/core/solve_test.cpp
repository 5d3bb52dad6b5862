// Seeded random maps against the naive solvers, and properties that any answer must have.
#include "flipbeam/solve/solve.hpp"

#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/map_code.hpp"
#include "flipbeam/lab/symmetry.hpp"
#include "flipbeam/search/search.hpp"
#include "support/maps.hpp"
#include "support/replay.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

/// Returns whether the map is solvable.
bool check_against_naive(const Map& map) {
  INFO(encode_map(map));
  const auto expected = naive_score(map);
  const auto solution = solve(map);
  REQUIRE(least_cost(map).value_or(-1) == (expected ? expected->cost : -1));
  REQUIRE(solution.has_value() == expected.has_value());
  if (!solution) return false;

  const naive::Score replayed = replay(map, solution->route);
  REQUIRE(solution->cost == expected->cost);
  REQUIRE(replayed.cost == expected->cost);
  if (map.walls.area() <= tidy_route_area) REQUIRE(replayed.moves == expected->moves);
  return true;
}

void check_small_maps(const Puzzle& puzzle, int rounds) {
  INFO(puzzle.name);
  Random random(1);
  int solvable = 0;
  for (int round = 0; round < rounds; ++round)
    if (check_against_naive(random_map(puzzle, random, 8, 8))) ++solvable;
  CHECK(solvable > rounds / 5);
  CHECK((solvable < rounds * 24 / 25 || puzzle.judges.front().always_solvable));
}

}  // namespace

TEST_CASE("every puzzle agrees with its naive solver on 2,000 small maps") {
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) check_small_maps(*puzzle, 2'000);
}

TEST_CASE("every puzzle agrees with its naive solver on 25,000 small maps", "[slow]") {
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) check_small_maps(*puzzle, 25'000);
}

TEST_CASE("sizes around a word of bits, and past the tidy-route size, agree too", "[slow]") {
  Random random(2);
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) {
    for (const int side : {63, 64, 65, 127, 128, 129}) {
      for (int round = 0; round < 12; ++round) {
        check_against_naive(chance_map(puzzle->judges.front(), random, side, 1 + round % 4, round));
        check_against_naive(chance_map(puzzle->judges.front(), random, 1 + round % 4, side, round));
      }
      check_against_naive(chance_map(puzzle->judges.front(), random, side, 100, 25));
    }
  }
}

TEST_CASE("the heap gives the same answer as the frontier that is picked") {
  Random random(3);
  for (const Puzzle* puzzle : route_puzzles()) {
    for (int round = 0; round < (has_naive_solver(*puzzle) ? 1'000 : 100); ++round) {
      const Map map = random_map(*puzzle, random, 10, 10);
      const auto rules = rules_for(map);
      Search<GridRules, HeapFrontier> search(*rules);
      search.run();
      REQUIRE((search.goal() ? search.goal()->cost : -1) == least_cost(map).value_or(-1));
    }
  }
}

TEST_CASE("a mirror image, or a turn where the rules allow it, has the same answer") {
  Random random(4);
  for (const Puzzle* puzzle : all_puzzles()) {
    for (int round = 0; round < (has_naive_solver(*puzzle) ? 1'000 : 100); ++round) {
      const Map map = random_map(*puzzle, random, 9, 9);
      for (const Map& image : symmetries_of(map)) REQUIRE(least_cost(image) == least_cost(map));
    }
  }
}

TEST_CASE("a laser map has the same answer transposed, or with its ends swapped") {
  Random random(5);
  for (int round = 0; round < 1'000; ++round) {
    const Map map = random_map(*find_puzzle("laser"), random, 9, 9);
    const auto transpose = [](Cell cell) { return Cell{cell.col, cell.row}; };
    const Map turned = rearranged(map, map.walls.cols(), map.walls.rows(), transpose);
    REQUIRE(least_cost(turned) == least_cost(map));
    REQUIRE(least_cost({map.puzzle, map.walls, map.goal, map.start}) == least_cost(map));
  }
}
