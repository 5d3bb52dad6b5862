#include "flipbeam/lab/shapes.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "flipbeam/model/scenery.hpp"

namespace flipbeam {
namespace {

/// Most of a floor and a ceiling. Without them, whatever falls is soon lost.
BitGrid roofed(BitGrid walls, Random& random, bool roof) {
  if (!roof || walls.rows() < 6) return walls;
  for (const int row : {0, walls.rows() - 1})
    for (int col = 0; col < walls.cols(); ++col) walls.set({row, col}, random.percent(82));
  return walls;
}

/// Noise, smoothed twice by a vote among each cell and its eight neighbours.
BitGrid caves(int rows, int cols, Random& random) {
  BitGrid walls = noise(rows, cols, 41, random);
  for (int round = 0; round < 2; ++round) {
    BitGrid smoothed(rows, cols);
    const auto vote = [&](Cell cell) {
      return static_cast<int>(walls.contains(cell) ? walls[cell] : round == 1);
    };
    for (int row = 0; row < rows; ++row) {
      const auto column = [&](int col) {
        return vote({row - 1, col}) + vote({row, col}) + vote({row + 1, col});
      };
      for (int col = 0, before = column(-1), here = column(0); col < cols; ++col) {
        const int after = column(col + 1);
        const int votes = before + here + after;
        // Pillars in the open keep a large cave from being one empty room.
        smoothed.set({row, col}, votes >= 5 || (votes == 0 && random.percent(30)));
        before = std::exchange(here, after);
      }
    }
    walls = std::move(smoothed);
  }
  return walls;
}

/// Floors with gaps, every third row, and posts standing on them or hanging from them.
BitGrid platforms(int rows, int cols, Random& random) {
  BitGrid walls(rows, cols);
  for (int floor = 0; floor < rows + 2; floor += 3) {
    const int row = std::min(floor, rows - 1);
    const bool outer = row == 0 || row == rows - 1;
    for (int col = -random.below(3); col < cols; col += random.between(1, outer ? 1 : 3)) {
      const int end = std::min(col + random.between(2, outer ? 12 : 6), cols);
      for (col = std::max(col, 0); col < end; ++col) {
        walls.set({row, col});
        for (const int beside : {row - 1, row + 1})
          if (walls.contains({beside, col}) && random.percent(16)) walls.set({beside, col});
      }
    }
  }
  return walls;
}

/// A depth-first maze with a few walls knocked through, so that there is a choice of routes.
BitGrid maze(int rows, int cols, Random& random) {
  BitGrid walls(rows, cols);
  for (int row = 0; row < rows; ++row) walls.set_run(row, 0, cols - 1);

  std::vector<Cell> trail{{rows > 2 ? 1 : 0, cols > 2 ? 1 : 0}};
  walls.set(trail.back(), false);
  while (!trail.empty()) {
    const Cell here = trail.back();
    std::array<Direction, 4> unvisited{};
    int count = 0;
    for (const Direction direction : directions) {
      const Cell room = neighbour(neighbour(here, direction), direction);
      if (!walls.contains(room)) continue;
      if (walls[room])
        unvisited[count++] = direction;
      else if (random.percent(3))
        walls.set(neighbour(here, direction), false);
    }
    if (count == 0) {
      trail.pop_back();
      continue;
    }
    const Direction direction = unvisited[random.below(count)];
    const Cell door = neighbour(here, direction);
    trail.push_back(neighbour(door, direction));
    walls.set(door, false);
    walls.set(trail.back(), false);
  }
  return walls;
}

}  // namespace

BitGrid draw_walls(Shape shape, int rows, int cols, Random& random, bool roof) {
  switch (shape) {
    case Shape::scatter:
      return roofed(noise(rows, cols, random.between(22, 30), random), random, roof);
    case Shape::caves:
      return roofed(caves(rows, cols, random), random, roof);
    case Shape::platforms:
      return platforms(rows, cols, random);
    case Shape::maze:
      return maze(rows, cols, random);
  }
  std::unreachable();
}

}  // namespace flipbeam
