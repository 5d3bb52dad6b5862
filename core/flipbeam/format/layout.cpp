#include "flipbeam/format/layout.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/format/characters.hpp"
#include "flipbeam/format/line_kind.hpp"
#include "flipbeam/puzzles/registry.hpp"

namespace flipbeam::text {
namespace {

constexpr auto side_limit = static_cast<std::size_t>(max_side);

std::unexpected<Problem> too_large(TextPosition at) {
  return fail({.code = ProblemCode::map_too_large, .at = at, .expected = max_side});
}

/// The index in the folded line of its nth cell, which must exist.
std::size_t index_of_cell(const Row& row, std::size_t nth) {
  const std::string folded = fold(row.source);
  std::size_t index = row.body;
  while (is_separator(folded[index]) || nth-- > 0) ++index;
  return index;
}

/// How a map written on one line ends its rows: at closing brackets or slashes if it has them
/// between cells; else at every gap, unless the gaps only space out single cells.
bool ends_row(char c, bool by_brackets) {
  return by_brackets ? c == ']' || c == '}' || c == '/' : is_separator(c);
}

Result<std::vector<Row>> split_single_line(const Row& whole) {
  const std::string folded = fold(whole.source);
  std::string_view body = std::string_view(folded).substr(whole.body);
  while (is_separator(body.back())) body.remove_suffix(1);
  while (is_separator(body.front())) body.remove_prefix(1);

  const bool by_brackets = body.find_first_of("]}/") != std::string_view::npos;
  const auto touching = [](char a, char b) { return !is_separator(a) && !is_separator(b); };
  if (!by_brackets && std::ranges::adjacent_find(body, touching) == body.end())
    return std::vector{whole};

  std::vector<Row> rows;
  std::size_t seen = 0;
  bool row_ended = true;
  for (const char c : body) {
    if (ends_row(c, by_brackets)) {
      row_ended = true;
    } else if (!is_separator(c)) {
      if (std::exchange(row_ended, false))
        rows.push_back({whole.line, whole.source, whole.body, seen, {}});
      if (rows.size() > side_limit) return too_large(rows.back().position_of(0));
      rows.back().cells += c;
    }
    if (!is_separator(c)) ++seen;
  }
  return rows;
}

std::size_t cell_count(const Layout& layout) {
  return layout.rows.size() * layout.rows.front().cells.size();
}

/// Reads line by line, gathering runs of rows into blocks. Exactly one block may be a map.
class LayoutFinder {
 public:
  explicit LayoutFinder(char open) : alphabet_(open) {}

  /// Whether any line has been a row by its signs, and not only by its width.
  bool saw_signs() const { return saw_signs_; }
  /// Whether what it has found is more than a line of decoration.
  bool found_map() const { return map_.has_value(); }

  Result<Layout> find(std::string_view text) {
    for (int number = 1; !text.empty(); ++number) {
      const std::string_view line = take_line(text);
      if (line.empty()) continue;
      if (auto added = add_line(number, line); !added) return fail(added.error());
    }
    return finish();
  }

 private:
  Result<void> add_line(int number, std::string_view source) {
    const std::string folded = fold(source);
    const LineShape shape = shape_of(folded, alphabet_, block_.header || !block_.rows.empty());
    if (shape.header) {
      if (auto closed = close_block(); !closed) return closed;
      const std::size_t first_digit = folded.find_first_of("0123456789");
      const Header header{shape.header->first,
                          shape.header->second,
                          {number, origin_of(source, first_digit).column}};
      block_.header = header;
      stray_numbers_.reset();
    }
    if (shape.kind == LineKind::blank) return {};
    saw_signs_ = saw_signs_ || shape.kind == LineKind::cells;
    if (shape.kind == LineKind::cells || is_spoilt_row(shape))
      return add_row({number, source, shape.body, 0, {}},
                     std::string_view(folded).substr(shape.body));

    stray_numbers_.reset();
    if (shape.kind == LineKind::numbers && !block_.header) stray_numbers_ = {number, 1};
    return block_.rows.empty() ? Result<void>{} : close_block();
  }

