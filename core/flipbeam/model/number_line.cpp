#include "flipbeam/model/number_line.hpp"

#include <algorithm>

#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {
namespace {

/// A power of ten, so that a number's place can be read from its digits.
int width_for(int length) {
  if (length <= 26) return length;
  if (length <= 200) return 10;
  return length <= 20'000 ? 100 : 1000;
}

}  // namespace

int last_number_of(const Map& map) {
  const NumberLine& line = map.puzzle->table->line;
  if (line.last == NumberLine::Last::given) return map.parameters[0];
  if (line.last == NumberLine::Last::most) return line.most;
  return std::min(line.most, std::max(map.parameters[0], map.parameters[1]) + line.beyond);
}

void lay_out_line(Map& map) {
  const NumberLine& line = map.puzzle->table->line;
  const int last = last_number_of(map);
  const int length = last - line.first + 1;
  const int cols = width_for(length);
  map.walls = BitGrid((length + cols - 1) / cols, cols);
  if (length % cols != 0) map.walls.set_run(length / cols, length % cols, cols - 1);
  for (int index = line.start_parameter(); Cell* end : {&map.start, &map.goal}) {
    int& number = map.parameters[index++];
    number = std::min(number, last);
    *end = map.cell_at(number - line.first);
  }
}

}  // namespace flipbeam
