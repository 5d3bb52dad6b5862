// Internal: it may change in any release.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "flipbeam/model/tuned_solver.hpp"
#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::fast {

/// For walls and the four steps, with a copy of the tiles for each number of breaks that is left.
class TileSearch {
 public:
  TileSearch(const Map& map, int breaks, bool wants_route);

  std::optional<Solution> run();
  Reach reach();

 private:
  /// A wall is entered in one copy, and left in the copy below. A patch's terrain is the walls that
  /// cannot yet be left in it.
  struct Copy {
    tiles::Wave<tiles::NoTrail> wave;
    /// Null if no route is wanted. Of two steps into a cell, one towards the goal is the cheaper.
    std::unique_ptr<tiles::Trail> trail;
  };

  /// For each direction, the cells of a tile from which it leads towards the goal.
  using Bearing = std::array<tiles::Cells, directions.size()>;

  /// The cells of a tile that are states, with so many breaks left.
  tiles::Cells states_in(int tile, int breaks) const {
    return breaks > 0 ? tiled_.inside(tile) : tiled_.open[tile];
  }
  void take_bearings();
  /// The numbered moves to the goal, last first.
  std::vector<int> retrace() const;

  // The inner loops.
  tiles::Wave<tiles::NoTrail> wave_for(int breaks) const;
  template <Direction Way>
  static void cross(Copy& copy, tiles::Patch& patch, tiles::Cells leaving, const Bearing& towards);
  void spread(int breaks);
  /// The fewest steps away from the goal.
  std::optional<int> search();

  const Map& map_;
  tiles::TiledMap tiled_;
  /// A tile is before the goal's row, on it or after it, and likewise for its column.
  std::array<Bearing, 9> bearings_{};
  std::vector<std::uint8_t> zones_;
  std::vector<std::unique_ptr<Copy>> copies_;
  int breaks_left_ = 0;  // at the goal
};

}  // namespace flipbeam::fast
