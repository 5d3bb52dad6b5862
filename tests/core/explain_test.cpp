#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/diagnose.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/solve/solve.hpp"
#include "support/maps.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

using Names = std::vector<std::string_view>;

SearchParts parts_with(const Judge& judge, const Names& names) {
  SearchParts parts;
  for (const std::string_view name : names)
    parts = combined(parts, pitfalls_of(*judge.puzzle).find(name)->variants.front()).value();
  return parts;
}

std::vector<Observation> observed(const std::vector<Map>& maps, const SearchParts& parts) {
  std::vector<Observation> seen;
  seen.reserve(maps.size());
  for (const Map& map : maps) seen.push_back({map, printed_by(PreparedSearch(map, parts)).value()});
  return seen;
}

Names names_in(const Explanation& explanation) {
  Names names;
  for (const Mistake* mistake : explanation.mistakes) names.push_back(mistake->name);
  return names;
}

}  // namespace

TEST_CASE("mistakes that act together are all named", "[slow]") {
  for (const auto& [puzzle, names] : std::vector<std::pair<std::string_view, Names>>{
           {"gravity", {"visited_by_cell", "goal_missed_on_first_fall"}},
           {"gravity", {"visited_by_cell", "goal_missed_on_first_fall", "returns_on_push"}},
           {"gravity", {"start_is_wall", "edge_is_floor", "goal_missed_on_step"}},
           {"laser", {"header_swapped", "first_direction_charged"}},
           {"walls", {"plain_bfs", "header_swapped"}},
           {"maze", {"counts_steps", "depth_first"}},
           {"breaker", {"visited_by_cell", "one_cell_map", "counts_steps"}},
           {"horse", {"visited_by_cell", "one_layer_short"}},
           {"keys", {"key_used_up", "one_exit_only"}},
           {"cave", {"first_cell_free", "right_and_down_only"}},
           {"race", {"best_by_cell", "turn_replaces_step"}},
           {"ricochet", {"wins_on_passing", "start_is_wall"}},
           {"arrows", {"marks_on_push", "up_and_down_swapped"}},
       }) {
    const Judge& judge = *find_judge(puzzle);
    const auto found = explain(observed(probe_maps(judge, 1), parts_with(judge, names)));
    CAPTURE(puzzle, names, names_in(found));
    CHECK(found.together);
    CHECK(std::ranges::is_permutation(names_in(found), names));
  }
}

TEST_CASE("one mistake is not taken for several", "[slow]") {
  for (const Puzzle* puzzle : all_puzzles()) {
    const Judge& judge = puzzle->judges.front();
    const std::vector<Map> probes = probe_maps(judge, 2);
    for (const Mistake* mistake : mistakes_for(judge)) {
      if (mistake->is_slow()) continue;
      const auto found = explain(observed(probes, mistake->variants.front()));
      CAPTURE(puzzle->name, mistake->name, names_in(found));
      CHECK_FALSE(found.together);
      CHECK(std::ranges::contains(found.mistakes, mistake));
    }
  }
}

TEST_CASE("the mistake that causes the first wrong answer comes first") {
  const Judge& judge = *find_judge("gravity");
  const Names names{"visited_by_cell", "goal_missed_on_first_fall"};
  for (const std::string_view cause : names) {
    std::vector<Map> maps = probe_maps(judge, 1);
    const Pitfalls& pitfalls = pitfalls_of(*judge.puzzle);
    std::ranges::partition(maps, [&](const Map& map) {
      return std::ranges::all_of(names, [&](std::string_view name) {
        return catches(map, *pitfalls.find(name)) == (name == cause);
      });
    });
    CHECK(names_in(explain(observed(maps, parts_with(judge, names)))).at(0) == cause);
  }
}

TEST_CASE("the check-up names a pair, and nothing is named for answers that fit no mistake") {
  const Judge& judge = *find_judge("gravity");
  const Names names{"visited_by_cell", "goal_missed_on_first_fall"};
  auto seen = observed(check_up_maps(judge), parts_with(judge, names));
  CAPTURE(names_in(explain(seen)));
  CHECK(std::ranges::is_permutation(names_in(explain(seen)), names));
  for (Observation& one : seen) one.printed = judged_answer(one.map) + 7;
  CHECK(explain(seen).mistakes.empty());
}

TEST_CASE("a program that always prints -1 is not said to have several mistakes") {
  const Judge& judge = *find_judge("leetcode-1293");
  std::vector<Observation> seen;
  for (const Map& map : probe_maps(judge, 1)) seen.push_back({map, -1});
  CHECK_FALSE(explain(seen).together);
}

TEST_CASE("every judge has a sample, and maps that tell a program's fields") {
  for (const Judge* judge : all_judges()) {
    INFO(judge->id);
    CHECK_FALSE(sample_maps(*judge).empty());
    CHECK(calibration_maps(*judge).size() == 6);
  }
}
