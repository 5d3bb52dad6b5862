// Internal: it may change in any release.
#pragma once

#include <set>
#include <span>

#include "flipbeam/program/recording.hpp"

namespace flipbeam::program {

/// The variables that may hold the cell being visited: parameters, what is taken from a list that
/// changes or from a call, and what is worked out from those alone, as `r = cell / columns` is.
std::set<int> taken_variables(const Source& source, std::span<const Recording> recordings);

}  // namespace flipbeam::program
