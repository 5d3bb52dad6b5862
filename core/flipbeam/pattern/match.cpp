#include "flipbeam/pattern/match.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace flipbeam::pattern {
namespace {

using NodePair = std::pair<Number, Number>;

bool keeps_promises(const Item& list, std::vector<Number> cells) {
  for (const Number value : list.once)
    if (std::ranges::count(cells, value) != 1) return false;
  for (const Number value : list.ends)
    if (cells.empty() || cells.front() != value || cells.back() != value) return false;
  if (list.is_sorted && !std::ranges::is_sorted(cells)) return false;
  if (!list.is_distinct) return true;
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) == cells.end();
}

/// How many of the edges join what the earlier ones had not.
Number joining_edges(const std::vector<NodePair>& pairs) {
  std::map<Number, Number> parents;
  const auto root_of = [&](Number node) {
    Number root = node;
    while (parents.contains(root)) root = parents[root];
    while (node != root) node = std::exchange(parents[node], root);
    return root;
  };
  for (const auto& [from, to] : pairs) {
    const Number one = root_of(from);
    const Number other = root_of(to);
    if (one != other) parents[one] = other;
  }
  return static_cast<Number>(parents.size());
}

bool keeps_promises(const Edges& edges, const std::vector<NodePair>& pairs, Number nodes) {
  std::set<NodePair> seen;
  for (auto [from, to] : pairs) {
    if (from == to || (edges.is_ordered && from > to)) return false;
    if (!edges.is_directed && from > to) std::swap(from, to);
    if (!seen.emplace(from, to).second) return false;
  }
  return !edges.is_connected || joining_edges(pairs) == nodes - 1;
}

class Matcher {
 public:
  Matcher(const Pattern& pattern, std::string_view input)
      : input_(input),
        lines_(lines_of(input)),
        values_(pattern.is_size.size(), 1),
        sources_(pattern.is_size.size(), none) {}

  OrFault<Match> run(const std::vector<Line>& lines) {
    if (!block(lines)) return std::unexpected(fault_);
    if (!is_at_end()) {
      while (words_of(lines_[line_]).empty()) ++line_;
      pattern_line_ = 0;
      refuse(FaultCode::left_over);
      return std::unexpected(fault_);
    }
    return std::move(match_);
  }

 private:
  /// The fault that is furthest into the input says most, whichever try it ended.
  bool refuse(FaultCode code, std::string_view word = "") {
    const std::pair place{line_, word_};
    if (fault_.input_line == 0 || place > furthest_) {
      const auto shown = static_cast<int>(std::min(line_, lines_.size()) + 1);
      fault_ = {code, pattern_line_, std::string(word), shown};
      furthest_ = place;
    }
    return false;
  }

  /// Whatever was tried for a line after these, their broken promise is the fault.
  bool refuse_promise(const Line& line, std::size_t first) {
    fault_ = {FaultCode::broken_promise, line.number, "", static_cast<int>(first) + 1};
    return false;
  }

  bool is_at_end() const {
    return input_.find_first_not_of(" \t\r\n", line_start()) == std::string_view::npos;
  }
  int offset_of(std::string_view part) const {
    return static_cast<int>(part.data() - input_.data());
  }
  int line_start() const {
    return line_ < lines_.size() ? offset_of(lines_[line_]) : static_cast<int>(input_.size());
  }
  Span span_of(std::string_view part) const {
    return {offset_of(part), offset_of(part) + static_cast<int>(part.size())};
  }
  Number low(const Range& range) const { return value_of(range.low, values_); }
  Number high(const Range& range) const { return value_of(range.high, values_); }

  int source_of(const Sum& sum) const {
    for (const Product& product : sum)
      for (const int name : product.names) return sources_[name];
    return none;
  }

  int counter_of(const Range& count) {
    const int source = count.is_exact ? source_of(count.high) : none;
    return source == none ? --last_free_counter_ : source;
  }

  /// Undoes a read that fails.
  template <class Read>
  bool attempt(Read read) {
    const auto line = line_;
    const auto values = match_.values.size();
    const auto parts = match_.parts.size();
    if (read()) return true;
    line_ = line;
    match_.values.resize(values);
    match_.parts.resize(parts);
    return false;
  }

  bool number(const Range& range, int item, const std::vector<Number>& also = {}) {
    if (word_ == words_.size()) return refuse(FaultCode::too_few);
    const auto word = words_[word_];
    const auto value = number_in(word);
    const Number least = low(range);
    const Number most = high(range);
    if (!value || ((*value < least || *value > most) && std::ranges::count(also, *value) == 0))
      return refuse(FaultCode::mismatch, word);
    match_.values.push_back({span_of(word), *value, std::max(least, std::min<Number>(most, 0)),
                             item, source_of(range.high)});
    ++word_;
    return true;
  }

  /// One row of a list. Its cells are added to those before.
  struct Row {
    Number least = 0;
    Number most = 0;
    int counter = none;
    std::vector<Number> cells;
  };

  void add_cell(Row& row, int index) {
    row.cells.push_back(match_.values.back().number);
    match_.parts.push_back({match_.values.back().span, row.counter, index});
  }

  bool numbers(const Item& list, Row& row) {
    auto also = list.once;
    also.insert(also.end(), list.ends.begin(), list.ends.end());
    int count = 0;
    for (; count < row.most && number(list.values, list.place, also); ++count) add_cell(row, count);
    if (count < row.least) return false;
    row.least = row.most = count;
    return true;
  }

