#include "flipbeam/format/reader.hpp"

#include <algorithm>
#include <utility>

namespace flipbeam::text {
namespace {

/// Whether its cells are set out as the judge sets them out.
bool has_notation(const Input& input, const Judge& judge, const Alphabet& alphabet) {
  const std::string_view row = input.rows[0];
  if (input.is_list() == judge.function.empty()) return false;
  // A judge prints a list on one line, in square brackets.
  if (input.is_list() && (start_of(input.grid[0].whole)[-1] == '{' ||
                          (input.rows.size() > 1 &&
                           std::string_view(end_of(row), start_of(input.rows[1])).contains('\n'))))
    return false;
  if (input.width == 1)
    return judge.notation != Notation::character_lists || is_quote(start_of(row)[-1]);
  if (judge.notation == Notation::number_lists) return row[1] == ',';
  if (judge.notation == Notation::character_lists) return row[1] == '"';
  return alphabet.is_separator(row[1]) == (judge.notation == Notation::spaced_rows);
}

void describe(Attempt& attempt, const Source& source, std::span<const Input> inputs) {
  const Judge& judge = source.judge;
  const Input& input = inputs[0];
  if (input.rows.empty() || inputs.back().rows.empty()) return;
  attempt.claim = input.claim;
  attempt.has_header = input.size.has_value();
  attempt.is_list = input.is_list();
  attempt.follows_pattern = input.follows_pattern;
  attempt.begin = source.at(start_of(input.rows[0])).column;
  attempt.end = source.at(end_of(inputs.back().rows.back())).column;
  if (inputs.size() > 1) attempt.second_case = source.at(inputs[1].top()).column;
  // The name of a function's first argument is a record of its own.
  const std::ptrdiff_t above = input.records.data() - source.records.data();
  const bool is_named = above == 1 && trimmed(source.records[0].body, " =") == "grid";
  const auto below = std::span(inputs.back().records.end(), source.records.end());
  const bool is_ended = inputs.back().is_ended;
  attempt.has_surroundings =
      (above > 0 && !is_named) || std::ssize(below) > static_cast<int>(is_ended);
  if (attempt.readings) {
    for (const Reading& reading : *attempt.readings) attempt.signs += reading.map.walls.area();
    attempt.has_foreign_wall = attempt.warns_of(ProblemCode::foreign_wall);

    const bool has_numbers = judge.function.empty() ? input.follows_pattern : !input.size;
    attempt.is_exact = has_numbers && has_notation(input, judge, source.alphabet) &&
                       attempt.readings->front().warnings.empty() && !attempt.restates_budget() &&
                       (judge.cases != Cases::until_zeros || is_ended || inputs.size() > 1);
    return;
  }
  Tally tally;
  for (const Input& one : inputs)
    for (const std::string_view row : one.rows) source.alphabet.add_to(tally, row);
  attempt.signs = tally.signs();
  attempt.strangers = tally.strangers();
  const auto count = [&](auto is_counted) {
    std::ptrdiff_t found = 0;
    for (const std::string_view row : input.rows) found += std::ranges::count_if(row, is_counted);
    return found;
  };
  const auto count_sign = [&](char sign) {
    return count([&](char c) { return source.alphabet.sign_for(c) == sign; });
  };
  if (judge.start != 0)
    attempt.has_ends = count_sign(judge.start) == (judge.start == judge.goal ? 2 : 1) &&
                       (judge.goal == 0 || count_sign(judge.goal) > 0) &&
                       !attempt.failed_with(ProblemCode::end_count);
  if (const char other = source.alphabet.foreign_wall)
    attempt.has_foreign_wall = count([&](char c) { return c == other; }) > 0;
}

Attempt attempt_on_numbers(Source& source) {
  Attempt attempt{&source.judge};
  NumberMaps found = read_numbers(source);
  if (source.error) {
    attempt.readings = fail(*source.error);
    return attempt;
  }
  for (Map& map : found.maps) attempt.readings->push_back({std::move(map)});
  attempt.claim = Claim::map;
  attempt.is_list = found.records[0].list != 0;
  attempt.has_header = !attempt.is_list;
  attempt.follows_pattern = found.follows_pattern && source.judge.function.empty();
  attempt.is_exact = source.judge.function.empty() ? found.follows_pattern : attempt.is_list;
  attempt.has_surroundings = found.records.size() < source.records.size();
  attempt.begin = source.at(start_of(found.records.front().body)).column;
  attempt.end = source.at(end_of(found.records.back().body)).column;
  if (found.second_case != nullptr) attempt.second_case = source.at(found.second_case).column;
  return attempt;
}

void check_case_count(Source& source, std::span<const Input> inputs) {
  const auto found = static_cast<int>(inputs.size());
  const auto count = inputs.empty() ? std::nullopt : inputs[0].find(InputField::Name::cases);
  if (count && count->value != found)
    source.refuse(count->at, ProblemCode::case_count, found, count->value);
}

Attempt attempt_on(Source& source) {
  if (gives_only_numbers(source.judge)) return attempt_on_numbers(source);
  Attempt attempt{&source.judge};
  const std::vector<Input> inputs = choose_inputs(source, parse_inputs(source));
  for (const Input& input : inputs) {
    if (source.error) break;
    // Of several cases, each has only the words between it and its neighbours.
    const Input* next = &input + 1;
    const std::string_view around(
        &input == inputs.data() ? start_of(source.text) : end_of((&input - 1)->rows.back()),
        &input == &inputs.back() ? end_of(source.text) : next->top());
    auto [map, states_budget] = make_map(source, input, around);
    attempt.states_budget = states_budget;
    attempt.readings->push_back({std::move(map), std::exchange(source.warnings, {})});
  }
  check_case_count(source, inputs);
  if (source.error) attempt.readings = fail(*source.error);
  if (!inputs.empty()) describe(attempt, source, inputs);
  return attempt;
}

}  // namespace

bool Attempt::warns_of(ProblemCode code) const {
  return readings && std::ranges::contains(readings->front().warnings, code, &Problem::code);
}

std::vector<Reading> Reader::take(const Attempt& attempt) {
  return std::move(*std::ranges::find(attempts_, attempt.judge, &Attempt::judge)->readings);
}

const Attempt& Reader::as(const Judge& judge) {
  if (const auto known = std::ranges::find(attempts_, &judge, &Attempt::judge);
      known != attempts_.end())
    return *known;
  const Alphabet signs(judge);
  if (judge.wall == minus_sign && with_minus_.empty()) with_minus_ = with_minus_signs(plain_);
  const std::string_view text = judge.wall == minus_sign ? with_minus_ : plain_;
  const auto known = std::ranges::find(records_, signs, &Records::alphabet);
  const auto& [alphabet, records] =
      known != records_.end() ? *known : records_.emplace_back(signs, records_of(text, signs));
  if (!records) return attempts_.emplace_back(&judge, fail(records.error()));
  Source source{text, judge, alphabet, *records};
  Attempt written = attempt_on(source);

  // A sheet's empty fields are open cells, unless a header shows that they are only padding.
  const std::string filled = (written.readings && written.has_header) || gives_only_numbers(judge)
                                 ? ""
                                 : with_empty_fields(text, judge, alphabet);
  const auto fields = records_of(filled, alphabet);
  if (filled.empty() || !fields) return attempts_.emplace_back(std::move(written));
  Source sheet{filled, judge, alphabet, *fields, /*has_empty_fields=*/true};
  sheet.warn(&filled[filled.find(empty_field)],
             {.code = ProblemCode::blank_cells, .allowed = {judge.open}});
  return attempts_.emplace_back(attempt_on(sheet));
}

}  // namespace flipbeam::text
