#include "flipbeam/format/blocks.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/format/characters.hpp"
#include "flipbeam/format/header.hpp"
#include "flipbeam/format/roles.hpp"
#include "flipbeam/grid/cell.hpp"

namespace flipbeam::text {
namespace {

constexpr auto side_limit = static_cast<std::size_t>(max_side);
constexpr std::size_t probe_size = std::size_t{1} << 16;

bool names(const Header& header, std::size_t side) {
  return std::cmp_equal(header.first, side) || std::cmp_equal(header.second, side);
}

/// How many rows the header promises, given their width, in whichever order it is written.
std::size_t promised_rows(const Header& header, std::size_t width) {
  if (!names(header, width)) return 0;
  return std::cmp_equal(header.first, width) ? header.second : header.first;
}

}  // namespace

Result<Block> BlockReader::next() {
  while (true) {
    const auto loaded = load_line();
    if (!loaded) return fail(loaded.error());
    if (!*loaded) return finish_block();
    if (auto used = use_line(); !used) return fail(used.error());
    if (line_is_waiting_) return finish_block();
  }
}

/// Adds the line to the block, passes over it, or leaves it waiting for the next block.
Result<void> BlockReader::use_line() {
  const LineShape whole = line_.shape;
  const auto header = take_header();
  const bool row = !header && is_row();
  const bool filler = whole.kind == LineKind::blank || whole.kind == LineKind::rule;
  const bool goes_on = row ? !starts_another_block() : filler && !whole.labelled;
  if (has_rows() && (!goes_on || cutter_.list_ended())) {
    line_.shape = whole;
    line_is_waiting_ = true;
    return {};
  }

  // Brackets that were opened before other words hold no map.
  if (!has_rows() && (whole.labelled || !(header || row || filler))) cutter_ = {};
  if (header) block_.header = header;
  if (header || row || whole.kind == LineKind::blank)
    if (auto added = add_line(); !added) return added;
  // Numbers above a rule head the columns of a table.
  if (whole.kind == LineKind::rule && !has_rows() && previous_.shape.kind == LineKind::numbers)
    previous_ = {};
  if (!filler) previous_ = line_;
  return {};
}

Result<bool> BlockReader::load_line() {
  if (std::exchange(line_is_waiting_, false)) return true;
  while (!rest_.empty()) {
    ++line_.number;
    line_.onwards = rest_;
    std::string_view ahead = rest_.substr(0, 2 * probe_size);
    const std::size_t ahead_size = ahead.size();
    std::string_view source = take_line(ahead);
    if (source.size() <= probe_size) {
      rest_.remove_prefix(ahead_size - ahead.size());
    } else {
      if (auto probed = probe(source.substr(0, probe_size)); !probed) return fail(probed.error());
      source = take_line(rest_);
    }
    if (source.empty()) continue;
    fold(source, folded_);
    line_.shape = shape_of(folded_);
    return true;
  }
  return false;
}

/// A line of megabytes whose start is already past a limit is refused without reading the rest.
Result<void> BlockReader::probe(std::string_view start_of_line) const {
  BlockReader reader(start_of_line);
  reader.line_.number = line_.number - 1;
  if (!has_rows()) reader.block_.header = block_.header;
  const auto block = reader.next();
  if (!block && block.error().code == ProblemCode::map_too_large) return fail(block.error());
  return {};
}

/// On success the line's shape becomes that of what follows the header.
std::optional<Header> BlockReader::take_header() {
  const LineShape& shape = line_.shape;
  const std::string_view text = std::string_view(folded_).substr(0, shape.end);
  const auto pair = pair_at(text, shape.begin);
  if (!pair || (has_rows() && cutter_.in_list())) return std::nullopt;

  // Where cells are digits, two numbers may be a row. But no first row begins with a wall, and
  // no header has a zero, so the two readings never both fit.
  const bool bracketed = pair->begin > 0 && roles()[text[pair->begin - 1]] == Role::opener;
  const bool after_header = block_.header && previous_.number == block_.header->at.line;
  const bool in_digit_map = has_rows() ? block_.in_digits : after_header;
  if (shape.pure) {
    const bool after_count = has_rows() && !block_.header && block_.lines == 1 && width() == 1;
    if (bracketed || cutter_.in_list() || (in_digit_map && !after_count) ||
        text[pair->begin] == '0' || pair->second == 0)
      return std::nullopt;
  } else if (in_digit_map && shape.width == width() && !is_complete()) {
    return std::nullopt;
  }

  const LineShape rest = shape_between(text, pair->end, shape.end);
  if (rest.kind != LineKind::blank && (rest.kind != LineKind::cells || bracketed))
    return std::nullopt;
  if (pair->first == 1 && pair->second == 1 && rest.width > 1 && rest.in_digits)
    return std::nullopt;
  line_.shape = rest;
  return Header{pair->first, pair->second, line_.position_of(pair->begin)};
}

bool BlockReader::is_complete() const {
  return block_.header && has_rows() &&
         (cutter_.rows().size() == promised_rows(*block_.header, width()) ||
          std::cmp_equal(width(), block_.header->first * block_.header->second));
}

bool BlockReader::follows_extra_space() const {
  return pitch_ > 0 && line_.number - previous_.number > pitch_;
}

/// A number such as 0, 1 or 10, which is all signs, where it cannot be the next row.
bool BlockReader::is_sample_output() const {
  const LineShape& shape = line_.shape;
  if (!shape.in_digits || shape.width > 4 || shape.width == width()) return false;
  const std::size_t first = folded_.find_first_not_of(" \t", shape.begin);
  const std::string_view number = std::string_view(folded_).substr(first, shape.width);
  return std::ranges::all_of(number, is_digit) && (number == "0" || number.front() != '0') &&
         (shape.labelled || is_complete() || follows_extra_space());
}

bool BlockReader::is_row() const {
  const LineShape& shape = line_.shape;
  if (shape.kind == LineKind::blank || shape.kind == LineKind::rule) return false;
  const bool in_list = cutter_.in_list() && has_rows();
  if (shape.kind == LineKind::cells) return in_list || !is_sample_output();
  if (shape.kind == LineKind::numbers && in_list) return true;

  // A line that is mostly not signs, yet stands where a row should, is blamed and not dropped.
  if (!has_rows()) return block_.header && promised_rows(*block_.header, shape.width) > 0;
  if (is_complete()) return false;
  return (block_.header && shape.width == width()) ||
         resembles_row(folded_, width(), block_.in_digits);
}

bool BlockReader::starts_another_block() const {
  const LineShape& shape = line_.shape;
  if (shape.labelled && (!previous_.shape.labelled || shape.width != previous_.shape.width))
    return true;
  if (shape.kind != LineKind::cells || cutter_.in_list()) return false;

  const bool other_width = shape.width != width();
  if (block_.has_signs && shape.in_digits != block_.in_digits) return other_width || is_complete();
  if (block_.header) return is_complete() && other_width && line_.number > previous_.number + 1;

  // With neither a header nor ends to count, only a blank line shows where a map of digits stops.
  const char first = folded_[folded_.find_first_not_of(" \t\"'[|", shape.begin)];
  return block_.in_digits && follows_extra_space() && first == '0' &&
         cutter_.rows().back().cells.back() == '0';
}

Result<void> BlockReader::add_line() {
  const LineShape& shape = line_.shape;
  const auto& header = block_.header;
  if (shape.width > 0) {
    if (header && std::max(header->first, header->second) > max_side) return too_large(header->at);
    if (block_.lines == 0) block_.before = previous_;
    if (block_.lines == 1) pitch_ = line_.number - previous_.number;
    if (shape.kind == LineKind::cells && !std::exchange(block_.has_signs, true))
      block_.in_digits = shape.in_digits;
    ++block_.lines;
    block_.spoilt_lines += shape.pure ? 0 : 1;
    block_.ends += shape.ends;
    block_.is_list = block_.is_list || cutter_.in_list();
  }
  const bool several_rows = header ? !names(*header, shape.width) : shape.width > side_limit;
  // Under a header, the first row may be all the cells with nothing to part them.
  const int area = header && !has_rows() ? header->first * header->second : 0;
  return cutter_.add(line_, folded_, several_rows, std::max(area, max_side));
}

Result<Block> BlockReader::finish_block() {
  Block block = std::exchange(block_, {});
  RowCutter cutter = std::exchange(cutter_, {});
  pitch_ = 0;
  block.unclosed = cutter.in_list();
  block.is_list = block.is_list || cutter.list_ended();

  // A line that turns out to be alone may be a whole map.
  if (!block.header && block.lines == 1 && cutter.rows().size() == 1) {
    const Line line = cutter.rows().front().line;
    cutter = {};
    if (auto cut = cutter.add(line, line.folded(), true, side_limit); !cut)
      return fail(cut.error());
  }
  block.rows = std::move(cutter.rows());
  return block;
}

}  // namespace flipbeam::text
