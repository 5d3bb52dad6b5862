// Reading, writing, linking and making maps.
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/format/map_code.hpp"
#include "flipbeam/format/open_text.hpp"
#include "flipbeam/format/packed_rules.hpp"
#include "flipbeam/lab/generate.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/solve/solve.hpp"
#include "inbox.hpp"
#include "values.hpp"

namespace flipbeam::js {
namespace {

using AnyPuzzle = As<"GridMap['puzzle'] | GridMap['judge'] | undefined">;
using ShapeName = As<"shape name">;
using MapOrProblem = As<"GridMap | Problem">;
using ReadingsOrProblem = As<"Reading[] | Problem">;
using Readings = As<"Reading[]">;
using JudgeIds = As<"GridMap['judge'][]">;
using OpenedOrProblem = As<"OpenedText | Problem">;
using LayersOrProblem = As<"Layer[] | Problem">;
using GeneratedOrProblem = As<"Generated | Problem">;

struct ReadingValue {
  GridMap map;
  Problems warnings;
};

struct OpenedValue {
  Readings cases;
  JudgeIds others;
};

struct RecipeValue {
  JudgeName puzzle;
  int rows = 0;
  int cols = 0;
  ShapeName shape;
  std::uint32_t seed = 0;
  int floors = 1;
};

struct GeneratedValue {
  GridMap map;
  bool solvable = false;
};

Result<void> check_size(const Judge& judge, int rows_per_floor, int cols, int floors) {
  if (floors > 1 && !judge.puzzle->has_floors) return fail({.code = ProblemCode::invalid_map});
  const auto rows = static_cast<int>(
      std::min<std::int64_t>(std::int64_t{rows_per_floor} * floors, longest_side + 1));
  if (is_valid_size(*judge.puzzle, rows, cols)) return {};
  if (std::int64_t{rows} * cols <= 1) return fail({.code = ProblemCode::map_too_small});
  return fail({.code = ProblemCode::map_too_large, .found = max_cells, .expected = longest_side});
}

ReadingValue describe_reading(const Reading& reading) {
  const auto convert = [](const Problem& warning) { return to_js(warning); };
  return {to_js(reading.map), array_of<Problems>(reading.warnings, convert)};
}

ReadingsOrProblem read(const AnyPuzzle& name, bool just_one) {
  const Inbox text = Inbox::take();
  const Puzzle* puzzle = to_puzzle(name);
  const Judge* judge = puzzle ? nullptr : to_judge(name);
  if (judge) puzzle = judge->puzzle;
  if (just_one)
    return either<ReadingsOrProblem>(read_map(text.view(), puzzle, judge), [&](const Reading& one) {
      return array_of<val>(std::span(&one, 1), describe_reading);
    });
  return either<ReadingsOrProblem>(read_maps(text.view(), puzzle, judge),
                                   [&](const std::vector<Reading>& readings) {
                                     return array_of<val>(readings, describe_reading);
                                   });
}

/// What names have stood for. A puzzle's name leaves the judge to the text.
std::vector<std::pair<const Puzzle*, const Judge*>>& places() {
  static std::vector<std::pair<const Puzzle*, const Judge*>> all;
  return all;
}

/// A number for the name of one of the catalogue's puzzles or judges.
int place_of(const JudgeName& name) {
  const Judge* judge = to_judge(name);
  places().emplace_back(judge->puzzle, to_puzzle(name) ? nullptr : judge);
  return static_cast<int>(places().size()) - 1;
}

/// As the judge counts, or -2 for a text with an error. Only numbers cross, because anything else
/// takes as long as the search.
int judge_text(int place) {
  const auto [puzzle, judge] = places()[place];
  // The text goes at once, so that the search gets its memory while that is still in the cache.
  const auto reading = read_map(Inbox::take().view(), puzzle, judge);
  return reading ? judged_answer(reading->map) : -2;
}

OpenedOrProblem open_text(const JudgeName& open, bool is_typed) {
  const Inbox text = Inbox::take();
  const auto opened = (is_typed ? open_typed : open_pasted)(text.view(), *to_judge(open));
  return either<OpenedOrProblem>(opened, [](const OpenedText& one) {
    const auto id_of = [](const Judge* judge) { return string(word_for(*judge)); };
    return OpenedValue{array_of<Readings>(one.cases, describe_reading),
                       array_of<JudgeIds>(one.others, id_of)};
  });
}

TextOrProblem write(const GridMap& map) {
  return either<TextOrProblem>(to_valid_map(map), write_map);
}

/// Just the signs, a line a row, whatever form the judge writes them in.
TextOrProblem signs(const GridMap& value) {
  return either<TextOrProblem>(to_valid_map(value), [](const Map& map) {
    std::string text;
    for_each_cell(map.walls, [&](Cell cell) {
      const char sign = sign_at(map, cell);
      text += sign < ' ' ? '-' : sign;
      if (cell.col + 1 == map.walls.cols()) text += '\n';
    });
    return text;
  });
}

TextOrProblem encode(const GridMap& map) { return either<TextOrProblem>(to_map(map), encode_map); }

MapOrProblem posed_by(const GridMap& value, const JudgeName& judge) {
  return either<MapOrProblem>(to_valid_map(value), [&](const Map& map) {
    const Judge& posing = *to_judge(judge);
    return to_js(posing.puzzle == map.puzzle ? with_judge(map, posing) : with_rules(map, posing));
  });
}

MapOrProblem set_parameter(const GridMap& value, int index, int number) {
  const auto changed = to_valid_map(value).and_then([&](const Map& map) -> Result<Map> {
    Map result = with_parameter(map, index, number);
    // Every judge of the puzzle may fix it.
    if (!is_valid(result)) return fail({.code = ProblemCode::invalid_map});
    return result;
  });
  return either<MapOrProblem>(changed.and_then(searchable),
                              [](const Map& map) { return to_js(map); });
}

LayersOrProblem layers(const GridMap& value) {
  return either<LayersOrProblem>(to_map(value),
                                 [](const Map& map) { return list_layers(*rules_for(map)); });
}

MapOrProblem decode(const std::string& code) {
  return either<MapOrProblem>(decode_map(code), [](const Map& map) { return to_js(map); });
}

MapOrProblem resize(const GridMap& value, int rows, int cols, int floors) {
  const auto result = to_valid_map(value).and_then([&](const Map& map) {
    return check_size(judge_of(map), rows, cols, floors).transform([&] {
      return resized(map, rows, cols, floors);
    });
  });
  return either<MapOrProblem>(result.and_then(searchable),
                              [](const Map& map) { return to_js(map); });
}

GeneratedOrProblem generate_map(const RecipeValue& recipe) {
  const Judge& judge = *to_judge(recipe.puzzle);
  const auto shape = from_name<Shape>(shape_names, recipe.shape);
  const auto made =
      check_size(judge, recipe.rows, recipe.cols, recipe.floors)
          .and_then([&] {
            return check_state_count(blank_map(judge, recipe.rows * recipe.floors, recipe.cols));
          })
          .transform([&] {
            return generate(judge, {recipe.rows, recipe.cols, shape, recipe.seed, recipe.floors});
          });
  return either<GeneratedOrProblem>(made, [](const Generated& generated) {
    return GeneratedValue{to_js(generated.map), generated.solvable};
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(maps) {
  using emscripten::function;
  using emscripten::value_object;
  AnyPuzzle::declare();
  ShapeName::declare(shape_names);
  MapOrProblem::declare();
  ReadingsOrProblem::declare();
  Readings::declare();
  JudgeIds::declare();
  OpenedOrProblem::declare();
  LayersOrProblem::declare();
  GeneratedOrProblem::declare();
  value_object<ReadingValue>("Reading")
      .field("map", &ReadingValue::map)
      .field("warnings", &ReadingValue::warnings);
  value_object<OpenedValue>("OpenedText")
      .field("cases", &OpenedValue::cases)
      .field("others", &OpenedValue::others);
  value_object<RecipeValue>("Recipe")
      .field("puzzle", &RecipeValue::puzzle)
      .field("rows", &RecipeValue::rows)
      .field("cols", &RecipeValue::cols)
      .field("shape", &RecipeValue::shape)
      .field("seed", &RecipeValue::seed)
      .field("floors", &RecipeValue::floors);
  value_object<GeneratedValue>("Generated")
      .field("map", &GeneratedValue::map)
      .field("solvable", &GeneratedValue::solvable);
  function("makeRoom", &Inbox::make_room);
  function("read", &read);
  function("placeOf", &place_of);
  function("judgeText", &judge_text);
  function("openText", &open_text);
  function("signs", &signs);
  function("withJudge", &posed_by);
  function("withParameter", &set_parameter);
  function("layers", &layers);
  function(
      "fromRows", +[](const JudgeName& judge, const std::string& rows) {
        return to_js(map_from_rows(*to_judge(judge), rows));
      });
  function("isValid", +[](const GridMap& map) { return to_valid_map(map).has_value(); });
  function("write", &write);
  function("encode", &encode);
  function("decode", &decode);
  function("resize", &resize);
  function("generate", &generate_map);
}

}  // namespace flipbeam::js
