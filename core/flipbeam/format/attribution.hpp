// Internal: it may change in any release.
// A grid of digits fits many judges. These find the one that a text itself points to.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "flipbeam/format/reader.hpp"

namespace flipbeam::text {

/// An error if the text gives problems' numbers, as `BOJ 2206` does, and none is one of these.
std::optional<Problem> find_other_judge(std::string_view written, std::span<const Judge> judges);

/// The judge that the text names; or else the one whose sample it is, or whose function it calls
/// or gives the arguments of. Null if there is none. With a puzzle, only its judges count. A
/// sample that several judges have is `open`'s, if that is one of them.
const Judge* judge_shown_by(Reader& reader, std::string_view written,
                            const Puzzle* puzzle = nullptr, const Judge* open = nullptr);

}  // namespace flipbeam::text
