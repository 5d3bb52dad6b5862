#include "flipbeam/problem_file/file_reader.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

#include "flipbeam/problem_file/toml.hpp"

namespace flipbeam {
namespace {

std::string_view take_until(std::string_view& rest, char end) {
  const std::string_view part = rest.substr(0, rest.find(end));
  rest.remove_prefix(std::min(part.size() + 1, rest.size()));
  return part;
}

/// How many characters a UTF-8 text has, or too many if one is a control.
int printable_length(std::string_view text) {
  int length = 0;
  for (unsigned char before = 0; const unsigned char byte : text) {
    if (byte < ' ' || byte == 0x7f || (before == 0xc2 && byte < 0xa0)) return INT_MAX;
    if (byte >> 6 != 2) ++length;
    before = byte;
  }
  return length;
}

/// The first line that may hold a key such as `a.a.a` with very many parts, or 0. toml++ makes a
/// table for each part, and would run out of stack as it frees them.
int line_with_deep_key(std::string_view text) {
  constexpr int most_parts = 64;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_until(text, '\n');
    int parts = 0;
    for (std::size_t at = 1; at < line.size(); ++at)
      if (line[at] == '.' && line[at - 1] != '.') ++parts;
    if (parts > most_parts && !line.starts_with('#')) return number;
  }
  return 0;
}

const toml::table* table_in(const toml::table* parent, std::string_view path, int row) {
  toml::node_view<const toml::node> node(parent);
  while (!path.empty()) node = node[take_until(path, '.')];
  return (row > 0 ? node[row - 1] : node).as_table();
}

std::optional<FileKey::Value> value_of(const toml::node& node) {
  if (const auto* flag = node.as_boolean()) return flag->get();
  if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
  if (const auto* number = node.as_floating_point()) return number->get();
  if (const auto* text = node.as_string()) return std::string_view(text->get());
  return std::nullopt;
}

template <class T>
const T* held_in(const std::optional<FileKey::Value>& value) {
  return value ? std::get_if<T>(&*value) : nullptr;
}

/// As a part of a path that is safe to print.
std::string shown_key(std::string_view key) {
  if (key.empty() || printable_length(key) == INT_MAX) return "?";
  std::string shown(key);
  std::ranges::replace(shown, '.', '?');
  return shown;
}

TextPosition position_of(const toml::node& node) {
  const auto [line, column] = node.source().begin;
  return {static_cast<int>(line), static_cast<int>(column)};
}

struct Unasked {
  std::string path;  ///< with a dot before it
  TextPosition at;
};

/// A value within `node` that is not among those `asked`.
// NOLINTNEXTLINE(misc-no-recursion): the depth is bounded when the file is parsed
std::optional<Unasked> find_unasked(const toml::node& node,
                                    const std::vector<const toml::node*>& asked) {
  if (std::ranges::contains(asked, &node)) return std::nullopt;
  if (const auto* table = node.as_table(); table != nullptr && !table->empty()) {
    for (const auto& [key, inner] : *table)
      if (const auto found = find_unasked(inner, asked))
        return Unasked{'.' + shown_key(key) + found->path, found->at};
    return std::nullopt;
  }
  if (const auto* rows = node.as_array(); rows != nullptr && !rows->empty()) {
    for (std::size_t row = 0; row < rows->size(); ++row)
      if (const auto found = find_unasked((*rows)[row], asked))
        return Unasked{'.' + std::to_string(row + 1) + found->path, found->at};
    return std::nullopt;
  }
  return Unasked{"", position_of(node)};
}

}  // namespace

std::string_view word_at(std::string_view words, int index) {
  for (; index > 0; --index) take_until(words, '|');
  return take_until(words, '|');
}

struct FileReader::Document {
  toml::table root;
  const toml::table* judge = nullptr;
  /// The table that was entered, as the judge has it and as the rest of the file does.
  const toml::table* judges_table = nullptr;
  const toml::table* files_table = nullptr;
  std::vector<const toml::node*> asked;

  const toml::node* take(std::string_view key) {
    for (const toml::table* table : {judges_table, files_table})
      if (const toml::node* node = table != nullptr ? table->get(key) : nullptr)
        return asked.emplace_back(node);
    return nullptr;
  }
};

FileReader::FileReader(std::string_view text) : document_(std::make_unique<Document>()) {
  TextPosition fault{line_with_deep_key(text), 1};
  if (fault.line == 0) {
    toml::parse_result parsed = toml::parse(text);
    if (parsed) {
      document_->root = std::move(parsed).table();
      enter("");
      return;
    }
    const auto [line, column] = parsed.error().source().begin;
    fault = {static_cast<int>(line), static_cast<int>(column)};
  }
  problem_ = {.code = ProblemCode::bad_rules, .at = fault, .allowed = "syntax"};
}

