#include "flipbeam/pattern/sketch.hpp"

#include <algorithm>
#include <utility>

namespace flipbeam::pattern {
namespace {

std::string or_else(const std::string& text, std::string_view other) {
  return text.empty() ? std::string(other) : text;
}

std::string any_count(const std::string& text) { return or_else(text, "1..1e6"); }

std::string slot_text(const Sketch& sketch, const Slot& slot) {
  const std::string range = or_else(slot.values, "-4e18..4e18");
  switch (slot.kind) {
    case Item::Kind::number:
      return !slot.name.empty() && mentions(sketch, slot.name) ? slot.name + " = " + range : range;
    case Item::Kind::word:
      return '"' + slot.values + '"';
    case Item::Kind::numbers:
      return any_count(slot.length) + " numbers " + range + slot.promises;
    case Item::Kind::letters:
      return any_count(slot.length) + " letters \"" +
             or_else(slot.values, R"(-!#$%&'()*+,./:;<=>?@[\]^_`{|}~0-9A-Za-z)") + '"' +
             slot.promises;
  }
  return "";
}

std::string head_of(const Piece& piece) {
  const std::string count = any_count(piece.count);
  switch (piece.kind) {
    case Line::Kind::single:
      return "";
    case Line::Kind::lines:
      return count + " lines: ";
    case Line::Kind::grid:
      return count + " by ";
    case Line::Kind::edges:
      return count + " edges " + piece.nodes + (piece.choices[0].empty() ? "" : ", ");
    case Line::Kind::times:
      return count + " times:";
  }
  return "";
}

}  // namespace

// A proposal's names are single letters, none of which is in "row" or "1e6".
bool mentions(const Sketch& sketch, std::string_view name) {
  const auto slot_has = [&](const Slot& slot) {
    const bool has_range = slot.kind == Item::Kind::number || slot.kind == Item::Kind::numbers;
    return slot.length.contains(name) || (has_range && slot.values.contains(name));
  };
  return std::ranges::any_of(sketch, [&](const Piece& piece) {
    return piece.count.contains(name) ||
           piece.nodes.substr(0, piece.nodes.find(' ')).contains(name) ||
           std::ranges::any_of(piece.choices, [&](const auto& slots) {
             return std::ranges::any_of(slots, slot_has);
           });
  });
}

std::string text_of(const Sketch& sketch) {
  std::string text;
  for (const Piece& piece : sketch) {
    text.append(piece.is_indented ? "  " : "").append(head_of(piece));
    for (std::string_view bar; const auto& slots : piece.choices) {
      text += std::exchange(bar, " | ");
      for (std::string_view comma; const Slot& slot : slots)
        text.append(std::exchange(comma, ", ")).append(slot_text(sketch, slot));
    }
    text += '\n';
  }
  return text;
}

std::optional<Match> match_sketch(const Sketch& sketch, std::string_view sample) {
  const auto pattern = parse_pattern(text_of(sketch));
  if (!pattern) return std::nullopt;
  auto matched = match(*pattern, sample);
  return matched ? std::optional(std::move(*matched)) : std::nullopt;
}

}  // namespace flipbeam::pattern
