#include "flipbeam/format/attribution.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/plain_text.hpp"

namespace flipbeam::text {
namespace {

/// A sample with its whole page is no longer than this. A longer text may have a title.
constexpr std::size_t page_bytes = 1 << 15;
constexpr std::size_t title_bytes = 1 << 10;

/// The beginning of the ids of the site whose problem a number is, by the words round it. It is
/// empty where they say only that it is a problem's, and missing where they do not.
std::optional<std::string_view> site_of_number(std::string_view before, std::string_view after) {
  std::string words(before.substr(before.size() - std::min<std::size_t>(before.size(), 32)));
  for (char& c : words) c = is_letter(c) ? static_cast<char>(c | 32) : c;
  constexpr auto names = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"boj", "boj"},
       {"baekjoon", "boj"},
       {"acmicpc", "boj"},
       {"백준", "boj"},
       {"leetcode", "leetcode"},
       {"리트코드", "leetcode"},
       {"cses", "cses"},
       {"lessons/", "programmers"},
       {"programmers", "programmers"},
       {"프로그래머스", "programmers"}});
  std::optional<std::string_view> site;
  for (std::size_t nearest = 0; const auto& [name, id] : names) {
    const std::size_t at = words.rfind(name);
    if (at == npos || at < nearest) continue;
    nearest = at;
    site = id;
  }
  if (site) return site;
  if (after.starts_with("번")) return "";
  // LeetCode's titles are like `1293. Shortest Path`.
  const bool begins_line = trimmed(before, "#* \t").empty();
  const bool is_title = after.size() > 2 && after.starts_with(". ") &&
                        (is_letter(after[2]) || after.starts_with(". 01 "));
  return begins_line && is_title ? std::optional<std::string_view>("") : std::nullopt;
}

/// Without what differs between the ways of printing one input.
std::string squeezed(std::string_view plain) {
  std::string rest(plain);
  std::erase_if(rest, [](char c) { return std::string_view(" \t\n,\"'=").contains(c); });
  return rest;
}

bool is_sample(Reader& reader, const std::string& squeezed_text, const Judge& judge,
               std::string_view sample) {
  // Only the grid is looked for, since a K after it may or may not have its name.
  const std::string_view grid = sample.substr(0, sample.find("]]"));
  if (!squeezed_text.contains(squeezed(grid))) return false;
  // Other judges call the grid something else.
  if (judge.argument != "grid" && squeezed_text.contains("grid[[")) return false;
  const auto& readings = reader.as(judge).readings;
  Reader of_sample(sample);
  const auto& wanted = of_sample.as(judge).readings;
  return readings && wanted &&
         std::ranges::equal(*readings, *wanted, {}, &Reading::map, &Reading::map);
}

bool holds_sample(Reader& reader, const std::string& squeezed_text, const Judge& judge) {
  return std::ranges::any_of(judge.samples, [&](const Sample& sample) {
    return is_sample(reader, squeezed_text, judge, sample.input);
  });
}

bool is_called(const std::string& squeezed_text, const Judge& judge) {
  if (judge.function.empty() || judge.function == "solution") return false;
  return squeezed_text.contains(std::string(judge.function) + "(") ||
         (!judge.parameters.empty() && squeezed_text.contains("]]k")) ||
         (!judge.start_name.empty() && squeezed_text.contains(judge.start_name));
}

struct NamedJudge {
  const Judge* judge;
  std::size_t offset;
};

std::vector<NamedJudge> judges_named_in(std::string_view written) {
  std::vector<NamedJudge> named;
  std::string_view rest = written.substr(0, written.size() > page_bytes ? title_bytes : page_bytes);
  // A judge's page ends with a list of other problems.
  for (const char* heading : {"비슷한 문제", "Similar Questions"})
    rest = rest.substr(0, rest.find(heading));
  while (!rest.empty()) {
    const std::string_view line = take_line(rest);
    for (std::string_view after = line; !after.empty();) {
      const std::string_view before(line.begin(), std::ranges::find_if(after, is_digit));
      const std::string_view number(before.end(),
                                    std::find_if_not(before.end(), line.end(), is_digit));
      after = {number.end(), line.end()};
      if (number.size() < 3 || number.size() > 7) continue;
      const auto site = site_of_number(before, after);
      if (!site) continue;
      for (const Puzzle* puzzle : all_puzzles())
        for (const Judge& judge : puzzle->judges)
          if (judge.id.substr(judge.id.find('-') + 1) == number && judge.id.starts_with(*site))
            named.emplace_back(&judge, number.data() - written.data());
    }
  }
  return named;
}

}  // namespace

std::optional<Problem> find_other_judge(std::string_view written, std::span<const Judge> judges) {
  const std::vector<NamedJudge> named = judges_named_in(written);
  const auto is_asked_for = [&](NamedJudge one) {
    return std::ranges::contains(judges, one.judge->id, &Judge::id);
  };
  if (named.empty() || std::ranges::any_of(named, is_asked_for)) return std::nullopt;
  const auto [judge, offset] = named.front();
  const auto place = static_cast<int>(to_plain(written.substr(0, offset)).value_or("").size());
  return Problem{
      .code = ProblemCode::other_judge, .at = {1, place}, .sign = std::string(judge->id)};
}

const Judge* judge_shown_by(Reader& reader, std::string_view written, const Puzzle* puzzle,
                            const Judge* open) {
  const auto reads = [&](const Judge& judge) { return reader.as(judge).readings.has_value(); };
  // A post may name several. If none reads it, the first says what is wrong.
  std::vector<NamedJudge> named = judges_named_in(written);
  std::erase_if(named, [&](NamedJudge one) { return puzzle && one.judge->puzzle != puzzle; });
  for (const NamedJudge one : named)
    if (reads(*one.judge)) return one.judge;
  if (!named.empty()) return named.front().judge;

  if (written.size() > page_bytes) return nullptr;
  const std::string text = squeezed(reader.plain());
  if (open != nullptr && holds_sample(reader, text, *open)) return open;
  const auto puzzles = puzzle ? std::span<const Puzzle* const>(&puzzle, 1) : all_puzzles();
  for (const Puzzle* one : puzzles)
    for (const Judge& judge : one->judges)
      if (holds_sample(reader, text, judge)) return &judge;
  for (const Puzzle* one : puzzles)
    for (const Judge& judge : one->judges)
      if (is_called(text, judge) && reads(judge)) return &judge;
  return nullptr;
}

}  // namespace flipbeam::text
