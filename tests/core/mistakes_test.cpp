#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/lab/diagnose.hpp"
#include "flipbeam/lab/symmetry.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/puzzles/registry.hpp"
#include "flipbeam/solve/solve.hpp"
#include "flipbeam/trace/timeline.hpp"
#include "support/exhaustive.hpp"
#include "support/maps.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

template <class Check>
void for_each_mistake(bool slow, Check check) {
  for (const Puzzle* puzzle : all_puzzles()) {
    for (const Mistake& mistake : puzzle->pitfalls().mistakes) {
      INFO(puzzle->name << ' ' << mistake.name);
      if (mistake.is_slow() == slow) check(*puzzle, mistake);
    }
  }
}

Cost output_of(const Map& map, const Build& build) { return printed_by(Rig(map, build)).value(); }

bool is_minimal(const Map& map, const Mistake& mistake) {
  bool minimal = true;
  for_each_cell(map.walls, [&](Cell cell) {
    Map opened = map;
    opened.walls.set(cell, false);
    minimal = minimal && (opened == map || !catches(opened, mistake));
  });
  Shrinker again(map);
  while (minimal && again.candidate()) {
    minimal = !catches(*again.candidate(), mistake);
    again.report(false);
  }
  return minimal;
}

}  // namespace

TEST_CASE("every wrong answer is caught by its counterexample, and parts from the right search") {
  for_each_mistake(false, [](const Puzzle& puzzle, const Mistake& mistake) {
    const Map map = counterexample_of(puzzle, mistake);
    CHECK(is_judge_input(map));
    CHECK(catches(map, mistake));
    CHECK(is_minimal(map, mistake));
    const auto right = Timeline::record(map, mistake.right).value();
    const auto wrong = Timeline::record(map, mistake.builds.front()).value();
    CHECK(first_parting(wrong->rig(), right->rig()) < std::max(wrong->length(), right->length()));
    CHECK(first_parting(right->rig(), right->rig()) == right->length());
  });
}

TEST_CASE("no map of up to 8 cells is smaller than a counterexample and still catches it") {
  for_each_mistake(false, [](const Puzzle& puzzle, const Mistake& mistake) {
    const int area = std::min(counterexample_of(puzzle, mistake).walls.area() - 1, 8);
    CHECK_FALSE(find_smallest(puzzle, area, [&](const Map& map) { return catches(map, mistake); }));
  });
}

