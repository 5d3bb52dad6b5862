#include "maps.hpp"

#include <algorithm>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::testing {

Map map_of(std::string_view rows) { return read_map(rows).value().map; }

Map random_map(const Puzzle& puzzle, Random& random, int max_rows, int max_cols) {
  if (!has_naive_solver(puzzle))
    return random_trial(puzzle.judges.front(), random.below(1 << 20), random.below(15 * max_rows));
  const int rows = random.between(1, max_rows);
  const int cols = random.between(rows == 1 ? 2 : 1, max_cols);
  return chance_map(puzzle.judges.front(), random, rows, cols, random.between(0, 55));
}

naive::Board board_of(const Map& map) {
  Map plain = map;
  plain.judge = 0;
  naive::Board board{std::vector<std::string>(map.walls.rows()),
                     map.parameters.empty() ? 0 : map.parameters.front()};
  for_each_cell(map.walls, [&](Cell cell) { board.rows[cell.row] += sign_at(plain, cell); });
  return board;
}

std::optional<naive::Score> naive_score(const Map& map) {
  return naive::solve(map.puzzle->name, board_of(map));
}

bool has_naive_solver(const Puzzle& puzzle) {
  return std::ranges::contains(recognised_puzzles(), &puzzle);
}

std::vector<const Puzzle*> puzzles_with_naive_solvers() {
  const auto puzzles = recognised_puzzles();
  return {puzzles.begin(), puzzles.end()};
}

std::vector<const Judge*> judges_with_naive_solvers() {
  std::vector<const Judge*> judges = all_judges();
  std::erase_if(judges, [](const Judge* judge) { return !has_naive_solver(*judge->puzzle); });
  return judges;
}

std::vector<const Puzzle*> route_puzzles() {
  std::vector<const Puzzle*> puzzles;
  for (const Puzzle* puzzle : all_puzzles())
    if (puzzle->judges.front().asks_route()) puzzles.push_back(puzzle);
  return puzzles;
}

std::vector<const Judge*> all_judges() {
  std::vector<const Judge*> judges;
  for (const Puzzle* puzzle : all_puzzles())
    for (const Judge& judge : puzzle->judges) judges.push_back(&judge);
  return judges;
}

}  // namespace flipbeam::testing
