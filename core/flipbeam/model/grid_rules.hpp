#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "flipbeam/grid/route.hpp"
#include "flipbeam/model/layers.hpp"
#include "flipbeam/model/map.hpp"
#include "flipbeam/search/move_tree.hpp"
#include "flipbeam/search/rules.hpp"

namespace flipbeam {

/// Rules whose state is a cell and a layer: what else must be known there, such as which way is
/// down. Virtual, so that the page carries the search once and not once a puzzle.
/// The map must outlive the rules.
class GridRules {
 public:
  explicit GridRules(const Map& map);
  GridRules(const GridRules&) = delete;
  GridRules& operator=(const GridRules&) = delete;
  virtual ~GridRules() = default;

  virtual std::vector<State> starts() const = 0;
  virtual Move try_move(State state, int number) const = 0;
  /// What is paid before the first move.
  virtual Cost start_cost() const { return 0; }
  /// A route's cost after one more move, as the Rules concept asks. A plain sum takes no virtual
  /// call.
  [[gnu::always_inline]] Cost extend(Cost cost, Move move) const {
    return is_sum_ ? cost + move.cost : combine(cost, move);
  }
  /// The same, called only if the puzzle's RouteCost is not a plain sum.
  virtual Cost combine(Cost cost, Move move) const { return cost + move.cost; }

  /// For each cell in reading order, the least cost at which it can no longer be entered. Empty
  /// where no cell ever closes.
  virtual std::span<const Cost> deadlines() const { return {}; }
  /// Where regions are counted: the first open cell from `from` on that `costs` has not reached.
  std::optional<State> next_start(std::span<const Cost> costs, State from) const;

  /// Appends what happens before the first move, which is made from that start.
  virtual void draw_start(Cell /*start*/, Route& /*route*/) const {}
  /// Appends the cells that a move passes. A lost move is drawn as far as the edge, and any other
  /// refused move not at all.
  virtual void draw_move(State state, int number, Route& route) const = 0;

  Route draw_path(std::span<const Edge> path) const;

  const Map& map() const { return *map_; }
  int move_count() const { return move_count_; }
  const Layers& layers() const { return layers_; }
  int layer_count() const { return static_cast<int>(layer_count_); }
  virtual std::size_t state_count() const { return shown_count_; }
  virtual bool is_goal(State state) const;

  /// Rules that need more states than the puzzle has number them on past its last, in whole
  /// copies. This is the puzzle's own state that such a one stands for.
  State shown(State state) const { return state % shown_count_; }

  State state_at(Cell cell, int layer) const {
    return (cell.row * cols_ + cell.col) * layer_count_ + layer;
  }
  int layer_of(State state) const { return static_cast<int>(state % layer_count_); }
  Cell cell_of(State state) const {
    const int index = static_cast<int>(state / layer_count_);
    return {index / cols_, index % cols_};
  }

 protected:
  /// Why `cell` cannot be entered, where walls are solid.
  Refusal obstacle_at(Cell cell) const {
    if (!map_->walls.contains(cell)) return Refusal::outside;
    return map_->walls[cell] ? Refusal::blocked : Refusal::none;
  }

 private:
  const Map* map_;
  int cols_;
  int move_count_;
  bool is_sum_;
  Exit exit_;
  Layers layers_;
  State layer_count_;
  State shown_count_;
  State first_goal_;  // past the last state, if the map marks no goal
};

static_assert(Rules<GridRules>);

}  // namespace flipbeam