TEST_CASE("a slow search does extra work on its example, and its worst case is a judge's input") {
  for_each_mistake(true, [](const Puzzle& puzzle, const Mistake& mistake) {
    const Map map = counterexample_of(puzzle, mistake);
    CHECK(Timeline::record(map, mistake.builds.front()).value()->totals().pops >
          Timeline::record(map, mistake.right).value()->totals().pops);
    CHECK(is_judge_input(mistake.worst_case()));
    CHECK(catches(mistake.worst_case(), mistake, 150'000));
  });
}

TEST_CASE("slow searches, and the searches set beside mistakes, are right") {
  Random random(15);
  const auto check = [&](const Puzzle& puzzle, const Mistake& mistake) {
    for (int round = 0; round < 600; ++round) {
      const Map map = random_map(puzzle, random, 7, 7);
      REQUIRE(output_of(map, mistake.right) == least_cost(map).value_or(-1));
      if (mistake.is_slow()) REQUIRE_FALSE(catches(map, mistake));
    }
  };
  for_each_mistake(true, check);
  for_each_mistake(false, check);
}

TEST_CASE("what published programs print is explained") {
  struct Published {
    std::string_view rows;
    Cost right;
    Cost printed;
    std::string_view mistake;
  };
  for (const auto& [rows, right, printed, mistake] : std::vector<Published>{
           {"#C/#D", 0, -1, "goal_missed_on_first_fall"},
           {".#/#C/#D", 0, 2, "no_first_fall"},
           {"#D/C./#.", 1, -1, "visited_by_cell"},
           {"DC/.#", 0, -1, "goal_missed_on_step"},
           {".####/.D.C./.#.#.", 1, -1, "visited_by_cell"},
           {"C../.../.../*C*", 1, 2, "best_by_cell"},
           {".*...C../.C......", 1, 2, "best_by_cell"},
       }) {
    INFO(rows);
    const std::vector<Observation> seen{{map_of(rows), printed}};
    CHECK(least_cost(seen[0].map) == right);
    CHECK(std::ranges::contains(diagnose(seen), mistake,
                                [](const Suspect& s) { return s.mistake->name; }));
  }
}

TEST_CASE("the check-up names each wrong answer, and clears a right program") {
  for_each_mistake(false, [](const Puzzle& puzzle, const Mistake& mistake) {
    std::vector<Observation> wrong;
    std::vector<Observation> right;
    for (const Map& map : check_up_maps(puzzle)) {
      wrong.push_back({map, output_of(map, mistake.builds.front())});
      right.push_back({map, output_of(map, {})});
    }
    const auto suspects = diagnose(wrong);
    CHECK(std::ranges::contains(suspects, &mistake, &Suspect::mistake));
    CHECK(std::ranges::count(suspects, true, &Suspect::likeliest) <=
          (mistake.order_matters ? 3 : 1));
    if (!mistake.order_matters) CHECK(suspects.at(0).mistake == &mistake);
    CHECK(diagnose(right).empty());
  });
}

TEST_CASE("the known trials catch each wrong answer however it is built") {
  for_each_mistake(false, [](const Puzzle& puzzle, const Mistake& mistake) {
    const std::vector<Trial> trials = known_trials(puzzle);
    for (const Build& build : mistake.builds)
      for (int order = 0; order < 24; ++order)
        CHECK(std::ranges::any_of(trials, [&](const Trial& trial) {
          return printed_by(Rig(trial.map, build, order)) != least_cost(trial.map).value_or(-1);
        }));
  });
}

TEST_CASE("shrinking passes only through judge's inputs, and ends where nothing can go") {
  Random random(16);
  for_each_mistake(false, [&](const Puzzle& puzzle, const Mistake& mistake) {
    Map map = counterexample_of(puzzle, mistake);
    for (int tries = 0; tries < 300 && map.walls.area() < 100; ++tries)
      if (Map large = chance_map(puzzle, random, 10, 14, 25);
          is_judge_input(large) && catches(large, mistake))
        map = large;
    Shrinker shrinker(map);
    while (shrinker.candidate()) {
      REQUIRE((is_valid(*shrinker.candidate()) && is_judge_input(*shrinker.candidate())));
      shrinker.report(catches(*shrinker.candidate(), mistake));
    }
    CHECK(catches(shrinker.smallest(), mistake));
    CHECK(is_minimal(shrinker.smallest(), mistake));
    CHECK(shrinker.smallest().walls.area() <= 48);
  });
}

TEST_CASE("every trial is a judge's input that reads back as itself") {
  for (const Puzzle* puzzle : all_puzzles()) {
    std::vector<Map> maps = probe_maps(*puzzle, 1);
    for (const Trial& trial : known_trials(*puzzle)) maps.push_back(trial.map);
    for (const Trial& trial : worst_trials(*puzzle)) maps.push_back(trial.map);
    for (int index = 0; index < 1'000; ++index) maps.push_back(random_trial(*puzzle, 7, index));
    for (const Map& map : maps) {
      REQUIRE((is_valid(map) && is_judge_input(map)));
      REQUIRE(read_map(write_map(map)).value().map == map);
    }
  }
}

TEST_CASE("winding maps have very large answers, and symmetries keep an answer") {
  CHECK(least_cost(winding_map(*find_puzzle("gravity"), 500, 500)) > 40'000);
  CHECK(least_cost(winding_map(*find_puzzle("laser"), 100, 100)) > 3'000);
  for (const std::string_view sample : {gravity_sample, laser_sample})
    for (const Map& image : distinct_symmetries_of(map_of(sample))) CHECK(least_cost(image) == 3);
}
