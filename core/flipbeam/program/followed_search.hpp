// Internal: it may change in any release.
#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <vector>

#include "flipbeam/program/search_shape.hpp"
#include "flipbeam/program/true_costs.hpp"

namespace flipbeam::program {

struct Arrival {
  State state;
  Cost cost;
};

/// The program visits a cell, or tries one from the cell that it is visiting.
struct Step {
  int event = 0;
  Cell cell;
  bool is_visit = false;
  /// Of a try, its visit. Of a visit, the try or the visit that led to it.
  int parent = none;
  /// The last events that wrote to the cell, and that pushed it.
  int write = none;
  int push = none;
  /// Where the rules say that its route leads, the cheapest first. Empty if they allow no such
  /// route. So the program's own idea of a state need not be understood.
  std::vector<Arrival> arrivals;

  bool has_tries = false;
  /// It writes to its cell, pushes it, or goes on from it.
  bool has_effect = false;

  int last_store() const { return std::max({event, write, push}); }
  bool is_taken() const { return is_visit || write != none || push != none; }
};

/// A recording, read as a tree of routes.
struct FollowedSearch {
  const Recording* recording = nullptr;
  Numbering numbering;
  /// With the map's ends swapped, if the program searches from the goal.
  std::unique_ptr<TrueCosts> truth;
  std::vector<Step> steps;
  /// For each event, the step during which it happened, or `none`.
  std::vector<int> owners;
  /// How many visits no earlier step was seen to lead to.
  int unexplained_visits = 0;

  /// Two moves of different costs lead from its parent to it, as adding 1 and doubling do from 1.
  bool has_two_costs(const Step& step) const;
  /// Nearly every visit was seen to come from an earlier step.
  bool is_explained() const;
  /// It looks for regions, so any cell may be a start and nothing has a cost.
  bool floods() const { return judge_of(recording->map).objective == Objective::regions; }
  const GridRules& rules() const { return truth->rules(); }
  const Event& event(int index) const { return recording->events[index]; }
  Cell cell_of(State state) const { return rules().cell_of(rules().shown(state)); }
  /// The visit that a step is, or is tried from.
  int visit_of(int step) const { return steps[step].is_visit ? step : steps[step].parent; }
  bool holds(std::span<const int> numbers, Cell cell) const {
    return numbering.holds(numbers, cell);
  }
  /// Of a move, in the program's own numbers.
  Cell offset(Cell from, Cell to) const {
    return offset_between(numbering.point_of(from), numbering.point_of(to));
  }
};

/// With no shape, it has no steps.
FollowedSearch follow_search(const Source& source, const std::optional<SearchShape>& shape,
                             const Recording& recording);

}  // namespace flipbeam::program
