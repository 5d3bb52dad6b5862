#include "flipbeam/program/arrays.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace flipbeam::program {
namespace {

/// Where a key's floor, row and column are.
using Layout = std::array<int, 3>;

/// The most usual first.
std::vector<Layout> layouts_for(const Numbering& numbering) {
  if (numbering.count() == 1) return {{0, 0, 0}};
  if (numbering.count() == 3)
    return {{0, 1, 2}, {2, 0, 1}, {2, 1, 0}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}};
  return {{0, 0, 1}, {0, 1, 2}, {0, 2, 3}, {0, 1, 0}, {0, 2, 1},
          {0, 3, 2}, {0, 0, 2}, {0, 2, 0}, {0, 0, 0}};
}

struct Votes {
  int keys = 0;
  std::array<int, 9> fitting{};  // by layout
  std::size_t longest = 0;
  bool is_written = false;
  bool is_tested = false;
};

void vote(Votes& votes, std::span<const Layout> layouts, const FollowedSearch& search,
          const Event& event, int step) {
  const auto& key = event.key;
  ++votes.keys;
  votes.longest = std::max(votes.longest, key.size());
  votes.is_tested |= event.kind == EventKind::test;
  votes.is_written |= event.kind == EventKind::write;
  for (std::size_t at = 0; at < layouts.size(); ++at) {
    const auto [floor, row, col] = layouts[at];
    if (std::cmp_greater_equal(std::ranges::max(layouts[at]), key.size())) continue;
    const auto is_key_of = [&](int index) {
      const Cell cell = search.steps[index].cell;
      if (row == col) return search.holds(std::span(key).first(1), cell);
      return point_at(search.numbering.is_grid() ? 0 : key[floor], key[row], key[col]) ==
             search.numbering.point_of(cell);
    };
    votes.fitting[at] += is_key_of(step) || is_key_of(search.visit_of(step)) ? 1 : 0;
  }
}

}  // namespace

std::vector<CellArray> find_arrays(std::span<const FollowedSearch> searches) {
  const Numbering& numbering = searches.front().numbering;
  const auto layouts = layouts_for(numbering);
  std::map<int, Votes> votes;
  for (const FollowedSearch& search : searches)
    for (int at = 0; std::cmp_less(at, search.owners.size()); ++at) {
      const Event& event = search.event(at);
      const bool is_keyed = event.kind == EventKind::test || event.kind == EventKind::write;
      if (is_keyed && !event.key.empty() && search.owners[at] != none)
        vote(votes[event.variable], layouts, search, event, search.owners[at]);
    }
  std::vector<CellArray> arrays;
  for (const bool is_written : {true, false})
    for (const auto& [variable, own] : votes) {
      const auto best =
          std::ranges::max_element(std::span(own.fitting)) - std::span(own.fitting).begin();
      // The rest may be looks at a neighbour, such as for a floor.
      if (own.is_written != is_written) continue;
      if (2 * own.fitting[best] <= own.keys) {
        if (is_written && own.is_tested) arrays.push_back({variable, none, none, none, true, true});
        continue;
      }
      const auto [floor, row, col] = layouts[best];
      const bool has_layers = std::cmp_greater(own.longest, row == col ? 1 : numbering.count());
      arrays.push_back({variable, floor, row, col, has_layers, is_written});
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
