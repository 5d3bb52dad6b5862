#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "flipbeam/play/game.hpp"
#include "flipbeam/puzzles/grid_rules.hpp"
#include "flipbeam/puzzles/map.hpp"
#include "flipbeam/puzzles/tuned_solver.hpp"

namespace flipbeam {

enum class HeaderOrder : std::uint8_t { rows_first, columns_first };

/// How the original judge writes a map.
struct JudgeFormat {
  HeaderOrder header;
  char wall;
  char open;
  char start;  ///< 0, like `goal`, where the ends have no signs and are the first and last cells
  char goal;
  int judge_side;  ///< the most rows, and the most columns, that the judge gives
  bool always_solvable;
  std::string_view file_stem;  ///< USACO's programs read STEM.in and write STEM.out

  constexpr bool has_fixed_ends() const { return start == 0; }
};

/// What a segment of a route does. Its cost is paid in the cell where it begins.
struct Action {
  std::string_view name;
  Cost cost = 0;
  std::string_view sign;  ///< marks that cell in a text drawing
};

struct Pitfalls;

/// Everything that the rest of Flipbeam knows about a puzzle.
struct Puzzle {
  std::string_view name;  ///< stored in links, so it never changes
  JudgeFormat format;
  std::span<const std::string_view> layers;
  std::span<const std::string_view> moves;  ///< in the order they are tried
  std::span<const Action> actions;
  std::unique_ptr<GridRules> (*make_rules)(const Map&);
  const Pitfalls& (*pitfalls)();
  PlayStyle play = by_moves;
  const TunedSolver* tuned = nullptr;  ///< without one, the general loop does its work
};

template <class ConcreteRules>
std::unique_ptr<GridRules> make_rules(const Map& map) {
  return std::make_unique<ConcreteRules>(map);
}

inline std::unique_ptr<GridRules> rules_for(const Map& map) { return map.puzzle->make_rules(map); }

}  // namespace flipbeam
