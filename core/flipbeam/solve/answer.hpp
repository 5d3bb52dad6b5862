// Internal: it may change in any release.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "flipbeam/model/grid_rules.hpp"

/// What a judge wants printed. Its AnswerForm has `/` between lines, and blanks such as `{cost}`,
/// which docs/rules.md lists. Maps are numbered from 1, and each text has its last line end.
namespace flipbeam {

/// All of it, for the `number`th map of an input.
std::string judged_output(const Map& map, int number = 1);

/// The same with `figure` for the answer, or with none for no way. Requires a form that is one
/// number.
std::string answer_text(const Judge& judge, std::optional<std::string_view> figure, int number);

/// Whether the output is right for a map whose judge takes any best route.
bool has_best_route(const Map& map, std::string_view output);

}  // namespace flipbeam
