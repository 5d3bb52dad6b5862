// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/rule_table.hpp"
#include "flipbeam/table/pads.hpp"
#include "flipbeam/table/table_layers.hpp"

namespace flipbeam {

/// Interprets the table of the map's puzzle.
class TableRules : public GridRules {
 public:
  explicit TableRules(const Map& map);

  std::vector<State> starts() const override;
  Cost start_cost() const override;
  bool is_goal(State state) const override;
  Move try_move(State state, int number) const override;
  Cost combine(Cost cost, Move move) const override;
  std::span<const Cost> deadlines() const override;
  void draw_start(Cell start, Route& route) const override;
  void draw_move(State state, int number, Route& route) const override;

  const TableLayers& holdings() const { return holdings_; }
  Holding holding_of(State state) const { return holdings_.holding_of(layer_of(state)); }
  Cell offset_of(int number) const { return numbered(number, 0).by; }
  const CellKind& kind_of(Cell cell) const;

 protected:
  /// Whether a slide that has got to `cell` ends there, whatever lies ahead.
  virtual bool stops_slide(Cell /*cell*/) const { return false; }
  /// Why a cell cannot be entered that way.
  virtual Refusal obstacle(Cell cell, const MoveCase& way, Holding holding) const;

 private:
  struct NumberedMove {
    const MoveRule* rule;
    Cell by;
    Direction direction;  // for a jump, the way that it goes farthest
    int facing;           // afterwards
    bool changes_floor = false;
    bool teleports = false;
  };

  struct Choice {
    const MoveCase* way;  // the last tried, if it is refused
    Refusal refusal;
  };

  NumberedMove made_facing(int facing, const MoveRule& rule, const Offset& offset) const;
  /// By its edge, where the next row belongs to another floor.
  bool leaves_floor(Cell from, Cell to, const NumberedMove& move) const;
  Cost number_paid(const MoveCase& way, Cell from, Cell to) const;
  /// Where a move that fits comes to rest, before any pad carries one away.
  Cell landing_of(Cell from, const NumberedMove& move, const MoveCase& way, Holding holding) const;
  /// The pad that a move which ends on `cell` is carried to, or else `nowhere`.
  Cell carried_from(Cell cell, const NumberedMove& move) const;
  /// How many moves in a row will have gone the same way after this one.
  static int straight_after(const NumberedMove& move, Holding holding);
  /// Why the limit on going straight bars the move.
  Refusal check_straight(const NumberedMove& move, Holding holding) const;
  int action_named(std::string_view name) const;
  Choice choose_case(Cell from, const NumberedMove& move, Holding holding) const;
  /// Why that case does not fit the move: what is on its landing cell, or anywhere along a run.
  Refusal first_obstacle(Cell from, const NumberedMove& move, const MoveCase& way,
                         Holding holding) const;
  char sign_of(Cell cell) const;
  /// Keys, doors and ends lie on blank ground.
  int digit_of(const CellKind& kind) const;
  const NumberedMove& numbered(int number, int facing) const {
    return moves_[facing * move_count() + number];
  }
  static bool turns(const NumberedMove& move, Holding holding);
  /// Negative for any.
  int facing_at(EndFacing facing, std::size_t parameter) const;

  TableLayers holdings_;
  std::vector<NumberedMove> moves_;  // all of them for each facing in turn
  CellKind open_;                    // stands in where the puzzle has no kinds
  // Found when first asked for: that takes a search, and drawing a route needs none.
  mutable std::optional<std::vector<Cost>> deadlines_;
  Pads pads_;
  bool pads_carry_;
  bool counts_regions_;
  char wall_sign_;
  int goal_facing_;
};

}  // namespace flipbeam
