// The fast paths of rule tables against the general loop, on tables that no puzzle has.
#include <catch2/catch_test_macros.hpp>
#include <map>

#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/model/random_map.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/solve/dead_end.hpp"
#include "flipbeam/solve/solve.hpp"
#include "flipbeam/table/table_puzzle.hpp"
#include "flipbeam/table/tuned/searches.hpp"

using namespace flipbeam;

namespace {

constexpr std::array up_to_nine{JudgeParameter{0, 9}};

/// What the rules of one table may use.
struct Style {
  bool weights;
  bool budget;
  bool keys;
  bool slides;
};

MoveCase chance_case(Random& random, Style style) {
  constexpr std::array<std::string_view, 8> signs{"", "", "", "", "#", ".2", "#7", "7aA"};
  return {.from = random.percent(20) ? signs[random.below(8)] : "",
          .onto = signs[random.below(8)],
          .cost = style.weights ? random.between(0, 3) * (random.percent(10) ? 100 : 1) : 3,
          .pays_digit = style.weights && random.percent(30),
          .spends = style.budget && random.percent(50)};
}

MoveRule chance_rule(Random& random, Style style) {
  MoveRule rule{.offsets = four_steps(), .cases = {chance_case(random, style)}};
  if (random.percent(40))
    for (Offset& offset : rule.offsets) offset.by = {random.between(-2, 2), random.between(-2, 2)};
  std::erase_if(rule.offsets, [](const Offset& offset) { return offset.by == Cell{}; });
  rule.slides = style.slides && random.percent(70);
  if (random.percent(rule.slides ? 10 : 60)) rule.cases.push_back(chance_case(random, style));
  if (style.weights && random.percent(30)) rule.turn_cost = random.between(1, 5);
  if (style.weights && random.percent(15)) rule.turn_on = "27";
  return rule;
}

PuzzleDefinition chance_definition(Random& random) {
  using enum CellKind::Role;
  const Style style{random.percent(40), random.percent(35), random.percent(30), random.percent(25)};
  PuzzleDefinition made{
      .name = "chance",
      .kinds = {{"floor", '.'}, {"digit", '2', ground, 2}, {"digit", '7', ground, 7}},
      .judges = {{.id = "chance", .wall = '#', .open = '.', .start = 'S', .goal = 'G'}}};
  if (style.keys)
    made.kinds.insert(made.kinds.begin() + 1, {{"key", 'a', key, 0},
                                               {"door", 'A', door, 0},
                                               {"key", 'f', key, 5},
                                               {"door", 'F', door, 5}});
  if (random.percent(25))
    made.judges[0].start = made.judges[0].goal = 0;  // in the corners, on a cell of any kind
  else if (random.percent(40))
    made.kinds.push_back({"exit", 'G', goal});
  for (int more = random.between(1, 3); more > 0; --more)
    made.table.moves.push_back(chance_rule(random, style));
  made.table.pays_first_digit = random.percent(20);
  made.table.goal_needs_keys = style.keys && random.percent(10);
  if (made.table.has_budget()) {
    made.parameters = {{"k", 0, 9, 1}};
    made.judges[0].parameters = up_to_nine;
    made.judges[0].pattern = {{InputField::Name::parameter}};
  }
  return made;
}

/// Where only the worst step counts, segments carry no costs, so the route is walked.
Cost paid_for(const Route& route, const Map& map) {
  Cost paid = 0;
  for (const Segment segment : route) paid += segment.cost();
  if (!map.puzzle->table->counts_dearest_move) return paid;
  const auto rules = rules_for(map);
  paid = rules->start_cost();
  Cell here = map.start;
  for (const Segment segment : route)
    while (here != segment.end()) {
      const State from = rules->state_at(here, 0);
      here = neighbour(here, segment.direction());
      for (int number = 0; number < rules->move_count(); ++number)
        if (const Move move = rules->try_move(from, number);
            move.allowed() && rules->cell_of(move.to) == here)
          paid = rules->extend(paid, move);
    }
  REQUIRE(here == map.goal);
  return paid;
}

/// Returns whether the map is solvable.
bool agrees_with_general_loop(const Map& map) {
  INFO(rows_of(map));
  Puzzle untuned = *map.puzzle;
  untuned.tuned = nullptr;
  Map general = map;
  general.puzzle = &untuned;

  const auto expected = least_cost(general);
  REQUIRE(least_cost(map) == expected);
  if (!judge_of(map).asks_route()) REQUIRE(costs_of_cells(map) == costs_of_cells(general));
  if (!judge_of(map).asks_route()) return expected.has_value();
  // The rules replay the moves of a route, and assert that they are allowed and win.
  const auto solution = map.puzzle->tuned->solve(map);
  REQUIRE(solution.has_value() == expected.has_value());
  if (!solution) {
    REQUIRE(explain_dead_end(map).reached == explain_dead_end(general).reached);
    REQUIRE(explain_dead_end(map).cause == explain_dead_end(general).cause);
    return false;
  }
  REQUIRE(solution->cost == expected);
  REQUIRE(paid_for(solution->route, map) == expected);
  return true;
}

/// Returns how many were solvable.
int try_maps(const Judge& judge, Random& random, int count) {
  int solved = 0;
  for (int round = 0; round < count; ++round) {
    const int floors = judge.puzzle->has_floors ? random.between(1, 3) : 1;
    const int longest = round % 10 == 0 ? 30 : 6;
    const Map map = chance_map(judge, random, floors * random.between(1, longest),
                               random.between(2, longest), random.between(0, 60), floors);
    if (agrees_with_general_loop(map)) ++solved;
  }
  return solved;
}

}  // namespace

