// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <optional>

#include "flipbeam/model/map.hpp"

namespace flipbeam {

/// Whether the judge could give it: within its size, and solvable if the judge promises that.
bool is_judge_input(const Map& map);

/// Makes a failing map smaller until no row, column or floor can go, no cell be made blank and no
/// parameter lowered. It only proposes; the caller judges, which may mean running a program. A
/// judge's input only ever shrinks to judge's inputs.
class Shrinker {
 public:
  explicit Shrinker(Map failing);

  /// The next map to try, or nothing once the smallest is reached.
  const std::optional<Map>& candidate() const { return candidate_; }
  /// Requires a candidate.
  void report(bool still_fails);

  const Map& smallest() const { return smallest_; }

 private:
  enum class Cut : std::uint8_t { rows, columns, floors, cells, parameters };

  static constexpr int cut_count = 5;

  int extent() const;
  void begin(Cut cut);
  void find_candidate();
  std::optional<Map> apply() const;

  Map smallest_;
  bool keep_valid_;
  std::optional<Map> candidate_;
  // The cut being tried takes `length_` lines, cells or parameters from `first_` on.
  Cut cut_ = Cut::rows;
  int first_ = 0;
  int length_ = 0;
  int fruitless_cuts_ = 0;
};

}  // namespace flipbeam
