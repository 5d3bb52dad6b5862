// Internal: it may change in any release.
#pragma once

#include <optional>

#include "flipbeam/program/cause.hpp"

/// Causes that show in the values which a program stores.
namespace flipbeam::program {

std::optional<Cause> find_shared_rows(const Observed& observed);
std::optional<Cause> find_misreading(const Observed& observed);
/// The first move for which it adds another cost than the rules do.
std::optional<Cause> find_miscount(const Observed& observed);

}  // namespace flipbeam::program
