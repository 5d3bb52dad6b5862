// Each rule of the table-driven puzzles, by name.
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/model/estimate.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/solve/answer.hpp"
#include "flipbeam/solve/dead_end.hpp"
#include "flipbeam/solve/solve.hpp"

using namespace flipbeam;

namespace {

Map posed(std::string_view judge, std::string_view rows) {
  return map_from_rows(*find_judge(judge), rows);
}

Cost wanted(std::string_view judge, std::string_view rows) {
  return judged_answer(posed(judge, rows));
}

Cost found_by(Algorithm algorithm, const Map& map) {
  return solve_with(map, algorithm).value().value().cost;
}

}  // namespace

TEST_CASE("maze: 1 is open, and the judges count cells") {
  CHECK(wanted("boj-2178", "110/011") == 4);
  CHECK(wanted("programmers-1844", "10/01") == -1);
}

TEST_CASE("breaker: K walls may be broken, and only LeetCode counts steps") {
  CHECK(wanted("boj-2206", "010") == 3);
  CHECK(wanted("boj-2206", "0110") == -1);
  CHECK(wanted("boj-14442", "2:0110") == 4);
  CHECK(wanted("leetcode-1293", "2:0110") == 3);
  CHECK(wanted("boj-2206", "0") == 1);
}

TEST_CASE("horse: a jump needs only its landing cell, and spends one of K") {
  CHECK(wanted("horse", "1:011/110") == 1);
  CHECK(wanted("horse", "0:011/110") == -1);
  CHECK(wanted("horse", "1:00000/00000/00000") == 4);
  CHECK(wanted("horse", "2:00000/00000/00000") == 2);
  CHECK(wanted("horse", "0:0") == 0);
}

TEST_CASE("keys: a key is kept for good, a door may lack one, and any exit wins") {
  CHECK(wanted("keys", "a0AA1") == 5);
  CHECK(wanted("keys", "b0A1") == -1);
  CHECK(wanted("keys", "1..0.1") == 2);
  CHECK(explain_dead_end(posed("keys", "b0A1")).cause == DeadEndCause::out_of_reach);
}

TEST_CASE("keys: only the keys on the map make layers, and each is labelled with those held") {
  const Map map = posed("keys", "fc0c1");
  const auto rules = rules_for(map);
  REQUIRE(rules->layer_count() == 4);
  CHECK(rules->layers().text(1, component::keys) == "c");
  CHECK(rules->layers().text(3, component::keys) == "cf");
}

TEST_CASE("cave: both ends are paid, and the way may lead up or left") {
  CHECK(wanted("cave", "39/14") == 8);
  CHECK(wanted("cave", "09000/09090/00090/99990/99990") == 0);
  CHECK(answer_text(*find_judge("cave"), "20", 2) == "Problem 2: 20\n");
}

TEST_CASE("race: a turn costs 500 more, and the first step never turns") {
  CHECK(wanted("race", "000") == 200);
  CHECK(wanted("race", "0/0/0") == 200);
  CHECK(wanted("race", "000/000/000") == 900);
}

TEST_CASE("ricochet: it must stop on the goal, and slides over the start") {
  CHECK(wanted("ricochet", "R.G") == 1);
  CHECK(wanted("ricochet", "RG.") == -1);
  CHECK(wanted("ricochet", "RGD") == 1);
  CHECK(wanted("ricochet", "D.R./...D/DGDD") == 2);
}

TEST_CASE("arrows: leaving along the arrow is free, and the last cell's arrow does not matter") {
  CHECK(wanted("arrows", "13/44") == 0);
  CHECK(wanted("arrows", "222") == 2);
}

TEST_CASE("the deque fails on a cave, and plain BFS on arrows") {
  const Map dearer_first = posed("cave", "09/10");
  CHECK(least_cost(dearer_first) == 1);
  CHECK(found_by(Algorithm::deque, dearer_first) == 9);
  CHECK(least_cost(posed("arrows", "31/11")) == 0);
  CHECK(found_by(Algorithm::bfs, posed("arrows", "31/11")) == 2);
}

TEST_CASE("where a step costs 1, the estimate is the Manhattan distance to the nearest goal") {
  const Map map = posed("keys", "1.#0..../..#....1");
  const auto rules = rules_for(map);
  const Estimate estimate(*rules);
  CHECK(estimate(rules->state_at({0, 3}, 0)) == 3);
  CHECK(estimate(rules->state_at({0, 6}, 0)) == 2);
}

TEST_CASE("a map with too many states, or too dear a route, is refused before it is searched") {
  const Map budget = with_parameter(blank_map(*find_judge("breaker"), 1000, 1000), 0, 32);
  CHECK(check_state_count(budget));
  CHECK(check_state_count(with_parameter(budget, 0, 33)).error().code ==
        ProblemCode::too_many_states);
  CHECK(check_state_count(blank_map(*find_judge("race"), 900, 900)));
  CHECK_FALSE(check_state_count(blank_map(*find_judge("race"), 1000, 1000)));
}
