// Internal: it may change in any release.
#pragma once

#include <span>
#include <vector>

#include "flipbeam/mistakes/mistake.hpp"
#include "flipbeam/mistakes/prepared_search.hpp"

namespace flipbeam {

/// What someone's program printed for a map.
struct Observation {
  Map map;
  Cost printed;
};

/// Whether the mistake, as shown, prints a wrong answer or takes over `budget` steps.
bool catches(const Map& map, const Mistake& mistake, int budget = judge_budget);

/// What the mistake prints on a map, once for each of a fixed sample of the ways that a program
/// could have it: its variants, orders of moves and directions. Large maps get fewer.
std::vector<Cost> possible_outputs(const Map& map, const Mistake& mistake);

/// Whether it is among those outputs.
bool can_print(const Mistake& mistake, const Observation& seen);

/// How well a mistake accounts for what a program printed.
struct Evidence {
  int explained = 0;                             ///< wrong answers that the mistake can print
  std::vector<const Observation*> contradicted;  ///< any answers that it cannot
  double expected_wrong = 0;
  double log_likelihood = 0;

  /// Real programs differ from our variants in small ways, so one miss in eight is forgiven. A
  /// program that is wrong far less often than the mistake would be has some other fault.
  bool fits() const {
    return explained > 0 && std::ssize(contradicted) * 8 <= explained &&
           explained * 4 >= expected_wrong;
  }
};

/// The evidence for one mistake, taken an observation at a time. Both must outlive it.
class Weighing {
 public:
  Weighing(const Mistake& mistake, std::span<const Observation> observations);

  const Mistake& mistake() const { return *mistake_; }
  /// For each of the mistake's variants. Where details decide what it prints, ours are only samples
  /// of it, so a last one is for all of them together.
  std::span<const Evidence> readings() const { return readings_; }
  const Evidence& best() const;
  /// Further observations can only lower it.
  double score() const { return best().log_likelihood; }

  bool is_done() const { return left_.empty(); }
  void weigh_next();
  /// To the end, unless its score falls below `least`.
  void weigh_on(double least);

 private:
  const Mistake* mistake_;
  std::span<const Observation> left_;
  std::vector<Evidence> readings_;
};

}  // namespace flipbeam
