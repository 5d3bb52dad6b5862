#include <cstdio>
#include <flipbeam/format/judge_text.hpp>
#include <flipbeam/solve/solve.hpp>

int main() {
  const auto reading = flipbeam::read_map("2 2\nC.\n*C\n");
  if (!reading) return 1;
  std::printf("mirrors: %d\n", static_cast<int>(flipbeam::least_cost(reading->map).value_or(-1)));
}
