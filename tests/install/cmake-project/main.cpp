#include <flipbeam/format/judge_text.hpp>
#include <flipbeam/solve/solve.hpp>
#include <iostream>

int main() {
  const auto reading = flipbeam::read_map("2 2\nC.\n*C\n");
  if (!reading) return 1;
  std::cout << "mirrors: " << flipbeam::least_cost(reading->map).value_or(-1) << '\n';
}
