#include "flipbeam/format/rows.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "flipbeam/format/characters.hpp"
#include "flipbeam/format/roles.hpp"
#include "flipbeam/grid/cell.hpp"

namespace flipbeam::text {
namespace {

/// Inside this many brackets, only a bracket ends a row: printers wrap long ones.
constexpr int nested = 2;

/// The nth cell from the start of a line, which may be on a later one, and that line's number.
std::pair<int, Origin> find_cell(Line line, std::size_t nth) {
  const Roles& role_of = roles();
  for (std::string folded = line.folded(); !line.onwards.empty(); ++line.number) {
    for (std::size_t i = line.shape.begin; i < line.shape.end; ++i)
      if (!is_separator(role_of[folded[i]]) && nth-- == 0)
        return {line.number, origin_of(line.onwards, i)};
    take_line(line.onwards);
    folded = line.folded();
    line.shape = shape_of(folded);
    if (line.shape.kind == LineKind::rule) line.shape = {};
  }
  return {line.number - 1, {1, {}}};
}

/// Tells a line's first gap between cells from the others. Touching cells have an empty gap.
class Gaps {
 public:
  void add(char c) { gap_ += static_cast<std::uint8_t>(c); }
  void forget() { gap_ = 0; }

  bool end_unevenly() {
    if (!first_) first_ = gap_;
    return std::exchange(gap_, 0) != *first_;
  }

 private:
  std::uint32_t gap_ = 0;
  std::optional<std::uint32_t> first_;
};

}  // namespace

std::string Line::folded() const {
  std::string_view text = onwards;
  std::string result;
  fold(take_line(text), result);
  return result;
}

TextPosition Line::position_of(std::size_t folded_index) const {
  return {number, origin_of(onwards, folded_index).column};
}

TextPosition Row::position_of(std::size_t index) const {
  const int past_end = index > 0 && index == cells.size() ? 1 : 0;
  const auto [number, origin] = find_cell(line, skipped + index - past_end);
  return {number, origin.column + past_end};
}

std::string Row::character_at(std::size_t index) const {
  return find_cell(line, skipped + index).second.character;
}

std::unexpected<Problem> too_large(TextPosition at) {
  return fail({.code = ProblemCode::map_too_large, .at = at, .expected = max_side});
}

Result<void> RowCutter::add(const Line& line, std::string_view folded, bool at_gaps,
                            std::size_t longest) {
  const Roles& role_of = roles();
  Gaps gaps;
  std::size_t seen = 0;
  in_quotes_ = false;
  for (std::size_t i = line.shape.begin; i < line.shape.end; ++i) {
    const char c = folded[i];
    if (is_separator(role_of[c])) {
      gaps.add(c);
      if (role_of[c] != Role::gap || c == '\n') pass_separator(c);
      continue;
    }
    if (++seen; at_gaps && c == '/') {
      in_row_ = false;
      continue;
    }
    const bool uneven = in_row_ && seen > 1 && gaps.end_unevenly();
    gaps.forget();
    if (!in_row_ || (uneven && at_gaps && depth_ < nested)) {
      if (auto begun = begin_row(line, i, seen - 1); !begun) return begun;
    } else if (uneven && depth_ < nested && rows_.back().uneven_at == 0) {
      rows_.back().uneven_at = rows_.back().cells.size();
    }
    Row& row = rows_.back();
    row.cells += c;
    if (row.cells.size() > longest) return too_large(row.position_of(max_side));
  }
  in_row_ = in_row_ && depth_ >= nested;
  return {};
}

void RowCutter::pass_separator(char c) {
  const Role role = roles()[c];
  if (role == Role::quote) {
    // Quotes round one cell, as in `"#","."`, do not make it a row.
    const std::size_t cells = in_row_ ? rows_.back().cells.size() : 0;
    if (in_quotes_ && cells > cells_at_quote_ + 1) in_row_ = false;
    in_quotes_ = !in_quotes_;
    cells_at_quote_ = cells;
    return;
  }
  in_row_ = false;
  if (role == Role::opener) ++depth_;
  if (role == Role::closer && depth_ > 0) --depth_;
  least_depth_ = std::min(least_depth_, depth_);
  list_ended_ = list_ended_ || depth_ < list_depth_;
}

Result<void> RowCutter::begin_row(const Line& line, std::size_t folded_index, std::size_t skipped) {
  if (rows_.size() == 1) list_depth_ = least_depth_;
  least_depth_ = depth_;
  in_row_ = true;
  rows_.push_back({line, skipped});
  // On a spoilt line, the bad cell is the likelier cause, and is found later.
  if (list_ended_ && line.shape.pure)
    return fail({.code = ProblemCode::second_map, .at = line.position_of(folded_index)});
  if (std::cmp_greater(rows_.size(), max_side)) return too_large(line.position_of(folded_index));
  return {};
}

}  // namespace flipbeam::text
