// Internal: it may change in any release.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace flipbeam {

/// One thing that a state knows besides its cell. Its values run from 0.
struct Component {
  std::string_view name;
  int size;
  /// What each value is called, where they are not plain numbers.
  std::span<const std::string_view> words;
  /// Where a value is a set: the sign of each of its bits.
  std::optional<std::string> members;

  bool is_number() const { return words.empty() && !members; }
  /// The number, the word, or the signs of the set.
  std::string text_of(int value) const;
};

/// The names that mean the same in every puzzle.
namespace component {
inline constexpr std::string_view facing = "facing";  ///< an index into the puzzle's `layers`
inline constexpr std::string_view spent = "spent";    ///< of the budget K
inline constexpr std::string_view keys = "keys";
inline constexpr std::string_view straight = "straight";  ///< moves in a row the same way
inline constexpr std::string_view ball = "ball";          ///< its cell, counted in reading order
}  // namespace component

/// The layers of one map. Each has a value for each component, and they are numbered as digits are,
/// with the first component lowest.
struct Layers {
  std::vector<Component> components;

  int count() const;
  /// 0, or empty, if there is no such component.
  int value(int layer, std::string_view name) const;
  std::string text(int layer, std::string_view name) const;
  /// The layer that differs from this one only in that component, which must be there.
  int with(int layer, std::string_view name, int value) const;
};

}  // namespace flipbeam
