// Internal: it may change in any release.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "flipbeam/model/map.hpp"

/// Reads what a student's program did, to find its search and where that goes wrong.
namespace flipbeam::program {

/// As in wasm/facade/recording.ts, which says what each means.
enum class StatementKind : std::uint8_t { plain, branch, guard, loop, function };
enum class EventKind : std::uint8_t { line, test, call, leave, set, write, erase, push, pop };

inline constexpr int none = -1;

struct Statement {
  StatementKind kind = StatementKind::plain;
  int loops = 0;          ///< how many of its function's it is in
  std::vector<int> uses;  ///< variables
};

/// Each value is flattened into whole numbers.
struct Event {
  EventKind kind = EventKind::line;
  int site = 0;  ///< the expression of a test, or else a statement
  int line = 0;
  int variable = none;  ///< that it changes, or in which a test looks something up
  /// How a test or a condition came out.
  /// Of a `set`: the statement assigns it. Otherwise it was only seen to differ, as after
  /// recursion.
  bool is_true = false;
  std::vector<int> key;
  std::vector<int> numbers;
};

struct Source {
  std::vector<Statement> statements;
  std::vector<int> variable_lines;
};

/// With `wrong_later`, the run printed a wrong answer after its recording was cut.
enum class Ending : std::uint8_t { right, wrong, crashed, unfinished, wrong_later };

/// One run of the program.
struct Recording {
  Map map;
  std::vector<Event> events;
  Ending ending = Ending::unfinished;
  std::optional<int> printed;
};

/// From the words that wasm/facade/program-search.ts writes.
Source read_source(std::span<const int> words);
/// Ends at the first event that does not fit the source.
std::vector<Event> read_events(std::span<const int> words, const Source& source);

}  // namespace flipbeam::program
