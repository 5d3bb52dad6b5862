// Internal: it may change in any release.
#pragma once

#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/problem_file/file_reader.hpp"
#include "flipbeam/table/table_puzzle.hpp"

namespace flipbeam {

/// The name of every puzzle that is made from someone's own rules, and the id of its one judge.
inline constexpr std::string_view own_name = "own";

/// A file's rules as one judge poses them: all that a teacher's file has. docs/rules.md describes
/// the keys. It points into the reader, and is of no use if that has a problem.
struct PosedRules {
  /// Rules that are code have cells, ends and an input, and no moves.
  PosedRules(FileReader& file, bool is_code);
  PosedRules(const PosedRules&) = delete;
  PosedRules& operator=(const PosedRules&) = delete;
  ~PosedRules() = default;

  PuzzleDefinition definition;
  std::vector<FileKey> keys;
  /// Whether a map keeps its answer when it is turned or mirrored.
  bool isotropic = true;

  // What the definition points into.
  std::vector<JudgeParameter> ranges;
  std::list<std::string> move_names;
};

}  // namespace flipbeam
