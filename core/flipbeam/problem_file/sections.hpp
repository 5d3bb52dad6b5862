// Internal: it may change in any release.
// The tables of a rule file, in the order in which they are read. Each may depend on those before.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "flipbeam/problem_file/posed_rules.hpp"

namespace flipbeam::section {

inline constexpr int most_layers = 4096;
inline constexpr int most_move_rows = 12;

constexpr bool is_numeral(char sign) { return sign >= '0' && sign <= '9'; }
constexpr bool is_in_word(char sign) {
  return is_numeral(sign) || ((sign | 32) >= 'a' && (sign | 32) <= 'z');
}

/// What a map is made of.
enum class Board : std::uint8_t { signs, numbers, line };

/// The lines of the input, which several tables of the file have a say in. Any may be empty.
struct InputLines {
  InputPattern above_size;
  InputPattern size;
  InputPattern start;
  InputPattern goal;
  InputPattern grid{{InputField::Name::grid}};
  bool are_ends_last = false;

  InputPattern joined() const;
};

/// Rules while they are being read.
struct Draft {
  FileReader& file;
  PosedRules& posed;
  PuzzleDefinition& definition = posed.definition;
  RuleTable& table = definition.table;
  Judge& judge = definition.judges.front();
  Board board = Board::signs;
  std::string signs;  ///< those that are taken
  int key_count = 0;
  InputLines lines;

  bool is_function() const {
    return judge.notation >= Notation::number_lists && judge.notation <= Notation::character_lists;
  }
  bool has(CellKind::Role role) const;
  /// Of all the kinds of ground.
  int greatest_height() const;
  InputField add_parameter(Parameter parameter, JudgeParameter range);
  /// Adds it to `taken`. 0 for none.
  char read_sign(std::string_view key, std::string& taken, std::string_view usual = "",
                 bool optional = false);
  /// Any of the signs that are taken.
  std::string_view read_signs(std::string_view key);
  /// An index into `all`, of the one that is chosen from `offered`.
  int choose(std::string_view key, std::string_view offered, std::string_view all);
};

void read_cells(Draft& draft);
void read_numbers(Draft& draft);
void read_moves(Draft& draft);
void read_straight_limit(Draft& draft);
void read_form(Draft& draft);
/// Returns the most that it can be.
int read_budget(Draft& draft);
void read_ends(Draft& draft);
void read_input(Draft& draft);
/// In place of all those.
void read_line(Draft& draft);
void read_cases(Draft& draft);
void read_answer(Draft& draft);

}  // namespace flipbeam::section
