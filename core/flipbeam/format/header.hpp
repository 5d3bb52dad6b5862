#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

/// Finds the size of a map in a folded line.
namespace flipbeam::text {

/// Two numbers, capped just past max_side, and where they stand in the line.
struct NumberPair {
  int first;
  int second;
  std::size_t begin;
  std::size_t end;
};

/// Such as `5 7`, `5,7` or `5X7`, with only separators between `from` and it.
std::optional<NumberPair> pair_at(std::string_view folded, std::size_t from);

/// The last two numbers of a sentence, if they read like a size: `INPUT: 5 7`, `N=5, M=7`.
std::optional<NumberPair> size_in_prose(std::string_view folded);

}  // namespace flipbeam::text
