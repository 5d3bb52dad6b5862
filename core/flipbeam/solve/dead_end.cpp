#include "flipbeam/solve/dead_end.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/search/algorithm.hpp"
#include "flipbeam/search/search.hpp"
#include "flipbeam/tiles/flood.hpp"

namespace flipbeam {
namespace {

/// Collects the cells that moves pass, and where the lost ones end.
class Footprints {
 public:
  explicit Footprints(const Map& map)
      : columns_(map.walls.cols(), map.walls.rows()), exit_seen_(4, longest_side), map_(&map) {
    for (const Cell start : starts_of(map)) columns_.set({start.col, start.row});
  }

  void add(Cell from, const Route& route, bool lost, bool is_jump = false) {
    for (const Segment segment : route) {
      const Cell end = segment.end();
      if (is_jump || (from.row != end.row && from.col != end.col) ||
          map_->floor_of(from) != map_->floor_of(end) ||
          map_->puzzle->actions[segment.action()].name == "teleport")
        from = end;
      for (int col = std::min(from.col, end.col); col <= std::max(from.col, end.col); ++col)
        columns_.set_run(col, std::min(from.row, end.row), std::max(from.row, end.row));
      from = end;
    }
    if (lost && !route.empty()) add_exit(route.back());
  }

  BitGrid reached() const { return columns_.transposed(); }
  const std::vector<Segment>& exits() const { return exits_; }

 private:
  void add_exit(Segment last) {
    const Cell key{static_cast<int>(last.direction()),
                   is_vertical(last.direction()) ? last.end().col : last.end().row};
    if (!exit_seen_[key]) exits_.push_back(last);
    exit_seen_.set(key);
  }

  BitGrid columns_;    // transposed, because only falls are long
  BitGrid exit_seen_;  // a row for each edge of the map
  const Map* map_;
  std::vector<Segment> exits_;
};

/// For each move, whether it touches no cell between its ends.
std::vector<std::uint8_t> jumps_of(const Puzzle& puzzle) {
  std::vector<std::uint8_t> jumps;
  if (puzzle.table)
    for (const MoveRule& rule : puzzle.table->moves)
      jumps.resize(jumps.size() + rule.offsets.size(),
                   static_cast<std::uint8_t>(!rule.slides && !rule.runs && !rule.slips));
  jumps.resize(puzzle.moves.size(), static_cast<std::uint8_t>(is_line(puzzle)));
  return jumps;
}

Reach reach_by_rules(const Map& map) {
  const std::vector<std::uint8_t> jumps = jumps_of(*map.puzzle);
  const auto rules = rules_for(map);
  const bool lost_at_start = rules->starts().empty() && judge_of(map).marks_start();
  Footprints footprints(map);
  Route route;
  if (judge_of(map).marks_start()) rules->draw_start(map.start, route);
  footprints.add(map.start, route, lost_at_start);

  const auto add_move = [&](const Event& event) {
    if (is_pop(event.outcome) || event.move.refusal == Refusal::late) return;
    route.clear();
    rules->draw_move(event.from.state, event.move_number, route);
    footprints.add(rules->cell_of(event.from.state), route, event.move.refusal == Refusal::lost,
                   jumps[event.move_number] != 0);
  };
  with_frontier_for(map.puzzle->move_costs,
                    [&](auto frontier) { Search(*rules, std::move(frontier)).run(add_move); });
  return {footprints.reached(), footprints.exits(), lost_at_start};
}

DeadEndCause cause_of(const Map& map, const Reach& reach) {
  if (reach.lost_at_start) return DeadEndCause::lost_at_start;
  const bool is_flat_pair = map.floors == 1 && judge_of(map).marks_goal() &&
                            !is_line(*map.puzzle) && !map.walls[map.goal] &&
                            starts_of(map).size() == 1;
  if (is_flat_pair && !tiles::open_cells_join(map.walls, map.start, map.goal))
    return DeadEndCause::walled_off;
  return reach.exits.empty() ? DeadEndCause::out_of_reach : DeadEndCause::lost_on_way;
}

}  // namespace

DeadEnd explain_dead_end(const Map& map) {
  const TunedSolver* tuned = map.puzzle->tuned;
  Reach reach = tuned && tuned->reach ? tuned->reach(map) : reach_by_rules(map);
  const DeadEndCause cause = cause_of(map, reach);
  return {cause, std::move(reach.cells), std::move(reach.exits)};
}

}  // namespace flipbeam
