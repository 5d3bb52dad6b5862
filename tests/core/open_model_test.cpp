// Puzzles that the catalogue lacks, each built on one of the model's seams, against solvers that
// relax every cell until nothing changes.
#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <tuple>

#include "flipbeam/format/map_payload.hpp"
#include "flipbeam/model/random_map.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/play/game.hpp"
#include "flipbeam/solve/answer.hpp"
#include "flipbeam/solve/dead_end.hpp"
#include "flipbeam/solve/solve.hpp"
#include "flipbeam/table/table_puzzle.hpp"
#include "flipbeam/table/table_rules.hpp"

using namespace flipbeam;

namespace {

using Role = CellKind::Role;
using CellCosts = std::map<Cell, Cost>;

constexpr int seam_rounds = 400;

std::vector<Cell> cells_signed(const Map& map, char sign) {
  std::vector<Cell> cells;
  for_each_cell(map.walls, [&](Cell cell) {
    if (sign_at(map, cell) == sign) cells.push_back(cell);
  });
  return cells;
}

/// Side by side on one floor, or one above the other.
bool cells_touch(const Map& map, Cell a, Cell b) {
  const int height = map.walls.rows() / map.floors;
  return std::abs(a.row / height - b.row / height) + std::abs(a.row % height - b.row % height) +
             std::abs(a.col - b.col) ==
         1;
}

/// `step` gives the cost after going between two open cells that touch, or `unreached`.
template <class Step>
CellCosts relax_cells(const Map& map, const std::vector<Cell>& starts, Cost first, Step step) {
  CellCosts costs;
  for (const Cell start : starts) costs[start] = first;
  for (CellCosts before; before != costs;) {
    before = costs;
    for (const auto [from, cost] : before)
      for_each_cell(map.walls, [&](Cell to) {
        if (map.walls[to] || !cells_touch(map, from, to)) return;
        const Cost next = step(cost, from, to);
        if (next < (costs.contains(to) ? costs[to] : unreached)) costs[to] = next;
      });
  }
  return costs;
}

CellCosts count_steps(const Map& map, const std::vector<Cell>& starts) {
  return relax_cells(map, starts, 0, [](Cost cost, Cell, Cell) { return cost + 1; });
}

std::optional<Cost> least_among(const CellCosts& costs, const std::vector<Cell>& cells) {
  std::optional<Cost> least;
  for (const Cell cell : cells)
    if (costs.contains(cell)) least = std::min(least.value_or(unreached), costs.at(cell));
  return least;
}

Map small_map(const Judge& judge, Random& random, int floors = 1) {
  Map map = chance_map(judge, random, floors * random.between(1, 5), random.between(2, 6),
                       random.between(0, 40));
  map.floors = floors;
  REQUIRE(is_valid(map));
  const Map blank = blank_map(judge, map.walls.rows(), map.walls.cols());
  REQUIRE(read_payload(blank, write_payload(map), map.walls.cols()) == map);
  return map;
}

/// Every way of solving finds that cost, and the best path can be played for it.
void check_every_way(const Map& map, std::optional<Cost> wanted) {
  INFO(rows_of(map));
  const auto cost_of = [](const auto& found) {
    return found ? std::optional(found->cost) : std::nullopt;
  };
  REQUIRE(least_cost(map) == wanted);
  REQUIRE(cost_of(solve(map)) == wanted);
  for (std::size_t index = 0; index < algorithm_names.size(); ++index)
    if (const auto algorithm = static_cast<Algorithm>(index);
        is_right_for(algorithm, map.puzzle->move_costs))
      REQUIRE(cost_of(solve_with(map, algorithm).value()) == wanted);
  const auto rules = rules_for(map);
  for (const auto& path : {best_path(*rules), tidy_path(*rules)}) {
    REQUIRE(cost_of(path) == wanted);
    if (!path) continue;
    Playthrough playing(map);
    for (const Edge edge : path->moves) playing.make(edge);
    REQUIRE(playing.game().status == GameStatus::won);
    REQUIRE(playing.game().spent == wanted);
  }
}

/// Any number of starts `s` and goals `g`.
PuzzleDefinition spreading(Objective objective) {
  return {.name = "spreading",
          .kinds = {{"floor", '.'}, {"start", 's', Role::start}, {"goal", 'g', Role::goal}},
          .actions = {{"walk"}, {"start"}},
          .table = {.moves = {{.offsets = four_steps()}}},
          .judges = {{.wall = '#', .open = '.', .objective = objective, .ends_are_kinds = true}}};
}

PuzzleDefinition marked_ends() {
  return {.name = "marked",
          .table = {.moves = {{.offsets = four_steps()}}},
          .judges = {{.wall = '#', .open = '.', .start = 'S', .goal = 'G'}}};
}

PuzzleDefinition heights(PaidNumber paid, bool counts_dearest_move, int highest) {
  return {
      .name = "heights",
      .numbers = NumberRange{1, highest},
      .actions = {{"walk"}, {"start"}},
      .table = {.moves = {{.offsets = four_steps(), .cases = {{.cost = 0, .pays_number = paid}}}},
                .pays_first_number = paid == PaidNumber::landing,
                .counts_dearest_move = counts_dearest_move},
      .judges = {{.open = '.'}}};
}

Cost climb(const Map& map, PaidNumber paid, bool is_dearest) {
  const auto step = [&](Cost cost, Cell from, Cell to) {
    const int base = paid == PaidNumber::landing ? 0 : map.number_at(from);
    const Cost price = std::abs(map.number_at(to) - base);
    return is_dearest ? std::max(cost, price) : cost + price;
  };
  const Cost first = paid == PaidNumber::landing ? map.numbers.front() : 0;
  return relax_cells(map, {map.start}, first, step).at(map.goal);
}

/// A table's puzzle with other rules.
struct Recoded {
  explicit Recoded(PuzzleDefinition definition)
      : table(std::move(definition)), puzzle(table.puzzle()), judge(puzzle.judges.front()) {
    puzzle.judges = {&judge, 1};
    puzzle.tuned = nullptr;
    judge.puzzle = &puzzle;
  }
  TablePuzzle table;
  Puzzle puzzle;
  Judge judge;
};

/// Fire spreads from each `f`, and a cell must be entered before it burns.
class FireRules : public TableRules {
 public:
  explicit FireRules(const Map& map) : TableRules(map), burns_at_(costs_of_states(Fire(map))) {}

