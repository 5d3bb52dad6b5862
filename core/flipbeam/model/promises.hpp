// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/model/map.hpp"

namespace flipbeam {

/// Whether its cells are as its judge promises, and are few enough for it to list.
bool keeps_promises(const Map& map);

/// Every judge promises that its pads are in pairs.
void clear_lone_pads(Map& map);

/// Gives each number its rank, if the judge promises each number once.
void rank_numbers(Map& map);

/// Both corners are inside it.
struct Block {
  Cell first;
  Cell last;
};

/// Blocks that together are just the walls. They may overlap.
std::vector<Block> blocks_of(const BitGrid& walls);

}  // namespace flipbeam
