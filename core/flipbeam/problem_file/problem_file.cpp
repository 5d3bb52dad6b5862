// What a file of the catalogue has beyond its rules.
#include "flipbeam/problem_file/problem_file.hpp"

#include <algorithm>
#include <string>

namespace flipbeam {
namespace {

constexpr int longest_line = 200;
/// On a map of the catalogue's, K may go far past any judge's limit.
constexpr int most_budget = 1'000'000;

Translated read_title(FileReader& file) { return {file.lines("title"), file.lines("title_ko")}; }

/// A link has it between dots, and one that began with `own` would be taken for rules. The hyphen
/// tells it from a puzzle's name.
std::string_view read_id(FileReader& file) {
  const std::string_view id = file.lines("id");
  if (!id.contains('-') || id.starts_with(own_name) ||
      id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string_view::npos)
    file.refuse("id", "id");
  return id;
}

/// Adds to what its rules say of it.
Judge read_judge(FileReader& file, Judge judge, std::vector<Sample>& samples) {
  file.enter("");
  judge.id = read_id(file);
  judge.label = file.lines("label");
  judge.title = read_title(file);
  judge.link = file.text("link", longest_line);
  judge.limits = {file.number("seconds", 0, 60, 0), file.number("megabytes", 0, 4096, 0),
                  file.flag("extra_time")};
  judge.file_stem = file.text("files", 40);
  judge.has_files = !judge.file_stem.empty();
  judge.least_cells = file.number("least_cells", 1, max_cells, 1);
  judge.budget_within_cells = !judge.parameters.empty() && file.flag("k_within_cells");
  if (!judge.function.empty()) {
    judge.argument = file.text("argument", 40, judge.argument);
    judge.is_method = file.flag("method");
  }
  for (int row = 1; file.enter("samples", row) || row == 1; ++row)
    samples.push_back({file.lines("input"), file.lines("output")});
  judge.samples = samples;
  return judge;
}

/// Whether a map of one is a map of the other. Only blank ground, walls, ends and hazards have
/// signs that are a judge's own.
bool share_maps(const PuzzleDefinition& one, const PuzzleDefinition& other) {
  const Judge& first = one.judges.front();
  const Judge& second = other.judges.front();
  const auto is_same = [&](const CellKind& a, const CellKind& b) {
    return (a.sign == b.sign || a.sign == first.open || a.is_source()) && a.role == b.role &&
           a.number == b.number;
  };
  return std::ranges::equal(one.kinds, other.kinds, is_same) &&
         one.parameters.size() == other.parameters.size() &&
         (first.wall == 0) == (second.wall == 0) && (first.start == 0) == (second.start == 0) &&
         (first.start == first.goal) == (second.start == second.goal) &&
         first.objective == second.objective && first.exit == second.exit &&
         first.ends_may_be_walls == second.ends_may_be_walls &&
         first.has_fixed_ends() == second.has_fixed_ends();
}

/// The file may have better names than those that follow from the rules.
void read_names(FileReader& file, PuzzleDefinition& definition) {
  const auto rename = [&](std::string_view& name) { name = file.text(name, 24, name); };
  file.enter("names");
  for (Action& action : definition.actions) rename(action.name);
  for (MoveRule& rule : definition.table.moves)
    for (Offset& offset : rule.offsets) rename(offset.name);
  for (CellKind& kind : definition.kinds) {
    if (kind.name.empty()) kind.name = "ground";
    rename(kind.name);
  }
  file.enter("marks");
  for (Action& action : definition.actions) action.sign = file.text(action.name, 1, action.sign);
}

Wording read_wording(FileReader& file, std::string_view table) {
  file.enter(table);
  return {file.lines("name"),
          file.lines("teaches"),
          file.lines("gist"),
          file.list("rules"),
          file.text("question", longest_line),
          file.text("credit", longest_line)};
}

Listing read_listing(FileReader& file) {
  file.enter("order");
  Listing listing{file.number("reading", 1, Listing::last, Listing::last),
                  file.number("teaching", 1, Listing::last, Listing::last),
                  read_wording(file, "wording.en"), read_wording(file, "wording.ko")};
  for (int row = 1; file.enter("examples", row) || row == 1; ++row)
    listing.examples.push_back({read_title(file), file.lines("rows")});
  file.enter("order");
  listing.family = file.text("family", 24);
  if (!file.enter("mistakes")) return listing;
  constexpr std::string_view usual =
      "visited_by_cell|best_by_cell|depth_first|plain_bfs|marks_on_push|slow_queue|max_heap|"
      "counts_steps|header_swapped|slow_stack|always_rains|misses_diagonals|joins_right_and_down|"
      "starts_in_turn|counts_from_one|ties_with_hazard|first_hazard_only|"
      "unreached_is_closed|sums_steps|stops_at_larger_end|skips_first_number|forgets_count";
  auto& mistakes = listing.mistakes.emplace();
  for (int index = 0; !word_at(usual, index).empty(); ++index)
    if (const std::string_view rows = file.text(word_at(usual, index), longest_line); !rows.empty())
      mistakes.emplace_back(word_at(usual, index), rows);
  return listing;
}

}  // namespace

ProblemFile::ProblemFile(std::string_view name, std::string_view text) : reader(text) {
  if (name != own_name) code = reader.text("code", 40);
  const bool is_listed = reader.read_as_judge(1);
  definition = posed.emplace_back(reader, !code.empty()).definition;
  if (is_listed) {
    definition.judges.clear();
    for (int row = 1; reader.read_as_judge(row); ++row) {
      if (row > 1) posed.emplace_back(reader, !code.empty());
      const PuzzleDefinition& rules = posed.back().definition;
      definition.judges.push_back(read_judge(reader, rules.judges.front(), samples.emplace_back()));
      reader.enter("");
      if (!share_maps(definition, rules)) reader.refuse("id", "unlike");
    }
    reader.read_as_judge(0);
    definition.name = name;
    for (Judge& judge : definition.judges)
      if (!judge.has_files) judge.file_stem = definition.name;
    if (definition.table.has_budget()) {
      Parameter& budget = definition.parameters.front();
      budget.most = most_budget;
      budget.usual = reader.number("usual_k", 0, most_budget, budget.usual);
    }
    read_names(reader, definition);
    listing = read_listing(reader);
  }
  reader.finish();
}

}  // namespace flipbeam
