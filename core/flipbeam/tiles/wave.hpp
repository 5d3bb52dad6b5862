// Internal: it may change in any release.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "flipbeam/search/rules.hpp"
#include "flipbeam/tiles/tiling.hpp"
#include "flipbeam/tiles/trail.hpp"

namespace flipbeam::tiles {

/// One layer of one tile: up to 64 states. It has no defaults, so that a wave writes it only once.
struct Patch {
  Cells unreached;  ///< what is no state, such as a solid wall, is never in here
  Cells terrain;    ///< the puzzle's own, kept where it is cheap to read
  Cells now;        ///< waiting to be gone on from at the present cost
  Cells later;      ///< and at the next

  /// Makes states reached, and returns those that were not.
  Cells reach(Cells cells) {
    cells &= unreached;
    unreached ^= cells;
    return cells;
  }
};

/// Two patches that are worked on side by side. If they are the same one, the second half of each
/// set is idle.
struct PatchPair {
  Patch& first;
  Patch& second;
  /// A copy of theirs, until `write_back`.
  TwoTiles unreached = get(&Patch::unreached);

  TwoTiles get(Cells Patch::* part) const { return TwoTiles{first.*part, second.*part}; }
  void set(Cells Patch::* part, TwoTiles cells) const {
    second.*part = cells[1];
    first.*part = cells[0];
  }
  void write_back() const { set(&Patch::unreached, unreached); }

  TwoTiles reach(TwoTiles cells) {
    cells &= unreached;
    unreached ^= cells;
    return cells;
  }
};

/// 0-1 BFS in one layer, on a patch of states at a time. The two halves of the deque are two queues
/// of patches, and the puzzle says how states spread.
///
/// Invariant: when the waves turn to cost k, every cheaper state has been reached and gone on from,
/// and what waits is one paid move from those. So whatever free moves newly reach from there costs
/// exactly k, in any order, and no cost need be stored. Each visit is owed to a newly reached
/// state, which bounds the work by O(states); on most maps a visit serves many.
template <class AnyTrail>
class Wave {
 public:
  /// lay(tile) gives the patch of each tile that has one above it and one below.
  template <class Lay>
  Wave(const Tiling& tiling, Lay lay)
      : tiling_(tiling),
        trail_(tiling),
        count_(tiling.count()),
        patches_(std::make_unique_for_overwrite<Patches>(count_)),
        room_(std::make_unique_for_overwrite<Entries>(2 * queue_size())),
        now_{room_.get()},
        later_{&room_[queue_size()]} {
    const int row = tiling.offset(Direction::down);
    Patch* const patches = patches_.get();
    std::fill_n(patches, row, Patch{});
    for (int tile = row, end = count_ - row; tile < end; ++tile) patches[tile] = lay(tile);
    std::fill_n(patches + count_ - row, row, Patch{});
  }

  const AnyTrail& trail() const { return trail_; }

  Patch& patch(int tile) { return patches_[tile]; }
  const Patch& patch(int tile) const { return patches_[tile]; }
  const Patch& patch_of(Cell cell) const { return patches_[tiling_.tile_of(cell)]; }
  int tile_of(const Patch& patch) const { return static_cast<int>(&patch - patches_.get()); }
  Patch& beside(Patch& patch, Direction way) { return (&patch)[tiling_.offset(way)]; }
  /// Its own patch for the tile of another wave's.
  Patch& twin_of(const Patch& patch, const Wave& other) { return patches_[other.tile_of(patch)]; }
  PatchPair twin_of(const PatchPair& pair, const Wave& other) {
    return {twin_of(pair.first, other), twin_of(pair.second, other)};
  }

  /// Requires that there is such a state.
  bool has_reached(Cell cell) const { return (patch_of(cell).unreached & only(cell)) == 0; }

  void start_at(Cell cell) {
    Patch& first = patch(tiling_.tile_of(cell));
    go_on_now(first, first.reach(only(cell)));
  }

  /// Patch::reach, for states entered by going `way`.
  Cells enter(Patch& patch, Cells cells, Direction way) {
    cells = patch.reach(cells);
    trail_.note(tile_of(patch), way, cells);
    return cells;
  }

  TwoTiles enter(PatchPair& pair, TwoTiles cells, Direction way) {
    cells = pair.reach(cells);
    trail_.note(tile_of(pair.first), way, cells[0]);
    trail_.note(tile_of(pair.second), way, cells[1]);
    return cells;
  }

  /// For a patch and its cells, or a pair and theirs.
  void go_on_now(auto& patch, auto cells) { now_.add(patch, &Patch::now, cells); }
  void go_on_later(auto& patch, auto cells) { later_.add(patch, &Patch::later, cells); }

