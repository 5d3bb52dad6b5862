#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string_view>
#include <vector>

namespace flipbeam {

/// States are numbered from 0, so that the search keeps its costs in one array.
using State = std::uint32_t;
using Cost = std::int32_t;

inline constexpr Cost unreached = std::numeric_limits<Cost>::max();

/// How the cost of a route follows from its moves.
enum class RouteCost : std::uint8_t {
  sum,
  limited_sum,  ///< a sum, but a move may be refused for what has been paid so far
  other,        ///< such as the dearest move
};

/// What one move can cost, at the least and at the most. No cost is negative.
struct MoveCosts {
  Cost least;
  Cost most;
  RouteCost route = RouteCost::sum;

  constexpr bool add_up() const { return route != RouteCost::other; }
};

/// Why a move cannot be made.
enum class Refusal : std::uint8_t {
  none,
  blocked,    ///< something is in the way
  outside,    ///< it would leave the world
  lost,       ///< it can be begun, but ends the game
  forbidden,  ///< the rules do not offer it from this state
  locked,     ///< it needs a key that is not held
  spent,      ///< it needs budget, and none is left
  late,       ///< it would arrive at too high a cost
  unlike,     ///< the cell is of another kind, and so of another region
  steep,      ///< it would climb too much
  sinks,      ///< the other ball would drop into the goal
  straight,   ///< it would go the same way once too often
};

inline constexpr std::array<std::string_view, 12> refusal_names{
    "none",  "blocked", "outside", "lost",  "forbidden", "locked",
    "spent", "late",    "unlike",  "steep", "sinks",     "straight"};

struct Move {
  State to = 0;
  Cost cost = 0;
  Refusal refusal = Refusal::none;

  static constexpr Move refused(Refusal why) { return {.refusal = why}; }
  constexpr bool allowed() const { return refusal == Refusal::none; }
};

/// All that the search knows of a puzzle. Every state offers the same numbered moves.
/// `extend` gives a route's cost after one more move, or `unreached` to refuse it. That is never
/// less than the cost before, and never less for a dearer route than for a cheaper one.
template <class R>
concept Rules = requires(const R& rules, State state, int number, Cost cost, Move move) {
  { rules.state_count() } -> std::same_as<std::size_t>;
  { rules.move_count() } -> std::same_as<int>;
  { rules.starts() } -> std::same_as<std::vector<State>>;
  { rules.start_cost() } -> std::same_as<Cost>;
  { rules.is_goal(state) } -> std::same_as<bool>;
  { rules.try_move(state, number) } -> std::same_as<Move>;
  { rules.extend(cost, move) } -> std::same_as<Cost>;
};

}  // namespace flipbeam
