// Internal: it may change in any release.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "flipbeam/mistakes/mistake.hpp"
#include "flipbeam/problem_file/problem_file.hpp"

namespace flipbeam {

/// A problem file, and the puzzle that is made from it.
class PuzzleEntry {
 public:
  /// One of the catalogue's files. It has no puzzle if the file has a problem.
  static std::shared_ptr<const PuzzleEntry> built_in(std::string_view name, std::string_view text);
  /// Anyone's file, as its first judge poses it if it has any. Its maps keep it alive.
  static std::shared_ptr<const PuzzleEntry> own(std::string_view text);

  PuzzleEntry(std::string_view name, std::string_view text) : file_(name, text) {}

  const ProblemFile& file() const { return file_; }
  /// Null if the file has a problem.
  const Puzzle* puzzle() const { return puzzle_; }
  bool has_written_pitfalls() const { return known_pitfalls_ != nullptr; }
  /// Those that are written for it, or that its file lists, or else those that a search finds at
  /// the first call.
  const Pitfalls& pitfalls() const;

 private:
  ProblemFile file_;
  std::weak_ptr<void> self_;
  std::optional<TablePuzzle> table_;
  std::optional<Puzzle> code_;
  const Puzzle* puzzle_ = nullptr;
  const Pitfalls& (*known_pitfalls_)() = nullptr;

  mutable std::once_flag searched_;
  mutable Pitfalls found_pitfalls_;
  mutable std::vector<std::string> counterexamples_;
};

/// Requires a puzzle that came from an entry.
const PuzzleEntry& entry_of(const Puzzle& puzzle);

/// The keys of the rules as that judge poses them.
const std::vector<FileKey>& keys_of(const Judge& judge);

}  // namespace flipbeam
