#include "values.hpp"

#include <algorithm>
#include <memory>
#include <ranges>

#include "flipbeam/catalogue/embedded_files.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/packed_rules.hpp"
#include "flipbeam/search/algorithm.hpp"

namespace flipbeam::js {
namespace {

using Code = As<"problem code">;
using Places = As<"TextPosition[]">;

struct ProblemValue {
  Code code;
  TextPosition at;
  int found = 0;
  int expected = 0;
  Text sign;
  Text allowed;
  Text puzzle;
  Places places;
};

/// The last few are kept, so that each call need not read the rules and search for their mistakes.
const Judge* own_judge(const std::string& word) {
  using Recent = std::pair<std::string, std::shared_ptr<const PuzzleEntry>>;
  constexpr std::size_t most_kept = 8;
  static std::vector<Recent> recent;  // the latest last
  if (const auto known = std::ranges::find(recent, word, &Recent::first); known != recent.end()) {
    std::rotate(known, known + 1, recent.end());
  } else {
    const auto entry = unpack_rules(word);
    if (!entry) return nullptr;
    if (recent.size() == most_kept) recent.erase(recent.begin());
    recent.emplace_back(word, entry);
  }
  return recent.back().second->puzzle()->judges.data();
}

}  // namespace

GridMap to_js(const Map& map) {
  return {PuzzleName(string(map.puzzle->name)),
          JudgeId(string(word_for(judge_of(map)))),
          map.walls.rows(),
          map.walls.cols(),
          copy_out<Bytes>(map.walls.to_bytes()),
          map.start,
          map.goal,
          copy_out<Bytes>(map.kinds),
          array_of<Numbers>(map.parameters, std::identity{}),
          copy_out<Words>(map.numbers),
          map.floors};
}

val to_js(const Problem& problem) {
  return val(ProblemValue{name_of<Code>(problem_code_names, problem.code), problem.at,
                          problem.found, problem.expected, Text(string(problem.sign)),
                          Text(string(problem.allowed)), Text(string(problem.puzzle)),
                          array_of<Places>(problem.places, std::identity{})});
}

Segments to_js(std::span<const Segment> route) {
  const val numbers = val::global("Float64Array").new_(route.size());
  // A piece at a time, since a route can take tens of megabytes.
  std::vector<double> piece;
  for (std::size_t done = 0; done < route.size(); done += piece.size()) {
    piece.resize(std::min<std::size_t>(route.size() - done, 1 << 14));
    std::ranges::transform(route.subspan(done, piece.size()), piece.begin(),
                           [](Segment segment) { return static_cast<double>(segment.bits()); });
    numbers.call<void>("set", val(emscripten::typed_memory_view(piece.size(), piece.data())), done);
  }
  return Segments(numbers);
}

Maps to_maps(std::span<const Map> maps) {
  return array_of<Maps>(maps, [](const Map& map) { return to_js(map); });
}

Layer to_layer(const GridRules& rules, int layer) {
  const Layers& layers = rules.layers();
  val held = val::object();
  for (const Component& part : layers.components | std::views::drop(1)) {
    const int value = layers.value(layer, part.name);
    held.set(string(part.name), part.is_number() ? val(value) : string(part.text_of(value)));
  }
  return {Text(string(layers.text(layer, component::facing))), Held(held)};
}

LayerList list_layers(const GridRules& rules) {
  return array_of<LayerList>(std::views::iota(0, rules.layer_count()),
                             [&](int layer) { return to_layer(rules, layer); });
}

const Puzzle* to_puzzle(const val& name) {
  return name.isString() ? find_puzzle(name.as<std::string>()) : nullptr;
}

const Judge* to_judge(const val& name) {
  if (!name.isString()) return nullptr;
  const auto word = name.as<std::string>();
  const Judge* judge = find_judge(word);
  return judge != nullptr ? judge : own_judge(word);
}

Result<Map> to_valid_map(const GridMap& value) {
  using emscripten::convertJSArrayToNumberVector;
  const auto bytes = convertJSArrayToNumberVector<std::uint8_t>(value.walls);
  const Judge* judge = to_judge(value.judge);
  if (judge != nullptr && value.puzzle.strictlyEquals(string(judge->puzzle->name)) &&
      is_valid_size(*judge->puzzle, value.rows, value.cols) &&
      bytes.size() == BitGrid::byte_count(value.rows, value.cols)) {
    Map map{judge->puzzle,
            BitGrid::from_bytes(value.rows, value.cols, bytes),
            value.start,
            value.goal,
            convertJSArrayToNumberVector<Kind>(value.kinds),
            convertJSArrayToNumberVector<int>(value.parameters),
            static_cast<int>(judge - judge->puzzle->judges.data()),
            convertJSArrayToNumberVector<int>(value.numbers),
            value.floors};
    if (map.puzzle->owner) map.owner = map.puzzle->owner->lock();
    if (is_valid(map)) {
      put_ends_in_order(map);
      return map;
    }
  }
  return fail({.code = ProblemCode::invalid_map});
}

Result<Map> searchable(Map map) {
  return check_state_count(map).transform([&] { return std::move(map); });
}

Result<Map> to_map(const GridMap& value) { return to_valid_map(value).and_then(searchable); }

EMSCRIPTEN_BINDINGS(values) {
  using emscripten::value_object;
  Text::declare();
  Bytes::declare();
  Words::declare();
  Numbers::declare();
  Segments::declare();
  Maps::declare();
  TextOrProblem::declare();
  Held::declare();
  LayerList::declare();
  JudgeName::declare();
  Places::declare();
  Problems::declare();
  MaybeCost::declare();
  MaybeMap::declare();
  RefusalName::declare(refusal_names);
  CostOrProblem::declare();
  AlgorithmName::declare(algorithm_names);
  Code::declare(problem_code_names);
  PuzzleName::declare(embedded_files() | std::views::transform(&EmbeddedFile::name), " | \"own\"");
  JudgeId::declare();

  value_object<Cell>("Cell").field("row", &Cell::row).field("col", &Cell::col);
  value_object<TextPosition>("TextPosition")
      .field("line", &TextPosition::line)
      .field("column", &TextPosition::column);
  value_object<GridMap>("GridMap")
      .field("puzzle", &GridMap::puzzle)
      .field("judge", &GridMap::judge)
      .field("rows", &GridMap::rows)
      .field("cols", &GridMap::cols)
      .field("walls", &GridMap::walls)
      .field("start", &GridMap::start)
      .field("goal", &GridMap::goal)
      .field("kinds", &GridMap::kinds)
      .field("parameters", &GridMap::parameters)
      .field("numbers", &GridMap::numbers)
      .field("floors", &GridMap::floors);
  value_object<Layer>("Layer").field("facing", &Layer::facing).field("held", &Layer::held);
  value_object<ProblemValue>("Problem")
      .field("code", &ProblemValue::code)
      .field("at", &ProblemValue::at)
      .field("found", &ProblemValue::found)
      .field("expected", &ProblemValue::expected)
      .field("sign", &ProblemValue::sign)
      .field("allowed", &ProblemValue::allowed)
      .field("puzzle", &ProblemValue::puzzle)
      .field("places", &ProblemValue::places);
}

}  // namespace flipbeam::js
