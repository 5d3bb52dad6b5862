#include "flipbeam/catalogue/entry.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "flipbeam/catalogue/find_mistakes.hpp"
#include "flipbeam/catalogue/gravity/gravity.hpp"
#include "flipbeam/catalogue/known_mistakes.hpp"
#include "flipbeam/catalogue/laser/laser.hpp"
#include "flipbeam/catalogue/walls/walls.hpp"

namespace flipbeam {
namespace {

/// What a file's `code` may name.
constexpr auto rules_in_code = std::to_array<std::pair<std::string_view, const Puzzle*>>({
    {"gravity", &gravity::coded_rules},
    {"laser", &laser::coded_rules},
    {"walls", &walls::coded_rules},
});

/// By the puzzle's name.
constexpr auto known_pitfalls = std::to_array<std::pair<std::string_view, const Pitfalls& (*)()>>({
    {"arrows", arrows::pitfalls},
    {"breaker", breaker::pitfalls},
    {"cave", cave::pitfalls},
    {"gravity", gravity::pitfalls},
    {"horse", horse::pitfalls},
    {"keys", keys::pitfalls},
    {"laser", laser::pitfalls},
    {"maze", maze::pitfalls},
    {"race", race::pitfalls},
    {"ricochet", ricochet::pitfalls},
    {"walls", walls::pitfalls},
});

/// Null for a name that the list lacks.
template <class List>
auto look_up(const List& list, std::string_view name) {
  const auto found = std::ranges::find(list, name, &List::value_type::first);
  return found == list.end() ? nullptr : found->second;
}

}  // namespace

std::shared_ptr<const PuzzleEntry> PuzzleEntry::built_in(std::string_view name,
                                                         std::string_view text) {
  auto entry = std::make_shared<PuzzleEntry>(name, text);
  ProblemFile& file = entry->file_;
  const Puzzle* code = look_up(rules_in_code, file.code);
  entry->known_pitfalls_ = look_up(known_pitfalls, name);
  // Mistakes can be searched for only in a table.
  if (!file.code.empty() && (code == nullptr || entry->known_pitfalls_ == nullptr))
    file.reader.refuse("code", "unknown");
  if (file.definition.name != name) file.reader.refuse("judges", "needed");
  if (file.reader.problem()) return entry;

  if (code == nullptr) {
    entry->puzzle_ = &entry->table_.emplace(file.definition).puzzle();
    return entry;
  }
  Puzzle& puzzle = entry->code_.emplace(*code);
  puzzle.name = name;
  puzzle.judges = file.definition.judges;
  for (Judge& judge : file.definition.judges) judge.puzzle = &puzzle;
  entry->puzzle_ = &puzzle;
  return entry;
}

std::shared_ptr<const PuzzleEntry> PuzzleEntry::own(std::string_view text) {
  auto entry = std::make_shared<PuzzleEntry>(own_name, text);
  if (entry->file_.reader.problem()) return entry;
  entry->self_ = entry;
  PuzzleDefinition definition = entry->file_.posed.front().definition;
  definition.owner = &entry->self_;
  entry->puzzle_ = &entry->table_.emplace(std::move(definition)).puzzle();
  return entry;
}

const Pitfalls& PuzzleEntry::pitfalls() const {
  if (known_pitfalls_ != nullptr) return known_pitfalls_();
  std::call_once(searched_, [this] {
    Pitfalls& all = found_pitfalls_;
    const Judge& first = puzzle_->judges.front();
    const auto& listed = file_.listing.mistakes;
    all.mistakes = listed ? usual_mistakes(first) : find_mistakes(first, counterexamples_);
    for (Mistake& mistake : all.mistakes)
      for (std::size_t index = 0; listed && index < listed->size(); ++index)
        if ((*listed)[index].first == mistake.name)
          mistake.counterexample = (*listed)[index].second;
    std::erase_if(all.mistakes, [](const Mistake& one) { return one.counterexample.empty(); });
    for (const Mistake& mistake : all.mistakes)
      if (!mistake.is_slow() && !std::ranges::contains(all.check_up, mistake.counterexample))
        all.check_up.push_back(mistake.counterexample);
    all.mirrors = file_.posed.front().isotropic;
    all.isotropic = all.mirrors && !puzzle_->has_floors;
  });
  return found_pitfalls_;
}

}  // namespace flipbeam
