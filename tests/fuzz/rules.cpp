// Any bytes, as a rule file or as the rules in a link. Rules that pass must give maps that can be
// solved, written, linked, played and tried on a program.
#include <cstdint>
#include <string>

#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/packed_rules.hpp"
#include "flipbeam/lab/generate.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/base64.hpp"
#include "flipbeam/play/game.hpp"
#include "flipbeam/solve/answer.hpp"
#include "flipbeam/solve/solve.hpp"
#include "invariants.hpp"

using namespace flipbeam;
using fuzzing::require;

namespace {

/// More would take all the fuzzer's time, and hold no other code.
constexpr int most_layers_checked = 32;

void check(const Map& map) {
  fuzzing::require_round_trips(map);
  require(judged_output(map).ends_with('\n'), "it has an answer");
  if (!judge_of(map).asks_route()) return;
  const auto rules = rules_for(map);
  const auto path = best_path(*rules);
  const auto solution = solve(map);
  require(path.has_value() == solution.has_value(), "both ways of solving agree");
  if (!path || !solution) return;
  Cost drawn = 0;
  for (const Segment segment : solution->route) drawn += segment.cost();
  require(drawn == solution->cost || map.puzzle->move_costs.route == RouteCost::other,
          "the route costs the answer");
  std::vector<int> inputs;
  for (const Edge edge : path->moves) inputs.push_back(edge.move_number);
  const Game game = play(map, inputs);
  require(game.status == GameStatus::won && game.spent == solution->cost, "it can be played");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  auto entry = PuzzleEntry::own(std::string(data, data + size));
  if (entry->puzzle() == nullptr) entry = unpack_rules("own-" + to_base64url({data, data + size}));
  if (!entry) return 0;
  const Judge* judge = entry->puzzle()->judges.data();
  if (layer_count(blank_map(*judge, 2, 2)) > most_layers_checked) return 0;
  const auto seed = static_cast<std::uint32_t>(size);
  for (int index = 0; index < 3; ++index) check(random_trial(*judge, seed, index));
  const Map made = generate(*judge, {3, 4, Shape::scatter, seed}).map;
  check(made);
  for (const Puzzle* puzzle : all_puzzles())
    check(with_rules(generate(puzzle->judges.front(), {2, 3, Shape::scatter, seed}).map, *judge));
  return 0;
}
