#include "flipbeam/tiles/flood.hpp"

#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::tiles {

bool open_cells_join(const BitGrid& walls, Cell from, Cell to) {
  using enum Direction;
  const TiledMap map(walls);
  Wave<NoTrail> wave(map.tiling, [&](int tile) { return Patch{map.open[tile]}; });
  wave.start_at(from);

  const auto spread = [&](Patch& patch, Cells front) {
    Cells passed = 0;
    while (front != 0) {
      passed |= front;
      front = patch.reach(stepped<left>(front) | stepped<right>(front) | stepped<up>(front) |
                          stepped<down>(front));
    }
    wave.cross<left>(patch, passed);
    wave.cross<right>(patch, passed);
    wave.cross<up>(patch, passed);
    wave.cross<down>(patch, passed);
  };
  return wave.run(to, spread).has_value();
}

}  // namespace flipbeam::tiles
