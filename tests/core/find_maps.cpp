// Finds the counterexamples and the check-up that a puzzle's mistakes.cpp lists. Run it after
// adding a mistake: flipbeam-find-maps PUZZLE
// For a puzzle that has no such file, it prints the table of mistakes for its problem file.
// Once those are listed, `flipbeam-find-maps PUZZLE more` finds its more_counterexamples.
#include <algorithm>
#include <iostream>

#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/diagnose.hpp"
#include "flipbeam/lab/generate.hpp"
#include "flipbeam/lab/layouts.hpp"
#include "flipbeam/lab/symmetry.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/solve/solve.hpp"
#include "flipbeam/trace/timeline.hpp"
#include "support/exhaustive.hpp"

using namespace flipbeam;

namespace {

Map small_map(const Judge& judge, Random& random, int longest = 7) {
  for (;;) {
    const int rows = random.between(1, longest);
    const int cols = judge.square ? rows : random.between(1, longest + 1);
    if (!is_valid_size(*judge.puzzle, rows, cols)) continue;
    Map map = is_plain_route(judge) ? chance_map(judge, random, rows, cols, random.between(0, 50))
                                    : random_layout(judge, random, random.below(15) + 64);
    if (is_judge_input(map)) return map;
  }
}

/// Exhaustive while there are few enough maps; past that, the best of many shrunk chance maps.
Map counterexample(const Judge& judge, const Mistake& mistake) {
  const auto holds = [&](const Map& map) {
    if (!mistake.is_slow()) return catches(map, mistake);
    const auto slow = Timeline::record(map, mistake.variants.front(), {2'000}).value();
    const auto right = Timeline::record(map, mistake.right).value();
    return slow->goal() && slow->totals().pops >= right->totals().pops + 3;
  };
  const bool is_written = entry_of(*judge.puzzle).has_written_pitfalls();
  std::optional<Map> best;
  if (is_written) best = testing::find_smallest(judge, testing::searchable_area(judge, 1e6), holds);
  Random random(1);
  const int most_tries = is_written ? 400'000 : 300;
  for (int tries = best ? 0 : most_tries, shrunk = 0; (tries > 0 && shrunk < 400) || !best;
       --tries) {
    const Map map = small_map(judge, random);
    if (!holds(map)) continue;
    ++shrunk;
    Shrinker shrinker(map);
    while (shrinker.candidate()) shrinker.report(holds(*shrinker.candidate()));
    if (!best || shrinker.smallest().walls.area() < best->walls.area()) best = shrinker.smallest();
  }
  return *best;
}

/// For every pair among the right program and the wrong ones, the chance that a map gives them
/// different outputs. Pairs with the right program come first.
std::vector<double> separation(const Map& map) {
  std::vector<std::vector<Cost>> outputs{{judged_answer(map)}};
  for (const Mistake& mistake : pitfalls_of(*map.puzzle).mistakes)
    if (!mistake.is_slow()) outputs.push_back(possible_outputs(map, mistake));
  std::vector<double> chances;
  for (std::size_t a = 0; a < outputs.size(); ++a) {
    for (std::size_t b = a + 1; b < outputs.size(); ++b) {
      double same = 0;
      for (const Cost cost : outputs[a])
        same += static_cast<double>(std::ranges::count(outputs[b], cost));
      chances.push_back(1 - same / static_cast<double>(outputs[a].size() * outputs[b].size()));
    }
  }
  return chances;
}

/// Greedily, the maps that leave the least chance of confusion.
void print_check_up(const Puzzle& puzzle) {
  const Judge& judge = puzzle.judges.front();
  Random random(2);
  std::vector<std::pair<Map, std::vector<double>>> candidates;
  for (const Mistake& mistake : pitfalls_of(puzzle).mistakes) {
    for (int tries = 0, found = 0; tries < 600'000 && found < 150 && !mistake.is_slow(); ++tries) {
      const Map map = small_map(judge, random);
      if (map.walls.area() > 40 || !catches(map, mistake)) continue;
      candidates.emplace_back(map, separation(map));
      ++found;
    }
  }
  const auto wrong_count =
      std::ranges::count(pitfalls_of(puzzle).mistakes, false, &Mistake::is_slow);
  std::vector<double> confusion(candidates.front().second.size(), 1);
  std::fill_n(confusion.begin(), wrong_count, 5);
  for (int round = 0; round < 6 && std::ranges::max(confusion) > 0.02; ++round) {
    const auto& [map, chances] =
        *std::ranges::max_element(candidates, {}, [&](const auto& candidate) {
          double gain = 0;
          for (std::size_t pair = 0; pair < confusion.size(); ++pair)
            gain += confusion[pair] * candidate.second[pair];
          return gain * (1 - 0.003 * candidate.first.walls.area());
        });
    for (std::size_t pair = 0; pair < confusion.size(); ++pair)
      confusion[pair] *= 1 - chances[pair];
    std::cout << "check " << rows_of(map) << " leaves " << std::ranges::max(confusion) << '\n';
    std::erase_if(candidates,
                  [chosen = map](const auto& candidate) { return candidate.first == chosen; });
  }
}

/// Maps for each variant and order of moves that the listed trials let through.
void print_more_counterexamples(const Judge& judge) {
  std::vector<Map> maps;
  for (const Trial& trial : known_trials(judge)) maps.push_back(trial.map);
  Random random(3);
  const auto cover = [&](const SearchParts& parts, int order) {
    const auto holds = [&](const Map& map) {
      return printed_by(PreparedSearch(map, parts, order)) != judged_answer(map);
    };
    if (std::ranges::any_of(maps, holds)) return;
    Map map = small_map(judge, random);
    while (!holds(map)) map = small_map(judge, random, 14);
    Shrinker shrinker(map);
    while (shrinker.candidate()) shrinker.report(holds(*shrinker.candidate()));
    std::cout << "more " << rows_of(shrinker.smallest()) << '\n';
    for (const Map& image : distinct_symmetries_of(shrinker.smallest())) maps.push_back(image);
  };
  for (const Mistake* mistake : mistakes_for(judge))
    for (const SearchParts& parts : mistake->variants)
      for (int order = 0; order < 24 && !mistake->is_slow(); ++order) cover(parts, order);
}

}  // namespace

int main(int argc, char** argv) {
  const Puzzle* puzzle = argc >= 2 ? find_puzzle(argv[1]) : nullptr;
  if (!puzzle) return 2;
  if (argc > 2) {
    print_more_counterexamples(puzzle->judges.front());
    return 0;
  }
  if (!entry_of(*puzzle).has_written_pitfalls()) {
    std::cout << "[mistakes]\n";
    for (const Mistake& mistake : pitfalls_of(*puzzle).mistakes)
      std::cout << mistake.name << " = \""
                << rows_of(counterexample(puzzle->judges.front(), mistake)) << "\"\n";
    return 0;
  }
  for (const Mistake& mistake : pitfalls_of(*puzzle).mistakes)
    std::cout << mistake.name << ' ' << rows_of(counterexample(puzzle->judges.front(), mistake))
              << '\n'
              << std::flush;
  print_check_up(*puzzle);
}
