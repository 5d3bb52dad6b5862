#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/lab/generate.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "naive.hpp"

namespace flipbeam::testing {

/// The statements' samples (USACO), with `/` ending a row.
inline constexpr std::string_view gravity_sample = "#####/#...#/#...D/#C.../##.##";
inline constexpr std::string_view laser_sample =
    "......./......C/......*/*****.*/....*../....*../.C..*../.......";

/// From rows ended by `/`. Throws if they are not a map.
Map map_of(std::string_view rows);

/// Of any size up to the one given and any density, solvable or not. For a puzzle that has no naive
/// solver here, it is one of the checker's random trials, of about that size.
Map random_map(const Puzzle& puzzle, Random& random, int max_rows, int max_cols);

naive::Board board_of(const Map& map);

/// What the naive solver makes of it.
std::optional<naive::Score> naive_score(const Map& map);

/// Whether it has a naive solver here. The others have theirs in tests/support/referees.
bool has_naive_solver(const Puzzle& puzzle);
std::vector<const Puzzle*> puzzles_with_naive_solvers();
std::vector<const Judge*> judges_with_naive_solvers();

/// Those whose answer is the cost of one route.
std::vector<const Puzzle*> route_puzzles();

/// Of every puzzle.
std::vector<const Judge*> all_judges();

}  // namespace flipbeam::testing
