#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/challenge.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/play/review.hpp"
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
  Game play(const std::vector<int>& inputs) const { return flipbeam::play(map_, inputs); }
  Review review_of(const std::vector<int>& inputs) const { return review(map_, play(inputs)); }
  int tap(Cell cell) const {
    return rules_->move_count() + cell.row * map_.walls.cols() + cell.col;
  }

  /// The input that does as a hint says, or that goes towards it.
  int obey(const Advice& hint) const {
    const bool is_button = !map_.puzzle->play.by_pieces || hint.after == 0;
    return is_button ? hint.move.move_number : tap(hint.at);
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
  CHECK(table.review_of({right}).slip->after == 0);
  CHECK_FALSE(table.review_of({right}).hint);
  CHECK(Table("CD").play({}).status == GameStatus::lost);
  CHECK(Table("C/D").play({}).status == GameStatus::won);
}

TEST_CASE("play: the slip is the first wasted cost, and a hint makes the best of it") {
  const Table table(gravity_sample);
  CHECK_FALSE(table.review_of({flip, right, left}).slip);
  const Review wasted = table.review_of({flip, right, left, flip, flip, right});
  CHECK(wasted.slip->after == 3);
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

TEST_CASE("play: a beam that has only run straight on has lost nothing") {
  const Review aimed = Table("C*.../...../.*.**/.*..C").review_of({down});
  CHECK_FALSE(aimed.slip);
  CHECK(aimed.hint->at == Cell{1, 0});
  CHECK(aimed.hint->move.move_number == right);
  CHECK(aimed.hint->total == 3);
}

TEST_CASE("play: a beam that is turned too late has slipped, since it cannot go back") {
  const Table table("C../*C.");
  const Review late = table.review_of({table.tap({0, 2}), table.tap({0, 2})});
  CHECK(late.slip->at == Cell{0, 1});
  CHECK(late.hint->at == Cell{0, 1});
  CHECK(late.hint->move.move_number == down);
}

TEST_CASE("play: a broken wall stays broken, and is paid for once") {
  const Table table("01110");
  const std::vector there_and_back{right, right, left, right, right};
  const Game game = table.play(there_and_back);
  CHECK(game.spent == 3);
  CHECK(std::ranges::count(game.route, 1, &Segment::cost) == 3);
  CHECK_FALSE(table.review_of(there_and_back).slip);
  CHECK(table.review_of({right, right, left, left}).hint->total == 3);
}

TEST_CASE("play: a wall that was broken takes no more of the budget") {
  const Table table(map_from_rows(*find_judge("breaker"), "1:0100"));
  const Game game = table.play({right, left, right, right, right});
  CHECK(game.status == GameStatus::won);
  CHECK(game.spent == 5);
  CHECK(Table(map_from_rows(*find_judge("breaker"), "1:0110")).play({right, right}).refusal ==
        Refusal::spent);
}

TEST_CASE("play: a race's first step never turns, and a cave's first cell is paid at once") {
  const Table track(map_from_rows(*find_judge("race"), "00/00"));
  CHECK(track.play({down}).spent == 100);
  CHECK(track.play({right, down}).spent == 700);
  CHECK(Table(map_from_rows(*find_judge("cave"), "71/11")).play({}).spent == 7);
}

TEST_CASE("play: a move's landing is where making it leads") {
  Random random(5);
  for (const Puzzle* puzzle : route_puzzles()) {
    for (int round = 0; round < 50 && !puzzle->play.by_pieces; ++round) {
      const Table table(random_map(*puzzle, random, 5, 5));
      std::vector<int> inputs(random.below(8));
      for (int& input : inputs) input = random.below(table.rules().move_count());
      const auto cells = landings(table.rules().map(), table.play(inputs));
      inputs.push_back(0);
      for (const std::optional<Cell> cell : cells) {
        const Game game = table.play(inputs);
        const bool lands = game.refusal == Refusal::none && game.status != GameStatus::lost;
        REQUIRE(cell.has_value() == lands);
        if (lands) REQUIRE(cell == table.rules().cell_of(game.state));
        ++inputs.back();
      }
    }
  }
}

TEST_CASE("play: after any fumbling, obeying the hints wins for what they promised") {
  Random random(17);
  for (const Puzzle* puzzle : route_puzzles()) {
    int hinted = 0;
    for (int round = 0; round < 400; ++round) {
      const Table table(random_map(*puzzle, random, 6, 6));
      const Map& map = table.rules().map();
      std::vector<int> inputs(random.below(12));
      for (int& input : inputs)
        input = random.below(puzzle->play.by_pieces ? 4 + map.walls.area()
                                                    : table.rules().move_count());
      const auto first = table.review_of(inputs).hint;
      if (inputs.empty() && table.play(inputs).status == GameStatus::playing)
        REQUIRE(first.has_value() == least_cost(map).has_value());
      if (!first) continue;
      ++hinted;
      for (auto hint = first; hint && inputs.size() < 300; hint = table.review_of(inputs).hint)
        inputs.push_back(table.obey(*hint));
      const Game game = table.play(inputs);
      INFO(puzzle->name << ' ' << rows_of(map));
      REQUIRE(game.status == GameStatus::won);
      REQUIRE(game.spent == first->total);
      if (has_naive_solver(*puzzle)) REQUIRE(replay(map, game.route).cost == game.spent);
    }
    INFO(puzzle->name);
    CHECK(hinted >= 20);
  }
}

TEST_CASE(
    "a challenge has the size, or the best score and a dearer obvious route, that is asked for",
    "[slow]") {
  CHECK(obvious_cost(map_of("01000/01010/00010")) == 1);
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) {
    for (int level = min_challenge_level; level <= max_challenge_level; ++level) {
      INFO(puzzle->name << ' ' << level);
      const auto made = generate_challenge(blank_map(puzzle->judges.front(), 2, 2), level, 1);
      REQUIRE(made.has_value());
      const Map& map = *made;
      CHECK(is_valid(map));
      const int best = naive_score(map).value().cost;
      CHECK((level_is_score(*puzzle) ? best : map.walls.rows() - 3) == level);
      CHECK(challenge_level(map, best) == level);
      if (level_is_score(*puzzle) && level > min_challenge_level) CHECK(obvious_cost(map) > best);
    }
  }
}

TEST_CASE("every puzzle that can be played has a challenge that can be won, at each level",
          "[slow]") {
  for (const Puzzle* puzzle : route_puzzles()) {
    for (int level = min_challenge_level; level <= max_challenge_level; ++level) {
      if (has_naive_solver(*puzzle)) continue;
      INFO(puzzle->name << ' ' << level);
      const Map like = sample_maps(puzzle->judges.front()).front();
      const Map map = generate_challenge(like, level, 1).value();
      CHECK(is_valid(map));
      CHECK(least_cost(map) > 0);
    }
  }
}
