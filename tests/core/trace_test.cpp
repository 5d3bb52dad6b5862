// What Watch shows: the invariants of each frontier, and that seeking equals stepping.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/estimate.hpp"
#include "flipbeam/solve/solve.hpp"
#include "flipbeam/trace/timeline.hpp"
#include "support/maps.hpp"
#include "support/replay.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

constexpr std::array algorithms{Algorithm::deque, Algorithm::heap, Algorithm::queue,
                                Algorithm::stack, Algorithm::bfs,  Algorithm::astar};

template <Frontier F>
std::vector<Entry> entries_of(const F& frontier) {
  std::vector<Entry> entries(frontier.size());
  for (std::size_t index = 0; index < entries.size(); ++index) entries[index] = frontier[index];
  return entries;
}

/// Calls holds(costs in the frontier, the cost last popped) at every event, and checks that popped
/// costs never fall. Returns how many stale entries were popped.
template <Frontier F, class Invariant>
int observe(const Map& map, Invariant holds) {
  const auto rules = rules_for(map);
  Search<GridRules, F> search(*rules);
  Cost last_popped = 0;
  int stale = 0;
  bool held = true;
  search.run([&](const Event& event) {
    held = held && event.from.cost >= last_popped;
    last_popped = event.from.cost;
    if (event.outcome == Outcome::stale) ++stale;
    held = held && holds(entries_of(search.frontier()), last_popped);
  });
  REQUIRE(held);
  return stale;
}

bool is_sorted_within_one(const std::vector<Entry>& entries, Cost d) {
  return entries.empty() || (std::ranges::is_sorted(entries, {}, &Entry::cost) &&
                             entries.front().cost >= d && entries.back().cost <= d + 1);
}

bool is_min_heap(const std::vector<Entry>& entries, Cost /*d*/) {
  return std::ranges::is_heap(entries, std::greater{}, &Entry::cost);
}

/// Everything that can be asked of a moment, as numbers.
std::vector<std::int32_t> picture_of(const Moment& moment, const GridRules& rules) {
  std::vector<std::int32_t> picture = moment.packed_states(rules);
  const std::size_t state_count = picture.size();
  const auto add = [&](auto... values) {
    (picture.push_back(static_cast<std::int32_t>(values)), ...);
  };
  for (State state = 0; state < state_count; ++state)
    if (const auto edge = moment.tree().edge_into(state)) add(state, edge->from, edge->move_number);
  for (const Entry entry : entries_of(moment.search().frontier())) add(entry.state, entry.cost);
  for (const Event& event : moment.expansion())
    add(event.outcome, event.from.state, event.move.to, event.known);
  const Counts counts = moment.counts();
  add(counts.pushes, counts.pops, counts.comparisons, counts.re_expansions, counts.peak);
  add(moment.steps_done(), moment.previous_pop(), moment.is_re_expansion());
  return picture;
}

void check_seeking(const Map& map, Algorithm algorithm, std::size_t checkpoint_bytes,
                   Random& random) {
  const auto timeline = Timeline::record(map, {algorithm}, {step_budget, checkpoint_bytes}).value();
  Moment stepped(timeline->prepared());
  std::vector<std::vector<std::int32_t>> pictures{picture_of(stepped, timeline->rules())};
  while (!stepped.search().done()) {
    stepped.step();
    pictures.push_back(picture_of(stepped, timeline->rules()));
  }
  const int length = timeline->length();
  REQUIRE(length == stepped.steps_done());
  const auto agrees = [&](int step) {
    return picture_of(timeline->seek(step), timeline->rules()) == pictures[step + 1];
  };
  for (int step = length - 1; step >= -1; --step) REQUIRE(agrees(step));
  for (int step = 0; step < length; ++step) REQUIRE(agrees(step));
  for (int jump = 0; jump < 20; ++jump) REQUIRE(agrees(random.between(-1, length - 1)));
}

}  // namespace

TEST_CASE(
    "the deque stays sorted within d and d + 1, and stale entries arise only in laser and arrows") {
  Random random(11);
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) {
    if (!is_right_for(Algorithm::deque, puzzle->move_costs)) continue;
    INFO(puzzle->name);
    int stale = 0;
    for (int round = 0; round < 500; ++round) {
      const Map map = random_map(*puzzle, random, 9, 9);
      stale += observe<DequeFrontier>(map, is_sorted_within_one);
      stale += observe<HeapFrontier>(map, is_min_heap);
    }
    CHECK((stale > 0) == (puzzle->name == "laser" || puzzle->name == "arrows"));
  }
}

TEST_CASE(
    "every algorithm finds a best route in just the puzzles that it is said to be right for") {
  Random random(12);
  for (const Puzzle* puzzle : puzzles_with_naive_solvers()) {
    for (const Algorithm algorithm : algorithms) {
      INFO(puzzle->name << ' ' << algorithm_names[static_cast<int>(algorithm)]);
      int wrong = 0;
      std::vector<Trial> trials = known_trials(puzzle->judges.front());
      while (trials.size() < 600) trials.push_back({"", random_map(*puzzle, random, 9, 9)});
      for (const auto& [name, map] : trials) {
        const auto answer = least_cost(map);
        const auto solution = solve_with(map, algorithm).value();
        REQUIRE(solution.has_value() == answer.has_value());
        if (!solution) continue;
        REQUIRE(solution->cost >= answer);
        if (solution->cost == answer)
          REQUIRE(replay(map, solution->route).cost == answer);
        else
          ++wrong;
      }
      CHECK((wrong == 0) == is_right_for(algorithm, puzzle->move_costs));
    }
  }
}

