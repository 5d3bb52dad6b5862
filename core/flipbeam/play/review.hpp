#pragma once

#include <optional>

#include "flipbeam/play/game.hpp"

namespace flipbeam {

struct Hint {
  Link move;
  std::size_t after;  ///< how many of the game's moves it follows
  Cost total;         ///< the best that can still be had by it
};

struct Review {
  /// The first of the game's moves after which the optimum could no longer be had.
  std::optional<std::size_t> slip;
  /// A best next move: from where the player stands or, with pieces, from the last good point.
  /// Nothing if the goal cannot be reached from there, or has been.
  std::optional<Hint> hint;
};

/// O(cells × log moves).
Review review(const GridRules& rules, const Game& game);

}  // namespace flipbeam
