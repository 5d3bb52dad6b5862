// Internal: it may change in any release.
#pragma once

#include "flipbeam/program/cause.hpp"

namespace flipbeam::program {

/// For a judge that asks about every cell, such as for regions or for distances: the first that
/// the program's search covers wrongly.
Cause explain_coverage(const Observed& observed);

}  // namespace flipbeam::program