TEST_CASE("in the other puzzles too, an algorithm that is said to be right is right") {
  Random random(14);
  for (const Puzzle* puzzle : route_puzzles()) {
    for (int round = 0; round < 100 && !has_naive_solver(*puzzle); ++round) {
      const Map map = random_map(*puzzle, random, 9, 9);
      for (const Algorithm algorithm : algorithms) {
        if (!is_right_for(algorithm, puzzle->move_costs)) continue;
        INFO(puzzle->name << ' ' << algorithm_names[static_cast<int>(algorithm)]);
        const auto solution = solve_with(map, algorithm).value();
        REQUIRE((solution ? solution->cost : -1) == least_cost(map).value_or(-1));
      }
    }
  }
}

TEST_CASE("A*'s estimate is 0 at a goal, falls by no more than a move costs, and saves work") {
  Random random(18);
  for (const Puzzle* puzzle : route_puzzles()) {
    INFO(puzzle->name);
    int saved = 0;
    for (int round = 0; round < (has_naive_solver(*puzzle) ? 200 : 60); ++round) {
      const Map map = random_map(*puzzle, random, 8, 8);
      const auto rules = rules_for(map);
      const Estimate estimate(*rules);
      bool held = true;
      Search(*rules, HeapFrontier{}).run([&](const Event& event) {
        const Cost here = estimate(event.from.state);
        if (event.outcome == Outcome::goal) held = held && here == 0;
        if (!is_pop(event.outcome) && event.move.allowed())
          held = held && here <= event.move.cost + estimate(event.move.to);
      });
      REQUIRE(held);
      saved += Timeline::record(map, {Algorithm::heap}).value()->totals().pops -
               Timeline::record(map, {Algorithm::astar}).value()->totals().pops;
    }
    CHECK(saved >= (has_naive_solver(*puzzle) ? 1 : 0));
  }
}

TEST_CASE("seeking to a step equals stepping there, from either side", "[slow]") {
  Random random(13);
  for (const Puzzle* puzzle : all_puzzles())
    for (const Algorithm algorithm : algorithms)
      for (const std::size_t checkpoint_bytes : {0, 5'000, 1'000'000})
        for (int round = 0; round < 2; ++round)
          check_seeking(chance_map(puzzle->judges.front(), random, 6, 7, 22), algorithm,
                        checkpoint_bytes, random);
}

TEST_CASE("the gravity sample begins: wall, space, a flip at the back, a step at the front") {
  const auto timeline = Timeline::record(map_of(gravity_sample), {Algorithm::deque}).value();
  const auto event = [&](int step) { return timeline->seek(step).expansion().back(); };
  CHECK(event(0).outcome == Outcome::expanded);
  CHECK(event(1).move.refusal == Refusal::blocked);
  CHECK(event(2).move.refusal == Refusal::lost);
  CHECK(event(3).offer() == Entry{timeline->rules().state_at({1, 1}, 1), 1});
  CHECK(event(6).offer() == Entry{timeline->rules().state_at({1, 2}, 1), 1});
  CHECK(timeline->seek(6).previous_pop() == 4);
  CHECK(timeline->seek(4).previous_pop() == 0);
  CHECK(timeline->levels().at(1).step == 4);
  CHECK(timeline->settled_at(event(3).move.to) == 4);
  CHECK(timeline->settled_at(0) == -1);
}

TEST_CASE("only the blind frontiers expand a state twice, and only heaps compare") {
  Random random(14);
  const Map map = chance_map(*find_judge("laser"), random, 20, 20, 15);
  for (const Algorithm algorithm : algorithms) {
    const Counts totals = Timeline::record(map, {algorithm}).value()->totals();
    CHECK((totals.re_expansions > 0) ==
          (algorithm == Algorithm::queue || algorithm == Algorithm::stack));
    CHECK((totals.comparisons > 0) ==
          (algorithm == Algorithm::heap || algorithm == Algorithm::astar));
  }
}

TEST_CASE("a search stops at its budget, and claims no answer") {
  const Map map = map_of(laser_sample);
  const int needed = Timeline::record(map, {Algorithm::stack}).value()->length();
  const auto cut = Timeline::record(map, {Algorithm::stack}, {needed - 1}).value();
  CHECK_FALSE(cut->finished());
  CHECK_FALSE(cut->goal().has_value());
  CHECK(solve_with(map, Algorithm::stack, needed - 1).error().code == ProblemCode::over_budget);
  CHECK(solve_with(map, Algorithm::stack, needed).value()->cost == 3);
}

TEST_CASE("maps of up to 1000 x 1000 cells can be stepped through") {
  CHECK(Timeline::record(resized(map_of("CD"), 1000, 1000), {Algorithm::deque}).has_value());
  CHECK(Timeline::record(resized(map_of("CD"), 1001, 1000), {Algorithm::deque}).error().code ==
        ProblemCode::too_large_to_step);
}