  bool letters(const Item& list, Row& row) {
    if (row.most <= 0 || word_ == words_.size())
      return row.least <= 0 || refuse(FaultCode::too_few);
    const auto word = words_[word_];
    const auto count = static_cast<int>(word.size());
    const auto is_allowed = [&](char letter) {
      return list.text.contains(letter) || std::ranges::count(list.once, letter) > 0 ||
             std::ranges::count(list.ends, letter) > 0;
    };
    if (count < row.least || count > row.most || !std::ranges::all_of(word, is_allowed))
      return refuse(FaultCode::mismatch, word);
    for (int at = 0; at < count; ++at) {
      match_.values.push_back(
          {span_of(word.substr(at, 1)), word[at], list.text[0], list.place, none, true});
      add_cell(row, at);
    }
    row.least = row.most = count;
    ++word_;
    return true;
  }

  Row first_row(const Item& list) {
    return {low(list.length), high(list.length), counter_of(list.length)};
  }

  bool cells(const Item& list, Row& row) {
    return list.kind == Item::Kind::letters ? letters(list, row) : numbers(list, row);
  }

  bool fixed_words(std::string_view text) {
    return std::ranges::all_of(words_of(text), [&](std::string_view wanted) {
      if (word_ == words_.size()) return refuse(FaultCode::too_few);
      if (words_[word_] != wanted) return refuse(FaultCode::mismatch, words_[word_]);
      ++word_;
      return true;
    });
  }

  bool item(const Item& wanted) {
    if (wanted.kind == Item::Kind::word) return fixed_words(wanted.text);
    if (wanted.kind != Item::Kind::number) {
      Row row = first_row(wanted);
      return cells(wanted, row) &&
             (keeps_promises(wanted, row.cells) || refuse(FaultCode::broken_promise));
    }
    if (!number(wanted.values, wanted.place)) return false;
    if (wanted.name != none) {
      values_[wanted.name] = match_.values.back().number;
      sources_[wanted.name] = static_cast<int>(match_.values.size()) - 1;
    }
    return true;
  }

  bool items(const std::vector<Item>& wanted) {
    return std::ranges::all_of(wanted, [&](const Item& one) { return item(one); });
  }

  /// `read` must take all the words of the next line. Past the end, lines are blank.
  template <class Read>
  bool whole_line(const Line& line, Read read) {
    pattern_line_ = line.number;
    words_ = words_of(line_ < lines_.size() ? lines_[line_] : "");
    word_ = 0;
    if (!read()) return false;
    if (word_ < words_.size()) return refuse(FaultCode::too_many, words_[word_]);
    ++line_;
    word_ = 0;
    return true;
  }

  bool single(const Line& line) {
    return std::ranges::any_of(line.choices, [&](const auto& choice) {
      return attempt([&] { return whole_line(line, [&] { return items(choice); }); });
    });
  }

  template <class Read>
  bool repeat(const Line& line, Read read) {
    const Number least = low(line.count);
    const Number most = high(line.count);
    const Number outer_row = values_[row_name];
    const int counter = counter_of(line.count);
    int count = 0;
    for (; count < most && (count < least || !is_at_end()); ++count) {
      if (++turns_ > 2 * most_values) {
        fault_ = {FaultCode::too_large, line.number};
        return false;
      }
      const int from = line_start();
      values_[row_name] = count + 1;
      if (!attempt(read)) break;
      match_.parts.push_back({{from, line_start()}, counter, count});
    }
    values_[row_name] = outer_row;
    return count >= least;
  }

  bool grid(const Line& line) {
    const Item& list = line.choices[0][0];
    const auto first = line_;
    Row row = first_row(list);
    const auto read = [&] {
      const auto before = row.cells.size();
      if (whole_line(line, [&] { return cells(list, row); })) return true;
      row.cells.resize(before);
      return false;
    };
    return repeat(line, read) && (keeps_promises(list, row.cells) || refuse_promise(line, first));
  }

  bool edges(const Line& line) {
    const Range& nodes = line.edges.nodes;
    const auto first = line_;
    std::vector<NodePair> pairs;
    const auto two_nodes = [&] {
      if (!number(nodes, none)) return false;
      return number(nodes, none);
    };
    const auto read = [&] {
      const auto at = match_.values.size();
      if (!whole_line(line, [&] { return two_nodes() && items(line.choices[0]); })) return false;
      pairs.emplace_back(match_.values[at].number, match_.values[at + 1].number);
      return true;
    };
    return repeat(line, read) && (keeps_promises(line.edges, pairs, high(nodes) - low(nodes) + 1) ||
                                  refuse_promise(line, first));
  }

  bool block(const std::vector<Line>& lines) {
    return std::ranges::all_of(lines, [&](const Line& line) {
      switch (line.kind) {
        case Line::Kind::single:
          return single(line);
        case Line::Kind::lines:
          return repeat(line, [&] { return single(line); });
        case Line::Kind::grid:
          return grid(line);
        case Line::Kind::edges:
          return edges(line);
        case Line::Kind::times:
          return repeat(line, [&] { return block(line.body); });
      }
      return false;
    });
  }

  std::string_view input_;
  std::vector<std::string_view> lines_;
  std::vector<std::string_view> words_;
  std::size_t line_ = 0;
  std::size_t word_ = 0;
  int pattern_line_ = 0;
  /// Of each name: its value, and where that is in the match.
  std::vector<Number> values_;
  std::vector<int> sources_;
  int last_free_counter_ = none;
  int turns_ = 0;
  Match match_;
  Fault fault_;
  std::pair<std::size_t, std::size_t> furthest_;
};

}  // namespace

OrFault<Match> match(const Pattern& pattern, std::string_view input) {
  return Matcher(pattern, input).run(pattern.lines);
}

}  // namespace flipbeam::pattern
