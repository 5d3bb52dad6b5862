// Reads a pattern's text. After the first fault no token is left, so every loop ends by itself.
#include <algorithm>
#include <cctype>
#include <utility>

#include "flipbeam/pattern/pattern.hpp"

namespace flipbeam::pattern {
namespace {

constexpr int deepest_block = 4;
constexpr std::array<std::string_view, 13> keywords{
    "lines", "times",    "by",     "edges",     "numbers",  "letters", "once",
    "ends",  "distinct", "sorted", "connected", "directed", "ordered"};

bool is_name_letter(char sign) {
  const auto byte = static_cast<unsigned char>(sign);
  return byte >= 128 || std::isalnum(byte) != 0 || sign == '_';
}

bool starts_with_digit(std::string_view token) {
  return !token.empty() && token[0] >= '0' && token[0] <= '9';
}

bool is_name(std::string_view token) {
  return !token.empty() && is_name_letter(token[0]) && !starts_with_digit(token) &&
         std::ranges::find(keywords, token) == keywords.end();
}

std::size_t first_token_length(std::string_view rest) {
  if (rest[0] == '"') return std::min(rest.find('"', 1), rest.size() - 1) + 1;
  if (rest.starts_with("..")) return 2;
  return std::max<std::size_t>(std::ranges::find_if_not(rest, is_name_letter) - rest.begin(), 1);
}

struct SourceLine {
  int number = 0;
  std::size_t indent = 0;
  std::vector<std::string_view> tokens;
};

std::vector<SourceLine> source_lines(std::string_view text) {
  std::vector<SourceLine> found;
  for (int number = 0; std::string_view rest : lines_of(text)) {
    SourceLine line{++number, rest.find_first_not_of(" \t")};
    while (!rest.empty() && rest[0] != '#') {
      const auto token = rest.substr(0, first_token_length(rest));
      if (token != " " && token != "\t" && token != "\r") line.tokens.push_back(token);
      rest.remove_prefix(token.size());
    }
    if (!line.tokens.empty()) found.push_back(std::move(line));
  }
  return found;
}

/// Such as 100 or 1e9.
std::optional<Number> literal_in(std::string_view token) {
  const auto e = token.find('e');
  if (e == std::string_view::npos) return number_in(token);
  const Number zeros = number_in(token.substr(e + 1)).value_or(99);
  if (zeros > 18) return std::nullopt;
  return number_in(std::string(token.substr(0, e)).append(static_cast<std::size_t>(zeros), '0'));
}

/// With each span such as a-z written out. Nothing unless all are visible ASCII.
std::string letters_in(std::string_view text) {
  std::string letters;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] <= ' ' || text[at] > '~') return "";
    const bool is_span = at + 2 < text.size() && text[at + 1] == '-' && is_name_letter(text[at]) &&
                         is_name_letter(text[at + 2]) && text[at] < text[at + 2];
    const char first = text[at];
    if (is_span) at += 2;
    for (char letter = first; letter <= text[at]; ++letter)
      if (!letters.contains(letter)) letters += letter;
  }
  return letters;
}

class PatternParser {
 public:
  explicit PatternParser(std::string_view text) : source_(source_lines(text)) {}

  OrFault<Pattern> parse() {
    if (source_.empty()) return std::unexpected(Fault{FaultCode::empty});
    declare("row");
    pattern_.lines = block(0);
    if (next_line_ < source_.size()) refuse_indent();
    if (fault_) return std::unexpected(*fault_);
    return std::move(pattern_);
  }

 private:
  void refuse(FaultCode code, std::string_view word = "") {
    if (!fault_) fault_ = Fault{code, line_.number, std::string(word)};
  }

  void refuse_token() {
    if (peek().empty())
      refuse(FaultCode::unfinished, line_.tokens.back());
    else
      refuse(FaultCode::unexpected, peek());
  }

  void refuse_indent() {
    line_ = source_[next_line_];
    refuse(FaultCode::bad_indent);
  }

  std::string_view peek(std::size_t ahead = 0) const {
    return !fault_ && at_ + ahead < line_.tokens.size() ? line_.tokens[at_ + ahead] : "";
  }

  bool take(std::string_view token) {
    if (peek() != token) return false;
    ++at_;
    return true;
  }

  int declare(std::string_view name) {
    const int index = static_cast<int>(pattern_.is_size.size());
    pattern_.is_size.push_back(false);
    scope_.emplace_back(name, index);
    return index;
  }

  void add_factor(Product& product) {
    const auto token = peek();
    if (starts_with_digit(token)) {
      const auto value = literal_in(token);
      if (!value) refuse(FaultCode::bad_number, token);
      product.factor = value_of({{product.factor, {0}}}, {value.value_or(0)});
    } else if (is_name(token)) {
      int found = none;
      for (const auto& [name, index] : scope_)
        if (name == token) found = index;
      if (found == none) refuse(FaultCode::unknown_name, token);
      product.names.push_back(std::max(found, row_name));
    } else {
      refuse_token();
    }
    ++at_;
  }

  Sum sum() {
    Sum products;
    do {
      Product& product = products.emplace_back(take("-") ? -1 : 1);
      do add_factor(product);
      while (take("*"));
    } while (take("+") || peek() == "-");
    return products;
  }

  Range range() {
    Range read{.low = sum()};
    read.is_exact = !take("..");
    read.high = read.is_exact ? read.low : sum();
    for (const Product& product : read.high)
      for (const int name : product.names) pattern_.is_size[name] = true;
    return read;
  }

