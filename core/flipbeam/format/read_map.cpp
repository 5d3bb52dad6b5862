#include <span>
#include <tuple>
#include <utility>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/attribution.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/format/recognise.hpp"

namespace flipbeam {
namespace text {
namespace {

Choice choose(Reader& reader, std::string_view written, const Puzzle* puzzle, const Judge* judge) {
  if (judge) puzzle = judge->puzzle;
  if (!puzzle) {
    const Judge* shown = judge_shown_by(reader, written);
    return shown ? checked(reader, reader.as(*shown)) : read_unnamed(reader);
  }
  const Attempt& attempt = judge ? reader.as(*judge) : read_as(reader, *puzzle);
  // A teacher's rules may be for any problem, and use any signs.
  if (puzzle->owner) return attempt.readings ? Choice(&attempt) : fail(attempt.readings.error());
  if (attempt.is_exact && !attempt.has_surroundings) return &attempt;
  if (auto other = find_other_judge(written, judge ? std::span(judge, 1) : puzzle->judges))
    return fail(std::move(*other));
  const Judge* shown = judge ? nullptr : judge_shown_by(reader, written, puzzle);
  return checked(reader, shown ? reader.as(*shown) : attempt);
}

}  // namespace
}  // namespace text

Result<std::vector<Reading>> read_maps(std::string_view text, const Puzzle* puzzle,
                                       const Judge* judge) {
  return text::read_with(
      text, [&](text::Reader& reader) { return text::choose(reader, text, puzzle, judge); });
}

Result<Reading> read_map(std::string_view text, const Puzzle* puzzle, const Judge* judge) {
  auto readings = text::read_with(text, [&](text::Reader& reader) -> text::Choice {
    const text::Choice chosen = text::choose(reader, text, puzzle, judge);
    if (!chosen || (*chosen)->readings->size() == 1) return chosen;
    return fail({ProblemCode::second_map, {1, (*chosen)->second_case}});
  });
  return readings ? Result<Reading>(std::move(readings->front())) : fail(readings.error());
}

std::vector<const Puzzle*> puzzles_that_read(std::string_view text) {
  std::vector<const Puzzle*> found;
  std::ignore = text::read_with(text, [&](text::Reader& reader) {
    for (const Puzzle* puzzle : recognised_puzzles())
      if (read_as(reader, *puzzle).readings) found.push_back(puzzle);
    return fail({ProblemCode::no_map});
  });
  return found;
}

}  // namespace flipbeam
