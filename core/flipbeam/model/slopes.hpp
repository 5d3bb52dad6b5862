// Internal: it may change in any release.
#pragma once

#include "flipbeam/grid/random.hpp"
#include "flipbeam/model/map.hpp"

namespace flipbeam {

/// A cell's number, or else the height that goes with its sign. Whatever is neither ground nor an
/// end is as high as blank ground.
int height_at(const Map& map, Cell cell);

/// Heights drawn by chance leave no way up. This changes the ground to a hillside, with a winding
/// path from the start's height to the goal's and rough ground beside it.
void lay_slopes(Map& map, Random& random);

}  // namespace flipbeam
