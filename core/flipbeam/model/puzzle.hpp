#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "flipbeam/model/game.hpp"
#include "flipbeam/model/grid_rules.hpp"
#include "flipbeam/model/judge.hpp"
#include "flipbeam/model/layers.hpp"
#include "flipbeam/model/map.hpp"
#include "flipbeam/model/rule_table.hpp"
#include "flipbeam/model/tuned_solver.hpp"

namespace flipbeam {

/// What a cell that is not a wall can be.
struct CellKind {
  enum class Role : std::uint8_t {
    ground,
    key,
    door,
    goal,
    start,
    hazard,  ///< it spreads to the four neighbours for each unit of cost, but never to the goal
    ball,    ///< it slides whenever the start's ball does. A map has at most one
    pad,     ///< it leads to the other of its kind. A map has at most two
  };

  std::string_view name;
  char sign;  ///< the same for every judge of the puzzle, but see Judge::source
  Role role = Role::ground;
  int number = 0;                  ///< a ground's digit; which key a key is, or a door needs
  std::optional<Direction> arrow;  ///< it turns when the map is turned
  char like = 0;   ///< the sign of the kind that it is taken for in a second count of regions
  int height = 0;  ///< of ground: it stands for a number, where moves look at those
  bool is_slippery = false;  ///< of ground: a step that ends on it goes on

  bool is_source() const { return role == Role::start || role == Role::hazard; }
  /// How many cells of it one map may have, where that is limited.
  std::optional<int> most_on_a_map() const;
};

/// A number that belongs to a map, such as how many walls may be broken.
struct Parameter {
  std::string_view name;
  int least;
  int most;
  int usual;  ///< what a new map gets
};

/// What the number in a cell may be.
struct NumberRange {
  int least;
  int most;
};

/// What a segment of a route does.
struct Action {
  std::string_view name;
  std::string_view sign;  ///< marks the cell where it begins, in a text drawing
};

/// The rules, and what a map of them is made of. How a site poses it is a Judge.
struct Puzzle {
  std::string_view name;          ///< stored in links, so it never changes
  std::span<const Judge> judges;  ///< naming the puzzle means the first
  /// Empty where a cell is only open or a wall. The first is blank: what erasing leaves.
  /// In a puzzle with no walls they run from the easiest to cross to the hardest.
  std::span<const CellKind> kinds;
  std::span<const Parameter> parameters;
  /// Only where each cell has a number, such as a height.
  std::optional<NumberRange> numbers;
  bool has_floors = false;
  /// The ways of facing, which are a layer's first component.
  std::span<const std::string_view> layers;
  /// Appends any other components that a layer has on that map.
  void (*add_components)(const Map&, Layers&) = nullptr;
  std::span<const std::string_view> moves;  ///< in the order they are tried
  MoveCosts move_costs = {0, 1};
  std::span<const Action> actions;
  std::unique_ptr<GridRules> (*make_rules)(const Map&);
  PlayStyle play;
  const TunedSolver* tuned = nullptr;  ///< without one, the general loop does its work
  const RuleTable* table = nullptr;    ///< null where the rules are code
  /// In place of the Estimate that follows from the rules, where that would always be 0.
  Cost (*estimate)(const GridRules&, State) = nullptr;

  /// Only for a puzzle made from someone's own rules, which lives as long as any map of it.
  const std::weak_ptr<void>* owner = nullptr;
};

/// A budget K is the first parameter. Any others are the facings of the ends.
inline bool has_budget(const Judge& judge) {
  return !judge.parameters.empty() && judge.puzzle->parameters[0].name == "k";
}

/// The first kind with that role.
std::optional<Kind> kind_with(const Puzzle& puzzle, CellKind::Role role);

/// Whether a map is a number line, which its parameters lay out.
inline bool is_line(const Puzzle& puzzle) {
  return puzzle.table != nullptr && !puzzle.table->line.moves.empty();
}

/// Whether its cells are signs with heights, and some climb is too steep.
bool has_slopes(const Puzzle& puzzle);

/// Whether its input is nothing but whole numbers, and has no signs for cells.
inline bool gives_only_numbers(const Judge& judge) {
  return judge.notation >= Notation::points || judge.puzzle->numbers;
}

/// Whether it asks for the way between two marked cells of one floor of signs, on which nothing
/// else moves, and promises nothing of those signs. Pads come in pairs and heights in slopes, so
/// their maps are not plain.
bool is_plain_route(const Judge& judge);

template <class ConcreteRules>
std::unique_ptr<GridRules> make_rules(const Map& map) {
  return std::make_unique<ConcreteRules>(map);
}

inline std::unique_ptr<GridRules> rules_for(const Map& map) { return map.puzzle->make_rules(map); }

}  // namespace flipbeam
