#pragma once

#include <memory>
#include <optional>

#include "flipbeam/mistakes/mistake.hpp"

namespace flipbeam {

/// A build's way of keeping costs.
struct BuiltLedger {
  const GridRules* rules;
  const Build* build;

  State slot(State state) const { return build->slot ? build->slot(*rules, state) : state; }
  bool improves(Cost offered, Cost known) const { return build->improves(offered, known); }
};

using BuiltSearch = Search<GridRules, AnyFrontier, BuiltLedger>;

/// A build set up on a map. Its searches point into it.
class Rig {
 public:
  /// `order` picks one of the orders in which moves could be tried; 0 is the puzzle's own.
  Rig(const Map& map, const Build& build, int order = 0);
  Rig(const Rig&) = delete;
  Rig& operator=(const Rig&) = delete;
  ~Rig() = default;

  const GridRules& rules() const { return *rules_; }
  Algorithm algorithm() const { return build_.algorithm; }
  BuiltSearch start() const;

 private:
  Build build_;
  Map map_;
  std::unique_ptr<GridRules> rules_;
};

/// Past this many steps a program is too slow for a judge.
inline constexpr int judge_budget = 100'000'000;

/// What a program built so would print, or nothing if it takes over `budget` steps.
std::optional<Cost> printed_by(const Rig& rig, int budget = judge_budget);

/// Whether the mistake, as shown, prints a wrong answer or takes over `budget` steps.
bool catches(const Map& map, const Mistake& mistake, int budget = judge_budget);

/// The first step at which two searches differ: -1 if they do from the start, and the length of
/// the shorter if they never do.
int first_parting(const Rig& one, const Rig& other);

/// Null for an unknown name.
const Mistake* find_mistake(const Puzzle& puzzle, std::string_view name);

}  // namespace flipbeam
