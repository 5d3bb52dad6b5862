#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/lab/diagnose.hpp"
#include "flipbeam/lab/symmetry.hpp"
#include "flipbeam/lab/trials.hpp"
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
    for (const Mistake& mistake : pitfalls_of(*puzzle).mistakes) {
      INFO(puzzle->name << ' ' << mistake.name);
      if (mistake.is_slow() == slow) check(puzzle->judges.front(), mistake);
    }
  }
}

Cost output_of(const Map& map, const SearchParts& parts) {
  return printed_by(PreparedSearch(map, parts)).value();
}

bool is_minimal(const Map& map, const Mistake& mistake) {
  bool minimal = true;
  for_each_cell(map.walls, [&](Cell cell) {
    Map opened = map;
    clear_cell(opened, cell);
    // The walls that pad a number line are none of its cells.
    minimal = minimal && (opened == map || !is_valid(opened) || !is_judge_input(opened) ||
                          !catches(opened, mistake));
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
  for_each_mistake(false, [](const Judge& judge, const Mistake& mistake) {
    const Map map = counterexample_of(judge, mistake);
    CHECK(is_judge_input(map));
    CHECK(catches(map, mistake));
    // One that the core finds by itself is only small.
    if (entry_of(*judge.puzzle).has_written_pitfalls()) CHECK(is_minimal(map, mistake));
    const auto right = Timeline::record(map, mistake.right).value();
    const auto wrong = Timeline::record(map, mistake.variants.front()).value();
    // One that only prints its answer wrongly searches rightly to the end.
    const int parting = first_parting(wrong->prepared(), right->prepared());
    CHECK((parting < std::max(wrong->length(), right->length()) || wrong->goal() == right->goal()));
    CHECK(first_parting(right->prepared(), right->prepared()) == right->length());
  });
}

TEST_CASE("a search of all small maps finds none smaller than the counterexample") {
  for_each_mistake(false, [](const Judge& judge, const Mistake& mistake) {
    if (!has_naive_solver(*judge.puzzle)) return;
    const int area = counterexample_of(judge, mistake).walls.area();
    const int searched = std::min(area, searchable_area(judge, 5'000));
    const auto smallest =
        find_smallest(judge, searched, [&](const Map& map) { return catches(map, mistake); });
    CHECK((smallest ? smallest->walls.area() : 0) == (area == searched ? area : 0));
  });
}

TEST_CASE("a slow search does extra work on its example, and its worst case is a judge's input") {
  for_each_mistake(true, [](const Judge& judge, const Mistake& mistake) {
    const Map map = counterexample_of(judge, mistake);
    CHECK(Timeline::record(map, mistake.variants.front()).value()->totals().pops >
          Timeline::record(map, mistake.right).value()->totals().pops);
    CHECK(is_judge_input(mistake.worst_case(judge)));
    CHECK(catches(mistake.worst_case(judge), mistake, 150'000));
  });
}

TEST_CASE("slow searches, and the searches set beside mistakes, are right") {
  Random random(15);
  const auto check = [&](const Judge& judge, const Mistake& mistake) {
    for (int round = 0; round < (has_naive_solver(*judge.puzzle) ? 300 : 40); ++round) {
      const Map map = random_map(*judge.puzzle, random, 5, 6);
      REQUIRE(output_of(map, mistake.right) == judged_answer(map));
      if (mistake.is_slow()) REQUIRE_FALSE(catches(map, mistake));
    }
  };
  for_each_mistake(true, check);
  for_each_mistake(false, check);
}

TEST_CASE("a program that returns on push ends on that push, which is where it parts") {
  const Judge& judge = *find_judge("gravity");
  const Mistake& mistake = *pitfalls_of(*judge.puzzle).find("returns_on_push");
  const Map map = counterexample_of(judge, mistake);
  const auto wrong = Timeline::record(map, mistake.variants.front()).value();
  const Event last = wrong->seek(wrong->length() - 1).expansion().back();
  CHECK(last.outcome == Outcome::pushed);
  CHECK(wrong->goal() == last.offer());
  CHECK(first_parting(wrong->prepared(), PreparedSearch(map, mistake.right)) ==
        wrong->length() - 1);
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
  for_each_mistake(false, [](const Judge& judge, const Mistake& mistake) {
    std::vector<Observation> wrong;
    std::vector<Observation> right;
    for (const Map& map : check_up_maps(judge)) {
      wrong.push_back({map, output_of(map, mistake.variants.front())});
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
  for_each_mistake(false, [](const Judge& judge, const Mistake& mistake) {
    // A plain BFS that doubles first, and then steps back, is right on the number line.
    if (judge.id == "boj-13549") return;
    const std::vector<Trial> trials = known_trials(judge);
    for (const SearchParts& parts : mistake.variants)
      for (int order = 0; order < 24; ++order)
        CHECK(std::ranges::any_of(trials, [&](const Trial& trial) {
          return printed_by(PreparedSearch(trial.map, parts, order)) != judged_answer(trial.map);
        }));
  });
}

TEST_CASE("shrinking passes only through judge's inputs, and ends where nothing can go") {
  Random random(16);
  for_each_mistake(false, [&](const Judge& judge, const Mistake& mistake) {
    Map map = counterexample_of(judge, mistake);
    for (int tries = 0; tries < 300 && map.walls.area() < 100; ++tries)
      if (Map large = chance_map(judge, random, 10, judge.square ? 10 : 14, 25);
          is_judge_input(large) && catches(large, mistake))
        map = large;
    Shrinker shrinker(map);
    while (shrinker.candidate()) {
      REQUIRE((is_valid(*shrinker.candidate()) && is_judge_input(*shrinker.candidate())));
      shrinker.report(catches(*shrinker.candidate(), mistake));
    }
    CHECK(catches(shrinker.smallest(), mistake));
    CHECK(is_minimal(shrinker.smallest(), mistake));
    CHECK(shrinker.smallest().walls.area() <= 81);
  });
}

TEST_CASE("every trial is its judge's input, and reads back as itself", "[slow]") {
  for (const Judge* judge : all_judges()) {
    INFO(judge->id);
    std::vector<Map> maps = probe_maps(*judge, 1);
    for (const Trial& trial : known_trials(*judge)) maps.push_back(trial.map);
    const std::vector<Trial> worst = worst_trials(*judge);
    // A square judge's widest and tallest maps are one and the same.
    CHECK(worst.size() >= (judge->square || !has_naive_solver(*judge->puzzle) ? 3 : 5));
    for (const Trial& trial : worst) maps.push_back(trial.map);
    for (int index = 0; index < (has_naive_solver(*judge->puzzle) ? 500 : 100); ++index)
      maps.push_back(random_trial(*judge, 7, index));
    for (const Map& map : maps) {
      REQUIRE((is_valid(map) && &judge_of(map) == judge && is_judge_input(map)));
      REQUIRE(read_map(write_map(map), judge->puzzle, judge).value().map == map);
    }
  }
}

TEST_CASE("winding maps have very large answers, and symmetries keep an answer") {
  CHECK(least_cost(winding_map(*find_judge("gravity"), 500, 500)) > 40'000);
  CHECK(least_cost(winding_map(*find_judge("laser"), 100, 100)) > 3'000);
  for (const std::string_view sample : {gravity_sample, laser_sample})
    for (const Map& image : distinct_symmetries_of(map_of(sample))) CHECK(least_cost(image) == 3);
}
