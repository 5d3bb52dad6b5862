// Internal: it may change in any release.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "flipbeam/grid/cell.hpp"
#include "flipbeam/search/rules.hpp"

namespace flipbeam {

/// Where a move leads, from the cell that it is made in. A square is just many offsets.
struct Offset {
  std::string_view name;
  Cell by;
  int turn = 0;    ///< quarter turns clockwise, 0 to 3, before a move that goes by the facing
  int floors = 0;  ///< up or down, in place of `by`. It keeps the facing, and cannot slide or run
  bool teleports = false;  ///< from a pad to its partner, in place of `by`. It keeps the facing too
};

/// What a move pays of the cells' numbers, or of their heights.
enum class PaidNumber : std::uint8_t { none, landing, difference };

/// One way for a move to go. Signs are those of the puzzle's first judge.
struct MoveCase {
  int action = 0;         ///< an index into the puzzle's actions
  std::string_view from;  ///< the signs that it may leave; empty for any
  std::string_view onto;  ///< the signs that it may land on; empty for any but a wall
  Cost cost = 1;
  bool pays_digit = false;  ///< it also costs the digit that it lands on
  bool spends = false;      ///< it uses one of the budget
  PaidNumber pays_number = PaidNumber::none;
  std::optional<int> most_rise;  ///< from the number that it leaves to the one that it lands on
};

/// A move for each offset. Each goes by the first case that fits, and is refused if none does.
struct MoveRule {
  std::vector<Offset> offsets;
  std::vector<MoveCase> cases{{}};
  bool slides = false;  ///< it goes on for as long as it can land
  Cost turn_cost = 0;   ///< added when it changes the facing
  int turn_action = 0;  ///< in place of the case's action, when it does
  /// The signs on which it may change the facing; empty for any.
  std::string_view turn_on;
  /// Its offsets are as seen facing up, so {-1, 0} is ahead and {0, 0} a turn on the spot.
  bool by_facing = false;
  bool runs = false;   ///< its offsets are straight, and it must be able to land all along them
  Cost cell_cost = 0;  ///< added for each cell that it slides or runs
  bool slips = false;  ///< it goes on for as long as it is on slippery ground

  bool minds_turns() const { return turn_cost > 0 || !turn_on.empty(); }
};

/// A move on a number line, from x to `times` × x + `adds`.
struct LineMove {
  std::string_view name;
  int times = 1;
  int adds = 0;
  std::optional<int> parameter;  ///< `adds` is multiplied by this one of the map's
  Cost cost = 1;
};

/// A board of whole numbers. A map's parameters are its last number, if that is given, then the
/// start and the goal, and then any that the moves name.
struct NumberLine {
  /// What its last number is: `most`, a parameter, or `beyond` more than the larger end.
  enum class Last : std::uint8_t { most, given, past_ends };

  int first = 0;
  int most = 0;
  Last last = Last::most;
  int beyond = 0;
  std::vector<LineMove> moves;

  int start_parameter() const { return last == Last::given ? 1 : 0; }
};

/// Which way one faces at the start, or must at the goal. The first four are the directions.
enum class EndFacing : std::uint8_t { left, right, up, down, any, given };

/// Rules as data. A state is a cell and whichever of these the table has a use for:
/// - a facing, if a move goes by the facing, an end has one or going straight is limited. Any other
///   move leaves one facing the way that it went farthest, or diagonally if it went as far across
///   as down;
/// - or else the axis of arrival, which may be a diagonal too, if a move minds turns. The first
///   move never turns;
/// - how much of the budget is spent, if a case spends;
/// - the keys held, if a kind of cell is a key. Entering takes it for good, and opens its doors;
/// - how many moves in a row have gone the same way, if that is limited.
/// A map's parameters are the budget, the start's facing and the goal's, each only if it is needed.
struct RuleTable {
  /// The longest side of a map where slides are paid by the cell, which bounds a move's cost.
  static constexpr int longest_paid_slide = 500;

  std::vector<MoveRule> moves;
  bool pays_first_digit = false;   ///< the start's digit is paid too, by the last action
  bool pays_first_number = false;  ///< so is its number. Either needs one marked start
  bool counts_dearest_move =
      false;  ///< a route costs what its dearest move does, and not their sum
  EndFacing start_facing = EndFacing::any;
  EndFacing goal_facing = EndFacing::any;
  bool goal_needs_keys = false;  ///< every key that is on the map
  /// What a given facing of 1, 2, 3 and 4 means.
  std::array<Direction, 4> numbered_facings{Direction::right, Direction::left, Direction::down,
                                            Direction::up};
  Cost most_cost = unreached;  ///< a dearer route does not count
  NumberLine line;             ///< in place of `moves`, if it has any of its own
  int most_straight = 0;       ///< moves in a row that go the same way; 0 for any number
  bool bars_u_turns = false;   ///< only with `most_straight`
  int start_height = 0;        ///< of ends that have signs of their own
  int goal_height = 0;

  /// Whether a state tells opposite ways apart, and not only their axes.
  bool has_facings() const;
  /// Whether a state can face, or lie along, a diagonal.
  bool has_diagonal_facings() const;
  /// 1, 2 axes or 4 facings; with the diagonals, 4 axes or 8 facings.
  int facing_count() const;
  bool has_budget() const;
  bool pays_for_slides() const;
  bool changes_floors() const;
  bool limits_climbs() const;
  /// Whether going from pad to pad is a move. If not, landing on one carries one to the other.
  bool has_teleports() const;
};

}  // namespace flipbeam
