// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/lab/trials.hpp"

/// The extremes of a number line. Some may be no input of its judge.
namespace flipbeam {

/// Every pair of ends among the first few numbers, with short strides or none.
std::vector<Trial> small_lines(const Judge& judge);

/// Ends at and near both ends of the longest line.
std::vector<Trial> large_lines(const Judge& judge);

}  // namespace flipbeam
