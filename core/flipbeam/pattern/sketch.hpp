// Internal: it may change in any release.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/pattern/match.hpp"

namespace flipbeam::pattern {

/// An item of a proposal, in the pieces of its text. It begins by allowing anything.
struct Slot {
  Item::Kind kind = Item::Kind::number;
  std::string name;
  std::string length;  ///< of a list. Empty where nothing in the input gives it
  std::string values;  ///< a range, letters, or the word
  std::string promises;
  std::vector<Number> seen;  ///< its values in the sample, once the outline is known
};

/// A line of a proposal.
struct Piece {
  Line::Kind kind = Line::Kind::single;
  std::string count;  ///< empty where nothing in the input gives it
  std::vector<std::vector<Slot>> choices;
  std::string nodes;  ///< of edges, with their promises
  bool is_indented = false;
};

using Sketch = std::vector<Piece>;

/// Whether a count or a range of the sketch has the name.
bool mentions(const Sketch& sketch, std::string_view name);

std::string text_of(const Sketch& sketch);

std::optional<Match> match_sketch(const Sketch& sketch, std::string_view sample);

/// The simplest arrangement of lists, grids and cases that accounts for the sample.
std::optional<Sketch> find_outline(std::string_view sample);

}  // namespace flipbeam::pattern
