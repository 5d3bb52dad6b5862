// A beam is a slide along one axis, and the cells that it lights are sources on the other axis at
// the next cost. A turn settles nothing when it is queued: a beam of the present cost may yet pass
// through that state for free.
#include "flipbeam/tiles/beams.hpp"
#include "flipbeam/tiles/wave.hpp"

namespace flipbeam::tiles {
namespace {

using enum Direction;

/// The cells from which a step that way is onto an open one.
template <Direction Way>
Cells with_room(const Cells* open, int next) {
  return stepped<opposite(Way)>(*open) | spilled<opposite(Way)>(open[next]);
}

/// A patch's terrain is where a turn is allowed, and could be of use.
template <Direction Along, Direction Across, class AnyTrail>
Wave<AnyTrail> wave_for(const TiledMap& map, Turning turning) {
  const int along = map.tiling.offset(Along);
  const int across = map.tiling.offset(Across);
  return {map.tiling, [=, tiles = map.open.data()](int tile) {
            const Cells* const open = tiles + tile;
            if (turning == Turning::anywhere)
              return Patch{*open, with_room<Across>(open, across) |
                                      with_room<opposite(Across)>(open, -across)};
            return Patch{
                *open, ~(with_room<Along>(open, along) & with_room<opposite(Along)>(open, -along))};
          }};
}

/// Shines both ways along one axis.
template <Direction Way, class AnyTrail>
void spread(Wave<AnyTrail>& wave, Wave<AnyTrail>& turned) {
  constexpr Direction back = opposite(Way);
  const auto queue_turns = [&](const Patch& patch, Cells lit) {
    Patch& twin = turned.twin_of(patch, wave);
    turned.go_on_later(twin, lit & patch.terrain & twin.unreached);
  };
  const auto shine = [&](auto& patch, auto sources) {
    const auto ahead = slid<Way>(sources, patch.unreached);
    const auto behind = slid<back>(sources, patch.unreached);
    wave.enter(patch, ahead, Way);
    wave.enter(patch, behind, back);
    return sources | ahead | behind;
  };
  // With nothing else waiting, a beam is followed from tile to tile until it stops.
  const auto follow = [&]<Direction On>(Patch& from, Cells lit) {
    for (Patch* patch = &wave.beside(from, On); (spilled<On>(lit) & patch->unreached) != 0;
         patch = &wave.beside(*patch, On)) {
      lit = wave.enter(*patch, slid_in<On>(spilled<On>(lit), patch->unreached), On);
      queue_turns(*patch, lit);
    }
  };
  const auto shine_alone = [&](Patch& patch, Cells sources) {
    const Cells lit = shine(patch, sources);
    queue_turns(patch, lit);
    follow.template operator()<Way>(patch, lit);
    follow.template operator()<back>(patch, lit);
    return true;
  };
  wave.spread_in_pairs(shine_alone, [&](PatchPair& pair, TwoTiles sources) {
    const TwoTiles lit = shine(pair, sources);
    pair.write_back();
    const PatchPair twins = turned.twin_of(pair, wave);
    turned.go_on_later(twins, lit & pair.get(&Patch::terrain) & twins.unreached);
    wave.template cross<Way>(pair, lit);
    wave.template cross<back>(pair, lit);
  });
}

template <class AnyTrail>
struct Beams {
  Beams(const TiledMap& map, Turning where)
      : turning(where),
        along_rows(wave_for<right, down, AnyTrail>(map, where)),
        along_columns(wave_for<down, right, AnyTrail>(map, where)) {}

  bool ends_at(Cell cell, const Wave<AnyTrail>& wave) const {
    return wave.has_reached(cell) &&
           (turning == Turning::anywhere || (wave.patch_of(cell).terrain & only(cell)) != 0);
  }

  std::optional<Cost> search(const Map& map) {
    along_rows.start_at(map.start);
    along_columns.start_at(map.start);
    for (Cost cost = 0; !along_rows.is_spent() || !along_columns.is_spent(); ++cost) {
      spread<right>(along_rows, along_columns);
      spread<down>(along_columns, along_rows);
      if (ends_at(map.goal, along_rows) || ends_at(map.goal, along_columns)) return cost;
      along_rows.reach_next_cost();
      along_columns.reach_next_cost();
    }
    return std::nullopt;
  }

  Turning turning;
  Wave<AnyTrail> along_rows;
  Wave<AnyTrail> along_columns;
};

/// From the goal backwards: one leg on each axis in turn.
[[gnu::cold, gnu::noinline]] std::vector<Leg> retrace(const Beams<Trail>& beams, Cell here) {
  std::vector<Leg> legs;
  for (bool is_level = beams.ends_at(here, beams.along_rows);; is_level = !is_level) {
    const auto leg = (is_level ? beams.along_rows : beams.along_columns).trail().leg_into(here);
    if (!leg) return legs;
    here = legs.emplace_back(*leg).from;
  }
}

}  // namespace

std::optional<Cost> fewest_turns(const Map& map, Turning turning) {
  return Beams<NoTrail>(TiledMap(map.walls), turning).search(map);
}

std::optional<std::vector<Leg>> fewest_legs(const Map& map, Turning turning) {
  if (map.start == map.goal) return std::vector<Leg>();
  Beams<Trail> beams(TiledMap(map.walls), turning);
  if (!beams.search(map)) return std::nullopt;
  return retrace(beams, map.goal);
}

[[gnu::cold]] BitGrid passed_cells(const Map& map, Turning turning) {
  Beams<NoTrail> beams(TiledMap(map.walls), turning);
  beams.search(map);
  return reached_cells(beams.along_rows, beams.along_columns, map.walls);
}

}  // namespace flipbeam::tiles
