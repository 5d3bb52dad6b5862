#include "flipbeam/lab/line_trials.hpp"

#include <algorithm>

#include "flipbeam/model/number_line.hpp"
#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {
namespace {

/// Each number counts only if the judge gives it, and is brought within its range.
struct LineNumbers {
  int last;
  int start;
  int goal;
  int up = 1;
  int down = 1;
};

Map line_with(const Judge& judge, LineNumbers numbers) {
  Map map = blank_map(judge, 1, 1);
  for (int index = 0; const Parameter& parameter : judge.puzzle->parameters) {
    int value = numbers.last;
    if (parameter.name == "start") value = numbers.start;
    if (parameter.name == "goal") value = numbers.goal;
    if (parameter.name == "up") value = numbers.up;
    if (parameter.name == "down") value = numbers.down;
    map.parameters[index++] = std::clamp(value, parameter.least, parameter.most);
  }
  lay_out_line(map);
  return map;
}

}  // namespace

std::vector<Trial> small_lines(const Judge& judge) {
  std::vector<Trial> trials{{"least", line_with(judge, {0, 0, 0, 0, 0})}};
  for (int start = 0; start <= 4; ++start)
    for (int goal = 0; goal <= 7; ++goal)
      trials.push_back({"least", line_with(judge, {std::max(start, goal) + goal % 2, start, goal,
                                                   (start + goal) % 4, goal % 3})});
  // Going up first is the long way here.
  trials.push_back({"least", line_with(judge, {7, 6, 2, 1, 2})});
  return trials;
}

std::vector<Trial> large_lines(const Judge& judge) {
  const int most = judge.puzzle->table->line.most;
  return {{"all_the_way_up", line_with(judge, {most, 0, most, 1, 0})},
          {"all_the_way_down", line_with(judge, {most, most, 0, 0, 1})},
          {"nearly_the_last", line_with(judge, {most, 1, most - 1, 3, 2})},
          {"from_the_middle", line_with(judge, {most, most / 2, most, most, most})},
          {"past_the_middle", line_with(judge, {most, most / 2 + 1, most - 1, 2, 2})},
          {"both_the_last", line_with(judge, {most, most, most})},
          {"long_strides", line_with(judge, {most, 3, most * 2 / 3, most / 2, most / 2 - 1})}};
}

}  // namespace flipbeam
