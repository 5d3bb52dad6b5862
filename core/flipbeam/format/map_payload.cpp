#include "flipbeam/format/map_payload.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/format/wall_coder.hpp"
#include "flipbeam/model/puzzle.hpp"

namespace flipbeam {
namespace {

using Bytes = std::vector<std::uint8_t>;
using ByteSpan = std::span<const std::uint8_t>;

enum Packing : std::uint8_t { plain, compressed };

std::size_t plain_size(int area) { return (area + 7) / 8; }

/// A byte for the packing, then the bits in whichever packing is shorter.
Bytes pack(const BitGrid& bits) {
  Bytes bytes = compress_walls(bits);
  if (bytes.size() < plain_size(bits.area())) {
    bytes.insert(bytes.begin(), compressed);
    return bytes;
  }
  bytes.assign(1 + plain_size(bits.area()), plain);
  for_each_cell(bits, [&, index = 0](Cell cell) mutable {
    if (bits[cell]) bytes[1 + index / 8] |= 1 << index % 8;
    ++index;
  });
  return bytes;
}

std::optional<BitGrid> unpack(int rows, int cols, ByteSpan bytes) {
  if (bytes.empty()) return std::nullopt;
  if (bytes.front() == compressed) return expand_walls(rows, cols, bytes.subspan(1));
  if (bytes.front() != plain || bytes.size() != 1 + plain_size(rows * cols)) return std::nullopt;
  BitGrid bits(rows, cols);
  for_each_cell(bits, [&, index = 0](Cell cell) mutable {
    bits.set(cell, (bytes[1 + index / 8] >> index % 8 & 1) != 0);
    ++index;
  });
  return bits;
}

/// A number is three bytes, the highest first.
void append_number(Bytes& bytes, std::size_t number) {
  for (int shift = 16; shift >= 0; shift -= 8) bytes.push_back(number >> shift);
}

/// Leaves nothing if the bytes run out, which the walls that come last then find.
int take_number(ByteSpan& rest) {
  const int number = rest.size() < 3 ? 0 : rest[0] << 16 | rest[1] << 8 | rest[2];
  rest = rest.subspan(std::min<std::size_t>(3, rest.size()));
  return number;
}

/// A value for each cell, less `least`, as a plane for each bit that the most needs.
template <class T>
void append_planes(Bytes& bytes, const Map& map, const std::vector<T>& values, NumberRange range) {
  for (int bit = 0; (range.most - range.least) >> bit > 0; ++bit) {
    BitGrid plane(map.walls.rows(), map.walls.cols());
    for_each_cell(plane, [&](Cell cell) {
      plane.set(cell, ((values[map.index_of(cell)] - range.least) >> bit & 1) != 0);
    });
    const Bytes packed = pack(plane);
    append_number(bytes, packed.size());
    bytes.insert(bytes.end(), packed.begin(), packed.end());
  }
}

/// Adds them to values that are all the least.
template <class T>
bool take_planes(ByteSpan& rest, const Map& map, std::vector<T>& values, NumberRange range) {
  for (int bit = 0; (range.most - range.least) >> bit > 0; ++bit) {
    const std::size_t size = take_number(rest);
    if (size > rest.size()) return false;
    const auto plane = unpack(map.walls.rows(), map.walls.cols(), rest.first(size));
    if (!plane) return false;
    for_each_cell(*plane, [&](Cell cell) {
      if ((*plane)[cell]) values[map.index_of(cell)] += 1 << bit;
    });
    rest = rest.subspan(size);
  }
  return true;
}

NumberRange range_of_kinds(const Map& map) {
  return {0, static_cast<int>(map.puzzle->kinds.size()) - 1};
}
NumberRange range_of_numbers(const Map& map) { return map.puzzle->numbers.value_or(NumberRange{}); }

/// A number line follows from its parameters.
std::optional<Map> laid_out(Map line) {
  const std::vector<int> given = line.parameters;
  line = with_parameter(std::move(line), 0, given[0]);
  if (line.parameters != given || !is_valid(line)) return std::nullopt;
  return line;
}

}  // namespace

Bytes write_payload(const Map& map) {
  Bytes bytes;
  for (const Cell end : marked_ends(map)) append_number(bytes, map.index_of(end));
  for (const int parameter : map.parameters) append_number(bytes, parameter);
  if (is_line(*map.puzzle)) return bytes;
  if (map.puzzle->has_floors) append_number(bytes, map.floors);
  append_planes(bytes, map, map.kinds, range_of_kinds(map));
  append_planes(bytes, map, map.numbers, range_of_numbers(map));
  const Bytes walls = pack(map.walls);
  bytes.insert(bytes.end(), walls.begin(), walls.end());
  return bytes;
}

std::optional<Map> read_payload(Map blank, ByteSpan bytes, int stride) {
  Map map = std::move(blank);
  const int rows = map.walls.rows();
  const int cols = map.walls.cols();
  for (Cell* end : {&map.start, &map.goal}) {
    if (*end == nowhere) continue;
    const int number = take_number(bytes);
    *end = {number / stride, number % stride};
  }
  for (int& parameter : map.parameters) parameter = take_number(bytes);
  if (is_line(*map.puzzle)) return laid_out(std::move(map));
  if (map.puzzle->has_floors) map.floors = take_number(bytes);
  if (!take_planes(bytes, map, map.kinds, range_of_kinds(map)) ||
      !take_planes(bytes, map, map.numbers, range_of_numbers(map)))
    return std::nullopt;
  auto walls = unpack(rows, cols, bytes);
  if (!walls) return std::nullopt;
  map.walls = std::move(*walls);
  if (!is_valid(map)) return std::nullopt;
  put_ends_in_order(map);
  return map;
}

}  // namespace flipbeam
