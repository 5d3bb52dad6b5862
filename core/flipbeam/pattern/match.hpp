// Internal: it may change in any release.
#pragma once

#include <string_view>
#include <vector>

#include "flipbeam/pattern/pattern.hpp"

namespace flipbeam::pattern {

/// Offsets in an input.
struct Span {
  int from = 0;
  int to = 0;
};

/// A number or a letter of an input.
struct Value {
  Span span;
  Number number = 0;
  Number simplest = 0;  ///< the first letter that could stand there, or the number nearest to 0
  int item = none;      ///< its item's place. The nodes of an edge have none
  int bound = none;     ///< the value that its range ends at, such as n for 1..n
  bool is_letter = false;
};

/// One of several like things: a value of a list, a line, a case.
struct Part {
  Span span;
  /// The value that counts it. Where none does, a negative number that its list alone has.
  int counter = none;
  int index = 0;
};

struct Match {
  std::vector<Value> values;
  std::vector<Part> parts;
};

/// Reads an input line by line, as the pattern says. A count that is a range takes all that it can.
OrFault<Match> match(const Pattern& pattern, std::string_view input);

}  // namespace flipbeam::pattern
