#pragma once

#include <array>
#include <cstdint>

/// What a folded character can be in a map. The puzzles' signs form two alphabets, digits and
/// marks, and a map is written in one.
namespace flipbeam::text {

enum class Role : std::uint8_t {
  // Separators.
  gap,  ///< a space, or the punctuation of spreadsheets and tables
  quote,
  opener,
  closer,
  // The rest count as cells.
  terrain_mark,
  end_mark,
  digit_sign,
  other_digit,
  slash,
  dash,  ///< rules are drawn with these
  other,
};

using Roles = std::array<Role, 128>;

/// Indexed by a folded character.
const Roles& roles();

constexpr bool is_separator(Role role) { return role <= Role::closer; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

constexpr bool is_sign(Role role, bool in_digits) {
  return in_digits ? role == Role::digit_sign
                   : role == Role::terrain_mark || role == Role::end_mark;
}

}  // namespace flipbeam::text
