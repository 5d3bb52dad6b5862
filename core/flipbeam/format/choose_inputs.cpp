// Exactly one run of records may be the map. Others are passed over only if they cannot be part
// of it.
#include <algorithm>
#include <iterator>
#include <utility>

#include "flipbeam/format/input.hpp"

namespace flipbeam::text {
namespace {

/// More cells than any drawing or scrap has.
constexpr std::size_t many_cells = 2000;

Tally tally_of_start(const Input& input, const Alphabet& alphabet) {
  Tally tally;
  for (const std::string_view row : input.rows)
    if (std::cmp_less(tally.width(), many_cells)) alphabet.add_to(tally, row.substr(0, many_cells));
  return tally;
}

bool is_half_signs(const Tally& tally) { return tally.signs() * 2 >= tally.width(); }

Claim claim_of(const Source& source, const Input& input) {
  if (input.rows.empty()) return Claim::none;
  if (input.size && input.grid[0].is_pure) return Claim::map;
  const Tally tally = tally_of_start(input, source.alphabet);
  if (input.size) return is_half_signs(tally) ? Claim::map : Claim::figure;
  const bool is_alone = input.grid.size() == 1 && !input.is_list();
  const int cells = tally.width();
  const std::string_view first = input.rows[0];
  // One number, such as `11` or `2026`, would pass for a row of digits.
  const bool is_number = is_alone && input.rows.size() == 1 && !first.starts_with('0') &&
                         past(past(first, all_digits), "0123456789 \t,").empty();
  const int ends = source.judge.marks_goal() ? 2 : 1;
  const bool has_ends = source.judge.start == 0 || source.alphabet.in_digits
                            ? input.is_list() ||
                                  (cells > 1 && first.starts_with(source.judge.open)) ||
                                  (cells > 3 && (!is_alone || source.judge.wall == 0))
                            : tally.count(Role::end) >= (is_alone ? ends : 1) ||
                                  std::cmp_greater_equal(cells, many_cells);
  const bool is_sound =
      std::ranges::count(input.grid, true, &Record::is_pure) * 2 >= std::ssize(input.grid) ||
      (input.is_list() && tally.signs() * 4 >= cells * 3);
  if (has_ends && is_sound && !is_number) return Claim::map;
  return is_alone ? Claim::scrap : Claim::figure;
}

/// Whether a later input and the one chosen so far could be two maps, or two parts of one.
bool is_rival(const Source& source, const Input& later, const Input& chosen) {
  if (later.claim == Claim::none || chosen.claim == Claim::none) return false;
  const bool is_as_wide = later.width == chosen.width;
  if (chosen.claim != Claim::map)
    return later.claim == Claim::map && !later.size &&
           (chosen.claim == Claim::figure ? is_half_signs(tally_of_start(chosen, source.alphabet))
                                          : is_as_wide && !later.is_list());
  if (later.claim == Claim::map) return true;
  // The header vouches for the map, and `...` or an answer may be as wide by chance.
  if (chosen.size)
    return is_as_wide && later.width > 3 && std::ranges::all_of(later.grid, &Record::is_pure);
  const bool is_answer_to_list = chosen.is_list() && !later.grid[0].lone_number().empty();
  return later.claim == Claim::figure || (is_as_wide && !is_answer_to_list);
}

bool follows_as_case(const Judge& judge, const Input& input, const Input& first) {
  return judge.has_several_maps() && input.size && first.size && first.claim == Claim::map &&
         (!input.rows.empty() || input.follows_pattern);
}

bool is_too_large(const Input& input) {
  return input.size && (input.size->area() > max_cells ||
                        std::max(input.size->rows, input.size->cols) > longest_side);
}

/// Whether it is what the judge prints for the map before it, where that may look like a map too.
bool is_output(const Source& source, const Input& later, const Input& chosen, bool follows_output) {
  const Judge& judge = source.judge;
  // Any two numbers of a table of distances would pass for a size.
  const bool is_sure_of_size =
      judge.objective != Objective::distances ||
      (later.grid.size() > 1 && std::ranges::all_of(later.grid, &Record::is_pure));
  if (chosen.claim != Claim::map || (later.size && later.size->area() > 1 && is_sure_of_size))
    return false;
  if (chosen.is_ended || (follows_output && !later.is_list())) return true;
  if (judge.answer.is_number() && !judge.has_several_maps()) return false;
  if (later.records.empty() || later.records.data() == source.records.data()) return false;
  const Record& above = *std::prev(later.records.data());
  // A Korean heading is only unknown characters by now.
  const auto has = [&](std::string_view word) {
    return above.whole.contains(word) || later.records[0].whole.contains(word);
  };
  return has("utput") || has("xpected") || above.whole.contains(unknown);
}

}  // namespace

std::vector<Input> choose_inputs(Source& source, std::vector<Input> found) {
  std::vector<Input> chosen;
  bool is_in_output = false;
  for (Input& input : found) {
    input.claim = claim_of(source, input);
    const bool is_next_case = !chosen.empty() && follows_as_case(source.judge, input, chosen[0]);
    // An output may come in pieces, and goes on until there is a whole case again.
    is_in_output =
        !chosen.empty() && !is_next_case && is_output(source, input, chosen.back(), is_in_output);
    if ((input.claim == Claim::none && !is_too_large(input)) || is_in_output) continue;
    if (chosen.empty() || is_next_case) {
      chosen.push_back(std::move(input));
    } else if (is_rival(source, input, chosen.back())) {
      source.refuse(input.top(), ProblemCode::second_map);
      // Both count towards recognising the puzzle.
      chosen.insert(input.claim > chosen[0].claim ? chosen.begin() : chosen.end(),
                    std::move(input));
      break;
    } else if (input.claim > chosen[0].claim ||
               (chosen[0].claim == Claim::scrap && input.width > chosen[0].width)) {
      chosen[0] = std::move(input);
    }
  }
  if (chosen.empty()) {
    const std::size_t garbled = source.text.find(undecodable);
    source.refuse(start_of(source.text.substr(garbled == npos ? 0 : garbled)), ProblemCode::no_map);
  }
  return chosen;
}

}  // namespace flipbeam::text
