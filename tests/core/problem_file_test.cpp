#include <catch2/catch_test_macros.hpp>
#include <set>
#include <string>

#include "flipbeam/catalogue/embedded_files.hpp"
#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/format/map_code.hpp"
#include "flipbeam/format/packed_rules.hpp"
#include "flipbeam/lab/shrinker.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/solve/answer.hpp"
#include "flipbeam/solve/solve.hpp"
#include "support/maps.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

std::string file_of(std::string_view puzzle) {
  for (const auto [name, text] : embedded_files())
    if (name == puzzle) return std::string(text);
  return "";
}

std::string output_for(const Judge& judge, std::string_view input) {
  std::string output;
  const auto readings = read_maps(input, judge.puzzle, &judge);
  for (int number = 0; const Reading& reading : readings.value())
    output += judged_output(reading.map, ++number);
  return output;
}

/// Its key, or its line, and the reason.
std::string fault_in(const std::shared_ptr<const PuzzleEntry>& entry) {
  const auto& problem = entry->file().reader.problem();
  if (!problem) return "none";
  const std::string place =
      problem->sign.empty() ? std::to_string(problem->at.line) : problem->sign;
  return place + ' ' + problem->allowed;
}

const std::string new_judge = R"(
[[judges]]
id = "site-7"
label = "Site 7"
title = "Hedges"
title_ko = "울타리"
samples = [{ input = "3 2\n. . x\nx . .", output = "3" }]
)";
const std::string other_signs = R"(cells = [{ sign = "." }, { sign = "x", is = "wall" }]
input = { form = "spaced", size = "cols rows" }
)";

}  // namespace

TEST_CASE("each judge has an id of its own, and gives its samples' outputs") {
  std::set<std::string_view> ids;
  for (const Judge* judge : all_judges()) {
    INFO(judge->id);
    CHECK(ids.insert(judge->id).second);
    CHECK(sample_maps(*judge).size() >= judge->samples.size());
    for (const Map& map : sample_maps(*judge)) CHECK(is_judge_input(map));
    for (const auto [input, output] : judge->samples)
      CHECK(output_for(*judge, input) == std::string(output) + '\n');
  }
}

TEST_CASE("a table at the end of a file is a new judge") {
  const auto entry = PuzzleEntry::built_in("maze", file_of("maze") + new_judge + other_signs);
  REQUIRE(fault_in(entry) == "none");
  const Judge& judge = entry->puzzle()->judges.back();
  CHECK(judge.id == "site-7");
  CHECK(output_for(judge, judge.samples.front().input) == "3\n");
  const Map map = read_map(judge.samples.front().input, judge.puzzle, &judge).value().map;
  CHECK(write_map(with_judge(map, judge.puzzle->judges.front())) == "2 3\n110\n011\n");
}

TEST_CASE("a fault in a file of the catalogue is named") {
  const auto fault_with = [](const std::string& more) {
    return fault_in(PuzzleEntry::built_in("horse", file_of("horse") + more));
  };
  CHECK(fault_with(new_judge + "secnods = 1") == "judges.2.secnods unknown");
  CHECK(fault_with(new_judge + "input = { most_side = 0 }") == "judges.2.input.most_side number");
  CHECK(fault_with(new_judge + "ends = { at = 'signs' }") == "judges.2.id unlike");
  CHECK(fault_with("[[judges]]\nid = 'a.b'") == "judges.2.id id");
  CHECK(fault_with("[[judges]]\nid = 'a-1'") == "judges.2.label needed");
}

TEST_CASE("a teacher may use a file of the catalogue, unless its rules are code") {
  const auto entry = PuzzleEntry::own(file_of("horse"));
  REQUIRE(fault_in(entry) == "none");
  CHECK(pack_rules(entry->puzzle()->judges.front()) == pack_rules(*find_judge("horse")));
  CHECK(PuzzleEntry::own(file_of("gravity"))->puzzle() == nullptr);
}

TEST_CASE("a map keeps its own rules alive, and its code carries them") {
  const auto map_with_rules = [] {
    const auto entry = PuzzleEntry::own(R"(version = 1
      name = 'a "b" \ = 다'
      cells = [{ sign = "=" }, { sign = "#", is = "wall" }]
      moves = [{ go = "step", cost = 7.0 }])");
    return blank_map(entry->puzzle()->judges.front(), 2, 3);
  };
  const Map map = map_with_rules();
  const Map decoded = decode_map(encode_map(map)).value();
  CHECK(least_cost(decoded) == 21);
  CHECK(encode_map(decoded) == encode_map(map));
}

TEST_CASE("text that is no TOML is refused, however it is made") {
  std::string deep = "a";
  for (int part = 0; part < 10'000; ++part) deep += ".a";
  for (const std::string& line : {deep + " = 1", std::string("a = é"), std::string("[\x01"),
                                  std::string("[[=]]"), std::string("a = '\xff'")})
    CHECK(fault_in(PuzzleEntry::own(line)) == "1 syntax");
}
