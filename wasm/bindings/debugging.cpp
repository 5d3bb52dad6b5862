// Known mistakes, maps to try a program on, shrinking and diagnosis.
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/lab/diagnose.hpp"
#include "flipbeam/lab/shrinker.hpp"
#include "flipbeam/lab/symmetry.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/mistakes/prepared_search.hpp"
#include "flipbeam/solve/answer.hpp"
#include "flipbeam/solve/solve.hpp"
#include "values.hpp"

namespace flipbeam::js {
namespace {

using TextsOrProblem = As<"TrialTexts | Problem">;
using Trials = As<"Trial[]">;
using Suspects = As<"Suspect[]">;
using Observations = As<"{ map: GridMap, printed: number }[]">;
using ShrinkerOrProblem = As<"Shrinker | Problem">;

struct TrialValue {
  Text name;
  GridMap map;
};

struct TextsValue {
  Text input;
  Text output;
  Text frame;   // the output with `{}` for the last map's number; empty if it has no one number
  Text no_way;  // the output if the last map had no way
};

struct ExplanationValue {
  Names mistakes;
  bool together = false;
  int explained = 0;
};

struct SuspectValue {
  Text name;
  int explained = 0;
  bool likeliest = false;
};

Trials to_trials(const std::vector<Trial>& trials) {
  return array_of<Trials>(trials, [](const Trial& trial) {
    return TrialValue{Text(string(trial.name)), to_js(trial.map)};
  });
}

/// An input that ends with the map, and all that should be printed. It may be the map alone.
TextsOrProblem trial_texts(const GridMap& value, bool is_alone) {
  return either<TextsOrProblem>(to_map(value), [&](const Map& map) {
    const std::vector<Map> maps = is_alone ? std::vector{map} : trial_input(map);
    const auto count = static_cast<int>(maps.size());
    std::string earlier;
    for (int number = 1; number < count; ++number)
      earlier += judged_output(maps[number - 1], number);
    const Judge& judge = judge_of(map);
    const auto ending = [&](std::optional<std::string_view> figure) {
      return Text(
          string(judge.answer.is_number() ? earlier + answer_text(judge, figure, count) : ""));
    };
    return TextsValue{Text(string(write_maps(maps))),
                      Text(string(earlier + judged_output(map, count))), ending("{}"),
                      ending(std::nullopt)};
  });
}

/// Null when it takes more steps than the budget.
CostOrProblem printed(const GridMap& value, const std::string& mistake, int budget) {
  return either<CostOrProblem>(to_map(value), [&](const Map& map) {
    const auto cost = printed_by(
        PreparedSearch(map, pitfalls_of(*map.puzzle).find(mistake)->variants.front()), budget);
    return cost ? val(*cost) : val::null();
  });
}

std::vector<Observation> to_observations(const Observations& values) {
  std::vector<Observation> observations;
  for (const val& value : values)
    if (auto map = to_map(value["map"].as<GridMap>()))
      observations.push_back({std::move(*map), value["printed"].as<Cost>()});
  return observations;
}

ExplanationValue explanation(const Observations& values) {
  const Explanation found = explain(to_observations(values));
  const auto name = [](const Mistake* mistake) { return string(mistake->name); };
  return {array_of<Names>(found.mistakes, name), found.together, found.explained};
}

Suspects suspects(const Observations& values) {
  return array_of<Suspects>(diagnose(to_observations(values)), [](const Suspect& suspect) {
    return SuspectValue{Text(string(suspect.mistake->name)), suspect.explained, suspect.likeliest};
  });
}

Maps images(const GridMap& value) {
  const auto map = to_map(value);
  return to_maps(map ? distinct_symmetries_of(*map) : std::vector<Map>{});
}

ShrinkerOrProblem make_shrinker(const GridMap& value) {
  return either<ShrinkerOrProblem>(to_map(value),
                                   [](const Map& map) { return std::make_unique<Shrinker>(map); });
}

MaybeMap candidate(const Shrinker& shrinker) {
  const auto& map = shrinker.candidate();
  return MaybeMap(map ? val(to_js(*map)) : val::undefined());
}

}  // namespace

EMSCRIPTEN_BINDINGS(debugging) {
  using emscripten::function;
  using emscripten::value_object;
  TextsOrProblem::declare();
  Trials::declare();
  Suspects::declare();
  Observations::declare();
  Names::declare();
  ShrinkerOrProblem::declare();
  value_object<TrialValue>("Trial").field("name", &TrialValue::name).field("map", &TrialValue::map);
  value_object<TextsValue>("TrialTexts")
      .field("input", &TextsValue::input)
      .field("output", &TextsValue::output)
      .field("frame", &TextsValue::frame)
      .field("noWay", &TextsValue::no_way);
  value_object<ExplanationValue>("Explanation")
      .field("mistakes", &ExplanationValue::mistakes)
      .field("together", &ExplanationValue::together)
      .field("explained", &ExplanationValue::explained);
  value_object<SuspectValue>("Suspect")
      .field("name", &SuspectValue::name)
      .field("explained", &SuspectValue::explained)
      .field("likeliest", &SuspectValue::likeliest);
  emscripten::class_<Shrinker>("Shrinker")
      .function("candidate", &candidate)
      .function("report", &Shrinker::report);

  function("printed", &printed);
  function("trialTexts", &trial_texts);
  function("diagnose", &suspects);
  function("explain", &explanation);
  function("samples", +[](const JudgeName& name) { return to_maps(sample_maps(*to_judge(name))); });
  function(
      "calibrationMaps",
      +[](const JudgeName& name) { return to_maps(calibration_maps(*to_judge(name))); });
  function("images", &images);
  function("shrinker", &make_shrinker);
  function(
      "counterexample", +[](const JudgeName& name, const std::string& mistake) {
        const Judge& judge = *to_judge(name);
        return to_js(counterexample_of(judge, *pitfalls_of(*judge.puzzle).find(mistake)));
      });
  function(
      "checkUp", +[](const JudgeName& name) { return to_maps(check_up_maps(*to_judge(name))); });
  function(
      "knownTrials",
      +[](const JudgeName& name) { return to_trials(known_trials(*to_judge(name))); });
  function(
      "worstTrials",
      +[](const JudgeName& name) { return to_trials(worst_trials(*to_judge(name))); });
}

}  // namespace flipbeam::js
