#include "flipbeam/tiles/flood.hpp"

#include <vector>

#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::tiles {

bool open_cells_join(const BitGrid& walls, Cell from, Cell to) {
  using enum Direction;
  const Tiling tiling(walls);
  const std::vector<Cells> closed = tiling.cut(walls);
  Wave<1, NoTrail> wave(tiling);
  tiling.for_each_tile(
      [&](int tile, Cells inside) { wave.patch(tile, 0) = {inside & ~closed[tile]}; });
  wave.start_at(from, 0);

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