  Cost combine(Cost cost, Move move) const override {
    return cost + move.cost < burns_at_[move.to] ? cost + move.cost : unreached;
  }

 private:
  struct Fire : TableRules {
    using TableRules::TableRules;
    std::vector<State> starts() const override {
      std::vector<State> states;
      for (const Cell cell : cells_signed(map(), 'f')) states.push_back(state_at(cell, 0));
      return states;
    }
  };

  std::vector<Cost> burns_at_;
};

/// At most two steps in a row may go the same way.
class RestlessRules : public GridRules {
 public:
  using GridRules::GridRules;

  static void add_components(const Map& /*map*/, Layers& layers) {
    layers.components.push_back({"way", 4, direction_names});
    layers.components.push_back({"straight", 3});
  }

  std::vector<State> starts() const override { return {state_at(map().start, 0)}; }

  Move try_move(State state, int number) const override {
    const Cell next = neighbour(cell_of(state), directions[number]);
    if (const Refusal why = obstacle_at(next); why != Refusal::none) return Move::refused(why);
    const int layer = layer_of(state);
    const bool goes_on = layers().value(layer, "way") == number;
    const int straight = goes_on ? layers().value(layer, "straight") + 1 : 1;
    if (straight > 2) return Move::refused(Refusal::forbidden);
    return {
        state_at(next, layers().with(layers().with(layer, "way", number), "straight", straight)),
        1};
  }

