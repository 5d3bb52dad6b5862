// The keys of a teacher's rules, from which the page draws its form.
#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/format/packed_rules.hpp"
#include "values.hpp"

namespace flipbeam::js {
namespace {

/// Its type is in wasm/facade/rules.ts.
using RulesValue = As<"unknown">;

val describe_key(const FileKey& key) {
  const auto to_val = [](const FileKey::Value& value) {
    if (const auto* text = std::get_if<std::string_view>(&value)) return string(*text);
    if (const auto* number = std::get_if<double>(&value)) return val(*number);
    return val(value == FileKey::Value(true));
  };
  std::vector<std::string> limits;
  if (std::holds_alternative<double>(key.usual)) limits.push_back(std::to_string(key.least));
  if (key.most > 0 || !limits.empty()) limits.push_back(std::to_string(key.most));
  for (int index = 0; !word_at(key.choices, index).empty(); ++index)
    limits.emplace_back(word_at(key.choices, index));
  return object("key", string(key.path), "value", to_val(key.value), "usual", to_val(key.usual),
                "limits", array_of<val>(limits, string));
}

val describe_rules(const Judge& judge) { return array_of<val>(keys_of(judge), describe_key); }

RulesValue rules_of(const Judge& judge) {
  return RulesValue(object("fields", describe_rules(judge), "judge", string(pack_rules(judge))));
}

/// What a rule file says, and the first thing wrong with it.
RulesValue check_rules(const std::string& text) {
  const auto entry = PuzzleEntry::own(text);
  const ProblemFile& file = entry->file();
  const auto& problem = file.reader.problem();
  if (!problem) return rules_of(entry->puzzle()->judges.front());
  const auto keys =
      problem->allowed == "syntax" ? std::span<const FileKey>() : file.posed.front().keys;
  return RulesValue(
      object("fields", array_of<val>(keys, describe_key), "problem", to_js(*problem)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rule_files) {
  RulesValue::declare();
  emscripten::function("checkRules", &check_rules);
  emscripten::function("rulesOf", +[](const JudgeName& name) { return rules_of(*to_judge(name)); });
}

}  // namespace flipbeam::js
