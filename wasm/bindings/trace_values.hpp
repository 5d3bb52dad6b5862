#pragma once

#include <array>
#include <string_view>

#include "flipbeam/trace/moment.hpp"
#include "values.hpp"

/// What a timeline tells JavaScript.
namespace flipbeam::js {

inline constexpr std::array<std::string_view, 6> outcome_names{"expanded", "stale",     "goal",
                                                               "refused",  "no_better", "pushed"};

using OutcomeName = As<"outcome">;
using Steps = As<"Step[]">;
using Waitings = As<"Waiting[]">;

struct Summary {
  AlgorithmName algorithm;
  GridMap map;  // as the search read it
  int length = 0;
  bool finished = false;
  MaybeCost cost;
  Cost printed = 0;  // by a program that ends so
  LayerList layers;
  int route_moves = 0;
  Words level_costs;  // each higher than any popped before it; in A*, with the estimate
  Words level_steps;  // the steps that pop them
  Cost dearest = 0;   // the greatest cost ever pushed
  Counts totals;
  bool costs_by_cell = false;  // a cell's states share one cost
};

struct Step {
  OutcomeName outcome;
  State from = 0;
  Cost from_cost = 0;
  Cost known = 0;  // -1 for a state not reached before
  int move = 0;
  RefusalName refusal;
  State to = 0;
  Cost move_cost = 0;
  Cost to_cost = 0;        // of the route with this move
  Cost from_estimate = 0;  // 0 except in A*
  Cost to_estimate = 0;
};

struct Waiting {
  State state = 0;
  Cost cost = 0;
  bool stale = false;
  Cost estimate = 0;
};

struct FrontierView {
  int size = 0;
  Waitings head;
  Waitings tail;
  Cost least = 0;  // in A*, these include the estimate
  Cost most = 0;
  int at_least = 0;  // how many entries have the least cost
};

struct Snapshot {
  Steps expansion;
  Segments move_route;
  bool re_expansion = false;
  int previous_pop = 0;
  int next_pop = 0;
  Words states;
  FrontierView frontier;
  Counts counts;
};

/// The way to a state.
struct Way {
  State state = 0;
  Cost cost = 0;
  int last_move = -1;
  Segments route;
  Segments last_route;  // the last move alone, from the cell of `previous`
  State previous = 0;
  Cost last_cost = 0;
};

}  // namespace flipbeam::js
