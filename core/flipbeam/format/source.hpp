// Internal: it may change in any release.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "flipbeam/format/alphabet.hpp"
#include "flipbeam/format/byte_loops.hpp"
#include "flipbeam/format/records.hpp"
#include "flipbeam/model/problem.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {

/// A plain text as one judge sees it, and what is found wrong with it. Where -1 is a wall, the text
/// has `minus_sign` for each.
struct Source {
  std::string_view text;
  const Judge& judge;
  const Alphabet& alphabet;
  std::span<const Record> records;
  bool has_empty_fields = false;
  /// The first error is the one reported, so a check need not ask whether another has failed.
  std::optional<Problem> error;
  std::vector<Problem> warnings;

  /// With the offset for a column, for located() to finish.
  TextPosition at(const char* place) const {
    const auto added = has_empty_fields ? count_of({start_of(text), place}, empty_field) : 0;
    const auto dropped =
        judge.wall == minus_sign ? count_of({start_of(text), place}, minus_sign) : 0;
    return {1, static_cast<int>(place - text.data() - added + dropped)};
  }
  void refuse(const char* place, Problem problem) {
    if (error) return;
    const bool is_garbled = place != end_of(text) && *place == undecodable;
    if (is_garbled &&
        (problem.code == ProblemCode::bad_cell || problem.code == ProblemCode::no_map))
      problem.code = ProblemCode::bad_encoding;
    problem.at = at(place);
    error = std::move(problem);
  }
  void refuse(const char* place, ProblemCode code, int found = 0, int expected = 0) {
    refuse(place, {.code = code, .found = found, .expected = expected});
  }
  void warn(const char* place, Problem problem) {
    problem.at = at(place);
    problem.puzzle = judge.puzzle->name;
    warnings.push_back(std::move(problem));
  }
};

}  // namespace flipbeam::text
