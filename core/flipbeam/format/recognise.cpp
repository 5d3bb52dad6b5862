#include "flipbeam/format/recognise.hpp"

#include <algorithm>
#include <tuple>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/plain_text.hpp"
#include "flipbeam/model/signs.hpp"

namespace flipbeam::text {
namespace {

bool has_marked_ends(const Attempt& attempt) {
  return attempt.judge->start != 0 && attempt.has_ends;
}

/// How well a judge's signs explain the cells, in eighths of a cell.
std::int64_t weight_of(const Attempt& attempt) {
  const Judge& judge = *attempt.judge;
  // With many signs, words and dates come near to being rows.
  const bool is_doubtful =
      !attempt.has_ends || (!judge.puzzle->kinds.empty() && attempt.strangers > 0);
  std::int64_t weight = std::int64_t{attempt.signs} * (is_doubtful ? 4 : 8);
  if (!is_digit(judge.open)) weight -= std::min<std::int64_t>(16 * attempt.strangers, weight / 2);
  if (attempt.has_foreign_wall) --weight;
  // Any digits are cells to a puzzle with no walls, and one stray 2 must not make a cave of a maze.
  if (judge.wall == 0 && !attempt.follows_pattern && !attempt.is_exact)
    weight -= weight / (attempt.readings ? 4 : 2);
  return weight;
}

auto rank_of(const Attempt& attempt) {
  const bool is_believed = attempt.judge->wall != 0 || attempt.claim == Claim::map;
  const bool uses_all = attempt.readings && !attempt.warns_of(ProblemCode::skipped_number);
  return std::tuple(is_believed ? attempt.claim : Claim::none, is_believed ? weight_of(attempt) : 0,
                    -std::ssize(signs_of(*attempt.judge)), attempt.readings.has_value(), uses_all,
                    !attempt.failed_with(ProblemCode::bad_header));
}

const Attempt& read_as_any(Reader& reader) {
  const Attempt* best = nullptr;
  for (const Puzzle* puzzle : recognised_puzzles()) {
    const Attempt& next = read_as(reader, *puzzle);
    if (next.failed_with(ProblemCode::map_too_large) && next.claim == Claim::map) return next;
    // Of two that fail alike, one that has a use for K knows more of what is wrong.
    const bool may_use_budget = best != nullptr && best->failed_with(ProblemCode::unused_value) &&
                                !puzzle->parameters.empty() && rank_of(next) == rank_of(*best);
    if (best == nullptr || rank_of(next) > rank_of(*best) || may_use_budget) best = &next;
    if (best->claim == Claim::map && best->readings &&
        !best->warns_of(ProblemCode::skipped_number) &&
        (best->judge->wall != 0 || best->follows_pattern))
      break;
  }
  return *best;
}

/// Of the puzzles that are not recognised otherwise, the one whose form the text has exactly, if it
/// has a sign that no grid of digits or of plain walls has. Null if there is none, or several.
const Attempt* find_unmistakable(Reader& reader) {
  const Attempt* found = nullptr;
  for (const Puzzle* puzzle : all_puzzles().subspan(recognised_puzzles().size())) {
    for (const Judge& judge : puzzle->judges) {
      if (gives_only_numbers(judge)) continue;
      const Attempt& attempt = reader.as(judge);
      if (!attempt.readings || !attempt.is_exact) continue;
      const Map& map = attempt.readings->front().map;
      if (rows_of(map).find_first_not_of("0123456789.#*/:") == npos) continue;
      if (found != nullptr && found->judge->puzzle != puzzle) return nullptr;
      if (found == nullptr) found = &attempt;
    }
  }
  return found;
}

Choice wrong_puzzle(const Attempt& likely) {
  return fail({.code = ProblemCode::wrong_puzzle,
               .at = {1, likely.begin},
               .puzzle = likely.judge->puzzle->name});
}

/// Where another puzzle's map stands outside the attempt's, as an offset.
std::optional<int> find_other_map(const Reader& reader, const Attempt& attempt) {
  for (const auto part :
       {reader.plain().substr(0, attempt.begin), reader.plain().substr(attempt.end)}) {
    // No map of four cells is this short.
    if (part.size() < 6) continue;
    Reader rest(part);
    for (const Puzzle* puzzle : recognised_puzzles()) {
      const Attempt& other = rest.as(puzzle->judges[0]);
      if (other.readings && other.claim == Claim::map && other.signs > 3 &&
          (other.follows_pattern || (other.has_header && other.judge->wall != 0) ||
           has_marked_ends(other)))
        return std::max(attempt.begin,
                        static_cast<int>(part.data() - reader.plain().data()) + other.begin);
    }
  }
  return std::nullopt;
}

}  // namespace

const Attempt& read_as(Reader& reader, const Puzzle& puzzle) {
  const Attempt& first = reader.as(puzzle.judges[0]);
  const bool has_other_header =
      first.failed_with(ProblemCode::bad_header) || (!first.readings && !first.has_header);
  const bool has_other_budget =
      first.judge->fixes(0) &&
      (first.states_budget || first.failed_with(ProblemCode::bad_parameter));
  if (first.readings && !has_other_budget) return first;
  for (const Judge& judge : puzzle.judges.subspan(1)) {
    const Attempt& other = reader.as(judge);
    const bool takes_budget =
        !judge.fixes(0) && judge.function.empty() != (other.is_list && !other.has_header);
    const bool has_own_signs = signs_of(judge).find_first_not_of(signs_of(*first.judge)) != npos;
    const bool names_error = has_other_header && !other.failed_with(ProblemCode::corner_wall);
    const bool is_shown = other.readings ? other.follows_pattern || has_own_signs
                                         : other.follows_pattern && names_error;
    if (has_other_budget ? takes_budget : is_shown) return other;
  }
  return first;
}

Choice read_unnamed(Reader& reader) {
  const Attempt& best = read_as_any(reader);
  if ((!best.readings || best.claim != Claim::map) && !best.failed_with(ProblemCode::map_too_large))
    if (const Attempt* other = find_unmistakable(reader)) return other;
  // Another puzzle's map may also pass for a bad header.
  if (best.readings || best.failed_with(ProblemCode::bad_header))
    if (const auto other = find_other_map(reader, best))
      return fail({ProblemCode::second_map, {1, *other}});
  return best.readings ? Choice(&best) : fail(best.readings.error());
}

Choice checked(Reader& reader, const Attempt& attempt) {
  // The header of any map is two numbers, and so a whole input to some judges.
  if (attempt.readings && attempt.has_surroundings && gives_only_numbers(*attempt.judge)) {
    const Attempt* other = &read_as_any(reader);
    if (const Attempt* sure = other->readings ? nullptr : find_unmistakable(reader)) other = sure;
    if (other->claim == Claim::map && other->begin >= attempt.end) return wrong_puzzle(*other);
  }
  if (attempt.readings) return &attempt;
  // A puzzle that is never guessed was chosen, so its own error says more than a guess would.
  const bool is_chosen = attempt.judge->puzzle->owner == nullptr &&
                         !std::ranges::contains(recognised_puzzles(), attempt.judge->puzzle);
  if (attempt.failed_with(ProblemCode::map_too_large) ||
      (is_chosen && (attempt.claim == Claim::map || gives_only_numbers(*attempt.judge))))
    return fail(attempt.readings.error());
  // One stray digit makes a cave of any map, so without marked ends it takes most of the cells.
  const Attempt& likely = read_as_any(reader);
  const Puzzle* puzzle = likely.judge->puzzle;
  if (puzzle != attempt.judge->puzzle && likely.claim == Claim::map &&
      (likely.signs > 2 * attempt.signs ||
       (has_marked_ends(likely) && !has_marked_ends(attempt) && likely.signs >= attempt.signs)))
    return wrong_puzzle(likely);
  return fail(attempt.readings.error());
}

Result<std::vector<Reading>> read_with(std::string_view written,
                                       const std::function<Choice(Reader&)>& choose) {
  if (written.size() > max_input_bytes)
    return fail({.code = ProblemCode::input_too_large, .expected = max_input_bytes});
  const bool needs_no_copy = is_plain(written);
  const std::optional<std::string> copy = needs_no_copy ? "" : to_plain(written);
  if (!copy) return fail({.code = ProblemCode::too_much_text, .expected = max_other_text});
  Reader reader(needs_no_copy ? written : *copy);
  const Choice chosen = choose(reader);
  if (!chosen) return fail(located(chosen.error(), written));
  std::vector<Reading> readings = reader.take(**chosen);
  // Each warning takes a pass over the text, and there may be thousands of cases.
  for (std::size_t room = 8; auto& [map, warnings] : readings) {
    warnings.resize(std::min(room, warnings.size()));
    room -= warnings.size();
    for (Problem& warning : warnings) warning = located(warning, written);
  }
  return readings;
}

}  // namespace flipbeam::text
