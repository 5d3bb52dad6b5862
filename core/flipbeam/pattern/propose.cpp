// Narrows an outline. Each guess is made in the sketch, and stays only if the sample still fits.
#include "flipbeam/pattern/propose.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "flipbeam/pattern/sketch.hpp"

namespace flipbeam::pattern {
namespace {

constexpr Number usual_size = 8;
constexpr Number usual_cases = 3;

std::string range_text(Number low, Number high) {
  return std::to_string(low) + ".." + std::to_string(high);
}

/// From 1 unless the sample goes lower, and as far below 0 as above it.
std::string range_round(const std::vector<Number>& seen, Number least_high) {
  if (seen.empty()) return range_text(1, least_high);
  const auto [low, high] = std::ranges::minmax(seen);
  const Number most = std::max({high, -low, least_high});
  return range_text(low < -1 ? -most : std::min<Number>(low, 1), most);
}

/// The commonest first.
std::vector<std::pair<Number, int>> tally(const std::vector<Number>& seen) {
  std::map<Number, int> counts;
  for (const Number value : seen) ++counts[value];
  std::vector<std::pair<Number, int>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater{}, [](const auto& one) { return one.second; });
  return sorted;
}

/// Many letters of one case stand for all of them. A hyphen goes first, where it joins nothing.
std::string alphabet_of(const std::vector<Number>& seen) {
  std::string letters;
  for (const auto& [letter, count] : tally(seen))
    letters.insert(letter == '-' ? 0 : letters.size(), 1, static_cast<char>(letter));
  for (const std::string_view span : {"a-z", "A-Z", "0-9"}) {
    const auto is_in_span = [&](char letter) { return letter >= span[0] && letter <= span[2]; };
    if (std::ranges::count_if(letters, is_in_span) < 7) continue;
    std::erase_if(letters, is_in_span);
    letters += span;
  }
  return letters;
}

/// Its range is still the sample's own, and names nothing.
bool is_free_number(const Slot& slot) {
  return slot.kind == Item::Kind::number && slot.name.empty() &&
         slot.values.find_first_not_of("-.0123456789") == std::string::npos;
}

class Narrower {
 public:
  Narrower(Sketch outline, std::string_view sample)
      : sketch_(std::move(outline)), sample_(sample) {}

  std::string run() {
    std::map<int, std::vector<Number>> seen;
    for (const Value& value : match_sketch(sketch_, sample_).value_or(Match{}).values)
      seen[value.item].push_back(value.number);
    int place = 0;
    for (Piece& piece : sketch_)
      for (auto& slots : piece.choices)
        for (Slot& slot : slots) {
          slot.seen = seen[place++];
          narrow(piece, slot, slot.seen);
        }
    for (Piece& piece : sketch_) {
      if (piece.kind != Line::Kind::single && piece.count.empty()) limit(piece.count, usual_cases);
      if (piece.kind == Line::Kind::lines && piece.choices.size() == 1) find_positions(piece);
      if (piece.kind == Line::Kind::lines) find_intervals(piece.choices[0]);
    }
    for (Piece& piece : sketch_) {
      if (piece.kind == Line::Kind::lines && !mentions(sketch_, "n")) find_members(piece);
    }
    for (Piece& piece : sketch_)
      if (piece.kind == Line::Kind::single) bound_by_size(piece.choices[0]);
    return text_of(sketch_);
  }

 private:
  /// Keeps the change only if the sample still fits.
  template <class T>
  bool try_setting(T& part, T changed) {
    std::swap(part, changed);
    if (match_sketch(sketch_, sample_)) return true;
    std::swap(part, changed);
    return false;
  }

  void limit(std::string& count, Number least) {
    for (Number most = least; most < 2 * longest_sample; most *= 2)
      if (try_setting(count, range_text(1, most))) return;
  }

