#include "flipbeam/format/layout.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "flipbeam/format/blocks.hpp"
#include "flipbeam/format/header.hpp"
#include "flipbeam/grid/cell.hpp"

namespace flipbeam::text {
namespace {

/// In rising order of claim to be the map.
enum class Standing : std::uint8_t {
  none,
  scrap,   ///< one line, such as `***` or a sample's output
  figure,  ///< lines that no reading makes a map, such as a statement's drawing
  map,
};

std::size_t width_of(const Block& block) { return block.rows.front().cells.size(); }

Standing standing_of(const Block& block) {
  if (block.header) return block.has_signs ? Standing::map : Standing::figure;
  const bool alone = block.lines == 1 && !block.is_list;
  const std::size_t cells = block.rows.size() * width_of(block);
  const bool starts_open = block.rows.front().cells.front() == '0';
  const bool has_ends = block.in_digits ? (starts_open && cells > 1) || (!alone && cells > 3)
                                        : block.ends >= (alone ? 2U : 1U);
  if (has_ends && block.spoilt_lines * 2 <= block.lines) return Standing::map;
  return alone ? Standing::scrap : Standing::figure;
}

/// Exactly one block may be a map. The rest are passed over only if they cannot be part of it.
class MapChooser {
 public:
  Result<void> consider(Block block) {
    const Standing standing = standing_of(block);
    if (rivals_chosen(block, standing))
      return fail({.code = ProblemCode::second_map,
                   .at = block.header ? block.header->at : block.rows.front().position_of(0)});

    if (standing == Standing::scrap) scrap_widths_[key_of(block)] = true;
    const bool wider_scrap =
        standing == Standing::scrap && standing_ == standing && width_of(block) > width_of(chosen_);
    if (standing > standing_ || wider_scrap) {
      chosen_ = std::move(block);
      standing_ = standing;
    }
    return {};
  }

  bool has_chosen() const { return standing_ != Standing::none; }
  Block& chosen() { return chosen_; }

 private:
  static std::size_t key_of(const Block& block) {
    return std::min<std::size_t>(width_of(block), max_side) * 2 + (block.in_digits ? 1 : 0);
  }

  bool rivals_chosen(const Block& block, Standing standing) const {
    if (standing_ != Standing::map)
      return standing == Standing::map && !block.header &&
             (standing_ == Standing::figure || scrap_widths_[key_of(block)]);
    if (standing == Standing::map) return true;
    const bool as_wide = key_of(block) == key_of(chosen_);
    if (!chosen_.header) return as_wide || standing == Standing::figure;
    // The header vouches for the map, and `...` or an answer may be as wide by chance.
    return as_wide && block.spoilt_lines == 0 && width_of(block) > 3;
  }

  Block chosen_;
  Standing standing_ = Standing::none;
  std::bitset<2 * (max_side + 1)> scrap_widths_;
};

/// With no header to count the rows, the line above must not be a header or a row in disguise.
Result<void> check_line_before(Block& block) {
  const Line& line = block.before;
  const LineShape& shape = line.shape;
  if (line.number == 0) return {};
  if (!shape.labelled && (shape.kind == LineKind::numbers || (shape.pure && shape.in_digits)))
    return fail({.code = ProblemCode::bad_header, .at = {line.number, 1}});

  const std::string folded = line.folded();
  const std::size_t width = width_of(block);
  const auto size = size_in_prose(folded);
  if (size && (std::cmp_equal(size->first, width) || std::cmp_equal(size->second, width)) &&
      std::min(size->first, size->second) > 0 && std::max(size->first, size->second) <= max_side) {
    block.header = {size->first, size->second, line.position_of(size->begin)};
    return {};
  }

  if (block.is_list || !resembles_row(folded, width, block.in_digits)) return {};
  // As a row, it is blamed for whatever is wrong with it.
  RowCutter cutter;
  if (auto cut = cutter.add(line, folded, false, max_side); !cut) return cut;
  for (Row& row : block.rows) cutter.rows().push_back(std::move(row));
  block.rows = std::move(cutter.rows());
  if (std::cmp_greater(block.rows.size(), max_side))
    return too_large(block.rows.back().position_of(0));
  return {};
}

Result<Layout> settle(Block block) {
  if (block.is_unbroken()) return block;
  for (const Row& row : block.rows)
    if (std::cmp_greater(row.cells.size(), max_side)) return too_large(row.position_of(max_side));
  if (block.header) return block;

  // Under words, a lone digit is the answer to a map that was not copied, or not understood.
  if (block.in_digits && block.before.number > 0 && block.rows.size() * width_of(block) == 1)
    return fail({.code = ProblemCode::no_map, .at = {1, 1}});
  if (block.unclosed && block.spoilt_lines == 0) {
    const Row& last = block.rows.back();
    return fail({.code = ProblemCode::unclosed_list, .at = last.position_of(last.cells.size())});
  }
  if (auto checked = check_line_before(block); !checked) return fail(checked.error());
  return block;
}

}  // namespace

bool Layout::is_unbroken() const {
  if (!header || rows.size() != 1) return false;
  // Under `1 5`, a line of its own is a row, whichever way round the header should be.
  const bool may_be_a_row =
      std::min(header->first, header->second) == 1 && rows.front().line.number != header->at.line;
  return !may_be_a_row && std::cmp_equal(rows.front().cells.size(), header->first * header->second);
}

void Layout::break_rows(HeaderOrder order) {
  if (!header || !is_unbroken()) return;
  const int width = order == HeaderOrder::rows_first ? header->second : header->first;
  const Row whole = std::move(rows.front());
  rows.clear();
  for (std::size_t at = 0; at < whole.cells.size(); at += width)
    rows.push_back({whole.line, whole.skipped + at, whole.cells.substr(at, width)});
}

Result<Layout> find_layout(std::string_view text) {
  BlockReader reader(text);
  MapChooser chooser;
  while (true) {
    auto block = reader.next();
    if (!block) return fail(block.error());
    if (!block->rows.empty()) {
      if (auto taken = chooser.consider(std::move(*block)); !taken) return fail(taken.error());
      continue;
    }
    if (chooser.has_chosen()) return settle(std::move(chooser.chosen()));
    if (const auto& header = block->header;
        header && std::max(header->first, header->second) > max_side)
      return too_large(header->at);
    return fail({.code = ProblemCode::no_map, .at = {1, 1}});
  }
}

}  // namespace flipbeam::text