  std::string_view quoted() {
    const auto token = peek();
    if (!token.starts_with('"'))
      refuse_token();
    else if (token.size() < 2 || !token.ends_with('"'))
      refuse(FaultCode::unfinished, token);
    ++at_;
    return fault_ ? "" : token.substr(1, token.size() - 2);
  }

  std::string letters() {
    const auto token = peek();
    std::string read = letters_in(quoted());
    if (read.empty()) refuse(FaultCode::bad_letters, token);
    return read;
  }

  /// Letters in quotes, or else one number.
  std::vector<Number> constants(const Item& list) {
    if (list.kind == Item::Kind::letters) {
      const std::string read = letters();
      return {read.begin(), read.end()};
    }
    Product product{take("-") ? -1 : 1};
    if (!starts_with_digit(peek())) refuse_token();
    add_factor(product);
    return {product.factor};
  }

  void promises(Item& list) {
    while (true) {
      if (take("distinct")) {
        list.is_distinct = true;
      } else if (take("sorted")) {
        list.is_sorted = true;
      } else if (take("once")) {
        for (const Number value : constants(list)) list.once.push_back(value);
      } else if (take("ends")) {
        const auto token = peek();
        list.ends = constants(list);
        if (list.ends.size() > 1) refuse(FaultCode::unexpected, token);
      } else {
        return;
      }
    }
  }

  /// Whether a list follows its length.
  bool list_after(const Range& length, Item& list) {
    if (take("numbers")) {
      list.kind = Item::Kind::numbers;
      list.values = range();
    } else if (take("letters")) {
      list.kind = Item::Kind::letters;
      list.text = letters();
    } else {
      return false;
    }
    list.length = length;
    promises(list);
    return true;
  }

  Item item() {
    Item read{.place = items_++};
    if (peek().starts_with('"')) {
      read.kind = Item::Kind::word;
      read.text = quoted();
    } else if (const auto name = peek(); is_name(name) && peek(1) == "=") {
      at_ += 2;
      read.values = range();
      read.name = declare(name);
    } else if (const Range first = range(); !list_after(first, read)) {
      read.values = first;
    }
    return read;
  }

  std::vector<Item> items() {
    std::vector<Item> read;
    do read.push_back(item());
    while (take(","));
    return read;
  }

  /// Where there are several, none of their names is known outside it.
  std::vector<std::vector<Item>> choices() {
    const auto outside = scope_.size();
    std::vector<std::vector<Item>> read{items()};
    while (take("|")) {
      scope_.resize(outside);
      read.push_back(items());
      scope_.resize(outside);
    }
    return read;
  }

  void edges(Line& read) {
    read.edges.nodes = range();
    while (true) {
      if (take("connected"))
        read.edges.is_connected = true;
      else if (take("directed"))
        read.edges.is_directed = true;
      else if (take("ordered"))
        read.edges.is_ordered = true;
      else
        break;
    }
    read.choices = {take(",") ? items() : std::vector<Item>{}};
  }

  /// Whether the line begins with a count. It is then read to its end.
  bool repeat(Line& read) {
    if (peek().starts_with('"') || peek(1) == "=") return false;
    read.count = range();
    if (take("times")) {
      read.kind = Line::Kind::times;
      take(":");
    } else if (take("lines")) {
      read.kind = Line::Kind::lines;
      take(":");
      read.choices = choices();
    } else if (take("by")) {
      read.kind = Line::Kind::grid;
      Item cells{.place = items_++};
      if (!list_after(range(), cells)) refuse_token();
      read.choices = {{cells}};
    } else if (take("edges")) {
      read.kind = Line::Kind::edges;
      edges(read);
    }
    return read.kind != Line::Kind::single;
  }

  Line line(int depth) {
    line_ = source_[next_line_++];
    at_ = 0;
    Line read{.number = line_.number};
    const auto outside = scope_.size();
    if (!repeat(read)) {
      at_ = 0;
      read.choices = choices();
    }
    if (!peek().empty()) refuse_token();
    if (read.kind == Line::Kind::times) {
      if (next_line_ == source_.size() || source_[next_line_].indent <= line_.indent)
        refuse(FaultCode::empty_block);
      if (depth == deepest_block) refuse(FaultCode::too_long);
      if (!fault_) read.body = block(depth + 1);
    }
    if (read.kind != Line::Kind::single) scope_.resize(outside);
    return read;
  }

  std::vector<Line> block(int depth) {
    const auto indent = source_[next_line_].indent;
    std::vector<Line> lines;
    while (!fault_ && next_line_ < source_.size() && source_[next_line_].indent >= indent) {
      if (source_[next_line_].indent > indent) refuse_indent();
      lines.push_back(line(depth));
    }
    return lines;
  }

  std::vector<SourceLine> source_;
  std::size_t next_line_ = 0;
  SourceLine line_;
  std::size_t at_ = 0;
  std::vector<std::pair<std::string_view, int>> scope_;
  int items_ = 0;
  Pattern pattern_;
  std::optional<Fault> fault_;
};

}  // namespace

OrFault<Pattern> parse_pattern(std::string_view text) {
  if (text.size() > longest_pattern) return std::unexpected(Fault{FaultCode::too_long});
  return PatternParser(text).parse();
}

}  // namespace flipbeam::pattern
