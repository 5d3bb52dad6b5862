// Each rule of each puzzle, on the smallest map that shows it.
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/solve/dead_end.hpp"
#include "flipbeam/solve/solve.hpp"
#include "support/maps.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

int answer(std::string_view rows) { return least_cost(map_of(rows)).value_or(-1); }

/// Such as "flip up 2,2; walk right 2,4", counted from 1.
std::string route_of(std::string_view rows) {
  const Map map = map_of(rows);
  const Route route = solve(map)->route;
  std::string words;
  for (const Segment segment : route) {
    const Action& action = map.puzzle->actions[segment.action()];
    words.append(words.empty() ? "" : "; ")
        .append(action.name == "mirror" ? action.sign : action.name)
        .append(" ")
        .append(direction_names[static_cast<int>(segment.direction())])
        .append(" " + std::to_string(segment.end().row + 1))
        .append("," + std::to_string(segment.end().col + 1));
  }
  return words;
}

}  // namespace

TEST_CASE("gravity: the statement's sample") {
  CHECK(answer(gravity_sample) == 3);
  CHECK(route_of(gravity_sample) ==
        "flip up 2,2; walk right 2,4; flip down 4,4; walk right 4,5; flip up 3,5");
}

TEST_CASE("gravity: it starts downwards") {
  CHECK(answer("C/D") == 0);
  CHECK(answer("D/C/#") == 1);
}

TEST_CASE("gravity: with no cell beneath her she is lost") {
  CHECK(answer("CD") == -1);
  CHECK(answer("DC/.#") == 0);
  CHECK(answer("D#/C./.#") == -1);
  CHECK(answer("..D/C##/###") == -1);
}

TEST_CASE("gravity: steps are free, and a step off a ledge is a fall") {
  CHECK(route_of("C../#../#.D/###") == "walk right 1,2; fall down 3,2; walk right 3,3");
}

TEST_CASE("gravity: she cannot step in mid-air") { CHECK(answer("C./.D/.#/#.") == -1); }

TEST_CASE("gravity: she cannot flip in mid-air") { CHECK(answer("D/C/.") == -1); }

TEST_CASE("gravity: she may start in mid-air") {
  CHECK(route_of("C./../.D/##") == "fall down 3,1; walk right 3,2");
}

TEST_CASE("gravity: the start is an ordinary cell afterwards") {
  CHECK(route_of("D/C/./#") == "fall down 3,1; flip up 1,1");
}

TEST_CASE("gravity: the goal wins on the first fall") { CHECK(answer("C/D/./#") == 0); }

TEST_CASE("gravity: the goal wins in mid-fall") { CHECK(answer("C./#D/#./##") == 0); }

TEST_CASE("gravity: the goal wins on a sideways step") { CHECK(answer("CD/#./##") == 0); }

TEST_CASE("gravity: the goal wins over the void") {
  CHECK(answer("C./#D/#.") == 0);
  CHECK(answer("./D/C/#") == 1);
}

TEST_CASE("gravity: she may stand in an edge row") { CHECK(answer("C.D/###") == 0); }

TEST_CASE("gravity: a flip in a one-high gap changes the state and not the cell") {
  CHECK(route_of("#D/C./#.") == "flip up 2,1; walk right 2,2; fall up 1,2");
}

TEST_CASE("gravity: moves are tried left, right, flip") {
  const Map map = map_of("###/D../.C./###");
  const auto rules = rules_for(map);
  const State start = rules->starts().at(0);
  CHECK(rules->try_move(start, 0).to == rules->state_at({2, 0}, 0));
  CHECK(rules->try_move(start, 1).to == rules->state_at({2, 2}, 0));
  CHECK(rules->try_move(start, 2).to == rules->state_at({1, 1}, 1));
}

TEST_CASE("gravity: a refused move says why") {
  const Map map = map_of(gravity_sample);
  const auto rules = rules_for(map);
  CHECK(rules->try_move(rules->starts().at(0), 0).refusal == Refusal::blocked);
  CHECK(rules->try_move(rules->starts().at(0), 1).refusal == Refusal::lost);
  CHECK(rules->try_move(rules->state_at({3, 4}, 0), 1).refusal == Refusal::outside);
}

TEST_CASE("laser: the statement's sample") { CHECK(answer(laser_sample) == 3); }

TEST_CASE("laser: the beam leaves in any direction, and straight on is free") {
  CHECK(route_of("C..C") == "beam right 1,4");
  CHECK(route_of("C/./C") == "beam down 3,1");
  CHECK(answer("..C/.**/C**") == 1);
  CHECK(answer(".../C*C/***") == 2);
}

TEST_CASE("laser: the beam leaves the first C in reading order") {
  CHECK(map_of("..C/C..").start == Cell{0, 2});
}

TEST_CASE("laser: each turn is a mirror with the right slant") {
  CHECK(route_of("C./*C") == "beam right 1,2; \\ down 2,2");
  CHECK(route_of(".C/C*") == "beam left 1,1; / down 2,1");
  CHECK(route_of(".../C*C") == "beam up 1,1; / right 1,3; \\ down 2,3");
}

TEST_CASE("laser: a tie from the other axis is kept") {
  CHECK(answer("C../.../.../*C*") == 1);
  CHECK(answer(".*...C../.C......") == 1);
}

TEST_CASE("laser: no way gives -1") { CHECK(answer("C*/*C") == -1); }

TEST_CASE("laser: moves are tried left, right, up, down") {
  const Map map = map_of(".../.C./..C");
  const auto rules = rules_for(map);
  std::vector<Cell> cells(4);
  for (int move = 0; move < 4; ++move)
    cells[move] = rules->cell_of(rules->try_move(rules->starts().at(0), move).to);
  CHECK(cells == std::vector<Cell>{{1, 0}, {1, 2}, {0, 1}, {2, 1}});
}

TEST_CASE("walls: entering a wall costs 1, and a long free way beats it") {
  CHECK(answer("011/111/110") == 3);
  CHECK(answer("01000/01010/00010") == 0);
  CHECK(route_of("0110") ==
        "walk right 1,2; break right 1,2; walk right 1,3; break right 1,3; walk right 1,4");
}

TEST_CASE("walls: a single room is already the goal") { CHECK(answer("1 1\n0") == 0); }

TEST_CASE("a dead end names its cause") {
  const auto cause = [](std::string_view rows) { return explain_dead_end(map_of(rows)).cause; };
  CHECK(cause("CD/.#") == DeadEndCause::lost_at_start);
  CHECK(cause("C#D/###") == DeadEndCause::walled_off);
  CHECK(cause("C*C") == DeadEndCause::walled_off);
  CHECK(cause("C.D/#.#") == DeadEndCause::lost_on_way);
  CHECK(cause("##/.#/.D/C#/##") == DeadEndCause::out_of_reach);
}

TEST_CASE("a dead end shows the cells reached and the ways into space") {
  const DeadEnd found = explain_dead_end(map_of("#.#/C.D/#.#/#.#"));
  std::string reached;
  for_each_cell(found.reached, [&](Cell cell) { reached += found.reached[cell] ? 'o' : '-'; });
  CHECK(reached == "-o-oo--o--o-");
  REQUIRE(found.exits.size() == 2);
  CHECK(found.exits[0].end() == Cell{3, 1});
  CHECK(found.exits[1].direction() == Direction::up);
}
