// A timeline, and snapshots of its moments. The facade owns the handle and deletes it.
#include <algorithm>
#include <memory>
#include <ranges>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/mistakes/mistake.hpp"
#include "flipbeam/trace/timeline.hpp"
#include "trace_values.hpp"

namespace flipbeam::js {
namespace {

using TimelineOrProblem = As<"Timeline | Problem">;

Step to_step(const Event& event, const Moment& moment) {
  const AnyFrontier& frontier = moment.search().frontier();
  return {name_of<OutcomeName>(outcome_names, event.outcome),
          event.from.state,
          event.from.cost,
          event.known == unreached ? -1 : event.known,
          event.move_number,
          name_of<RefusalName>(refusal_names, event.move.refusal),
          event.move.to,
          event.move.cost,
          event.offer().cost,
          frontier.estimate(event.from.state),
          frontier.estimate(event.move.to)};
}

Segments route_of_move(const GridRules& rules, Edge edge) {
  Route route;
  rules.draw_move(edge.from, edge.move_number, route);
  return to_js(route);
}

FrontierView view_frontier(const Moment& moment) {
  constexpr std::size_t shown = 24;
  const AnyFrontier& frontier = moment.search().frontier();
  const auto entries = [&](std::size_t first, std::size_t end) {
    return array_of<Waitings>(std::views::iota(first, end), [&](std::size_t index) {
      const Entry entry = frontier[index];
      return Waiting{entry.state, entry.cost, entry.cost > moment.search().best(entry.state),
                     frontier.estimate(entry.state)};
    });
  };
  const std::size_t size = frontier.size();
  FrontierView view{static_cast<int>(size), entries(0, std::min(size, shown)),
                    entries(size - std::min(size, shown), size), unreached};
  for (std::size_t index = 0; index < size; ++index) {
    const Cost cost = frontier[index].cost + frontier.estimate(frontier[index].state);
    if (cost < view.least) view.at_least = 0;
    view.least = std::min(view.least, cost);
    view.most = std::max(view.most, cost);
    if (cost == view.least) ++view.at_least;
  }
  return view;
}

template <class PickParts>
TimelineOrProblem record_with(const GridMap& value, PickParts pick) {
  auto timeline = to_map(value).and_then(
      [&](const Map& map) { return Timeline::record(map, pick(*map.puzzle)); });
  return TimelineOrProblem(timeline ? val(std::move(*timeline)) : to_js(timeline.error()));
}

TimelineOrProblem record(const GridMap& value, const AlgorithmName& name) {
  return record_with(value, [&](const Puzzle&) {
    return SearchParts{from_name<Algorithm>(algorithm_names, name)};
  });
}

/// The search with the mistake, or with `mended` the same search without it.
TimelineOrProblem record_mistake(const GridMap& value, const std::string& name, bool mended) {
  return record_with(value, [&](const Puzzle& puzzle) {
    const Mistake& mistake = *pitfalls_of(puzzle).find(name);
    return mended ? mistake.right : mistake.variants.front();
  });
}

int parts_from(const Timeline& timeline, const Timeline& other) {
  return first_parting(timeline.prepared(), other.prepared());
}

Summary summary(const Timeline& timeline) {
  const auto found = timeline.found();
  std::vector<int> costs;
  std::vector<int> steps;
  for (const Level level : timeline.levels()) {
    costs.push_back(level.cost);
    steps.push_back(level.step);
  }
  const auto& search = timeline.present().search();
  return {name_of<AlgorithmName>(algorithm_names, timeline.prepared().algorithm()),
          to_js(timeline.rules().map()),
          timeline.length(),
          timeline.finished(),
          MaybeCost(found ? val(*found) : val::null()),
          timeline.prepared().printed(found),
          list_layers(timeline.rules()),
          static_cast<int>(timeline.path().size()),
          copy_out<Words>(costs),
          copy_out<Words>(steps),
          timeline.dearest(),
          timeline.totals(),
          std::ranges::all_of(std::views::iota(0, timeline.rules().layer_count()),
                              [&](int layer) { return search.slot(layer) == 0; }) &&
              timeline.rules().layer_count() > 1};
}

Steps steps(Timeline& timeline, int first, int count) {
  const int end = std::min(first + count, timeline.length());
  return array_of<Steps>(std::views::iota(std::min(first, end), end), [&](int step) {
    const Moment& moment = timeline.seek(step);
    return to_step(moment.expansion().back(), moment);
  });
}

Snapshot snapshot(Timeline& timeline, int step) {
  const Moment& moment = timeline.seek(step);
  const auto expansion = moment.expansion();
  const Edge latest = expansion.size() > 1
                          ? Edge{expansion.back().from.state, expansion.back().move_number}
                          : Edge{0, -1};
  return {array_of<Steps>(expansion, [&](const Event& event) { return to_step(event, moment); }),
          latest.move_number < 0 ? to_js(Route{}) : route_of_move(timeline.rules(), latest),
          moment.is_re_expansion(),
          moment.previous_pop(),
          moment.steps_done() + moment.search().moves_left(),
          copy_out<Words>(moment.packed_states(timeline.rules())),
          view_frontier(moment),
          moment.counts()};
}

/// For each state at the step last visited, the state that its best move came from, or -1.
Words parents(const Timeline& timeline) {
  std::vector<std::int32_t> from(timeline.rules().state_count(), -1);
  for (State state = 0; state < from.size(); ++state)
    if (const auto edge = timeline.present().tree().edge_into(state))
      from[state] = static_cast<std::int32_t>(edge->from);
  return copy_out<Words>(from);
}

/// A*'s estimate for each state.
Words estimates(const Timeline& timeline) {
  std::vector<std::int32_t> left(timeline.rules().state_count());
  for (State state = 0; state < left.size(); ++state)
    left[state] = timeline.present().search().frontier().estimate(state);
  return copy_out<Words>(left);
}

/// The edges out of a state, two numbers each: where it leads, and its cost. A goal has none.
Words edges_from(const Timeline& timeline, State state) {
  const GridRules& rules = timeline.rules();
  std::vector<std::int32_t> edges;
  for (int number = 0; number < rules.move_count() && !rules.is_goal(state); ++number) {
    const Move move = rules.try_move(state, number);
    if (move.refusal != Refusal::none) continue;
    edges.push_back(static_cast<std::int32_t>(move.to));
    edges.push_back(move.cost);
  }
  return copy_out<Words>(edges);
}

/// `start` is where it ends if there are no moves.
Way way_along(const GridRules& rules, std::span<const Edge> path, State start) {
  Way way{start, rules.start_cost(), -1, to_js(rules.draw_path(path)), to_js(Route{}), start};
  for (const Edge edge : path) {
    const Move move = rules.try_move(edge.from, edge.move_number);
    way.state = move.to;
    way.cost = rules.combine(way.cost, move);
    way.last_cost = move.cost;
  }
  if (path.empty()) return way;
  way.last_move = path.back().move_number;
  way.last_route = route_of_move(rules, path.back());
  way.previous = path.back().from;
  return way;
}

Way way_to(Timeline& timeline, int step, State state) {
  return way_along(timeline.rules(), timeline.seek(step).tree().path_to(state), state);
}

/// The first `moves` moves of the route that the search found.
Way walk(const Timeline& timeline, std::size_t moves) {
  const std::span path = timeline.path();
  const State start = path.empty() ? timeline.goal().value_or(Entry{}).state : path.front().from;
  return way_along(timeline.rules(), path.first(std::min(moves, path.size())), start);
}

}  // namespace

EMSCRIPTEN_BINDINGS(tracing) {
  TimelineOrProblem::declare();
  emscripten::class_<Timeline>("Timeline")
      .function("summary", &summary)
      .function("steps", &steps)
      .function("snapshot", &snapshot)
      .function("parents", &parents)
      .function("estimates", &estimates)
      .function("edgesFrom", &edges_from)
      .function("wayTo", &way_to)
      .function("walk", &walk)
      .function("partsFrom", &parts_from)
      .function("settledAt", &Timeline::settled_at);
  emscripten::function(
      "canStepThrough", +[](const GridMap& value) {
        return to_map(value).transform(can_step_through).value_or(false);
      });
  emscripten::function("record", &record);
  emscripten::function("recordMistake", &record_mistake);
}

}  // namespace flipbeam::js
