// Internal: it may change in any release.
#pragma once

#include "flipbeam/model/map.hpp"

/// A number line is a map like any other: its numbers are the cells in reading order. A long one is
/// folded into rows, and walls fill what is left of the last. Each function requires such a map.
namespace flipbeam {

/// Makes the cells and the ends follow the parameters. An end past the last number moves to it.
void lay_out_line(Map& map);

int last_number_of(const Map& map);

}  // namespace flipbeam
