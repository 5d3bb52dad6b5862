#include "flipbeam/format/map_code.hpp"

#include <catch2/catch_test_macros.hpp>

#include "flipbeam/catalogue/registry.hpp"
#include "support/maps.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

std::size_t fragment_length(const Map& map) { return ("#map=" + encode_map(map)).size(); }

}  // namespace

TEST_CASE("a code decodes to the same map") {
  Random random(8);
  for (const Judge* judge : all_judges()) {
    for (int round = 0; round < (has_naive_solver(*judge->puzzle) ? 400 : 40); ++round) {
      const Map map = with_judge(
          random_map(*judge->puzzle, random, round % 20 == 0 ? 90 : 12, round % 5 == 0 ? 90 : 12),
          *judge);
      REQUIRE(decode_map(encode_map(map)).value() == map);
    }
  }
}

TEST_CASE("a code names the judge") {
  const auto start_of = [](const Map& map) {
    const std::string code = encode_map(map);
    REQUIRE(decode_map(code).value() == map);
    return code.substr(0, code.find('x'));
  };
  CHECK(start_of(blank_map(*find_judge("walls"), 2, 4097)) == "2.boj-1261.2");
  CHECK(start_of(blank_map(*find_judge("leetcode-2290"), 100'000, 1)) == "2.leetcode-2290.100000");
  CHECK(start_of(with_parameter(blank_map(*find_judge("breaker"), 3, 3), 0, 7)) == "2.boj-14442.3");
}

TEST_CASE("links are short") {
  Random random(9);
  const Puzzle& gravity = *find_puzzle("gravity");
  for (int round = 0; round < 200; ++round)
    REQUIRE(fragment_length(chance_map(gravity.judges.front(), random, 12, 20, 50)) <= 100);
  CHECK(fragment_length(chance_map(gravity.judges.front(), random, 500, 500, 50)) <= 43'000);

  Map regular{&gravity, BitGrid(500, 500), {1, 1}, {497, 497}};
  CHECK(fragment_length(regular) <= 100);
  for_each_cell(regular.walls, [&](Cell cell) { regular.walls.set(cell, cell.col % 2 == 0); });
  CHECK(fragment_length(regular) <= 200);
  CHECK(decode_map(encode_map(regular)).value() == regular);
}

TEST_CASE("no cut and no changed character gives a map") {
  const std::string code = encode_map(map_of(laser_sample));
  for (std::size_t at = 0; at < code.size(); ++at) {
    REQUIRE_FALSE(decode_map(code.substr(0, at)).has_value());
    REQUIRE_FALSE(decode_map(std::string(code).erase(at, 1)).has_value());
    for (char c = ' '; c <= '~'; ++c)
      if (c != code[at])
        REQUIRE_FALSE(decode_map(std::string(code).replace(at, 1, 1, c)).has_value());
  }
  CHECK(decode_map(code.substr(0, 20)).error().code == ProblemCode::link_damaged);
}

TEST_CASE("a sound checksum does not excuse what it covers") {
  const auto error = [](std::string_view code) { return decode_map(code).error().code; };
  CHECK(error("1.gravity.99999x99999.ADABACAEAQjTVw.bd86006f") == ProblemCode::map_too_large);
  CHECK(error("1.gravity.0x5.ADABACAEAQjTVw.fd749096") == ProblemCode::link_damaged);
  CHECK(error("1.gravity.2x2.ADABACAEAQjTVw.05590360") == ProblemCode::link_damaged);
  CHECK(error("1.gravity.5x5.AAAAAAAAAQ.4931ec03") == ProblemCode::link_damaged);
  CHECK(error("1.gravity.5x5.AA.6c0fc90f") == ProblemCode::link_damaged);
  CHECK(error("1.chess.5x5.ADABACAEAQjTVw.53850668") == ProblemCode::link_too_new);
  CHECK(error("2.gravity.5x5.ADABACAEAQjTVw.1b50f656") == ProblemCode::link_too_new);
}

TEST_CASE("version 1 codes still open") {
  std::string regular = "C...............";
  for (int row = 0; row < 8; ++row) regular += "/....*....*****..";
  regular += "/...............C";
  const std::vector<std::pair<std::string_view, std::string_view>> kept{
      {gravity_sample, "1.gravity.5x5.ADABACAEAQjTVw.198ef171"},
      {laser_sample, "1.laser.8x7.ABAGAGABAepiExyn.d70d14fb"},
      {regular, "1.laser.10x16.AAAAAJAPAesXStM7fQAeAD4.5e3fd085"},
  };
  for (const auto& [rows, code] : kept) CHECK(decode_map(code).value() == map_of(rows));
}