TEST_CASE("whichever fast path a table is given agrees with the general loop") {
  Random random(15);
  std::map<const TunedSolver*, int> solved;
  for (int round = 0; round < 1'200; ++round) {
    INFO("table " << round);
    const TablePuzzle table(chance_definition(random));
    const Puzzle& puzzle = table.puzzle();
    for (int more = puzzle.tuned ? 12 : 0; more > 0; --more) {
      const Map map = chance_map(puzzle.judges[0], random, random.between(1, 9),
                                 random.between(2, more == 1 ? 70 : 10), random.between(0, 35));
      if (agrees_with_general_loop(map)) ++solved[puzzle.tuned];
    }
  }
  for (const TunedSolver* path : {&fast::by_buckets, &fast::by_budget, &fast::by_keys})
    CHECK(solved[path] > 200);
  CHECK(solved[&fast::by_ripples] > 20);
}

TEST_CASE("each built-in judge's fast path agrees with the general loop") {
  Random random(16);
  for (const Puzzle* puzzle : all_puzzles())
    for (const Judge& judge : puzzle->judges) {
      INFO(judge.id);
      if (puzzle->tuned != nullptr && puzzle->table != nullptr) try_maps(judge, random, 150);
    }
}

TEST_CASE("ripples, tiles and lines agree with the general loop on rules that no judge has") {
  const std::string cells = R"(cells = [{ sign = "." }, { sign = "#", is = "wall" })";
  const std::string fire = cells + R"(, { sign = "F", is = "hazard" }])";
  const std::string two_grounds = cells + R"(, { sign = "x" }])";
  const std::string steps = "\nmoves = [{ go = 'step' }]\n";
  const std::string mixed =
      "\nmoves = [{ go = 'step', ways = 'right', cost = 0 }, { go = 'jump', cost = 3 }, "
      "{ go = 'stairs', cost = 3, from = 'x' }, { go = 'step', ways = 'up', cost = 3 }]\n";
  const std::string starts = cells + R"(, { sign = "x", is = "start" }])";
  const std::string line =
      "board = 'line'\nline = { first = 1 }\nmoves = [{ go = 'multiply', by = 3, cost = 4 }, "
      "{ go = 'subtract', by = 2, cost = 0 }]";
  const std::string multiples =
      "board = 'line'\nmoves = [{ go = 'multiply', by = 6, cost = 0 }, "
      "{ go = 'multiply', by = 8 }, { go = 'subtract', by = 1 }, { go = 'add', by = 5 }]";
  const std::string worst =
      "board = 'numbers'\nroute_cost = 'worst'\n"
      "moves = [{ go = 'step', cost = 2, pays = 'difference' }]";
  const std::vector<std::string> texts{
      fire + steps,
      fire + steps + "ends = { at = 'after', may_meet = true, may_be_walls = true }",
      fire + steps + "ends = { at = 'signs', exit = 'edge' }",
      two_grounds + mixed + "ends = { at = 'signs', several = true }",
      two_grounds + mixed + "ends = { at = 'signs', exit = 'off_edge' }",
      "asks = 'distances'\n" + two_grounds + mixed,
      "asks = 'farthest'\n" + starts + mixed,
      "asks = 'regions'\n" + two_grounds + "\nmoves = [{ go = 'jump' }, { go = 'stairs' }]",
      cells +
          "]\nmoves = [{ go = 'step', cost = 2 }, { go = 'step', cost = 2, onto = '#', "
          "spends = true }]\nbudget = { given = 'own_line', most = 20 }\nends = { at = "
          "'signs' }",
      line,
      multiples,
      worst,
  };
  Random random(17);
  for (const std::string& text : texts) {
    INFO(text);
    const auto entry = PuzzleEntry::own("version = 1\n" + text);
    REQUIRE_FALSE(entry->file().reader.problem());
    REQUIRE(entry->puzzle()->tuned != nullptr);
    CHECK(try_maps(entry->puzzle()->judges.front(), random, 500) > 20);
  }
}

