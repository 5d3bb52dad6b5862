// Internal: it may change in any release.
#pragma once

#include <string>
#include <string_view>

namespace flipbeam::pattern {

inline constexpr int longest_sample = 10'000;

/// The text of a pattern that the sample fits, or nothing if none was found. Its ranges keep close
/// to the sample's values, since an input beyond them may not be a legal one.
std::string propose_pattern(std::string_view sample);

}  // namespace flipbeam::pattern
