// Internal: it may change in any release.
#pragma once

#include "flipbeam/grid/random.hpp"
#include "flipbeam/model/map.hpp"

/// Maps of any judge, made by chance in two stages: the ground, and then what stands on it.
namespace flipbeam {

BitGrid noise(int rows, int cols, int percent, Random& random);

/// The set cells are in the way: they are walls, or else other ground, or numbers that a route
/// avoids and a flood covers. The ends are not settled.
Map map_on(const Judge& judge, const BitGrid& obstacles, int floors, Random& random);

/// Adds the ends, starts, hazards, keys and whatever else its judge promises, as far as there is
/// room for them.
void populate(Map& map, Random& random);

/// Walls in every cell of the edge, each with that chance.
void wall_in(Map& map, int percent, Random& random);

/// Small ones, of those that its judge gives.
void draw_parameters(Map& map, Random& random);

/// A number line whose ends are at most about `scale`.
Map chance_line(const Judge& judge, Random& random, int scale);

}  // namespace flipbeam