  void narrow(const Piece& piece, Slot& slot, const std::vector<Number>& seen) {
    if (slot.kind == Item::Kind::word) return;
    if (slot.kind == Item::Kind::number) {
      const bool is_size = !slot.name.empty() && mentions(sketch_, slot.name);
      const Number size = slot.name == "t" ? usual_cases : usual_size;
      // Zeros and ones are a flag, which has no third value.
      const Number plain = std::ranges::count(seen, 0) > 0 ? 1 : 2;
      try_setting(slot.values, range_round(seen, is_size ? size : plain));
      return;
    }
    if (slot.length.empty()) limit(slot.length, usual_size);
    try_setting(slot.values,
                slot.kind == Item::Kind::letters ? alphabet_of(seen) : range_round(seen, 1));
    if (piece.kind == Line::Kind::grid)
      find_landmarks(slot, seen);
    else if (slot.kind == Item::Kind::numbers && seen.size() >= 5)
      find_order(slot, seen);
  }

  void find_order(Slot& list, const std::vector<Number>& seen) {
    Slot permutation = list;
    permutation.values = "1.." + list.length;
    permutation.promises = " distinct";
    if (list.length.size() == 1) try_setting(list, permutation);
    if (list.promises.empty() && tally(seen).size() >= 4)
      try_setting(list.promises, std::string(" sorted"));
  }

  /// A start or a goal is there once. In a maze that marks neither, they are often the corners.
  void find_landmarks(Slot& grid, const std::vector<Number>& seen) {
    const bool is_text = grid.kind == Item::Kind::letters;
    const auto kinds = tally(seen);
    const auto text_for = [&](Number value) {
      return is_text ? std::string{'"', static_cast<char>(value), '"'} : std::to_string(value);
    };
    if (kinds.size() == 2) try_setting(grid.promises, " ends " + text_for(seen[0]));
    if (kinds.size() < 3 || kinds.size() > 6 || seen.size() < 9) return;
    const Number most = std::ranges::max(seen);
    const bool is_apart = kinds.size() <= 4 || std::ranges::count(seen, most - 1) == 0;
    std::vector<Number> others = seen;
    std::string promises;
    for (const auto& [value, count] : kinds) {
      const bool stands_out = is_text ? std::isupper(static_cast<int>(value)) != 0 || value == '@'
                                      : value == most && is_apart;
      if (!stands_out || !try_setting(grid.promises, promises + " once " + text_for(value)))
        continue;
      promises = grid.promises;
      std::erase(others, value);
    }
    try_setting(grid.values, is_text ? alphabet_of(others) : range_round(others, 1));
  }

  /// The named numbers before the piece, apart from the count of cases.
  std::vector<Slot*> names_before(const Piece& last) {
    std::vector<Slot*> named;
    for (Piece* piece = sketch_.data(); piece != &last; ++piece)
      if (piece->kind == Line::Kind::single)
        for (Slot& slot : piece->choices[0])
          if (!slot.name.empty() && slot.name != "t") named.push_back(&slot);
    return named;
  }

  static std::array<std::string, 2> positions_up_to(const Slot& size) {
    return {"1.." + size.name, "0.." + size.name + "-1"};
  }

  void widen_size(Slot& size, Number least) {
    const Number high = number_in(size.values.substr(size.values.rfind('.') + 1)).value_or(0);
    try_setting(size.values, range_text(least, std::max(high, usual_size)));
  }

  /// Whether the first two numbers of each record are edges, a stretch of a list, or a cell.
  void find_positions(Piece& records) {
    const auto& slots = records.choices[0];
    if (slots.size() < 2 || slots[0].kind != Item::Kind::number ||
        slots[1].kind != Item::Kind::number)
      return;
    auto sizes = names_before(records);
    const auto counter = std::ranges::find(sizes, records.count, &Slot::name);
    sizes.erase(counter, sizes.end());
    if (sizes.empty()) return;
    if (sizes.size() >= 2 &&
        (try_cells(records, *sizes[0], *sizes[1]) || try_cells(records, *sizes[1], *sizes[0])))
      return;
    Slot& size = *sizes[0];
    const bool has_grid = std::ranges::count(sketch_, Line::Kind::grid, &Piece::kind) > 0;
    if (has_grid && try_cells(records, size, size)) return;
    const bool is_tree = records.count == size.name + "-1";
    const bool counts_list = !is_tree && mentions(sketch_, size.name);
    if (counts_list && try_stretches(records, size)) return;
    if (try_edges(records, size, is_tree))
      widen_size(size, 2);
    else
      try_cells(records, size, size);
  }

