#include "flipbeam/program/arrays.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace flipbeam::program {
namespace {

/// Where a key's row and column may be, the most usual first.
constexpr std::array<std::pair<int, int>, 9> layouts{
    {{0, 1}, {1, 2}, {2, 3}, {1, 0}, {2, 1}, {3, 2}, {0, 2}, {2, 0}, {0, 0}}};

struct Votes {
  int keys = 0;
  std::array<int, layouts.size()> fitting{};
  std::size_t longest = 0;
  bool is_written = false;
  bool is_tested = false;
};

void vote(Votes& votes, const FollowedSearch& search, const Event& event, int step) {
  const auto& key = event.key;
  ++votes.keys;
  votes.longest = std::max(votes.longest, key.size());
  votes.is_tested |= event.kind == EventKind::test;
  votes.is_written |= event.kind == EventKind::write;
  for (std::size_t at = 0; at < layouts.size(); ++at) {
    const auto [row, col] = layouts[at];
    if (std::cmp_greater_equal(std::max(row, col), key.size())) continue;
    const auto is_key_of = [&](int index) {
      const Cell cell = search.steps[index].cell;
      if (row == col) return search.holds(std::span(key).first(1), cell);
      return Cell{key[row], key[col]} == Cell{cell.row + search.origin, cell.col + search.origin};
    };
    votes.fitting[at] += is_key_of(step) || is_key_of(search.visit_of(step)) ? 1 : 0;
  }
}

}  // namespace

std::vector<CellArray> find_arrays(std::span<const FollowedSearch> searches) {
  std::map<int, Votes> votes;
  for (const FollowedSearch& search : searches)
    for (int at = 0; std::cmp_less(at, search.owners.size()); ++at) {
      const Event& event = search.event(at);
      const bool is_keyed = event.kind == EventKind::test || event.kind == EventKind::write;
      if (is_keyed && !event.key.empty() && search.owners[at] != none)
        vote(votes[event.variable], search, event, search.owners[at]);
    }
  std::vector<CellArray> arrays;
  for (const bool is_written : {true, false})
    for (const auto& [variable, own] : votes) {
      const auto best =
          std::ranges::max_element(std::span(own.fitting)) - std::span(own.fitting).begin();
      // The rest may be looks at a neighbour, such as for a floor.
      if (own.is_written != is_written) continue;
      if (2 * own.fitting[best] <= own.keys) {
        if (is_written && own.is_tested) arrays.push_back({variable, none, none, true, true});
        continue;
      }
      const auto [row, col] = layouts[best];
      arrays.push_back({variable, row, col, own.longest > (row == col ? 1U : 2U), is_written});
    }
  return arrays;
}

int find_queue(std::span<const FollowedSearch> searches) {
  std::map<int, int> pushes;
  for (const FollowedSearch& search : searches)
    for (const Step& step : search.steps)
      if (step.push != none && search.event(step.push).kind == EventKind::push)
        ++pushes[search.event(step.push).variable];
  const auto most =
      std::ranges::max_element(pushes, {}, [](const auto& one) { return one.second; });
  return most == pushes.end() ? none : most->first;
}

}  // namespace flipbeam::program
