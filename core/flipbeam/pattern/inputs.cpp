#include "flipbeam/pattern/inputs.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "flipbeam/grid/random.hpp"
#include "flipbeam/pattern/match.hpp"

namespace flipbeam::pattern {
namespace {

enum class Pick : std::uint8_t { least, most, either_end, any };

/// Numbers are picked from the part of their range that is within `reach` of its value nearest to
/// 0.
struct Taste {
  Pick pick = Pick::any;
  Number reach = largest_number;
};

struct Style {
  Taste sizes;
  Taste values;
};

struct Interval {
  Number low = 0;
  Number high = 0;

  Number count() const { return high - low + 1; }
  Interval within(Number reach) const {
    const Number centre = std::max(low, std::min<Number>(high, 0));
    return {std::max(low, centre - reach), std::min(high, centre + reach)};
  }
};

/// Writes one input. It may break a promise of the pattern, which the matcher then finds.
class InputWriter {
 public:
  InputWriter(const Pattern& pattern, Style style, Random& random)
      : pattern_(pattern), style_(style), random_(random), values_(pattern.is_size.size(), 1) {}

  OrFault<std::string> write() {
    block(pattern_.lines);
    if (fault_) return std::unexpected(*fault_);
    return std::move(text_);
  }

 private:
  /// Always false.
  bool give_up(FaultCode code) {
    if (!fault_) fault_ = Fault{code, line_};
    return false;
  }

  /// Whether there is room for so many more values, and nothing has gone wrong.
  bool spend(Number count) {
    if (count < 0) return give_up(FaultCode::impossible);
    if (count > room_) return give_up(FaultCode::too_large);
    room_ -= count;
    return !fault_;
  }

  Interval interval(const Range& range) const {
    return {value_of(range.low, values_), value_of(range.high, values_)};
  }

  Number uniform(Interval from) {
    std::uint64_t bits = 0;
    for (int part = 0; part < 3; ++part) bits = bits << 21 | random_.below(1 << 21);
    return from.low + static_cast<Number>(bits % static_cast<std::uint64_t>(from.count()));
  }

  Number pick(Interval whole, Taste taste) {
    if (whole.count() <= 0) {
      give_up(FaultCode::impossible);
      return 0;
    }
    const Interval near = whole.within(taste.reach);
    if (taste.pick == Pick::any) return uniform(near);
    const bool is_low =
        taste.pick == Pick::either_end ? random_.percent(50) : taste.pick == Pick::least;
    return is_low ? near.low : near.high;
  }

  Number size(const Range& range) { return pick(interval(range), style_.sizes); }

  template <class T>
  void shuffle(std::vector<T>& items) {
    for (int at = static_cast<int>(items.size()) - 1; at > 0; --at)
      std::swap(items[at], items[random_.below(at + 1)]);
  }

  std::vector<Number> distinct(Interval whole, Number count, Number reach) {
    if (whole.count() < count) {
      give_up(FaultCode::impossible);
      return std::vector<Number>(static_cast<std::size_t>(count), whole.low);
    }
    // Floyd's sampling, which never has to try again.
    const Interval near = whole.within(std::max(reach, count));
    std::set<Number> chosen;
    for (Number last = near.high - count + 1; last <= near.high; ++last)
      if (!chosen.insert(uniform({near.low, last})).second) chosen.insert(last);
    std::vector<Number> values(chosen.begin(), chosen.end());
    shuffle(values);
    return values;
  }

  /// Among few kinds of cell one is often favoured, so that some grids are open and some are full.
  std::vector<Number> plain_cells(Interval from, Number count, Taste taste) {
    if (count == 0) return {};
    const bool is_skewed = taste.pick == Pick::any && from.count() <= 10;
    const int share = is_skewed ? 35 * random_.below(3) : 0;
    const Number favourite = pick(from, taste);
    std::vector<Number> values(static_cast<std::size_t>(count));
    for (Number& value : values) value = random_.percent(share) ? favourite : pick(from, taste);
    return values;
  }

