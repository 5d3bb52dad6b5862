// Internal: it may change in any release.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "flipbeam/model/grid_rules.hpp"

/// What a search that has no goal finds. A cell's cost is its distance from the nearest start, or
/// else the number of its region, from 1. Walls, and cells that are cut off, are `unreached`.
namespace flipbeam {

/// In reading order, from the cost of each state.
std::vector<Cost> least_by_cell(const GridRules& rules, std::span<const Cost> of_state);

/// In the order of their numbers.
std::vector<int> region_sizes(std::span<const Cost> of_cell);

/// The one number that sums up the cells: the greatest distance, or the count of regions, or the
/// largest one's size where the judge wants only that. Nothing if it wants every open cell reached,
/// and one is not.
std::optional<Cost> figure_of(const Map& map, std::span<const Cost> of_cell);

/// The indices of the values, from the least value up. Equal values keep their order.
std::vector<int> rising_order(std::span<const int> values);

}  // namespace flipbeam
