// Internal: it may change in any release.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "flipbeam/pattern/match.hpp"

namespace flipbeam::pattern {

/// Offers smaller inputs one by one, each of which fits the pattern. It drops values, lines and
/// cases with their counts, and then lowers numbers.
class InputShrinker {
 public:
  /// An input that does not fit has no smaller ones.
  InputShrinker(Pattern pattern, std::string input);

  /// Nothing once there is no more to try.
  const std::optional<std::string>& candidate() const { return candidate_; }
  void report(bool still_fails);

 private:
  struct Edit {
    /// Its parts from `first` on are dropped.
    int counter = none;
    int first = 0;
    int count = 0;
    /// This value becomes `number`. With `is_removed`, it is a node or a position that goes
    /// altogether.
    int value = none;
    Number number = 0;
    bool is_removed = false;
  };

  void adopt(std::string input);
  void list_drops();
  void list_single_drop(const Part& part);
  void list_lowerings();
  std::vector<Number> numbers_after(const Edit& edit) const;
  std::string edited(const Edit& edit) const;
  void find_candidate();

  Pattern pattern_;
  std::string input_;
  Match match_;
  std::vector<Edit> edits_;
  std::size_t next_edit_ = 0;
  /// Since the list of edits was last begun.
  bool has_shrunk_ = false;
  std::set<std::size_t> tried_;
  std::size_t letters_written_ = 0;
  std::optional<std::string> candidate_;
};

}  // namespace flipbeam::pattern
