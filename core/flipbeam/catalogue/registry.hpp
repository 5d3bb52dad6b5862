#pragma once

#include <span>
#include <string_view>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

struct Pitfalls;

std::span<const Puzzle* const> all_puzzles();

/// The first of those: the ones that a text is taken for by its signs alone.
std::span<const Puzzle* const> recognised_puzzles();

/// Null for an unknown name.
const Puzzle* find_puzzle(std::string_view name);

/// By a judge's id, or by a puzzle's name for its first judge. Null for neither.
const Judge* find_judge(std::string_view name);

/// Requires a puzzle that came from here.
const Pitfalls& pitfalls_of(const Puzzle& puzzle);

}  // namespace flipbeam
