// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "flipbeam/mistakes/mistake.hpp"

/// Maps to try a program on. Each is a valid input for its judge.
namespace flipbeam {

struct Trial {
  std::string name;
  Map map;
};

/// Those of the puzzle's mistakes that a program for this judge can have.
std::vector<const Mistake*> mistakes_for(const Judge& judge);

/// It is a valid input for the puzzle's first judge, and may be none for this one.
Map counterexample_of(const Judge& judge, const Mistake& mistake);
std::vector<Map> check_up_maps(const Judge& judge);

/// Those of the statement's samples that this judge could give.
std::vector<Map> sample_maps(const Judge& judge);

/// The maps of the input that tries a program on `map`, which is the last. Where a judge gives
/// several, another comes first, so that a program shows what it fails to reset.
std::vector<Map> trial_input(const Map& map);

/// Every wrong answer's counterexample and the check-up, with their mirror images, since a
/// program's order of moves may save it from one of them. Then the small extremes, and a map on
/// which each move is the only way. Each map once.
std::vector<Trial> known_trials(const Judge& judge);

/// The `index`th of an endless series that grows with it: square, thin, tall, winding, dug
/// out, tight of budget, and near a counterexample.
Map random_trial(const Judge& judge, std::uint32_t seed, int index);

/// At the judge's limit: the large extremes, and each slow search's worst case. Each map once, and
/// those with the fewest states first.
std::vector<Trial> worst_trials(const Judge& judge);

/// Small maps on which the mistakes differ, to tell which of them a program has.
std::vector<Map> probe_maps(const Judge& judge, std::uint32_t seed);

/// Solvable maps with some way to go, on which a program shows how it searches.
std::vector<Map> calibration_maps(const Judge& judge);

}  // namespace flipbeam