  bool try_cells(Piece& records, Slot& rows, Slot& cols) {
    for (const int origin : {0, 1}) {
      Piece cells = records;
      auto& slots = cells.choices[0];
      // Four or six numbers are a rectangle's corners, or two cells.
      const auto count = slots.size() % 2 == 0 ? slots.size() : 2;
      for (std::size_t at = 0; at < count; ++at)
        slots[at].values = positions_up_to(at % 2 == 0 ? rows : cols)[origin];
      if (!try_setting(records, cells)) continue;
      if (count == 4) try_rectangles(records.choices[0]);
      widen_size(rows, 1);
      widen_size(cols, 1);
      return true;
    }
    return false;
  }

  /// The second corner is neither above the first nor to its left.
  void try_rectangles(std::vector<Slot>& corners) {
    auto ordered = corners;
    for (const std::size_t axis : {0, 1}) {
      ordered[axis].name = "gh"[axis];
      ordered[axis + 2].values.replace(0, 1, ordered[axis].name);
    }
    try_setting(corners, ordered);
  }

  bool try_stretches(Piece& records, const Slot& size) {
    return std::ranges::any_of(positions_up_to(size), [&](const std::string& range) {
      Piece stretches = records;
      stretches.choices[0][0] = {.name = "l", .values = range};
      stretches.choices[0][1].values = "l" + range.substr(1);
      return try_setting(records, stretches);
    });
  }

  bool try_edges(Piece& records, const Slot& size, bool is_tree) {
    for (const auto& range : positions_up_to(size))
      for (const std::string_view promise : {is_tree ? " connected" : "", " directed"}) {
        Piece edges = records;
        edges.kind = Line::Kind::edges;
        edges.nodes = range + std::string(promise);
        edges.choices[0].erase(edges.choices[0].begin(), edges.choices[0].begin() + 2);
        if (try_setting(records, edges)) return true;
      }
    return false;
  }

  /// A start and an end: the first is never the larger, though their values overlap.
  void find_intervals(std::vector<Slot>& slots) {
    if (slots.size() < 2 || !is_free_number(slots[0]) || !is_free_number(slots[1])) return;
    const auto& [starts, ends] = std::tie(slots[0].seen, slots[1].seen);
    if (starts.size() < 4 || 2 * std::ranges::max(starts) <= std::ranges::max(ends)) return;
    // An interval of no length is proposed only if the sample has one.
    for (const std::string_view least_end : {"l+1..", "l.."}) {
      auto intervals = slots;
      intervals[0].name = "l";
      intervals[1].values = std::string(least_end) + std::to_string(std::ranges::max(ends));
      if (try_setting(slots, intervals)) return;
    }
  }

  /// A first number that counts nothing is often how many things the records choose among.
  void find_members(Piece& records) {
    const auto sizes = names_before(records);
    if (sizes.empty()) return;
    for (auto& slots : records.choices)
      for (Slot& slot : slots)
        if (is_free_number(slot) && !slot.seen.empty() && std::ranges::max(slot.seen) > 2)
          try_setting(slot.values, positions_up_to(*sizes[0])[0]);
  }

  /// A lone number after the first size is often a node, a position or a part of it.
  void bound_by_size(std::vector<Slot>& slots) {
    for (Slot& slot : slots) {
      if (slot.name.empty() || slot.name == "n" || mentions(sketch_, slot.name)) continue;
      if (mentions(sketch_, "n") && !try_setting(slot.values, std::string("1..n")))
        try_setting(slot.values, std::string("0..n-1"));
    }
  }

  Sketch sketch_;
  std::string_view sample_;
};

}  // namespace

std::string propose_pattern(std::string_view sample) {
  if (sample.size() > longest_sample) return "";
  auto outline = find_outline(sample);
  return outline ? Narrower(std::move(*outline), sample).run() : "";
}

}  // namespace flipbeam::pattern
