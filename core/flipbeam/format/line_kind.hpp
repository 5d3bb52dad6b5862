#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

/// What one folded line looks like.
namespace flipbeam::text {

/// Spaces, and the punctuation of spreadsheets, arrays, quotes and tables.
bool is_separator(char c);

/// The signs of all the puzzles that write an open cell the same way. Alphabets are tried apart,
/// since a line that is a row in one may be a header or a sample's output in another.
class Alphabet {
 public:
  explicit Alphabet(char open);

  char open() const { return open_; }
  bool is_sign(char c) const { return role_of(c) != Role::other; }
  bool is_end_sign(char c) const { return role_of(c) == Role::end; }

 private:
  enum class Role : std::uint8_t { other, terrain, end };
  Role role_of(char c) const { return roles_[static_cast<std::uint8_t>(c)]; }

  char open_;
  std::array<Role, 256> roles_{};
};

enum class LineKind : std::uint8_t {
  blank,
  numbers,  ///< nothing but numbers, yet neither a header nor cells
  cells,    ///< at least half signs
  prose,
};

struct LineShape {
  /// Two numbers at its start, capped just past max_side.
  std::optional<std::pair<int, int>> header;
  std::size_t body = 0;             ///< where the rest begins
  LineKind kind = LineKind::blank;  ///< of the rest
  std::size_t width = 0;            ///< its characters that are not separators
  std::size_t signs = 0;
};

/// `in_map` says that a header or a row came just before.
LineShape shape_of(std::string_view folded, const Alphabet& alphabet, bool in_map);

}  // namespace flipbeam::text
