// Internal: it may change in any release.
#pragma once

#include <set>
#include <span>

#include "flipbeam/program/recording.hpp"

namespace flipbeam::program {

/// The statements that may give the cell being visited. They assign parameters, what is taken from
/// a list that changes or from a call, or what is worked out from those alone, as `r = cell /
/// columns` is.
std::set<int> taking_statements(const Source& source, std::span<const Recording> recordings);

}  // namespace flipbeam::program