  Result<Layout> finish() {
    const std::optional<Header> last_header = block_.header;
    if (auto closed = close_block(); !closed) return fail(closed.error());
    if (!map_ && !doubtful_) {
      if (last_header && is_too_large(*last_header)) return too_large(last_header->at);
      return fail({.code = ProblemCode::no_map, .at = {1, 1}});
    }

    Layout layout = std::move(map_ ? *map_ : *doubtful_);
    layout.open = alphabet_.open();
    if (layout.rows.size() == 1) {
      auto rows = split_single_line(layout.rows.front());
      if (!rows) return fail(rows.error());
      layout.rows = std::move(*rows);
    }
    for (const Row& row : layout.rows)
      if (row.cells.size() > side_limit) return too_large(row.position_of(side_limit));
    return layout;
  }

  static bool is_too_large(const Header& header) {
    return std::max(header.first, header.second) > max_side;
  }

  /// A line that is mostly not signs, yet stands where a row should and is as wide as one.
  bool is_spoilt_row(const LineShape& shape) const {
    const auto width = static_cast<int>(shape.width);
    const auto count = static_cast<int>(block_.rows.size());
    if (count > 0 && shape.width != block_.rows.back().cells.size()) return false;
    if (const auto& header = block_.header)
      return (width == header->first && count < header->second) ||
             (width == header->second && count < header->first);
    const bool looks_like_one =
        shape.signs > 1 || (shape.kind == LineKind::numbers && alphabet_.is_sign('0'));
    return looks_like_one && count > 0;
  }

  Result<void> add_row(Row row, std::string_view body) {
    if (block_.header && is_too_large(*block_.header)) return too_large(block_.header->at);
    if (block_.rows.empty() && stray_numbers_ && !map_)
      return fail({.code = ProblemCode::bad_header, .at = *stray_numbers_});
    if (block_.rows.size() == side_limit) return too_large({row.line, 1});
    row.cells = body;
    std::erase_if(row.cells, is_separator);
    block_.rows.push_back(std::move(row));
    return {};
  }

  Result<void> close_block() {
    Layout block = std::exchange(block_, {});
    if (block.rows.empty()) return {};

    // A lone "***" or "..." is decoration, unless it could be a stray row of the map.
    const Row& first = block.rows.front();
    const auto as_wide_as = [&](const std::optional<Layout>& other) {
      return other && other->rows.front().cells.size() == first.cells.size();
    };
    const bool has_end =
        std::ranges::all_of(first.cells,
                            [&](char c) { return alphabet_.is_sign(c) || c == '/'; }) &&
        std::ranges::any_of(first.cells, [&](char c) { return alphabet_.is_end_sign(c); });
    if (!block.header && block.rows.size() == 1 && !has_end && !as_wide_as(map_)) {
      if (!doubtful_ || first.cells.size() > doubtful_->rows.front().cells.size())
        doubtful_ = std::move(block);
      return {};
    }

    if (map_ || (!block.header && as_wide_as(doubtful_))) {
      const TextPosition at = block.header ? block.header->at : first.position_of(0);
      return fail({.code = ProblemCode::second_map, .at = at});
    }
    map_ = std::move(block);
    return {};
  }

  Alphabet alphabet_;
  bool saw_signs_ = false;
  Layout block_;
  std::optional<Layout> map_;
  std::optional<Layout> doubtful_;
  std::optional<TextPosition> stray_numbers_;
};

}  // namespace

TextPosition Row::position_of(std::size_t index) const {
  const bool past_end = index == cells.size();
  const std::size_t folded_index = index_of_cell(*this, skipped + index - (past_end ? 1 : 0));
  return {line, origin_of(source, folded_index).column + (past_end ? 1 : 0)};
}

std::string Row::character_at(std::size_t index) const {
  return origin_of(source, index_of_cell(*this, skipped + index)).character;
}

Result<Layout> find_layout(std::string_view text) {
  Result<Layout> best = fail({.code = ProblemCode::no_map, .at = {1, 1}});
  std::string tried;
  for (const Puzzle* puzzle : all_puzzles()) {
    if (tried.contains(puzzle->format.open)) continue;
    tried += puzzle->format.open;

    LayoutFinder finder(puzzle->format.open);
    auto layout = finder.find(text);
    if (finder.saw_signs() && (finder.found_map() || !layout)) return layout;
    if (!layout && !best && best.error().code == ProblemCode::no_map) best = layout;
    if (layout && (!best || cell_count(*layout) >= cell_count(*best))) best = std::move(layout);
  }
  return best;
}

}  // namespace flipbeam::text
