// Internal: it may change in any release.
#pragma once

#include <array>
#include <string>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {

/// What a state of a table-driven puzzle holds besides its cell: its components, taken apart.
struct Holding {
  int axis = 0;  ///< or the facing: an index into the puzzle's `layers`
  int spent = 0;
  unsigned keys = 0;  ///< a bit for each key that the map has
  int straight = 0;   ///< moves in a row that have gone the way of the facing
};

/// Numbers the holdings that one map allows. Only the keys that are on it count, so a map with two
/// keys has four layers and not sixty-four.
class TableLayers {
 public:
  static constexpr int max_keys = 16;

  explicit TableLayers(const Map& map);

  /// The budget spent, the keys held, the moves straight and the other ball, where the puzzle has
  /// them.
  static void add_components(const Map& map, Layers& layers);

  int budget() const { return budget_; }

  /// As Layers numbers them, with no search by name.
  int layer_of(Holding holding) const {
    const int bits = holding.straight << key_signs_.size() | static_cast<int>(holding.keys);
    return (bits * (budget_ + 1) + holding.spent) * axes_ + holding.axis;
  }
  Holding holding_of(int layer) const {
    const int rest = layer / axes_;
    const int bits = rest / (budget_ + 1);
    return {layer % axes_, rest % (budget_ + 1), bits & all_keys(), bits >> key_signs_.size()};
  }

  /// The bit of a key, or of the key that a door needs; 0 if that key is not on the map.
  unsigned bit_of(const CellKind& kind) const { return key_bits_[kind.number]; }
  unsigned all_keys() const { return (1U << key_signs_.size()) - 1; }

 private:
  int axes_;
  int budget_;
  std::array<unsigned, max_keys> key_bits_{};
  std::string key_signs_;
};

}  // namespace flipbeam
