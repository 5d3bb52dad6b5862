// What the core offers, so that TypeScript repeats none of its lists or limits.
// The types of these values are in wasm/facade/catalogue.ts.
#include "flipbeam/catalogue/entry.hpp"
#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/format/packed_rules.hpp"
#include "flipbeam/lab/challenge.hpp"
#include "flipbeam/lab/shapes.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/trace/timeline.hpp"
#include "json.hpp"
#include "values.hpp"

namespace flipbeam::js::json {
namespace {

constexpr std::array<std::string_view, 8> role_names{"ground", "key",    "door", "goal",
                                                     "start",  "hazard", "ball", "pad"};

Json sign(char c) { return string(c == 0 ? "" : spelled(c)); }

/// The word for a value, from those of its enumeration.
template <class Enum>
Json word_of(std::string_view words, Enum value) {
  return string(word_at(words, static_cast<int>(value)));
}

Json describe_text(const Translated& text) {
  return object("en", string(text.en), "ko", string(text.ko));
}

/// The names of the numbers on each line before the grid, and on each line after it.
std::array<std::vector<std::string>, 2> lines_round_grid(const Judge& judge) {
  std::array<std::vector<std::string>, 2> lines;
  if (!judge.function.empty()) return lines;
  std::size_t part = 0;
  std::string line;
  for (const InputField& field : judge.pattern) {
    if (field.name == InputField::Name::grid) {
      ++part;
      continue;
    }
    line += field.name == InputField::Name::parameter
                ? judge.puzzle->parameters[field.parameter].name
                : word_at("rows|cols|floors|n|listed||start_r|start_c|goal_r|goal_c",
                          static_cast<int>(field.name));
    if (field.ends_line)
      lines[part].push_back(std::exchange(line, {}));
    else
      line += ' ';
  }
  return lines;
}

Json describe_form(const Judge& judge) {
  const auto [header, footer] = lines_round_grid(judge);
  const bool is_apart =
      judge.notation == Notation::spaced_rows || judge.notation == Notation::number_lists;
  const bool numbers =
      is_apart && signs_of(judge).find_first_not_of("0123456789\x03") == std::string::npos;
  return object(
      "header", array_of(header, string), "footer", array_of(footer, string), "argument",
      judge.function.empty() ? Json() : string(judge.argument), "method",
      judge.is_method,  //
      "cells",
      word_of("rows|spaced|lists|strings|characters|points|rectangles|none", judge.notation),  //
      "cases", word_of("one|counted|until_zeros", judge.cases), "startName",
      string(judge.start_name),                                            //
      "firstIndex", judge.first_index, "partsFloors", judge.parts_floors,  //
      "numbers", numbers || gives_only_numbers(judge), "spacedSigns",
      is_apart && !numbers && !gives_only_numbers(judge), "wall",
      judge.notation >= Notation::points && judge.wall != 0 ? string("0") : sign(judge.wall));
}

Json describe_answer(const Judge& judge) {
  const AnswerForm& answer = judge.answer;
  return object("asks", word_of("route|farthest|distances|regions", judge.objective),  //
                "text", string(answer.text), "noWay", string(answer.no_way),           //
                "isNumber", answer.is_number());
}

Json describe_promises(const Promises& promises) {
  return object("has", string(promises.has), "keysOnce", promises.keys_once, "numbersOnce",
                promises.numbers_once, "walled", promises.walled);
}

Json describe_judge(const Judge& judge) {
  const auto describe_range = [&](const JudgeParameter& given) {
    return object("least", given.least, "most", given.most, "fixed",
                  judge.fixes(&given - judge.parameters.data()), "withinCells",
                  judge.budget_within_cells);
  };
  const auto describe_mistake = [](const Mistake* mistake) {
    return object("name", string(mistake->name), "slow", mistake->is_slow());
  };
  const auto describe_sample = [](const Sample& sample) {
    return object("input", string(sample.input), "output", string(sample.output));
  };
  const RuleTable* table = judge.puzzle->table;
  const auto budget = judge.parameters.first(table != nullptr && table->has_budget() ? 1 : 0);
  return object("id", string(word_for(judge)), "puzzle", string(judge.puzzle->name),  //
                "label", string(judge.label), "title", describe_text(judge.title),    //
                "link", string(judge.link), "samples", array_of(judge.samples, describe_sample),
                "form", describe_form(judge),                             //
                "side", judge.judge_side, "leastSide", judge.least_side,  //
                "mostCells", judge.most_cells, "square", judge.square,    //
                "parameters", array_of(budget, describe_range), "mistakes",
                array_of(mistakes_for(judge), describe_mistake),  //
                "adds", judge.adds, "answer", describe_answer(judge), "promises",
                describe_promises(judge.promises), "isPlainRoute", is_plain_route(judge),  //
                "function", string(judge.function), "fileStem", string(judge.file_stem),   //
                "hasFiles", judge.has_files, "seconds", judge.limits.seconds,              //
                "megabytes", judge.limits.megabytes, "extraTime", judge.limits.extra_time);
}

Json describe_kind(const CellKind& kind) {
  return object("name", string(kind.name), "sign", sign(kind.sign), "number", kind.number,  //
                "role", name_of(role_names, kind.role),                                     //
                "height", kind.height, "slippery", kind.is_slippery,                        //
                "arrow", kind.arrow ? name_of(direction_names, *kind.arrow) : Json());
}

Json describe_puzzle(const Puzzle* puzzle) {
  const auto describe_action = [](const Action& action) {
    return object("name", string(action.name), "sign", string(action.sign));
  };
  const auto describe_facing = [](Direction facing) { return name_of(direction_names, facing); };
  const auto describe_parameter = [](const Parameter& parameter) {
    return object("name", string(parameter.name), "least", parameter.least, "most", parameter.most);
  };
  Json shapes = written("[]");
  if (puzzle->table)
    for (const MoveRule& rule : puzzle->table->moves)
      for (const Offset& offset : rule.offsets)
        add(shapes, nullptr,
            object("by", object("row", offset.by.row, "col", offset.by.col), "turn", offset.turn,
                   "byFacing", rule.by_facing, "floors", offset.floors, "teleports",
                   offset.teleports));
  Json right = written("[]");
  for (std::size_t index = 0; index < algorithm_names.size(); ++index)
    if (is_right_for(static_cast<Algorithm>(index), puzzle->move_costs))
      add(right, nullptr, string(algorithm_names[index]));

  const Judge& first = puzzle->judges.front();
  static const RuleTable no_table;
  const RuleTable& table = puzzle->table != nullptr ? *puzzle->table : no_table;
  const auto& range = puzzle->numbers;
  return object(
      "name", string(puzzle->name),                                                    //
      "numbers", range ? object("least", range->least, "most", range->most) : Json(),  //
      "line",
      is_line(*puzzle) ? object("first", table.line.first, "most", table.line.most) : Json(),   //
      "hasFloors", puzzle->has_floors, "exit", word_of("goal|edge|off_edge|keys", first.exit),  //
      "endsMayBeWalls", first.ends_may_be_walls, "costsWorstMove", table.counts_dearest_move,   //
      "mostCost", table.most_cost == unreached ? Json() : Json(table.most_cost),                //
      "numberedFacings", array_of(table.numbered_facings, describe_facing),                     //
      "judges", array_of(puzzle->judges, describe_judge),                                       //
      "kinds", array_of(puzzle->kinds, describe_kind),                                          //
      "parameters", array_of(puzzle->parameters, describe_parameter),                           //
      "facings", array_of(puzzle->layers, string),                                              //
      "moves", array_of(puzzle->moves, string), "moveShapes", shapes,                           //
      "leastMoveCost", puzzle->move_costs.least,                                                //
      "mostMoveCost", puzzle->move_costs.most,                                                  //
      "actions", array_of(puzzle->actions, describe_action),                                    //
      "algorithm", name_of(algorithm_names, simplest_algorithm(puzzle->move_costs)),
      "rightAlgorithms", right, "hasTable", puzzle->table != nullptr,    //
      "hasWalls", first.wall != 0, "fixedEnds", first.has_fixed_ends(),  //
      "playedByPieces", puzzle->play.by_pieces, "levelIsScore", level_is_score(*puzzle));
}

Json describe_wording(const Wording& wording) {
  Json words = object("name", string(wording.name), "teaches", string(wording.teaches),  //
                      "gist", string(wording.gist), "rules", array_of(wording.rules, string));
  if (!wording.question.empty()) add(words, "question", string(wording.question));
  if (!wording.credit.empty()) add(words, "credit", string(wording.credit));
  return words;
}

Json describe_listed(const Puzzle* puzzle) {
  const auto describe_example = [](const Example& example) {
    return object("title", describe_text(example.title), "rows", string(example.rows));
  };
  const Listing& listing = entry_of(*puzzle).file().listing;
  Json info = describe_puzzle(puzzle);
  add(info, "listing",
      object("order", listing.teaching_order, "family", string(listing.family),  //
             "en", describe_wording(listing.en), "ko", describe_wording(listing.ko), "examples",
             array_of(listing.examples, describe_example)));
  return info;
}

Json describe_catalogue() {
  return object("puzzles", array_of(all_puzzles(), describe_listed),        //
                "shapes", array_of(shape_names, string),                    //
                "algorithms", array_of(algorithm_names, string),            //
                "longestSide", longest_side,                                //
                "maxInputBytes", static_cast<int>(max_input_bytes),         //
                "judgeBudget", judge_budget, "maxStepSide", max_step_side,  //
                "minLevel", min_challenge_level, "maxLevel", max_challenge_level);
}

}  // namespace

EMSCRIPTEN_BINDINGS(catalogue) {
  emscripten::function("catalogue", +[] { return describe_catalogue().text; });
  // Empty for an id that holds no sound rules.
  emscripten::function(
      "describeOwn", +[](const JudgeName& id) {
        const Judge* judge = to_judge(id);
        return judge ? describe_puzzle(judge->puzzle).text : "";
      });
}

}  // namespace flipbeam::js::json