FileReader::~FileReader() = default;

bool FileReader::read_as_judge(int row) {
  judge_ = row;
  document_->judge = row > 0 ? table_in(&document_->root, "judges", row) : nullptr;
  enter("");
  return document_->judge != nullptr;
}

bool FileReader::enter(std::string_view table, int row) {
  table_ = table;
  if (row > 0) table_ += '.' + std::to_string(row);
  if (!table_.empty()) table_ += '.';
  Document& document = *document_;
  // A judge's rows take the place of all the file's.
  const bool is_replaced = row > 0 && document.judge != nullptr && document.judge->contains(table);
  document.judges_table = table_in(document.judge, table, row);
  document.files_table = is_replaced ? nullptr : table_in(&document.root, table, row);
  if (document.files_table != nullptr && document.files_table->empty() && row == 0)
    document.asked.push_back(document.files_table);
  return document.judges_table != nullptr || document.files_table != nullptr;
}

std::optional<FileKey::Value> FileReader::ask(std::string_view key, FileKey limits) {
  const toml::node* node = document_->take(key);
  const auto value = node != nullptr ? value_of(*node) : limits.usual;
  limits.path = table_ + std::string(key);
  limits.value = value.value_or(limits.usual);
  keys_.push_back(std::move(limits));
  return value;
}

int FileReader::number(std::string_view key, int least, int most, int usual) {
  const auto value = ask(key, {.usual = static_cast<double>(usual), .least = least, .most = most});
  const auto* given = held_in<double>(value);
  if (given != nullptr && *given >= least && *given <= most && *given == std::floor(*given))
    return static_cast<int>(*given);
  refuse(key, "number", least, most);
  return given != nullptr && *given < least ? least : most;
}

bool FileReader::flag(std::string_view key) {
  const auto value = ask(key, {.usual = false});
  const auto* given = held_in<bool>(value);
  if (given == nullptr) refuse(key, "choice true|false");
  return given != nullptr && *given;
}

int FileReader::choice(std::string_view key, std::string_view words) {
  const auto value = ask(key, {.usual = word_at(words, 0), .choices = words});
  const auto* given = held_in<std::string_view>(value);
  for (int index = 0; given != nullptr && !word_at(words, index).empty(); ++index)
    if (*given == word_at(words, index)) return index;
  refuse(key, "choice " + std::string(words));
  return 0;
}

std::string_view FileReader::text(std::string_view key, int longest, std::string_view usual) {
  const auto value = ask(key, {.usual = usual, .most = longest});
  const auto* given = held_in<std::string_view>(value);
  if (given != nullptr && printable_length(*given) <= longest) return *given;
  refuse(key, "text", 0, longest);
  return usual;
}

std::string_view FileReader::lines(std::string_view key) {
  const toml::node* node = document_->take(key);
  if (node != nullptr && node->is_string()) return node->as_string()->get();
  refuse(key, "needed");
  return "";
}

std::vector<std::string_view> FileReader::list(std::string_view key) {
  const toml::node* node = document_->take(key);
  std::vector<std::string_view> texts;
  if (node != nullptr && node->is_array() && node->is_homogeneous(toml::node_type::string))
    for (const toml::node& item : *node->as_array()) texts.emplace_back(item.as_string()->get());
  else
    refuse(key, "needed");
  return texts;
}

void FileReader::refuse(std::string_view key, std::string reason, int found, int expected) {
  if (problem_) return;
  problem_ = {.code = ProblemCode::bad_rules, .found = found, .expected = expected};
  // A key that is left out has no line.
  if (const toml::node* node = document_->take(key)) problem_->at = position_of(*node);
  if (document_->judges_table != nullptr) problem_->sign = "judges." + std::to_string(judge_) + '.';
  problem_->sign += table_ + std::string(key);
  problem_->allowed = std::move(reason);
}

void FileReader::finish() {
  read_as_judge(0);
  // A file may head a budget that no move spends, or ends that it lacks, if it says nothing of
  // them.
  for (const char* table : {"budget", "ends", "straight"}) enter(table);
  enter("");
  if (const auto found = find_unasked(document_->root, document_->asked); found && !problem_)
    problem_ = {.code = ProblemCode::bad_rules,
                .at = found->at,
                .sign = found->path.substr(1),
                .allowed = "unknown"};
}

std::vector<FileKey> FileReader::take_keys() { return std::exchange(keys_, {}); }

}  // namespace flipbeam
