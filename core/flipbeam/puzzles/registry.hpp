#pragma once

#include <span>
#include <string_view>

#include "flipbeam/puzzles/puzzle.hpp"

namespace flipbeam {

std::span<const Puzzle* const> all_puzzles();

/// Null for an unknown name.
const Puzzle* find_puzzle(std::string_view name);

}  // namespace flipbeam
