// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "flipbeam/pattern/pattern.hpp"

/// Inputs that fit a pattern. The same arguments always give the same ones.
namespace flipbeam::pattern {

/// They grow with the index. The first hundred have small numbers, which suit a brute force.
OrFault<std::string> random_input(const Pattern& pattern, std::uint32_t seed, int index);

/// Small ones, whose values are all the least, all the most, or a mixture of the two.
std::vector<std::string> corner_inputs(const Pattern& pattern);

/// As large as the pattern allows, up to `most_values`.
std::vector<std::string> largest_inputs(const Pattern& pattern);

}  // namespace flipbeam::pattern