  std::vector<Number> cells(const Item& list, Number count) {
    const auto reserved = static_cast<Number>(list.once.size());
    if (count < reserved) give_up(FaultCode::impossible);
    if (!spend(count)) return {};
    std::string letters = list.text;
    std::erase_if(letters, [&](char one) { return std::ranges::count(list.once, one) > 0; });
    const bool is_text = list.kind == Item::Kind::letters;
    const Interval from =
        is_text ? Interval{0, static_cast<Number>(letters.size()) - 1} : interval(list.values);
    Taste taste = style_.values;
    if (from.count() <= 10) taste.reach = largest_number;
    auto values = list.is_distinct ? distinct(from, count - reserved, taste.reach)
                                   : plain_cells(from, count - reserved, taste);
    if (fault_) return {};
    for (Number& value : values) {
      if (is_text) value = static_cast<unsigned char>(letters[static_cast<std::size_t>(value)]);
      // The range may include a number that is there only once.
      if (std::ranges::count(list.once, value) > 0)
        value = value == from.low ? from.high : from.low;
    }
    for (const Number value : list.once)
      values.insert(values.begin() + random_.below(static_cast<int>(values.size()) + 1), value);
    if (list.is_sorted) std::ranges::sort(values);
    if (!list.ends.empty() && count > 0) values.front() = values.back() = list.ends[0];
    return values;
  }

  void put(std::string_view word) {
    if (!word.empty() && !text_.empty() && text_.back() != '\n') text_ += ' ';
    text_ += word;
  }

  void put_cells(const Item& list, const std::vector<Number>& values, Number from, Number count) {
    std::string word;
    for (Number at = from; at < from + count && !fault_; ++at) {
      const Number value = values[static_cast<std::size_t>(at)];
      if (list.kind == Item::Kind::letters)
        word += static_cast<char>(value);
      else
        put(std::to_string(value));
    }
    put(word);
  }

  void item(const Item& wanted) {
    if (wanted.kind == Item::Kind::word) {
      if (spend(static_cast<Number>(wanted.text.size()))) put(wanted.text);
    } else if (wanted.kind == Item::Kind::number) {
      const bool is_size = wanted.name != none && pattern_.is_size[wanted.name];
      const Number value = pick(interval(wanted.values), is_size ? style_.sizes : style_.values);
      if (wanted.name != none) values_[wanted.name] = value;
      if (spend(1)) put(std::to_string(value));
    } else {
      const Number length = size(wanted.length);
      put_cells(wanted, cells(wanted, length), 0, length);
    }
  }

  void single(const Line& line) {
    for (const Item& one : line.choices[random_.below(static_cast<int>(line.choices.size()))])
      item(one);
    text_ += '\n';
  }

  /// Lines that are blank take room too.
  template <class Write>
  void repeat(Number count, Write write_one) {
    const Number outer_row = values_[row_name];
    if (count < 0) give_up(FaultCode::impossible);
    for (Number at = 0; at < count && !fault_; ++at) {
      const Number before = room_;
      values_[row_name] = at + 1;
      write_one(at);
      if (room_ == before) spend(1);
    }
    values_[row_name] = outer_row;
  }

  void grid(const Line& line, Number rows) {
    const Item& list = line.choices[0][0];
    const Number cols = size(list.length);
    if (std::max(rows, cols) > most_values) give_up(FaultCode::too_large);
    if (std::min(rows, cols) < 0) give_up(FaultCode::impossible);
    if (fault_) return;
    const auto values = cells(list, rows * cols);
    repeat(rows, [&](Number row) {
      put_cells(list, values, row * cols, cols);
      text_ += '\n';
    });
  }

  using Arc = std::pair<Number, Number>;

  /// Its edges lead away from the first node. Some trees are nearly a path.
  std::vector<Arc> spanning_tree(Interval nodes) {
    std::vector<Number> order;
    for (Number node = nodes.low; node <= nodes.high; ++node) order.push_back(node);
    shuffle(order);
    std::swap(order[0], *std::ranges::find(order, nodes.low));
    const int chain_share = 45 * random_.below(3);
    std::vector<Arc> arcs;
    for (int at = 1; at < nodes.count(); ++at)
      arcs.emplace_back(order[random_.percent(chain_share) ? at - 1 : random_.below(at)],
                        order[at]);
    return arcs;
  }

  std::vector<Arc> graph(const Edges& edges, Number count) {
    const Interval nodes = interval(edges.nodes);
    const bool has_both_ways = edges.is_directed && !edges.is_ordered;
    const Number few = std::min<Number>(nodes.count(), most_values);
    if (few < 1 || count > few * (few - 1) / (has_both_ways ? 1 : 2) ||
        (edges.is_connected && count < nodes.count() - 1))
      give_up(FaultCode::impossible);
    if (!spend(count) || !spend(count)) return {};
    const auto key_of = [&](Arc arc) {
      return has_both_ways || arc.first < arc.second ? arc : Arc{arc.second, arc.first};
    };
    auto arcs = edges.is_connected ? spanning_tree(nodes) : std::vector<Arc>{};
    std::set<Arc> seen;
    for (const Arc& arc : arcs) seen.insert(key_of(arc));
    while (std::cmp_less(arcs.size(), count)) {
      const Arc arc{uniform(nodes), uniform(nodes)};
      if (arc.first != arc.second && seen.insert(key_of(arc)).second) arcs.push_back(arc);
    }
    for (Arc& arc : arcs) {
      if (edges.is_ordered)
        arc = key_of(arc);
      else if (!edges.is_directed && random_.percent(50))
        std::swap(arc.first, arc.second);
    }
    shuffle(arcs);
    return arcs;
  }

