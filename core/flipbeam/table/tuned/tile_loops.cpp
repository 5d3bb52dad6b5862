// A plain maze needs only a bit a cell, so a tile of them can move at once. A route's length is the
// distance between its ends, and 2 more for each step away from the goal. So steps towards the goal
// are as good as free, and the wave counts only the others. This is Hadlock's algorithm.
#include "flipbeam/table/tuned/tile_search.hpp"

namespace flipbeam::fast {

using namespace tiles;
using enum Direction;

template <Direction Way>
void TileSearch::cross(Copy& copy, Patch& patch, Cells leaving, const Bearing& towards) {
  Patch& next = copy.wave.beside(patch, Way);
  const Cells entered = spilled<Way>(leaving) & next.unreached;
  if (entered == 0) return;
  if (copy.trail) copy.trail->note(copy.wave.tile_of(next), Way, entered);
  if ((towards[static_cast<int>(Way)] & edge(Way)) != 0)
    copy.wave.go_on_now(next, next.reach(entered));
  else
    copy.wave.go_on_later(next, entered);
}

void TileSearch::spread(int breaks) {
  Copy& copy = *copies_[breaks];
  Copy* const below = breaks > 0 ? copies_[breaks - 1].get() : nullptr;
  const Copy* const above = breaks + 1 < std::ssize(copies_) ? copies_[breaks + 1].get() : nullptr;
  copy.wave.spread_all([&](Patch& patch, Cells front) {
    const int tile = copy.wave.tile_of(patch);
    if (above != nullptr) {
      // Whatever has been reached with more breaks left need not be reached again.
      const Cells wanted = above->wave.patch(tile).unreached;
      patch.unreached &= wanted;
      front &= wanted | tiled_.walls[tile];
    }
    if (front == 0) return;

    const Bearing& towards = bearings_[zones_[tile]];
    const auto [to_left, to_right, to_up, to_down] = towards;
    const Cells unreached = patch.unreached;
    const Cells ground = unreached & ~patch.terrain;
    const auto nearer = [&](Cells cells) {
      return stepped<left>(cells & to_left) | stepped<right>(cells & to_right) |
             stepped<up>(cells & to_up) | stepped<down>(cells & to_down);
    };
    Cells leaving = front & ~patch.terrain;
    for (Cells before = 0; before != leaving;) {
      before = leaving;
      leaving |= nearer(leaving) & ground;
    }
    const Cells stopped = (front | patch.reach(nearer(leaving))) & patch.terrain;
    if (below != nullptr) {
      Patch& lower = below->wave.patch(tile);
      below->wave.go_on_now(lower, stopped);
      lower.terrain &= ~stopped;
    }

    const std::array beside{stepped<left>(leaving), stepped<right>(leaving), stepped<up>(leaving),
                            stepped<down>(leaving)};
    if (copy.trail)
      for (const Direction way : directions)
        copy.trail->note(tile, way, beside[static_cast<int>(way)] & unreached);
    copy.wave.go_on_later(patch, (beside[0] | beside[1] | beside[2] | beside[3]) & patch.unreached);
    cross<left>(copy, patch, leaving, towards);
    cross<right>(copy, patch, leaving, towards);
    cross<up>(copy, patch, leaving, towards);
    cross<down>(copy, patch, leaving, towards);
  });
}

Wave<NoTrail> TileSearch::wave_for(int breaks) const {
  return {tiled_.tiling,
          [&](int tile) { return Patch{states_in(tile, breaks), tiled_.walls[tile]}; }};
}

std::optional<int> TileSearch::search() {
  for (int detours = 0, waiting = 1; waiting > 0; ++detours) {
    for (breaks_left_ = static_cast<int>(copies_.size()) - 1; breaks_left_ >= 0; --breaks_left_) {
      const auto& wave = copies_[breaks_left_]->wave;
      if (!wave.is_spent()) spread(breaks_left_);
      if (wave.has_reached(map_.goal)) return detours;
    }
    waiting = 0;
    for (const auto& copy : copies_) {
      copy->wave.reach_next_cost();
      waiting += static_cast<int>(!copy->wave.is_spent());
    }
  }
  return std::nullopt;
}

}  // namespace flipbeam::fast
