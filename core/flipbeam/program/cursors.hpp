// Internal: it may change in any release.
#pragma once

#include <array>
#include <compare>
#include <span>
#include <vector>

#include "flipbeam/program/numbering.hpp"
#include "flipbeam/program/recording.hpp"

namespace flipbeam::program {

/// One number of a variable's value, or of a key or an entry.
struct Slot {
  int variable = none;
  int field = 0;
  friend auto operator<=>(Slot, Slot) = default;
};

/// Stands for a row or a floor that the puzzle does not have.
inline constexpr Slot no_slot{none, none};

/// A place in the source at which some numbers may be a cell: `nx` and `ny` once both are assigned,
/// the indexes in `seen[x + 1][y]`, or two fields of what is pushed.
struct Cursor {
  EventKind kind = EventKind::line;
  int site = 0;
  std::array<Slot, 3> slots{no_slot, no_slot, no_slot};  ///< the floor, the row and the column
  friend auto operator<=>(const Cursor&, const Cursor&) = default;
};

struct Sighting {
  int event;
  int cursor;
  Point point;
};

/// Every cursor that the first events of the recordings suggest, in order.
std::vector<Cursor> possible_cursors(const Source& source, std::span<const Recording> recordings,
                                     int most_events);

/// The cells that the cursors hold, in the order of the events. Requires the cursors in order.
std::vector<Sighting> sightings_of(const Source& source, std::span<const Cursor> cursors,
                                   std::span<const Event> events);

/// The first `most` events.
std::span<const Event> first_events(const Recording& recording, int most);

}  // namespace flipbeam::program
