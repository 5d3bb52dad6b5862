#include "flipbeam/pattern/input_shrinker.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace flipbeam::pattern {
namespace {

/// The finer edits wait until an input has no more values than this.
constexpr std::size_t few_values = 400;
/// Of all candidates together. Where nearly none fits, as in a long permutation, this ends the
/// search.
constexpr std::size_t most_letters_written = 40'000'000;

std::string evenly_spaced(std::string_view text) {
  std::string spaced;
  for (const auto line : lines_of(text)) {
    for (std::string_view gap; const auto word : words_of(line))
      spaced.append(std::exchange(gap, " ")).append(word);
    spaced += '\n';
  }
  return spaced;
}

}  // namespace

InputShrinker::InputShrinker(Pattern pattern, std::string input) : pattern_(std::move(pattern)) {
  tried_.insert(std::hash<std::string>{}(evenly_spaced(input)));
  adopt(std::move(input));
  find_candidate();
}

void InputShrinker::report(bool still_fails) {
  if (still_fails && candidate_) {
    const bool was_drop = edits_[next_edit_ - 1].count > 0;
    adopt(std::move(*candidate_));
    has_shrunk_ = true;
    // The list is nearly the same as before, and what came earlier in it has just been tried.
    next_edit_ = was_drop && match_.values.size() > few_values ? 0 : next_edit_ - 1;
  }
  find_candidate();
}

void InputShrinker::adopt(std::string input) {
  input_ = std::move(input);
  match_ = match(pattern_, input_).value_or(Match{});
  edits_.clear();
  list_drops();
  list_lowerings();
}

void InputShrinker::list_drops() {
  std::map<int, int> lengths;
  for (const Part& part : match_.parts)
    lengths[part.counter] = std::max(lengths[part.counter], part.index + 1);
  for (const auto& [counter, length] : lengths)
    for (int count = std::max(length / 2, 1); count > 0; count /= 2)
      for (int end = length; end >= count; end -= count)
        edits_.push_back({counter, end - count, count});
  std::ranges::stable_sort(edits_, std::greater{}, &Edit::count);
  if (match_.values.size() > few_values) return;
  for (const Part& part : match_.parts) list_single_drop(part);
}

/// An edge may be able to go only together with one of its nodes.
void InputShrinker::list_single_drop(const Part& part) {
  for (const Value& value : match_.values)
    if (value.bound != none && value.span.from >= part.span.from && value.span.to <= part.span.to)
      edits_.push_back({part.counter, part.index, 1, value.bound, value.number, true});
}

void InputShrinker::list_lowerings() {
  const bool is_small = match_.values.size() <= few_values;
  std::set<std::pair<int, Number>> nodes;
  for (int at = 0; const Value& value : match_.values) {
    Number step = value.number - value.simplest;
    for (; step != 0; step = is_small && !value.is_letter ? step / 2 : 0)
      edits_.push_back({.value = at, .number = value.number - step});
    if (is_small && value.bound != none) nodes.emplace(value.bound, value.number);
    ++at;
  }
  // The node before one that is in use may be in no use itself.
  for (const auto& [bound, node] : nodes)
    edits_.push_back({.value = bound, .number = node - 1, .is_removed = true});
}

std::vector<Number> InputShrinker::numbers_after(const Edit& edit) const {
  std::vector<Number> numbers;
  for (const Value& value : match_.values) {
    const bool moves_down = edit.is_removed && value.bound == edit.value &&
                            value.number >= edit.number && value.number > value.simplest;
    numbers.push_back(value.number - (moves_down ? 1 : 0));
  }
  if (edit.counter >= 0) numbers[edit.counter] -= edit.count;
  if (edit.value != none && edit.value != edit.counter)
    numbers[edit.value] = edit.is_removed ? numbers[edit.value] - 1 : edit.number;
  // What was within a bound that has come down stays within it.
  for (std::size_t at = 0; at < numbers.size(); ++at)
    if (const int bound = match_.values[at].bound;
        bound != none && match_.values[at].number <= match_.values[bound].number)
      numbers[at] = std::min(numbers[at], numbers[bound]);
  return numbers;
}

std::string InputShrinker::edited(const Edit& edit) const {
  std::vector<bool> is_dropped(input_.size());
  for (const auto& [span, counter, index] : match_.parts)
    if (counter == edit.counter && index >= edit.first && index < edit.first + edit.count)
      std::fill(is_dropped.begin() + span.from, is_dropped.begin() + span.to, true);
  const auto numbers = numbers_after(edit);
  std::string text;
  std::size_t next = 0;
  for (int at = 0; std::cmp_less(at, input_.size());) {
    const bool is_value = next < numbers.size() && match_.values[next].span.from == at;
    std::string piece(1, input_[at]);
    if (is_value && match_.values[next].is_letter)
      piece[0] = static_cast<char>(numbers[next]);
    else if (is_value)
      piece = std::to_string(numbers[next]);
    if (!is_dropped[at]) text += piece;
    at = is_value ? match_.values[next++].span.to : at + 1;
  }
  return evenly_spaced(text);
}

void InputShrinker::find_candidate() {
  candidate_.reset();
  while (!candidate_ && letters_written_ < most_letters_written) {
    if (next_edit_ >= edits_.size()) {
      if (!std::exchange(has_shrunk_, false) || edits_.empty()) return;
      next_edit_ = 0;
    }
    std::string text = edited(edits_[next_edit_++]);
    letters_written_ += input_.size();
    if (tried_.insert(std::hash<std::string>{}(text)).second && match(pattern_, text))
      candidate_ = std::move(text);
  }
}

}  // namespace flipbeam::pattern
