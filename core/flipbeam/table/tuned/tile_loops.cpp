// A plain maze needs only a bit a cell, so BFS can move a tile of them at once. Where walls may be
// broken, there is a copy of the tiles for each number of breaks that must be left.
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/table/tuned/tile_search.hpp"
#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::fast {
namespace {

using namespace tiles;

template <Direction Way>
void step_across(Wave<1, NoTrail>& wave, Patch& patch, Cells front) {
  Patch& next = wave.beside(patch, Way);
  wave.go_on_later(next, next.reach(spilled<Way>(front)));
}

}  // namespace

/// A wall is entered in one copy, and left in the copy below. A patch's terrain is the walls that
/// cannot yet be left in it.
std::optional<int> steps_on_tiles(const Map& map, int breaks, Visits* visits) {
  using enum Direction;
  const Tiling tiling(map.walls);
  const std::vector<Cells> walls = tiling.cut(map.walls);
  const int count = tiling.count();
  Wave<1, NoTrail> wave(tiling, breaks + 1);
  Patch* const first = &wave.patch(0, 0);
  for (int left = breaks; left >= 0; --left) {
    Patch* const copy = first + left * count;
    tiling.for_each_tile([&](int tile, Cells inside) {
      copy[tile] = {left > 0 ? inside : inside & ~walls[tile], walls[tile]};
    });
    Patch& start = copy[tiling.tile_of(map.start)];
    wave.go_on_now(start, start.reach(only(map.start)));
  }

  const auto spread = [&](Patch& patch, Cells front) {
    if (&patch >= first + count) {
      Patch& below = (&patch)[-count];
      const Cells broken = front & below.terrain;
      below.terrain ^= broken;
      wave.go_on_now(below, broken);
    }
    front &= ~patch.terrain;
    if (visits != nullptr) visits->add(static_cast<int>(&patch - first), front);
    wave.go_on_later(patch, patch.reach(stepped<left>(front) | stepped<right>(front) |
                                        stepped<up>(front) | stepped<down>(front)));
    step_across<left>(wave, patch, front);
    step_across<right>(wave, patch, front);
    step_across<up>(wave, patch, front);
    step_across<down>(wave, patch, front);
  };
  // A cell counts as reached as soon as the step into it is queued.
  return wave.run(map.goal, spread).transform([](Cost before) { return before + 1; });
}

/// Two neighbours are never reached at one time, so the last visit to a neighbour is a step back.
std::vector<int> Visits::retrace(const Map& map) const {
  const Tiling tiling(map.walls);
  std::vector<int> moves;
  std::size_t at = count_;
  int first_of_copy = 0;
  for (Cell cell = map.goal; cell != map.start;) {
    const int here = first_of_copy + tiling.tile_of(cell);
    const unsigned reach = tiling.offset(Direction::down);
    for (const std::size_t known = moves.size(); moves.size() == known;) {
      --at;
      const Block& block = *blocks_[at / block_size];
      const int patch = block.patches[at % block_size];
      if (patch - here + reach > 2 * reach) continue;
      for (const Direction way : directions) {
        const Cell from = neighbour(cell, opposite(way));
        if (first_of_copy + tiling.tile_of(from) != patch ||
            (block.cells[at % block_size] & only(from)) == 0)
          continue;
        moves.push_back(static_cast<int>(way));
        cell = from;
        break;
      }
    }
    if (map.walls[cell]) first_of_copy += tiling.count();
  }
  return moves;
}

}  // namespace flipbeam::fast
