// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

/// What GridRules::deadlines() gives for a table's map. A hazard closes a cell when it gets there.
/// Where the regions of numbers are counted, water closes the low cells from the start: it stands
/// at the lowest level that leaves the most regions.
std::vector<Cost> deadlines_of(const Map& map);

}  // namespace flipbeam
