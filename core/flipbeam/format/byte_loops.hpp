// Internal: it may change in any release.
// Passes over a whole input, which are compiled for speed.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam::text {

int count_of(std::string_view text, char wanted);

/// One character for each `-1`, so that a cell is one character wherever it is read.
std::string with_minus_signs(std::string_view plain);

/// False unless the line is just so many numbers in that range, with spaces or commas between.
bool take_plain_numbers(std::string_view line, std::span<int> numbers, NumberRange range);

}  // namespace flipbeam::text
