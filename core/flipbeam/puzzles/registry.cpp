#include "flipbeam/puzzles/registry.hpp"

#include <array>

#include "flipbeam/puzzles/gravity/gravity.hpp"
#include "flipbeam/puzzles/laser/laser.hpp"
#include "flipbeam/puzzles/walls/walls.hpp"

namespace flipbeam {

std::span<const Puzzle* const> all_puzzles() {
  static constexpr std::array puzzles{&gravity::puzzle, &laser::puzzle, &walls::puzzle};
  return puzzles;
}

const Puzzle* find_puzzle(std::string_view name) {
  for (const Puzzle* puzzle : all_puzzles())
    if (puzzle->name == name) return puzzle;
  return nullptr;
}

}  // namespace flipbeam
