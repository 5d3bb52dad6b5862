#include "flipbeam/pattern/pieces.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace flipbeam::pattern {
namespace {

constexpr std::string_view header_names = "nmkpqsuvxyzabcd";
constexpr std::size_t widest_record = 8;

/// A count in terms of earlier numbers, such as n-1.
struct Count {
  std::string text;
  Number value = 0;
  int cost = 0;
};

std::vector<Count> counts_from(const std::vector<Named>& names) {
  std::vector<Count> counts;
  for (std::size_t at = 0; at < names.size(); ++at) {
    const auto& [name, value, is_used] = names[at];
    if (value < 0 || value > most_values) continue;
    const int again = is_used ? 2 : 0;
    counts.push_back({name, value, again});
    counts.push_back({name + "-1", value - 1, again + 5});
    counts.push_back({name + "+1", value + 1, again + 12});
    counts.push_back({"2*" + name, 2 * value, again + 14});
    for (const Named& other : std::span(names).first(at)) {
      if (other.value < 0 || other.value > most_values) continue;
      counts.push_back({other.name + "*" + name, other.value * value, 12});
      counts.push_back({other.name + "+" + name, other.value + value, 20});
    }
  }
  return counts;
}

std::vector<Named> after_using(std::vector<Named> names, const Count& count) {
  for (Named& named : names) named.is_used |= count.text.contains(named.name);
  return names;
}

bool is_number(std::string_view word) { return number_in(word).has_value(); }
bool is_all_numbers(const Words& line) { return std::ranges::all_of(line, is_number); }

bool is_decimal(std::string_view word) {
  const auto point = word.find('.');
  return point != std::string_view::npos && is_number(word.substr(0, point)) &&
         word.find_first_not_of("0123456789", point + 1) == std::string_view::npos;
}

/// For one column of some lines. No pattern makes decimals, so the first of them stays as it is.
Slot slot_for(const Words& column) {
  if (is_all_numbers(column)) return {};
  if (const auto decimal = std::ranges::find_if(column, is_decimal); decimal != column.end())
    return {.kind = Item::Kind::word, .values = std::string(*decimal)};
  const auto length = column[0].size();
  const bool is_even =
      std::ranges::all_of(column, [&](auto word) { return word.size() == length; });
  const bool is_fixed = is_even && (column.size() > 2 || length == 1);
  return {.kind = Item::Kind::letters, .length = is_fixed ? std::to_string(length) : ""};
}

/// Nothing unless the lines have the same few words each.
std::optional<std::vector<Slot>> record_for(std::span<const Words> lines) {
  const auto width = lines[0].size();
  if (width == 0 || width > widest_record) return std::nullopt;
  std::vector<Words> columns(width);
  for (const Words& line : lines) {
    if (line.size() != width) return std::nullopt;
    for (std::size_t at = 0; at < width; ++at) columns[at].push_back(line[at]);
  }
  std::vector<Slot> slots;
  slots.reserve(width);
  for (const Words& column : columns) slots.push_back(slot_for(column));
  return slots;
}

/// For lines such as "push 3" and "pop", whose first word says what follows.
std::vector<std::vector<Slot>> commands_for(std::span<const Words> lines) {
  std::map<std::string_view, std::vector<Words>> uses;
  for (const Words& line : lines) {
    if (line.empty()) return {};
    uses[line[0]].push_back(line);
  }
  if (uses.size() > 10 || uses.size() == lines.size()) return {};
  std::vector<std::vector<Slot>> choices;
  for (const auto& [command, own] : uses) {
    auto slots = record_for(own);
    if (!slots) return {};
    slots->front() = {.kind = Item::Kind::word, .values = std::string(command)};
    choices.push_back(std::move(*slots));
  }
  return choices;
}

bool counts_itself(const Words& line) {
  return !line.empty() && is_all_numbers(line) && line[0] == std::to_string(line.size() - 1);
}

std::vector<Slot> self_counted() {
  return {{.name = "j"}, {.kind = Item::Kind::numbers, .length = "j"}};
}

Slot list_of(Item::Kind kind, std::string length) {
  return {.kind = kind, .length = std::move(length)};
}

/// Whether each line is a list of that kind and length.
bool are_lists(std::span<const Words> lines, Item::Kind kind, Number length) {
  return std::ranges::all_of(lines, [&](const Words& line) {
    return kind == Item::Kind::numbers ? std::cmp_equal(line.size(), length) && is_all_numbers(line)
                                       : line.size() == 1 && std::cmp_equal(line[0].size(), length);
  });
}

class PieceGuesser {
 public:
  PieceGuesser(std::span<const Words> lines, const std::vector<Named>& names)
      : lines_(lines), names_(names) {}

  std::vector<Guess> guess() {
    guess_line();
    for (const Count& count : counts_from(names_)) {
      if (count.value < 1) continue;
      guess_list(count);
      if (std::cmp_greater(count.value, lines_.size())) continue;
      const auto block = lines_.first(static_cast<std::size_t>(count.value));
      guess_grids(count, block);
      guess_records(count, block);
    }
    std::ranges::stable_sort(guesses_, {}, &Guess::cost);
    return std::move(guesses_);
  }