  void edges(const Line& line, Number count) {
    const auto arcs = graph(line.edges, count);
    repeat(count, [&](Number at) {
      const auto [from, to] = arcs[static_cast<std::size_t>(at)];
      put(std::to_string(from));
      put(std::to_string(to));
      single(line);
    });
  }

  void block(const std::vector<Line>& lines) {
    for (const Line& line : lines) {
      line_ = line.number;
      const Number count = line.kind == Line::Kind::single ? 1 : size(line.count);
      switch (line.kind) {
        case Line::Kind::single:
          single(line);
          break;
        case Line::Kind::lines:
          repeat(count, [&](Number) { single(line); });
          break;
        case Line::Kind::grid:
          grid(line, count);
          break;
        case Line::Kind::edges:
          edges(line, count);
          break;
        case Line::Kind::times:
          repeat(count, [&](Number) { block(line.body); });
          break;
      }
    }
  }

  const Pattern& pattern_;
  Style style_;
  Random& random_;
  std::vector<Number> values_;
  std::string text_;
  Number room_ = most_values;
  int line_ = 0;
  std::optional<Fault> fault_;
};

/// Where the style allows no input, as one node allows no edge, the sizes are loosened.
OrFault<std::string> input_in_style(const Pattern& pattern, Style style, std::uint64_t seed) {
  constexpr int most_tries = 60;
  Random random(seed);
  Fault fault;
  for (int tried = 0; tried < most_tries; ++tried) {
    auto input = InputWriter(pattern, style, random).write();
    if (input) {
      const auto matched = match(pattern, *input);
      if (matched) return input;
      input = std::unexpected(Fault{FaultCode::impossible, matched.error().line});
    }
    fault = input.error();
    if (fault.code == FaultCode::too_large) {
      if (style.sizes.reach == 0) break;
      style.sizes.reach = style.sizes.reach * 2 / 3;
    } else if (tried >= 2) {
      style.sizes = {Pick::any, style.sizes.reach + tried / 4};
      if (tried > most_tries / 2) style.values.pick = Pick::any;
    }
  }
  return std::unexpected(fault);
}

std::vector<std::string> inputs_in_styles(const Pattern& pattern,
                                          const std::vector<Style>& styles) {
  std::vector<std::string> inputs;
  for (std::uint64_t seed = 0; const Style& style : styles) {
    auto input = input_in_style(pattern, style, ++seed);
    if (input && std::ranges::count(inputs, *input) == 0) inputs.push_back(std::move(*input));
  }
  return inputs;
}

}  // namespace

OrFault<std::string> random_input(const Pattern& pattern, std::uint32_t seed, int index) {
  const Number size_reach = index < 150 ? 2 + index / 20 : index / 4 - 28;
  const std::array<Number, 3> reaches{3, 10, index < 100 ? 100 : largest_number};
  const Style style{{Pick::any, size_reach}, {Pick::any, reaches[index % 3]}};
  return input_in_style(pattern, style, std::uint64_t{seed} << 32 | static_cast<unsigned>(index));
}

std::vector<std::string> corner_inputs(const Pattern& pattern) {
  std::vector<Style> styles;
  for (const Pick values : {Pick::least, Pick::most, Pick::either_end})
    for (const Taste sizes : {Taste{Pick::least, 0}, Taste{Pick::most, 1}, Taste{Pick::most, 3},
                              Taste{Pick::either_end, 3}, Taste{Pick::either_end, 5}})
      styles.push_back({sizes, {values}});
  return inputs_in_styles(pattern, styles);
}

std::vector<std::string> largest_inputs(const Pattern& pattern) {
  const Taste sizes{Pick::most, most_values};
  return inputs_in_styles(
      pattern, {{sizes, {Pick::any}}, {sizes, {Pick::most}}, {sizes, {Pick::either_end}}});
}

}  // namespace flipbeam::pattern
