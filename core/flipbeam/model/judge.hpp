#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "flipbeam/model/input_pattern.hpp"

namespace flipbeam {

struct Puzzle;

/// How the cells are written.
enum class Notation : std::uint8_t {
  rows,             ///< a header, then `0110`
  spaced_rows,      ///< a header, then `0 1 1 0`
  number_lists,     ///< a function's argument: `[[0,1],[1,0]]`
  string_list,      ///< a function's argument: `["R.", "DG"]`
  character_lists,  ///< a function's argument: `[["1","0"],["0","1"]]`
  points,           ///< a header, then the place of each open cell
  rectangles,       ///< a header, then two corners of each block of walls, from the lower left
  none,             ///< every cell is open, so none is written
};

/// What a judge asks of a map.
enum class Objective : std::uint8_t {
  nearest_goal,   ///< the least cost from any start to any goal
  farthest_cell,  ///< the least cost that reaches every open cell
  distances,      ///< the least cost of each cell
  regions,        ///< the groups of like cells that moves join
};

/// Where a route may end.
enum class Exit : std::uint8_t {
  goal,
  edge,      ///< on any cell of the edge but the start
  off_edge,  ///< on any cell of the edge, and the step off it is counted too
  keys,      ///< wherever the last key is taken
};

/// How many maps one input has.
enum class Cases : std::uint8_t {
  one,
  counted,      ///< as many as its first line says
  until_zeros,  ///< a size of all zeros follows the last
};

/// What a judge promises of its cells. Maps that break a promise are still solved.
struct Promises {
  std::string_view has;       ///< some cell has one of these signs
  bool keys_once = false;     ///< the first few keys and their doors are there, each once
  bool numbers_once = false;  ///< the numbers run up from the least, each once
  bool walled = false;        ///< every cell of the edge is a wall

  friend bool operator==(const Promises&, const Promises&) = default;
};

/// What a judge wants printed for one map. `solve/answer.hpp` says how the texts are filled in.
struct AnswerForm {
  std::string_view text = "{cost}";
  std::string_view no_way;  ///< if it is empty, `text` has -1 for the cost
  int wall = -1;            ///< in a table of distances

  bool has(std::string_view blank) const { return text.contains(blank); }
  /// Whether one number is all that it says of the map.
  bool is_number() const {
    return std::ranges::count(text, '{') == (has("{case}") ? 2 : 1) &&
           (has("{cost}") || has("{count}") || has("{largest}"));
  }
};

/// The values that a judge gives one of its puzzle's parameters.
struct JudgeParameter {
  int least;
  int most;
};

/// What a judge allows one run of a program. 0 where it states no limit.
struct RunLimits {
  int seconds = 0;
  int megabytes = 0;
  bool extra_time = false;  ///< slower languages are given more than `seconds`
};

/// A text in each language that the page has.
struct Translated {
  std::string_view en;
  std::string_view ko;
};

/// From a judge's statement. Neither has a last line end.
struct Sample {
  std::string_view input;
  std::string_view output;
};

/// One site's way of posing a puzzle: its text, its limits, and how it counts the answer.
struct Judge {
  std::string_view id;  ///< such as `boj-5827`; stored in links, so it never changes
  const Puzzle* puzzle = nullptr;

  InputPattern pattern;
  Notation notation = Notation::rows;
  char wall = 0;  ///< 0 where the puzzle has no walls
  char open = 0;
  char start = 0;  ///< 0, like `goal`, where the ends have no signs
  char goal = 0;
  char source =
      0;  ///< of the kind of cell that is a start or a hazard, in place of that kind's sign
  std::span<const JudgeParameter> parameters;  ///< one for each of the puzzle's
  Cases cases = Cases::one;
  int first_index = 1;          ///< the number of the first row and column, for numbered ends
  bool parts_floors = false;    ///< a blank line follows each floor
  std::string_view start_name;  ///< what a function calls its start, if it is given one
  std::string_view function;    ///< what a program defines, where it does not read input
  std::string_view file_stem;   ///< a program may be given STEM.in, and write STEM.out

  // What it promises of its inputs. Maps outside these limits are still solved.
  int least_side = 1;
  int judge_side = 0;  ///< the most rows, and the most columns
  int least_cells = 1;
  int most_cells = 0;  ///< 0 where only the sides are limited
  bool square = false;
  bool always_solvable = false;
  Promises promises;

  Objective objective = Objective::nearest_goal;
  int adds = 0;  ///< to the cost: 1 where it counts cells and not steps
  AnswerForm answer;

  Exit exit = Exit::goal;
  bool ends_may_be_walls = false;  ///< only where they have no signs. No route starts in one
  bool ends_may_meet = false;      ///< numbered ends may be one cell
  /// Its maps have any number of starts and goals, as kinds of cell, and mark none apart.
  bool ends_are_kinds = false;

  bool budget_within_cells = false;  ///< the first parameter is at most rows × columns
  RunLimits limits;
  bool has_files = false;  ///< the problem was first set with STEM.in and STEM.out, as USACO's were

  std::string_view argument;  ///< what the function calls its grid
  bool is_method = false;     ///< the function belongs to a class `Solution`

  // All empty for someone's own rules.
  std::string_view label;  ///< such as `BOJ 2206`
  Translated title;
  std::string_view link;  ///< to its statement
  std::span<const Sample> samples;

  bool gives(InputField::Name name, int parameter = 0) const {
    return std::ranges::any_of(pattern, [&](const InputField& field) {
      return field.name == name && field.parameter == parameter;
    });
  }
  /// Such a parameter is not in the input, and is always its `least`.
  bool fixes(std::size_t parameter) const {
    return parameter < parameters.size() &&
           !gives(InputField::Name::parameter, static_cast<int>(parameter));
  }
  /// Whether its input says how large a map is. If not, the rows go on to the end.
  bool gives_size() const { return std::ranges::any_of(pattern, &InputField::is_size); }
  bool has_several_maps() const { return cases != Cases::one; }
  /// The size that follows the last of its maps, where they go on until zeros.
  std::string_view closing_line() const {
    const auto sizes = std::ranges::count_if(pattern, &InputField::is_size);
    return std::string_view("0 0 0").substr(0, 2 * sizes - 1);
  }
  bool puts_columns_first() const {
    const auto first = std::ranges::find_if(pattern, &InputField::is_size);
    return first != pattern.end() && first->name == InputField::Name::cols;
  }
  /// Whether it asks for a route. Otherwise a search goes on until it has been everywhere.
  bool asks_route() const { return objective == Objective::nearest_goal; }
  bool marks_start() const { return !ends_are_kinds; }
  bool marks_goal() const { return marks_start() && asks_route() && exit == Exit::goal; }
  bool exits_at_edge() const { return exit == Exit::edge || exit == Exit::off_edge; }
  bool has_numbered_ends() const { return gives(InputField::Name::start_row); }
  /// Whether the ends are the first and the last cell.
  bool has_fixed_ends() const { return !ends_are_kinds && start == 0 && !has_numbered_ends(); }
  /// The most that it gives for a parameter, on a map of so many cells.
  int most_for(std::size_t parameter, int cells) const {
    const int most = parameters[parameter].most;
    return budget_within_cells && parameter == 0 && cells < most ? cells : most;
  }
  /// The number that it wants for a least cost. For none it is -1, whatever `answer` prints then.
  int number_for(std::optional<int> cost) const { return cost ? *cost + adds : -1; }
};

}  // namespace flipbeam
