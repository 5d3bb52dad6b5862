// A program's own search, read from its recordings.
#include "flipbeam/program/cause.hpp"
#include "flipbeam/program/refusals.hpp"
#include "flipbeam/trace/timeline.hpp"
#include "values.hpp"

namespace flipbeam::js {
namespace {

using Recordings = As<"{ map: GridMap, events: Int32Array, ending: number, printed?: number }[]">;
using CauseName = As<"cause name">;
using SearchOrProblem = As<"PackedSearch | Problem">;

/// wasm/facade/program-search.ts names the numbers of each list.
struct PackedSearch {
  int origin = 0;
  int queue = 0;
  Words steps;
  Words arrays;
  Words route;
  CauseName cause_name;
  Words cause;
  LayerList layers;
  Names ruled_out;
};

Words pack_steps(const program::Observed& observed) {
  const auto& search = observed.search();
  const program::Refusals refusals(observed.source, observed.searches, observed.arrays,
                                   program::is_taken_try);
  std::vector<int> words;
  for (int at = 0; const program::Step& step : search.steps) {
    const int refusal = step.is_taken() ? program::none : refusals.in(search, at).test;
    words.insert(words.end(), {step.event, step.cell.row, step.cell.col, step.is_visit ? 1 : 0,
                               step.parent, refusal});
    ++at;
  }
  return copy_out<Words>(words);
}

Words pack_route(const program::FollowedSearch& search, const program::Cause& cause) {
  const TrueCosts& truth = *search.truth;
  std::vector<int> words;
  const Objective objective = judge_of(search.recording->map).objective;
  std::vector<State> states;
  if (objective == Objective::nearest_goal) states = truth.states_through(cause.through);
  for (State state = 0; objective != Objective::nearest_goal && !search.floods() &&
                        state < truth.rules().state_count();
       ++state)
    if (truth.of(state) != unreached) states.push_back(state);
  for (const State state : states) {
    const Cell cell = search.cell_of(state);
    words.insert(words.end(),
                 {cell.row, cell.col, judge_of(search.recording->map).number_for(truth.of(state))});
  }
  return copy_out<Words>(words);
}

PackedSearch pack_search(const program::Source& source,
                         std::span<const program::Recording> recordings) {
  const auto shape = program::find_search_shape(source, recordings);
  std::vector<program::FollowedSearch> searches;
  for (const auto& recording : recordings)
    searches.push_back(program::follow_search(source, shape, recording));
  const auto arrays = program::find_arrays(searches);
  const program::Observed observed{source, searches, arrays};
  const program::Cause cause = program::find_cause(observed);
  std::vector<int> axes;
  for (const auto& array : arrays)
    if (array.row != program::none)
      axes.insert(axes.end(), {array.variable, array.floor, array.row, array.col});
  return {.origin = searches[0].numbering.origin,
          .queue = program::find_queue(searches),
          .steps = pack_steps(observed),
          .arrays = copy_out<Words>(axes),
          .route = pack_route(searches[0], cause),
          .cause_name = name_of<CauseName>(program::cause_names, cause.kind),
          .cause = copy_out<Words>(
              std::vector{cause.event, cause.line, cause.from.row, cause.from.col, cause.to.row,
                          cause.to.col, cause.variable, cause.marker, cause.found, cause.wanted}),
          .layers = list_layers(searches[0].rules()),
          .ruled_out = array_of<Names>(program::ruled_out(observed, cause), string)};
}

SearchOrProblem read_search(const Words& source_words, const Recordings& values) {
  using emscripten::convertJSArrayToNumberVector;
  const auto source = program::read_source(convertJSArrayToNumberVector<int>(source_words));
  std::vector<program::Recording> recordings;
  for (const val& value : values) {
    auto map = to_map(value["map"].as<GridMap>());
    if (!map) return SearchOrProblem(to_js(map.error()));
    if (!can_step_through(*map))
      return SearchOrProblem(
          to_js(Problem{.code = ProblemCode::too_large_to_step, .expected = max_step_side}));
    auto& recording = recordings.emplace_back(
        std::move(*map),
        program::read_events(convertJSArrayToNumberVector<int>(value["events"]), source),
        static_cast<program::Ending>(value["ending"].as<int>()));
    if (!value["printed"].isUndefined()) recording.printed = value["printed"].as<int>();
  }
  return SearchOrProblem(val(pack_search(source, recordings)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(programs) {
  Recordings::declare();
  CauseName::declare(program::cause_names);
  SearchOrProblem::declare();
  emscripten::value_object<PackedSearch>("PackedSearch")
      .field("origin", &PackedSearch::origin)
      .field("queue", &PackedSearch::queue)
      .field("steps", &PackedSearch::steps)
      .field("arrays", &PackedSearch::arrays)
      .field("route", &PackedSearch::route)
      .field("causeName", &PackedSearch::cause_name)
      .field("cause", &PackedSearch::cause)
      .field("layers", &PackedSearch::layers)
      .field("ruledOut", &PackedSearch::ruled_out);
  emscripten::function("readSearch", &read_search);
}

}  // namespace flipbeam::js
