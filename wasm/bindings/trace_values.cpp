#include "trace_values.hpp"

namespace flipbeam::js {

EMSCRIPTEN_BINDINGS(trace_values) {
  using emscripten::value_object;
  OutcomeName::declare(outcome_names);

  Steps::declare();
  Waitings::declare();
  value_object<Counts>("Counts")
      .field("pushes", &Counts::pushes)
      .field("pops", &Counts::pops)
      .field("comparisons", &Counts::comparisons)
      .field("reExpansions", &Counts::re_expansions)
      .field("peak", &Counts::peak);
  value_object<Summary>("Summary")
      .field("length", &Summary::length)
      .field("finished", &Summary::finished)
      .field("cost", &Summary::cost)
      .field("algorithm", &Summary::algorithm)
      .field("map", &Summary::map)
      .field("routeMoves", &Summary::route_moves)
      .field("printed", &Summary::printed)
      .field("layers", &Summary::layers)
      .field("levelCosts", &Summary::level_costs)
      .field("levelSteps", &Summary::level_steps)
      .field("dearest", &Summary::dearest)
      .field("costsByCell", &Summary::costs_by_cell)
      .field("totals", &Summary::totals);
  value_object<Step>("Step")
      .field("outcome", &Step::outcome)
      .field("from", &Step::from)
      .field("fromCost", &Step::from_cost)
      .field("known", &Step::known)
      .field("move", &Step::move)
      .field("refusal", &Step::refusal)
      .field("to", &Step::to)
      .field("moveCost", &Step::move_cost)
      .field("toCost", &Step::to_cost)
      .field("fromEstimate", &Step::from_estimate)
      .field("toEstimate", &Step::to_estimate);
  value_object<Waiting>("Waiting")
      .field("state", &Waiting::state)
      .field("cost", &Waiting::cost)
      .field("stale", &Waiting::stale)
      .field("estimate", &Waiting::estimate);
  value_object<FrontierView>("FrontierView")
      .field("size", &FrontierView::size)
      .field("head", &FrontierView::head)
      .field("tail", &FrontierView::tail)
      .field("least", &FrontierView::least)
      .field("most", &FrontierView::most)
      .field("atLeast", &FrontierView::at_least);
  value_object<Snapshot>("Snapshot")
      .field("expansion", &Snapshot::expansion)
      .field("moveRoute", &Snapshot::move_route)
      .field("reExpansion", &Snapshot::re_expansion)
      .field("previousPop", &Snapshot::previous_pop)
      .field("nextPop", &Snapshot::next_pop)
      .field("states", &Snapshot::states)
      .field("frontier", &Snapshot::frontier)
      .field("counts", &Snapshot::counts);
  value_object<Way>("Way")
      .field("state", &Way::state)
      .field("cost", &Way::cost)
      .field("lastMove", &Way::last_move)
      .field("route", &Way::route)
      .field("lastCost", &Way::last_cost)
      .field("lastRoute", &Way::last_route)
      .field("previous", &Way::previous);
}

}  // namespace flipbeam::js
