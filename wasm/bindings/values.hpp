#pragma once

#include <span>

#include "flipbeam/grid/route.hpp"
#include "flipbeam/model/problem.hpp"
#include "flipbeam/model/puzzle.hpp"
#include "js_types.hpp"

/// The values that several exports share, and their conversions.
namespace flipbeam::js {

using PuzzleName = As<"puzzle name">;
using JudgeId = As<"JudgeId">;  // add-catalogue.mjs declares it
/// A puzzle's name, for its first judge, or a judge's id.
using JudgeName = As<"GridMap['puzzle'] | GridMap['judge']">;
using Segments = As<"Float64Array">;
using Maps = As<"GridMap[]">;
using LayerList = As<"Layer[]">;
using AlgorithmName = As<"algorithm name">;
using MaybeCost = As<"number | null">;
using CostOrProblem = As<"number | null | Problem">;
using RefusalName = As<"refusal">;
using MaybeMap = As<"GridMap | undefined">;
using TextOrProblem = As<"string | Problem">;
using Problems = As<"Problem[]">;

struct GridMap {
  PuzzleName puzzle;
  JudgeId judge;
  int rows = 0;
  int cols = 0;
  Bytes walls;
  Cell start;
  Cell goal;
  Bytes kinds;
  Numbers parameters;
  Words numbers;
  int floors = 1;
};

/// A layer's components after its facing, by name and in order.
using Held =
    As<"{ spent?: number; keys?: string; straight?: number; [name: string]: number | string | "
       "undefined }">;

struct Layer {
  Text facing;
  Held held;
};

GridMap to_js(const Map& map);
Layer to_layer(const GridRules& rules, int layer);
val to_js(const Problem& problem);
Segments to_js(std::span<const Segment> route);
Maps to_maps(std::span<const Map> maps);
LayerList list_layers(const GridRules& rules);

/// Null for undefined.
const Puzzle* to_puzzle(const val& name);
const Judge* to_judge(const val& name);

/// A map can come from storage, so nothing about it is trusted.
Result<Map> to_valid_map(const GridMap& value);

/// Refuses a map with too many states.
Result<Map> searchable(Map map);

/// Both checks.
Result<Map> to_map(const GridMap& value);

/// What `use` returns, or the problem, under the TypeScript type of `Declared`.
template <class Declared, class T, class Use>
Declared either(const Result<T>& result, Use use) {
  return Declared(result ? val(use(*result)) : to_js(result.error()));
}

}  // namespace flipbeam::js
