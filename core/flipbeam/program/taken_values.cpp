#include "flipbeam/program/taken_values.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace flipbeam::program {
namespace {

struct Behaviour {
  bool is_set = false;
  /// It is set only outside loops, to one number, as a size is.
  bool is_constant = true;
  bool is_changing_list = false;
};

struct Assignment {
  int statement;
  int variable;
  bool follows_call;
  friend auto operator<=>(const Assignment&, const Assignment&) = default;
};

void observe(const Source& source, std::span<const Event> events, std::vector<Behaviour>& variables,
             std::set<Assignment>& assignments) {
  bool follows_call = false;
  for (const Event& event : events) {
    if (event.kind < EventKind::set) {
      follows_call = event.kind == EventKind::leave;
      continue;
    }
    Behaviour& variable = variables[event.variable];
    variable.is_set = true;
    variable.is_changing_list |= event.kind != EventKind::set;
    variable.is_constant &= source.statements[event.site].loops == 0 && event.numbers.size() == 1;
    if (event.kind == EventKind::set && event.is_true)
      assignments.insert({event.site, event.variable, follows_call});
  }
}

}  // namespace

std::set<int> taking_statements(const Source& source, std::span<const Recording> recordings) {
  std::vector<Behaviour> variables(source.variable_lines.size());
  std::set<Assignment> assignments;
  for (const Recording& recording : recordings)
    observe(source, recording.events, variables, assignments);
  std::set<int> taken;
  std::set<int> statements;
  const auto is_taken = [&](const Assignment& one) {
    const Statement& statement = source.statements[one.statement];
    // A library's queue shows no value.
    const auto is_list = [&](int used) {
      return variables[used].is_changing_list || !variables[used].is_set;
    };
    const auto is_assigned = [&](int used) {
      return assignments.contains({one.statement, used, false});
    };
    const auto is_known = [&](int used) { return taken.contains(used) && !is_assigned(used); };
    const auto is_plain = [&](int used) {
      return is_known(used) || variables[used].is_constant || is_assigned(used);
    };
    return one.follows_call || statement.kind == StatementKind::function ||
           std::ranges::any_of(statement.uses, is_list) ||
           (std::ranges::any_of(statement.uses, is_known) &&
            std::ranges::all_of(statement.uses, is_plain));
  };
  // Such chains are short: a list, an entry, a number, a row.
  for (int round = 0; round < 4; ++round)
    for (const Assignment& one : assignments)
      if (is_taken(one)) {
        taken.insert(one.variable);
        statements.insert(one.statement);
      }
  return statements;
}

}  // namespace flipbeam::program
