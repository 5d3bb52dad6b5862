// Internal: it may change in any release.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/rule_table.hpp"

namespace flipbeam {

/// A step to each of the four neighbours, in the usual order.
std::vector<Offset> four_steps();

/// All that has to be said of a puzzle whose rules are a table.
struct PuzzleDefinition {
  std::string_view name;
  std::vector<CellKind> kinds;
  std::vector<Parameter> parameters;
  std::optional<NumberRange> numbers;  ///< none may be negative
  /// If a start is paid for, or is not marked, the last action is to set out from it.
  std::vector<Action> actions{{"walk"}};
  RuleTable table;
  std::vector<Judge> judges;
  const std::weak_ptr<void>* owner = nullptr;
};

/// A TablePuzzle requires that the most is within Segment::max_cost, if they add up.
MoveCosts move_costs_of(const PuzzleDefinition& definition);

/// Owns a definition, and the Puzzle that follows from it.
class TablePuzzle {
 public:
  explicit TablePuzzle(PuzzleDefinition definition);
  TablePuzzle(const TablePuzzle&) = delete;
  TablePuzzle& operator=(const TablePuzzle&) = delete;
  ~TablePuzzle() = default;

  const Puzzle& puzzle() const { return puzzle_; }

 private:
  PuzzleDefinition definition_;
  std::vector<std::string_view> move_names_;
  Puzzle puzzle_;
};

}  // namespace flipbeam
