#include "flipbeam/problem_file/sections.hpp"

#include <algorithm>
#include <vector>

#include "flipbeam/model/signs.hpp"

namespace flipbeam::section {

InputPattern InputLines::joined() const {
  std::vector lines{above_size, size, start, goal};
  lines.insert(are_ends_last ? lines.begin() + 2 : lines.end(), grid);
  InputPattern pattern;
  for (const InputPattern& line : lines) {
    pattern.insert(pattern.end(), line.begin(), line.end());
    if (!line.empty()) pattern.back().ends_line = true;
  }
  return pattern;
}

bool Draft::has(CellKind::Role role) const {
  return std::ranges::contains(definition.kinds, role, &CellKind::role);
}

int Draft::greatest_height() const {
  int greatest = 0;
  for (const CellKind& kind : definition.kinds) greatest = std::max(greatest, kind.height);
  return greatest;
}

InputField Draft::add_parameter(Parameter parameter, JudgeParameter range) {
  definition.parameters.push_back(parameter);
  posed.ranges.push_back(range);
  return {InputField::Name::parameter, static_cast<int>(posed.ranges.size()) - 1};
}

char Draft::read_sign(std::string_view key, std::string& taken, std::string_view usual,
                      bool optional) {
  constexpr std::string_view marks = "!#$%&*+-.<=>?@^_~";
  std::string_view sign = file.text(key, key == "sign" ? 2 : 1, usual);
  if (sign.empty() && optional) return 0;
  const std::string_view written = sign;
  if (sign == "-1") {
    sign = {&minus_sign, 1};
  } else if (sign.size() != 1 || !(is_in_word(sign[0]) || marks.contains(sign[0]))) {
    file.refuse(key, "sign " + std::string(marks));
    return '?';
  }
  // `-1` could be two cells.
  const bool clashes = (sign[0] == minus_sign && taken.contains('-')) ||
                       (sign[0] == '-' && taken.contains(minus_sign));
  if (taken.contains(sign[0]) || clashes) file.refuse(key, "taken " + std::string(written));
  taken += sign;
  return sign[0];
}

std::string_view Draft::read_signs(std::string_view key) {
  const std::string_view named = file.text(key, 40);
  std::string known = signs;
  std::erase(known, minus_sign);
  if (named.find_first_not_of(known) != std::string_view::npos)
    file.refuse(key, "stranger " + known);
  return named;
}

int Draft::choose(std::string_view key, std::string_view offered, std::string_view all) {
  const std::string_view word = word_at(offered, file.choice(key, offered));
  int index = 0;
  while (word != word_at(all, index)) ++index;
  return index;
}

}  // namespace flipbeam::section
