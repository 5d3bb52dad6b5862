#include "flipbeam/format/open_text.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/attribution.hpp"
#include "flipbeam/format/recognise.hpp"

namespace flipbeam {
namespace text {
namespace {

using Attempts = std::vector<const Attempt*>;

/// Room for any judge's largest input. Asking every judge about more would take too long.
constexpr std::size_t most_compared = 2'200'000;

/// Whether its judge could give it. A few numbers among other lines may be anything.
bool is_plainly_legal(const Attempt& attempt) {
  if (attempt.has_surroundings && gives_only_numbers(*attempt.judge)) return false;
  return attempt.readings && fits_judge(attempt.readings->front().map);
}

class Opener {
 public:
  Opener(Reader& reader, std::string_view written, const Judge& open)
      : reader_(reader), written_(written), open_(open), as_open_(reader.as(open)) {}

  Choice typed() {
    // A K that is being retyped is missing for a moment, and a map may pass through a sample.
    if (as_open_.failed_with(ProblemCode::missing_parameter) || is_plainly_open_ones())
      return checked(reader_, as_open_);
    if (const Judge* judge = shown()) return checked(reader_, reader_.as(*judge));
    const Choice own = as_open_puzzle();
    if (own || own.error().code != ProblemCode::wrong_puzzle) return own;
    // Another puzzle's map must be clean, and not seem so by one retyped end.
    const Choice other = read_unnamed(reader_);
    return other && (*other)->has_foreign_wall ? own : other;
  }

  Choice pasted(std::vector<const Judge*>& others) {
    const Judge* judge = shown();
    const Choice first = judge ? checked(reader_, reader_.as(*judge)) : as_any();
    // Signs for the ends leave no doubt.
    if (!first || (*first)->judge->start != 0 || (*first)->judge->has_numbered_ends() ||
        (*first == &as_open_ && (judge != nullptr || is_plainly_open_ones())))
      return first;

    const auto [all, exact] = every_reading();
    // A bare number beside a grid may be its K. After the open judge's list it may be the answer.
    const auto with_budget = std::ranges::find_if(exact, [](const Attempt* one) {
      return one->states_budget && fits_judge(one->readings->front().map);
    });
    const bool misses_budget =
        with_budget != exact.end() && (!(*first)->states_budget || (*first)->restates_budget());
    const bool is_settled = judge != nullptr || (*first == &as_open_ && !open_.function.empty());
    const Attempt* chosen = misses_budget && !is_settled ? *with_budget : *first;
    const bool suits_open_one = exact.empty() || (as_open_.is_exact && !misses_budget);
    if (chosen == &as_open_ && suits_open_one && chosen->readings->front().warnings.empty())
      return chosen;

    Attempts listed{chosen};
    if (judge && as_open_.readings) listed.push_back(&as_open_);
    for (const Attempt* one : exact)
      if (!std::ranges::contains(listed, one)) listed.push_back(one);
    const auto puzzle_of = [](const Attempt* one) { return one->judge->puzzle; };
    for (const Attempt* one : all)
      if (!std::ranges::contains(listed, puzzle_of(one), puzzle_of)) listed.push_back(one);
    for (const Attempt* one : std::span(listed).subspan(1)) others.push_back(one->judge);
    return chosen;
  }

 private:
  bool is_plainly_open_ones() const { return as_open_.is_exact && !as_open_.has_surroundings; }

  /// Someone's own rules keep what they can read.
  const Judge* shown() {
    return open_.puzzle->owner && as_open_.readings
               ? nullptr
               : judge_shown_by(reader_, written_, nullptr, &open_);
  }

  Choice as_open_puzzle() {
    const Attempt& sibling = as_open_.readings ? as_open_ : read_as(reader_, *open_.puzzle);
    return checked(reader_, sibling.readings ? sibling : as_open_);
  }

  Choice as_any() {
    const Choice own = as_open_puzzle();
    if (own && (*own)->claim == Claim::map) return own;
    const Choice any = read_unnamed(reader_);
    // The open judge may have found only a scrap of another's map.
    if (own && (!any || (*any)->claim != Claim::map)) return own;
    if (any) return any;
    if (const Attempts exact = every_reading().second; !exact.empty()) return exact.front();
    using enum ProblemCode;
    const ProblemCode code = own.error().code;
    return code == wrong_puzzle || code == no_map || code == unused_value ? any : own;
  }

  /// All that have maps, and those of them that are exact.
  std::pair<Attempts, Attempts> every_reading() {
    Attempts all;
    Attempts exact;
    for (const Puzzle* puzzle : all_puzzles()) {
      const bool is_recognised = std::ranges::contains(recognised_puzzles(), puzzle);
      if (written_.size() > most_compared || (is_recognised && !read_as(reader_, *puzzle).readings))
        continue;
      for (const Judge& judge : puzzle->judges) {
        const Attempt& attempt = reader_.as(judge);
        const bool is_exact = attempt.is_exact && (is_recognised || is_plainly_legal(attempt));
        if (attempt.readings && (is_recognised || is_exact)) all.push_back(&attempt);
        if (is_exact) exact.push_back(&attempt);
      }
    }
    return {all, exact};
  }

  Reader& reader_;
  std::string_view written_;
  const Judge& open_;
  const Attempt& as_open_;
};

}  // namespace
}  // namespace text

Result<OpenedText> open_pasted(std::string_view text, const Judge& open) {
  std::vector<const Judge*> others;
  auto cases = text::read_with(
      text, [&](text::Reader& reader) { return text::Opener(reader, text, open).pasted(others); });
  if (!cases) return fail(cases.error());
  return OpenedText{std::move(*cases), std::move(others)};
}

Result<OpenedText> open_typed(std::string_view text, const Judge& open) {
  auto cases = text::read_with(
      text, [&](text::Reader& reader) { return text::Opener(reader, text, open).typed(); });
  if (!cases) return fail(cases.error());
  return OpenedText{std::move(*cases)};
}

}  // namespace flipbeam