 private:
  void add_line(std::vector<Slot> slots, int cost, std::vector<Named> names) {
    guesses_.push_back({{.choices = {std::move(slots)}}, 1, cost, std::move(names)});
  }

  void guess_line() {
    const Words& line = lines_[0];
    if (line.empty()) add_line({{.kind = Item::Kind::word}}, 1, names_);
    if (auto slots = record_for(lines_.first(1))) {
      auto names = names_;
      for (std::size_t at = 0; at < line.size() && names.size() < header_names.size(); ++at) {
        const auto value = number_in(line[at]);
        if (!value) continue;
        (*slots)[at].name = header_names[names.size()];
        names.push_back({(*slots)[at].name, *value});
      }
      add_line(std::move(*slots), 10 + 6 * static_cast<int>(line.size()), std::move(names));
    }
    if (line.size() > 3 && counts_itself(line)) add_line(self_counted(), 24, names_);
    if (line.size() > 5 && is_all_numbers(line))
      add_line({list_of(Item::Kind::numbers, std::to_string(line.size()))}, 44, names_);
  }

  void guess_list(const Count& length) {
    // A list of one is more often a number that only happens to follow a 1.
    const int cost = 10 + length.cost + (length.value == 1 ? 8 : 0);
    for (const auto kind : {Item::Kind::numbers, Item::Kind::letters})
      if (are_lists(lines_.first(1), kind, length.value))
        add_line({list_of(kind, length.text)}, cost + doubt(kind, length, lines_.first(1)),
                 after_using(names_, length));
  }

  /// A number of two or three digits is seldom meant as letters.
  static int doubt(Item::Kind kind, const Count& length, std::span<const Words> block) {
    const bool is_binary = std::ranges::all_of(block, [](const Words& line) {
      return line[0].find_first_not_of("01") == std::string_view::npos;
    });
    const bool is_short_number =
        length.value <= 3 && std::ranges::all_of(block, is_all_numbers) && !is_binary;
    return kind == Item::Kind::letters && is_short_number ? 8 : 0;
  }

  void add_block(Line::Kind kind, const Count& count, std::vector<std::vector<Slot>> choices,
                 int cost, std::vector<Named> names) {
    guesses_.push_back({{kind, count.text, std::move(choices)},
                        static_cast<std::size_t>(count.value),
                        cost + count.cost + (count.value == 1 ? 12 : 0),
                        std::move(names)});
  }

  void guess_grids(const Count& rows, std::span<const Words> block) {
    const auto names = after_using(names_, rows);
    for (const auto kind : {Item::Kind::numbers, Item::Kind::letters})
      for (const Count& cols : counts_from(names)) {
        if (cols.value < 1 || !are_lists(block, kind, cols.value)) continue;
        // Three lines of three numbers are more often records than a square.
        const bool is_narrow = kind == Item::Kind::numbers && cols.value <= 3 && cols.cost > 0;
        const int cost = 10 + cols.cost + doubt(kind, cols, block) + (is_narrow ? 6 : 0);
        add_block(Line::Kind::grid, rows, {{list_of(kind, cols.text)}},
                  cost + (cols.value == 1 ? 8 : 0), after_using(names, cols));
      }
  }

  void guess_records(const Count& count, std::span<const Words> block) {
    const auto add = [&](std::vector<std::vector<Slot>> choices, int cost) {
      // Of two equal numbers the later one counts records, as m does in "n m".
      const int earlier = count.text == names_.back().name ? 0 : 1;
      add_block(Line::Kind::lines, count, std::move(choices), cost + earlier,
                after_using(names_, count));
    };
    const auto record = record_for(block);
    if (record) add({*record}, 12 + static_cast<int>(record->size()));
    const bool may_be_commands = !record || (record->size() > 1 && !is_number(block[0][0]));
    if (auto commands = commands_for(block); may_be_commands && !commands.empty()) {
      // Lines of numbers that only happen to differ in length begin in many ways.
      const int kinds = is_number(block[0][0]) ? static_cast<int>(commands.size()) : 0;
      add(std::move(commands), (record ? 12 : 24) + 4 * kinds);
    }
    if (record || !std::ranges::all_of(block, is_all_numbers)) return;
    std::size_t row = 0;
    if (std::ranges::all_of(block, [&](const Words& line) { return line.size() == ++row; }))
      add({{list_of(Item::Kind::numbers, "row")}}, 14);
    if (std::ranges::all_of(block, counts_itself)) add({self_counted()}, 16);
    add({{list_of(Item::Kind::numbers, "")}}, 60);
  }

  std::span<const Words> lines_;
  const std::vector<Named>& names_;
  std::vector<Guess> guesses_;
};

}  // namespace

std::vector<Guess> guess_pieces(std::span<const Words> lines, const std::vector<Named>& names) {
  return PieceGuesser(lines, names).guess();
}

}  // namespace flipbeam::pattern