  void draw_move(State state, int number, Route& route) const override {
    route.emplace_back(0, directions[number], cell_of(try_move(state, number).to), 1);
  }
};

/// By the last two steps, a level at a time.
std::optional<Cost> restless_steps(const Map& map) {
  using Walker = std::tuple<Cell, int, int>;
  std::set<Walker> walkers{{map.start, -1, -1}};
  for (Cost steps = 0, known = 0; known < std::ssize(walkers); ++steps) {
    known = static_cast<Cost>(walkers.size());
    for (const auto& [cell, earlier, last] : std::set(walkers)) {
      if (cell == map.goal) return steps;
      for (int way = 0; way < 4; ++way) {
        const Cell next = neighbour(cell, directions[way]);
        if (map.walls.contains(next) && !map.walls[next] && (way != last || way != earlier))
          walkers.emplace(next, last, way);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

TEST_CASE("ends that are kinds of cell: any start may reach any goal, and there may be none") {
  const TablePuzzle made(spreading(Objective::nearest_goal));
  Random random(1);
  std::set<std::size_t> start_counts;
  for (int round = 0; round < seam_rounds; ++round) {
    const Map map = small_map(made.puzzle().judges[0], random);
    const std::vector<Cell> starts = cells_signed(map, 's');
    const CellCosts steps = count_steps(map, starts);
    const auto wanted = least_among(steps, cells_signed(map, 'g'));
    start_counts.insert(starts.size());
    check_every_way(map, wanted);
    if (const auto solution = solve(map)) {
      CHECK(std::ranges::contains(starts, solution->route.front().end()));
      CHECK(sign_at(map, solution->route.back().end()) == 'g');
    } else {
      const BitGrid reached = explain_dead_end(map).reached;
      for_each_cell(reached, [&](Cell cell) { REQUIRE(reached[cell] == steps.contains(cell)); });
    }
  }
  CHECK(std::ranges::includes(start_counts, std::array{0U, 1U, 2U, 3U}));
}

TEST_CASE("objectives: the farthest cell, a map of distances, and regions") {
  const TablePuzzle farthest(spreading(Objective::farthest_cell));
  const TablePuzzle distances(spreading(Objective::distances));
  PuzzleDefinition with_sizes = spreading(Objective::regions);
  with_sizes.table.moves[0].cases = {{.cost = 0}};
  with_sizes.judges[0].answer.text = "{count}/{sizes}";
  const TablePuzzle regions(with_sizes);
  Random random(2);
  for (int round = 0; round < seam_rounds; ++round) {
    Map map = small_map(farthest.puzzle().judges[0], random);
    INFO(rows_of(map));
    const CellCosts steps = count_steps(map, cells_signed(map, 's'));
    Cost most = 0;
    std::string table;
    std::multiset<std::size_t> sizes;
    for_each_cell(map.walls, [&](Cell cell) {
      const Cost cost = steps.contains(cell) ? steps.at(cell) : -1;
      table += std::to_string(cost) + (cell.col + 1 < map.walls.cols() ? " " : "\n");
      if (map.walls[cell]) return;
      most = most < 0 || cost < 0 ? -1 : std::max(most, cost);
      if (const CellCosts region = count_steps(map, {cell}); region.begin()->first == cell)
        sizes.insert(region.size());
    });
    std::string listed;
    for (const std::size_t size : sizes)
      listed += (listed.empty() ? "" : " ") + std::to_string(size);

    REQUIRE(judged_output(map) == std::to_string(most) + '\n');
    map.puzzle = &distances.puzzle();
    REQUIRE(judged_output(map) == table);
    map.puzzle = &regions.puzzle();
    std::ranges::fill(map.kinds, 0);
    REQUIRE(judged_output(map) ==
            std::to_string(sizes.size()) + '\n' + listed + (listed.empty() ? "" : "\n"));
  }
}

TEST_CASE("numbers as cells, on routes that cost their sum or their dearest step") {
  Random random(3);
  for (const bool is_dearest : {false, true}) {
    for (const PaidNumber paid : {PaidNumber::landing, PaidNumber::difference}) {
      for (const int highest : {3, is_dearest ? 1'000'000 : 500}) {
        const TablePuzzle made(heights(paid, is_dearest, highest));
        for (int round = 0; round < seam_rounds / 4; ++round) {
          const Map map = small_map(made.puzzle().judges[0], random);
          check_every_way(map, climb(map, paid, is_dearest));
        }
      }
    }
  }
}

TEST_CASE("floors: a step stays on its floor, and stairs keep the row and the column") {
  PuzzleDefinition definition = marked_ends();
  definition.table.moves.push_back(
      {.offsets = {{.name = "above", .floors = 1}, {.name = "below", .floors = -1}}});
  const TablePuzzle made(definition);
  Random random(4);
  for (int round = 0; round < seam_rounds; ++round) {
    const Map map = small_map(made.puzzle().judges[0], random, random.between(1, 3));
    const CellCosts steps = count_steps(map, {map.start});
    check_every_way(map, least_among(steps, {map.goal}));
    if (steps.contains(map.goal)) continue;
    const BitGrid reached = explain_dead_end(map).reached;
    for_each_cell(reached, [&](Cell cell) { REQUIRE(reached[cell] == steps.contains(cell)); });
  }
}

TEST_CASE("rules may refuse a move for the cost so far") {
  PuzzleDefinition definition = marked_ends();
  definition.kinds = {{"floor", '.'}, {"fire", 'f'}};
  Recoded made(definition);
  made.puzzle.make_rules = make_rules<FireRules>;
  made.puzzle.move_costs.route = RouteCost::limited_sum;
  Random random(5);
  int burnt = 0;
  for (int round = 0; round < seam_rounds; ++round) {
    const Map map = small_map(made.judge, random);
    const CellCosts fire = count_steps(map, cells_signed(map, 'f'));
    const auto step = [&](Cost cost, Cell /*from*/, Cell to) {
      return fire.contains(to) && fire.at(to) <= cost + 1 ? unreached : cost + 1;
    };
    const auto wanted = least_among(relax_cells(map, {map.start}, 0, step), {map.goal});
    check_every_way(map, wanted);
    if (!wanted && count_steps(map, {map.start}).contains(map.goal)) ++burnt;
  }
  CHECK(burnt > seam_rounds / 10);
  CHECK(play(map_from_rows(made.judge, "GS.f"), std::array{1}).refusal == Refusal::late);
}

TEST_CASE("a layer may have components of its puzzle's own") {
  Recoded made(marked_ends());
  made.puzzle.make_rules = make_rules<RestlessRules>;
  made.puzzle.add_components = RestlessRules::add_components;
  Random random(6);
  for (int round = 0; round < seam_rounds; ++round) {
    const Map map = small_map(made.judge, random);
    check_every_way(map, restless_steps(map));
  }
  const Map map = map_from_rows(made.judge, "S..G");
  const auto rules = rules_for(map);
  const int layer = rules->layer_of(play(map, std::array{1, 1}).state);
  CHECK(rules->layers().text(layer, "way") == "right");
  CHECK(rules->layers().text(layer, "straight") == "2");
}

TEST_CASE("no fast path takes a table that uses what it does not list") {
  PuzzleDefinition stairs = marked_ends();
  stairs.table.moves.front().offsets.push_back({.name = "above", .floors = 1});
  stairs.table.moves.front().turn_cost = 1;
  PuzzleDefinition dearest = marked_ends();
  dearest.table.counts_dearest_move = true;
  PuzzleDefinition sliding = spreading(Objective::nearest_goal);
  sliding.table.moves.front().slides = true;
  CHECK(TablePuzzle(marked_ends()).puzzle().tuned != nullptr);
  for (const PuzzleDefinition& definition :
       {stairs, dearest, sliding, heights(PaidNumber::landing, false, 9)})
    CHECK(TablePuzzle(definition).puzzle().tuned == nullptr);
}
