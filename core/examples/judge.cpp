// Reads a map from standard input and prints the judge's answer.
#include <iostream>
#include <iterator>
#include <string>

#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/solve/solve.hpp"

int main() {
  const std::string input(std::istreambuf_iterator<char>(std::cin), {});
  const auto reading = flipbeam::read_map(input);
  if (!reading) {
    const flipbeam::Problem& problem = reading.error();
    std::cerr << problem.at.line << ':' << problem.at.column << ": "
              << flipbeam::problem_code_names[static_cast<int>(problem.code)] << '\n';
    return 2;
  }
  std::cout << flipbeam::least_cost(reading->map).value_or(-1) << '\n';
}
