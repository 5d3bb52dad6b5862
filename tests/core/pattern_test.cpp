// Input patterns: reading one, making inputs from it, shrinking them, and proposing one.
#include "flipbeam/pattern/pattern.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <iterator>
#include <set>
#include <sstream>

#include "flipbeam/pattern/input_shrinker.hpp"
#include "flipbeam/pattern/inputs.hpp"
#include "flipbeam/pattern/propose.hpp"

namespace flipbeam::pattern {
namespace {

Pattern parsed_pattern(std::string_view text) {
  auto parsed = parse_pattern(text);
  REQUIRE(parsed);
  return std::move(*parsed);
}

/// Corner cases, random ones and the largest.
std::vector<std::string> inputs_of(std::string_view text) {
  const Pattern pattern = parsed_pattern(text);
  auto inputs = corner_inputs(pattern);
  for (int index = 0; index < 300; index += 3) {
    const auto input = random_input(pattern, 7, index);
    REQUIRE(input);
    inputs.push_back(*input);
  }
  for (const auto& input : largest_inputs(pattern)) inputs.push_back(input);
  return inputs;
}

std::vector<Number> numbers_of(const std::string& input) {
  std::istringstream stream(input);
  return {std::istream_iterator<Number>(stream), {}};
}

template <class Fails>
std::string shrunk_input(std::string_view text, std::string input, Fails fails) {
  InputShrinker shrinker(parsed_pattern(text), input);
  while (const auto candidate = shrinker.candidate()) {
    const bool still_fails = fails(*candidate);
    if (still_fails) input = *candidate;
    shrinker.report(still_fails);
  }
  return input;
}

}  // namespace

TEST_CASE("a faulty pattern is refused with its line and its word") {
  const auto [text, code, line, word] =
      GENERATE(Catch::Generators::table<std::string, FaultCode, int, std::string>({
          {" \n# only a comment", FaultCode::empty, 0, ""},
          {std::string(longest_pattern + 1, '1'), FaultCode::too_long, 0, ""},
          {"n = 1..5\nm numbers 1..9", FaultCode::unknown_name, 2, "m"},
          {"2 lines: k = 1..5\nk numbers 1..9", FaultCode::unknown_name, 2, "k"},
          {"n = 1..", FaultCode::unfinished, 1, ".."},
          {"1..5 1..5", FaultCode::unexpected, 1, "1"},
          {"1..1e19", FaultCode::bad_number, 1, "1e19"},
          {"3 letters \"\"", FaultCode::bad_letters, 1, "\"\""},
          {"1..5\n  1..5", FaultCode::bad_indent, 2, ""},
          {"2 times:\n1..5", FaultCode::empty_block, 1, ""},
      }));
  CAPTURE(text);
  const auto parsed = parse_pattern(text);
  REQUIRE(!parsed);
  CHECK(parsed.error().code == code);
  CHECK(parsed.error().line == line);
  CHECK(parsed.error().word == word);
}

TEST_CASE("a pattern that allows no input, or only huge ones, says which line does that") {
  const auto [text, code] = GENERATE(Catch::Generators::table<std::string, FaultCode>({
      {"1\n5..2", FaultCode::impossible},
      {"1\n4 numbers 1..3 distinct", FaultCode::impossible},
      {"1\n4 edges 1..3", FaultCode::impossible},
      {"1\n1e9 numbers 1..3", FaultCode::too_large},
      {"1\n1e18 by 1e18 numbers 1..3", FaultCode::too_large},
      {"1\n1e18 lines: \"\"", FaultCode::too_large},
  }));
  CAPTURE(text);
  const auto input = random_input(parsed_pattern(text), 1, 0);
  REQUIRE(!input);
  CHECK(input.error().code == code);
  CHECK(input.error().line == 2);
}

TEST_CASE("an input that does not fit is refused at its line") {
  const Pattern pattern = parsed_pattern("n = 1..5\nn numbers 1..9 sorted");
  const auto [input, code, line] = GENERATE(Catch::Generators::table<std::string, FaultCode, int>({
      {"6\n1 2 3 4 5 6", FaultCode::mismatch, 1},
      {"2\n1", FaultCode::too_few, 2},
      {"2\n1 2 3", FaultCode::too_many, 2},
      {"2\n2 1", FaultCode::broken_promise, 2},
      {"2\n1 2\n\n3", FaultCode::left_over, 4},
  }));
  CAPTURE(input);
  const auto matched = match(pattern, input);
  REQUIRE(!matched);
  CHECK(matched.error().code == code);
  CHECK(matched.error().input_line == line);
  CHECK(match(pattern, "2 \r\n1  2\r\n\r\n"));
}

TEST_CASE("lists have their length and their range, and reach both ends of each") {
  std::set<Number> lengths;
  std::set<Number> values;
  for (const auto& input : inputs_of("n = 2..1000\nn numbers -5..1e9")) {
    const auto numbers = numbers_of(input);
    REQUIRE(std::ssize(numbers) == numbers[0] + 1);
    lengths.insert(numbers[0]);
    values.insert(numbers.begin() + 1, numbers.end());
  }
  CHECK(*lengths.begin() == 2);
  CHECK(*lengths.rbegin() == 1000);
  CHECK(*values.begin() == -5);
  CHECK(*values.rbegin() == 1'000'000'000);
}

TEST_CASE("n-1 connected edges are a tree") {
  for (const auto& input : inputs_of("n = 2..30\nn-1 edges 1..n connected")) {
    CAPTURE(input);
    const auto numbers = numbers_of(input);
    REQUIRE(std::ssize(numbers) == 2 * numbers[0] - 1);
    std::vector<int> parts(numbers[0]);
    for (int node = 0; int& part : parts) part = node++;
    for (std::size_t at = 1; at < numbers.size(); at += 2) {
      const int one = parts.at(numbers[at] - 1);
      const int other = parts.at(numbers[at + 1] - 1);
      REQUIRE(one != other);
      std::ranges::replace(parts, one, other);
    }
  }
}

TEST_CASE("a grid has its size, and one of each letter that is there once") {
  for (const auto& input : inputs_of("n = 1..6, m = 1..6\nn by m letters \".#\" once \"SG\"")) {
    CAPTURE(input);
    const auto lines = lines_of(input);
    const auto size = numbers_of(input);
    REQUIRE(std::ssize(lines) == size[0] + 1);
    for (const auto row : std::span(lines).subspan(1)) REQUIRE(std::ssize(row) == size[1]);
    REQUIRE(std::ranges::count(input, 'S') == 1);
    REQUIRE(std::ranges::count(input, 'G') == 1);
  }
}

TEST_CASE("a seed and an index decide the input") {
  const Pattern pattern = parsed_pattern("8 numbers 1..1e9");
  CHECK(random_input(pattern, 1, 4).value() == random_input(pattern, 1, 4).value());
  CHECK(random_input(pattern, 1, 4).value() != random_input(pattern, 2, 4).value());
}

TEST_CASE("shrinking drops cases and values with their counts, and then lowers numbers") {
  const auto has_large = [](const std::string& input) {
    return std::ranges::max(numbers_of(input)) >= 37;
  };
  CHECK(shrunk_input("t = 1..5\nt times:\n  n = 1..9\n  n numbers 1..99",
                     "3\n2\n5 6\n4\n1 2 90 4\n1\n7\n", has_large) == "1\n1\n37\n");
}

TEST_CASE("a tree stays a tree while it shrinks") {
  const auto has_heavy = [](const std::string& input) { return input.contains(" 77\n"); };
  const auto input = shrunk_input("n = 2..9\nn-1 edges 1..n connected, 1..99",
                                  "5\n1 2 8\n2 3 9\n3 4 77\n4 5 6\n", has_heavy);
  CHECK((input == "2\n1 2 77\n" || input == "2\n2 1 77\n"));
}

TEST_CASE("the proposal for a sample") {
  const auto [sample, wanted] = GENERATE(Catch::Generators::table<std::string, std::string>({
      {"4\n3 -7 2 5\n", "n = 1..8\nn numbers -7..7\n"},
      {"5\n2 5 1 4 3\n", "n = 1..8\nn numbers 1..n distinct\n"},
      {"2\n3\n4 9 1\n2\n6 6\n", "t = 1..3\nt times:\n  n = 1..8\n  n numbers 1..9\n"},
      {"4\n1 3\n2 6\n5 7\n4 5\n", "n = 1..8\nn lines: l = 1..5, l+1..7\n"},
      {"6 3\n0 2 5\n1 6 6\n1 4 3\n", "n = 1..6, m = 1..8\nm lines: 0..1, 1..n, 1..n\n"},
      {"4 2\n5 1 1 2\n7 2 3 3\n1 1 4 6\n2 5 5 1\n1 1 2 4\n3 2 3 2\n",
       "n = 1..8, m = 1..8\nn by n numbers 1..7\nm lines: g = 1..n, h = 1..n, g..n, h..n\n"},
      {"4\n1 2\n2 3\n2 4\n", "n = 2..8\nn-1 edges 1..n connected\n"},
      {"3 4\nS..#\n.#..\n...G\n",
       "n = 1..8, m = 1..8\nn by m letters \".#\" once \"G\" once \"S\"\n"},
  }));
  CHECK(propose_pattern(sample) == wanted);
}

TEST_CASE("whatever is proposed fits its sample, and gives inputs") {
  const std::string text = GENERATE(
      "n = 1..6, m = 1..9\nm edges 1..n directed, -9..9", "n = 1..5\nn lines: row numbers 0..9",
      "1..3 times:\n  n = 1..4\n  n by n letters \"01\"\n\"0\"", "1..9 letters \"a-z\"\n1..99",
      "q = 1..9\nq lines: \"add\", 1..9 | \"undo\"");
  for (int index = 0; index < 200; index += 20) {
    const std::string sample = random_input(parsed_pattern(text), 3, index).value();
    const std::string proposal = propose_pattern(sample);
    CAPTURE(sample, proposal);
    const Pattern pattern = parsed_pattern(proposal);
    CHECK(match(pattern, sample));
    CHECK(random_input(pattern, 1, 0));
  }
}

TEST_CASE("nothing is proposed for a blank sample or a long one") {
  CHECK(propose_pattern(" \n").empty());
  CHECK(propose_pattern(std::string(longest_sample + 1, 'a')).empty());
}

}  // namespace flipbeam::pattern