TEST_CASE("on maps of many tiles, any ends and any number of breaks agree with the general loop") {
  const auto entry = PuzzleEntry::own(R"(version = 1
cells = [{ sign = "." }, { sign = "#", is = "wall" }]
moves = [{ go = "step" }, { go = "step", onto = "#", spends = true }]
budget = { given = "own_line", most = 20 }
ends = { at = "signs" })");
  REQUIRE(entry->puzzle()->tuned == &fast::on_tiles);
  Random random(18);
  int solved = 0;
  constexpr int count = 300;
  for (int round = 0; round < count; ++round) {
    Map map = chance_map(entry->puzzle()->judges.front(), random, random.between(9, 50),
                         random.between(9, 50), random.between(30, 85));
    map.parameters[0] = round % 7;
    if (agrees_with_general_loop(map)) ++solved;
  }
  CHECK(solved > 50);
  CHECK(solved < count - 50);
}

TEST_CASE("a large budget of jumps or of steps agrees with the general loop") {
  Random random(20);
  for (const std::string moves :
       {"{ go = 'step' }, { go = 'jump', spends = true }",
        "{ go = 'step', cost = 3, spends = true }",
        "{ go = 'square', spends = true }, { go = 'step', ways = 'up' }"}) {
    const auto entry = PuzzleEntry::own(R"(version = 1
cells = [{ sign = "." }, { sign = "#", is = "wall" }]
budget = { given = "own_line", most = 300 }
ends = { at = "signs" }
moves = [)" + moves + "]");
    REQUIRE(entry->puzzle()->tuned == &fast::by_blocks);
    int solved = 0;
    constexpr int count = 150;
    for (int round = 0; round < count; ++round) {
      Map map = chance_map(entry->puzzle()->judges.front(), random, random.between(1, 25),
                           random.between(2, 70), random.between(0, 85));
      map.parameters[0] = round % 30 == 0 ? random.between(253, 256) : random.between(7, 20);
      if (agrees_with_general_loop(map)) ++solved;
    }
    CHECK(solved > 15);
    CHECK(solved < count - 15);
  }
}

TEST_CASE("a jump does not reach the cells that it goes over") {
  const Map map = map_from_rows(*find_judge("warp"), "0:0:0:5:.#.##.");
  const BitGrid reached = explain_dead_end(map).reached;
  for (int col = 0; col < 6; ++col) CHECK(reached[{0, col}] == (col == 0 || col == 2));
  agrees_with_general_loop(map);
}

TEST_CASE("long slides and wide regions agree with the general loop") {
  Random random(19);
  for (const std::string_view name : {"ricochet", "islands", "archipelago", "colours"})
    for (int round = 0; round < 40; ++round) {
      const Judge& judge = *find_judge(name);
      Cell size{random.between(1, 20), random.between(200, 520)};
      if (round % 2 == 0) std::swap(size.row, size.col);
      const int walls = name == "ricochet" ? round % 16 / 2 * 2 : random.between(20, 60);
      Map map = chance_map(judge, random, size.row, size.col, walls);
      if (name == "ricochet") {
        // A slide can always stop in a corner.
        map.goal = {size.row - 1, size.col - 1};
        map.walls.set(map.goal, false);
      }
      agrees_with_general_loop(map);
    }
}
