// Bit grids, resizing and generating.
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/generate.hpp"
#include "support/maps.hpp"
#include "support/naive.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

constexpr std::array shapes{Shape::scatter, Shape::caves, Shape::platforms, Shape::maze};

int naive_cost(const Map& map) { return naive_score(map).value_or(naive::Score{-1}).cost; }

}  // namespace

TEST_CASE("runs of bits are set and found across word boundaries") {
  for (const int first : {0, 1, 63, 64, 65, 127}) {
    for (const int last : {127, 128, 191, 199}) {
      BitGrid grid(3, 200);
      grid.set_run(1, first, last);
      CHECK(grid.next_set({1, 0}) == first);
      CHECK(grid.previous_set({1, 199}) == last);
      CHECK(grid.next_set({1, last + 1}) == 200);
      CHECK(grid.previous_set({1, first - 1}) == -1);
      CHECK(grid.transposed().transposed() == grid);
      CHECK(BitGrid::from_bytes(3, 200, grid.to_bytes()) == grid);
    }
  }
}

TEST_CASE("padding bits in bytes are ignored") {
  const std::vector<std::uint8_t> bytes{0b11111000};
  CHECK(BitGrid::from_bytes(1, 3, bytes) == BitGrid(1, 3));
}

TEST_CASE("resizing keeps the walls that fit, and both ends") {
  CHECK(resized(map_of("C#D/###"), 3, 4) == map_of("C#D./###./...."));
  CHECK(resized(map_of("C#./##D"), 2, 2) == map_of("C#/#D"));
  CHECK(resized(map_of("#CD/###"), 2, 2) == map_of("DC/##"));
  Random random(10);
  for (const Puzzle* puzzle : all_puzzles())
    for (int round = 0; round < (has_naive_solver(*puzzle) ? 2'000 : 100); ++round)
      REQUIRE(is_valid(resized(random_map(*puzzle, random, 6, 6), 2 - round % 2, 1 + round % 2)));
}

TEST_CASE("the judges allow 500 and 100 a side") {
  CHECK(fits_judge(resized(map_of("CD"), 500, 500)));
  CHECK_FALSE(fits_judge(resized(map_of("CD"), 501, 2)));
  CHECK(fits_judge(resized(map_of("CC"), 100, 100)));
  CHECK_FALSE(fits_judge(resized(map_of("CC"), 2, 101)));
}

TEST_CASE("generated maps are solvable at every small size but gravity's single row") {
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) {
    for (const Shape shape : shapes) {
      for (int size = 1; size < 36; ++size) {
        const int rows = 1 + size / 6;
        const auto [map, solvable] =
            generate(puzzle->judges.front(), {rows, 1 + size % 6, shape, 1});
        REQUIRE(is_valid(map));
        REQUIRE(map.walls.rows() == rows);
        REQUIRE(solvable == (naive_cost(map) >= 0));
        REQUIRE(solvable == (puzzle->name != "gravity" || rows > 1));
      }
    }
  }
}

TEST_CASE("generated maps take several paid moves, and follow the seed") {
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) {
    for (const Shape shape : shapes) {
      for (std::uint32_t seed = 0; seed < 3; ++seed) {
        const Map map = generate(puzzle->judges.front(), {12, 20, shape, seed}).map;
        INFO(puzzle->name);
        CHECK(naive_cost(map) >= 3);
        CHECK(generate(puzzle->judges.front(), {12, 20, shape, seed}).map == map);
        CHECK(generate(puzzle->judges.front(), {12, 20, shape, seed + 100}).map != map);
      }
    }
  }
}
