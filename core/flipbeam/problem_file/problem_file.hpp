// Internal: it may change in any release.
#pragma once

#include <list>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "flipbeam/problem_file/file_reader.hpp"
#include "flipbeam/problem_file/posed_rules.hpp"

namespace flipbeam {

/// What a puzzle says of itself in one language.
struct Wording {
  std::string_view name;
  std::string_view teaches;
  std::string_view gist;
  std::vector<std::string_view> rules;
  std::string_view question;  ///< empty, like `credit`, where the page's usual words will do
  std::string_view credit;
};

struct Example {
  Translated title;
  std::string_view rows;
};

/// How the catalogue presents a puzzle.
struct Listing {
  static constexpr int last = 9999;

  /// A text that several puzzles can read is taken for the lowest, and never for one that is
  /// `last`.
  int reading_order = 0;
  int teaching_order = 0;
  Wording en;
  Wording ko;
  std::vector<Example> examples;
  std::string_view family;  ///< the puzzle that it is a variant of, if any
  /// The usual mistakes that its programs can have, each with a counterexample. Without a list,
  /// they are searched for.
  std::optional<std::vector<std::pair<std::string_view, std::string_view>>> mistakes;
};

/// One TOML file, read and checked. A teacher's has only rules. One of the catalogue's also has
/// judges and a listing, which docs/adding-a-puzzle.md describes.
struct ProblemFile {
  /// The name is the puzzle's, and must outlive this. With own_name the rules cannot be code.
  ProblemFile(std::string_view name, std::string_view text);

  FileReader reader;      ///< the rest is of no use if this has a problem, except for the keys
  std::string_view code;  ///< the name of the rules, if they are code
  /// One for each judge, or just one where there are none.
  std::list<PosedRules> posed;
  /// The rules with all their judges, and the catalogue's names for their parts.
  PuzzleDefinition definition;
  Listing listing;

  std::list<std::vector<Sample>> samples;  ///< what the judges point into
};

}  // namespace flipbeam