  /// A free step into the next tile, for those of the cells that are on that edge.
  template <Direction Way>
  void cross(Patch& patch, Cells cells) {
    Patch& next = beside(patch, Way);
    go_on_now(next, enter(next, spilled<Way>(cells), Way));
  }

  template <Direction Way>
  void cross(const PatchPair& pair, TwoTiles cells) {
    PatchPair next{beside(pair.first, Way), beside(pair.second, Way)};
    go_on_now(next, enter(next, spilled<Way>(cells), Way));
    next.write_back();
  }

  bool is_spent() const { return now_.tail == now_.first; }

  /// Calls spread(patch, cells) for all that waits at the present cost. First in, first out keeps
  /// routes direct.
  template <class Spread>
  void spread_all(Spread spread) {
    for (Patch** head = now_.first; head != now_.tail; head = make_room(head)) {
      Patch& next = **head++;
      spread(next, std::exchange(next.now, 0));
    }
    now_.tail = now_.first;
  }

  /// The same with spread(pair, cells), which is nearly twice as fast. A patch that waits alone is
  /// offered to spread_alone(patch, cells) first, which says whether it has dealt with it.
  template <class SpreadAlone, class Spread>
  void spread_in_pairs(SpreadAlone spread_alone, Spread spread) {
    for (Patch** head = now_.first; head != now_.tail; head = make_room(head)) {
      Patch& first = **head++;
      const Cells front = std::exchange(first.now, 0);
      if (head == now_.tail && spread_alone(first, front)) continue;
      PatchPair pair{first, head == now_.tail ? first : **head++};
      spread(pair, TwoTiles{front, std::exchange(pair.second.now, 0)});
    }
    now_.tail = now_.first;
  }

  /// Where each cost sweeps back over the last, this takes what waits upstream first, and so saves
  /// visits.
  void turn_back() { std::reverse(now_.first, now_.tail); }

  /// Turns to the next cost, where what waits for it was not marked as reached.
  void reach_next_cost() {
    for (Patch* const next : std::span(later_.first, std::exchange(later_.tail, later_.first)))
      go_on_now(*next, next->reach(std::exchange(next->later, 0)));
  }

  /// Spreads a cost at a time, and returns the first at which the goal's cell is reached.
  template <class Spread>
  std::optional<Cost> run(Cell goal, Spread spread) {
    for (Cost cost = 0; !is_spent(); ++cost) {
      spread_all(spread);
      if (has_reached(goal)) return cost;
      std::swap(now_, later_);
      for (Patch* const next : std::span(now_.first, now_.tail))
        next->now = std::exchange(next->later, 0);
    }
    return std::nullopt;
  }

 private:
  // NOLINTBEGIN(modernize-avoid-c-arrays): a vector would first fill them with zeros
  using Patches = Patch[];
  using Entries = Patch*[];
  // NOLINTEND(modernize-avoid-c-arrays)

  /// Holds a patch once, for as long as any of its cells wait.
  struct Queue {
    Patch** first;
    Patch** tail = first;

    /// A branch here would be a toss-up, so the patch is always written, and kept only if new.
    void add(Patch& patch, Cells Patch::* waiting, Cells cells) {
      *tail = &patch;
      tail += static_cast<int>(patch.*waiting == 0) & static_cast<int>(cells != 0);
      patch.*waiting |= cells;
    }

    void add(const PatchPair& pair, Cells Patch::* waiting, TwoTiles cells) {
      const TwoTiles before = pair.get(waiting);
      const TwoTiles after = before | cells;
      const unsigned are_new = bits_of(std::bit_cast<Sixteen>((before == 0) ^ (after == 0)));
      pair.set(waiting, after);
      *tail = &pair.first;
      tail += are_new & 1;
      *tail = &pair.second;
      tail += are_new >> 15;
    }
  };

  /// Room for every patch, after as many that have been taken.
  std::size_t queue_size() const { return 2 * std::size_t(count_) + 4; }

  /// Moves what waits back to the start of the queue, if enough is taken. Returns the new head.
  Patch** make_room(Patch** head) {
    if (head < now_.first + count_) [[likely]]
      return head;
    now_.tail = std::copy(head, now_.tail, now_.first);
    return now_.first;
  }

  Tiling tiling_;
  AnyTrail trail_;
  int count_;
  std::unique_ptr<Patches> patches_;
  std::unique_ptr<Entries> room_;
  Queue now_;
  Queue later_;
};

/// The cells that either wave has reached, where the states are the open cells of `walls`.
template <class AnyTrail>
BitGrid reached_cells(const Wave<AnyTrail>& one, const Wave<AnyTrail>& other,
                      const BitGrid& walls) {
  TiledMap map(walls);
  for (int tile = 0; tile < map.tiling.count(); ++tile)
    map.open[tile] &= ~(one.patch(tile).unreached & other.patch(tile).unreached);
  return map.tiling.join(map.open);
}

}  // namespace flipbeam::tiles
