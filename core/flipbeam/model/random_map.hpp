// Internal: it may change in any release.
#pragma once

#include "flipbeam/grid/random.hpp"
#include "flipbeam/model/map.hpp"

namespace flipbeam {

/// Walls, kinds of cell, small parameters and ends, all by chance; solvable or not. Requires a
/// valid size. The floors share the rows, and a number line is about as long as they have cells.
Map chance_map(const Judge& judge, Random& random, int rows, int cols, int wall_percent,
               int floors = 1);

/// For a puzzle with no walls: turns the walls drawn on a map into the harder half of the kinds of
/// cell, and gives the other cells the easier half.
void turn_walls_into_ground(Map& map, Random& random);

/// Makes a cell a wall or of some kind, by chance.
void change_by_chance(Map& map, Cell cell, Random& random);

}  // namespace flipbeam
