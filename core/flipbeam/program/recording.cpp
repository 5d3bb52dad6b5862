#include "flipbeam/program/recording.hpp"

#include <algorithm>
#include <utility>

namespace flipbeam::program {
namespace {

/// Gives zeros past the end, since the words come from where a program has run.
struct WordReader {
  std::span<const int> rest;

  int next() {
    if (rest.empty()) return 0;
    return std::exchange(rest, rest.subspan(1)).front();
  }

  /// A count, and then that many.
  std::vector<int> list() {
    const auto wanted = static_cast<std::size_t>(next());
    const auto taken = rest.first(std::min(wanted, rest.size()));
    rest = rest.subspan(taken.size());
    return {taken.begin(), taken.end()};
  }
};

}  // namespace

Source read_source(std::span<const int> words) {
  WordReader reader{words};
  Source source{.variable_lines = reader.list()};
  while (!reader.rest.empty())
    source.statements.push_back(
        {static_cast<StatementKind>(reader.next()), reader.next(), reader.list()});
  const auto is_unknown = [&](int variable) {
    return variable < 0 || std::cmp_greater_equal(variable, source.variable_lines.size());
  };
  for (Statement& statement : source.statements) std::erase_if(statement.uses, is_unknown);
  return source;
}

std::vector<Event> read_events(std::span<const int> words, const Source& source) {
  std::vector<Event> events;
  for (WordReader reader{words}; !reader.rest.empty();) {
    Event event{.kind = static_cast<EventKind>(reader.next()),
                .site = reader.next(),
                .line = reader.next(),
                .variable = reader.next(),
                .is_true = reader.next() != 0,
                .key = reader.list(),
                .numbers = reader.list()};
    const bool has_site = event.site >= 0 && std::cmp_less(event.site, source.statements.size());
    const bool has_variable = event.variable >= (event.kind >= EventKind::set ? 0 : none) &&
                              std::cmp_less(event.variable, source.variable_lines.size());
    if (!has_variable || (event.kind != EventKind::test && !has_site)) break;
    events.push_back(std::move(event));
  }
  return events;
}

}  // namespace flipbeam::program
