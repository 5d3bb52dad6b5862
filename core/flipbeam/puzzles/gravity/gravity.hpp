#pragma once

#include <cstdint>
#include <vector>

#include "flipbeam/puzzles/puzzle.hpp"

/// The fewest gravity flips (BOJ 5827). A state is where she rests and which way gravity pulls.
/// A move is a step or a flip together with the fall that follows it.
namespace flipbeam::gravity {

extern const Puzzle puzzle;

enum Layer : std::uint8_t { pulled_down, pulled_up };
enum MoveNumber : std::uint8_t { step_left, step_right, flip };
enum ActionNumber : std::uint8_t { walking, falling, flipping };

class GravityRules : public GridRules {
 public:
  explicit GravityRules(const Map& map) : GridRules(map), columns_(map.walls.transposed()) {}

  std::vector<State> starts() const override;
  Move try_move(State state, int number) const override;
  void draw_start(Route& route) const override;
  void draw_move(State state, int number, Route& route) const override;

 private:
  struct Fall {
    Cell end;   ///< the goal, a cell with a wall beyond it, or the last cell before space
    bool lost;  ///< she left the map without touching the goal
  };

  /// O(rows / 64).
  Fall fall(Cell from, int layer) const;
  Move land(Cell from, int layer, Cost cost) const;
  void draw_fall(Cell from, int layer, Route& route) const;

  BitGrid columns_;  // transposed, so that a fall is a scan along one row of bits
};

}  // namespace flipbeam::gravity
