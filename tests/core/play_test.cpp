#include <catch2/catch_test_macros.hpp>

#include "flipbeam/lab/challenge.hpp"
#include "flipbeam/play/review.hpp"
#include "flipbeam/puzzles/registry.hpp"
#include "flipbeam/solve/solve.hpp"
#include "support/maps.hpp"
#include "support/replay.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

constexpr int left = 0;
constexpr int right = 1;
constexpr int flip = 2;
constexpr int down = 3;

class Table {
 public:
  explicit Table(Map map) : map_(std::move(map)), rules_(rules_for(map_)) {}
  explicit Table(std::string_view rows) : Table(map_of(rows)) {}

  const GridRules& rules() const { return *rules_; }
  Game play(const std::vector<int>& inputs) const {
    return map_.puzzle->play.play(*rules_, inputs);
  }
  Review review_of(const std::vector<int>& inputs) const { return review(*rules_, play(inputs)); }
  int tap(Cell cell) const {
    return rules_->move_count() + cell.row * map_.walls.cols() + cell.col;
  }

  /// The input that does as a hint says, or that goes towards it.
  int obey(const Hint& hint) const {
    const bool is_button = !map_.puzzle->play.by_pieces || hint.after == 0;
    return is_button ? hint.move.move_number : tap(rules_->cell_of(hint.move.from));
  }

 private:
  Map map_;
  std::unique_ptr<GridRules> rules_;
};

}  // namespace

TEST_CASE("play: she walks, flips and wins; a refused move changes nothing") {
  const Table table(gravity_sample);
  const Game won = table.play({left, flip, right, right, flip, right, flip});
  CHECK(won.status == GameStatus::won);
  CHECK(won.spent == 3);
  CHECK(won.path.size() == 6);
  CHECK(table.play({left}).refusal == Refusal::blocked);
  CHECK(table.play({99, -1}).path.empty());
}

TEST_CASE("play: a fall into space ends the game, and is the slip") {
  const Table table(gravity_sample);
  CHECK(table.play({right}).status == GameStatus::lost);
  CHECK(table.play({right, flip}).refusal == Refusal::forbidden);
  CHECK(table.review_of({right}).slip == 0);
  CHECK_FALSE(table.review_of({right}).hint);
  CHECK(Table("CD").play({}).status == GameStatus::lost);
  CHECK(Table("C/D").play({}).status == GameStatus::won);
}

TEST_CASE("play: the slip is the first wasted cost, and a hint makes the best of it") {
  const Table table(gravity_sample);
  CHECK_FALSE(table.review_of({flip, right, left}).slip);
  const Review wasted = table.review_of({flip, right, left, flip, flip, right});
  CHECK(wasted.slip == 3);
  CHECK(wasted.hint->total == 5);
  CHECK(wasted.hint->move.move_number == right);
}

TEST_CASE("play: a tap cycles a mirror, and only mirrors that the beam meets count") {
  const Table table("C../*.C/...");
  const int corner = table.tap({0, 2});
  CHECK(table.play({corner}).status == GameStatus::playing);
  CHECK(table.play({corner, corner}).status == GameStatus::won);
  CHECK(table.play({corner, corner, corner}).pieces.empty());
  CHECK(table.play({corner, corner, table.tap({2, 0})}).spent == 1);
  CHECK(table.play({table.tap({1, 0})}).refusal == Refusal::blocked);
  CHECK(table.play({table.tap({0, 0})}).aim == down);
}

TEST_CASE("play: a beam that overshoots has slipped, since it cannot turn back") {
  const Table table("C../*C*");
  const Review overshot = table.review_of({});
  CHECK(overshot.slip == 1);
  CHECK(table.rules().cell_of(overshot.hint->move.from) == Cell{0, 1});
  CHECK(overshot.hint->move.move_number == down);
}

TEST_CASE("play: after any fumbling, obeying the hints wins for what they promised") {
  Random random(17);
  for (const Puzzle* puzzle : all_puzzles()) {
    for (int round = 0; round < 400; ++round) {
      const Table table(random_map(*puzzle, random, 6, 6));
      const Map& map = table.rules().map();
      std::vector<int> inputs(random.below(12));
      for (int& input : inputs)
        input = random.below(puzzle->play.by_pieces ? 4 + map.walls.area() : 4);
      const auto first = table.review_of(inputs).hint;
      if (!first) continue;
      for (auto hint = first; hint && inputs.size() < 300; hint = table.review_of(inputs).hint)
        inputs.push_back(table.obey(*hint));
      const Game game = table.play(inputs);
      REQUIRE(game.status == GameStatus::won);
      REQUIRE(game.spent == first->total);
      REQUIRE(replay(map, table.rules().draw_path(game.path)).cost == game.spent);
    }
  }
}

TEST_CASE("a challenge has the optimum asked for, and its obvious route costs more") {
  CHECK(obvious_cost(map_of("01000/01010/00010")) == 1);
  for (const Puzzle* puzzle : all_puzzles()) {
    for (Cost optimum = min_challenge_optimum; optimum <= max_challenge_optimum; ++optimum) {
      INFO(puzzle->name << ' ' << optimum);
      const Map map = generate_challenge(*puzzle, optimum, 1).value();
      CHECK(is_valid(map));
      CHECK(naive::solve(puzzle->name, rows_of(map))->cost == optimum);
      CHECK(obvious_cost(map) > optimum);
    }
  }
}
