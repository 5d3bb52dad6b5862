// The reader and the writer, over every judge in the catalogue.
#include <catch2/catch_test_macros.hpp>

#include "flipbeam/grid/random.hpp"
#include "flipbeam/model/signs.hpp"
#include "support/reading.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

/// Any of the judge's signs in any cell, with parameters that it could give.
Map any_map(const Judge& judge, Random& random, int rows, int cols) {
  Map map = blank_map(judge, rows, cols);
  const auto kinds = static_cast<int>(judge.puzzle->kinds.size());
  for_each_cell(map.walls, [&](Cell cell) {
    if (judge.wall != 0 && random.below(3) == 0)
      put_wall(map, cell);
    else if (kinds > 0)
      put_kind(map, cell, random.below(kinds));
  });
  for (std::size_t index = 0; index < map.parameters.size(); ++index)
    map.parameters[index] =
        random.between(judge.parameters[index].least, std::min(judge.parameters[index].most, 12));
  map.start = {random.below(rows), random.below(cols)};
  if (map.start == map.goal) map.start = {};
  settle_ends(map);
  return map;
}

template <class Check>
void for_maps_of_every_judge(int least_side, Check check) {
  Random random(31);
  for (const Puzzle* puzzle : recognised_puzzles())
    for (const Judge& judge : puzzle->judges)
      for (int round = 0; round < 600; ++round) {
        const int longest = round % 4 == 0 ? 12 : 4;
        const int rows = random.between(least_side, longest);
        const int cols = round % 2 == 0 ? rows : random.between(least_side, longest);
        INFO(judge.id);
        if (is_valid_size(*puzzle, rows, cols)) check(any_map(judge, random, rows, cols));
      }
}

std::string rows_as(const Map& map, std::string_view first, std::string_view between,
                    std::string_view last) {
  std::string text;
  for_each_cell(map.walls, [&](Cell cell) {
    text.append(cell.col == 0 ? first : between).push_back(sign_at(map, cell));
    if (cell.col == map.walls.cols() - 1) text += last;
  });
  return text;
}

void require_reads_as(const std::string& text, const Map& map) {
  INFO(text);
  const auto reading = read_map(text, map.puzzle, &judge_of(map));
  REQUIRE((reading ? write_map(reading->map) : describe(reading.error())) == write_map(map));
  REQUIRE(reading->map == map);
  REQUIRE(reading->warnings.empty());
}

}  // namespace

TEST_CASE("every judge: what is written reads back as itself") {
  for_maps_of_every_judge(1, [](const Map& map) {
    const std::string text = write_map(map);
    require_reads_as(text, map);
    require_reads_as('\n' + text, map);
    REQUIRE(std::ranges::contains(puzzles_that_read(text), map.puzzle) >= fits_judge(map));
  });
}

TEST_CASE("every judge: its input reads the same as people paste it") {
  for_maps_of_every_judge(2, [](const Map& map) {
    const std::string text = write_map(map);
    require_reads_as("예제 입력 1 복사\n" + text + "예제 출력 1 복사\n10\n", map);
    require_reads_as("BOJ 1000\n```text\n" + replaced(text, '\n', " \r\n\r\n") + "```\nThanks.",
                     map);
    require_reads_as("Kim wrote:\n> " + replaced(text, '\n', "\n> ") + "Output: 7\n", map);
    require_reads_as(replaced(text, '\n', " // note\n"), map);
    require_reads_as('"' + replaced(replaced(text, '"', "'"), '\n', "\\n") + '"', map);
    require_reads_as("Input: " + replaced(text, '\n', " "), map);
    require_reads_as(replaced(text, ' ', "\t"), map);
  });
}

TEST_CASE("every judge: its rows read the same in any notation, with no header") {
  for_maps_of_every_judge(3, [](const Map& map) {
    const std::string k = map.parameters.empty() ? "" : "k = " + std::to_string(map.parameters[0]);
    require_reads_as(rows_as(map, "", "", "\n") + k, map);
    require_reads_as("Grid\n" + rows_as(map, "", ",", "\r\n") + k, map);
    require_reads_as(rows_as(map, "| ", " | ", " |\n") + k, map);
    require_reads_as("grid = [" + rows_as(map, "[", ", ", "],\n") + "]\n" + k, map);
    require_reads_as("board = [" + rows_as(map, "\"", "", "\", ") + "]\n" + k, map);
    require_reads_as("{" + rows_as(map, "{'", "','", "'},") + "};\n" + k, map);
  });
}
