// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <vector>

#include "flipbeam/lab/generate.hpp"
#include "flipbeam/lab/trials.hpp"

/// Maps for the judges that are no plain route, where digging a corridor between two ends would
/// test little. Only random_layout() is sure to give an input of its judge.
namespace flipbeam {

Generated generate_layout(const Judge& judge, const Recipe& recipe);

/// As random_trial() is for a plain route.
Map random_layout(const Judge& judge, Random& random, int index);

/// A small map on which a search has some way to go. No two of its sides are alike, if it may be
/// so.
Map calibration_layout(const Judge& judge, Random& random);

/// The least sizes, each empty and full, and the costs on both sides of any limit.
std::vector<Trial> small_layouts(const Judge& judge);

/// At the judge's limits: the longest way, the most regions, the most starts.
std::vector<Trial> large_layouts(const Judge& judge);

}  // namespace flipbeam
