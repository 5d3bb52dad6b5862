#include "flipbeam/mistakes/rig.hpp"

#include <algorithm>

#include <tuple>

#include "flipbeam/puzzles/wrapped_rules.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

class Reordered : public WrappedRules {
 public:
  Reordered(std::unique_ptr<GridRules> rules, int order)
      : WrappedRules(rules.get()), rules_(std::move(rules)), order_(order) {
    for (int number = 0; number < move_count(); ++number) numbers_.push_back(number);
    for (int turn = 0; turn < order; ++turn) std::ranges::next_permutation(numbers_);
  }

  std::vector<State> starts() const override {
    std::vector<State> states = rules_->starts();
    if (order_ % 2 == 1) std::ranges::reverse(states);
    return states;
  }

  Move try_move(State state, int number) const override {
    return rules_->try_move(state, numbers_[number]);
  }

  void draw_move(State state, int number, Route& route) const override {
    rules_->draw_move(state, numbers_[number], route);
  }

 private:
  std::unique_ptr<GridRules> rules_;
  std::vector<int> numbers_;
  int order_;
};

/// A step in terms that two different builds share.
auto gist_of_next_step(BuiltSearch& search, const GridRules& rules) {
  Event event;
  search.step([&](const Event& made) { event = made; });
  return std::tuple(event.outcome, rules.shown(event.from.state), event.from.cost,
                    rules.shown(event.move.to), event.move.cost);
}

}  // namespace

Rig::Rig(const Map& map, const Build& build, int order)
    : build_(build),
      map_(build.misread ? build.misread(map) : map),
      rules_(build.rules ? build.rules(map_) : rules_for(map_)) {
  if (order != 0) rules_ = std::make_unique<Reordered>(std::move(rules_), order);
}

BuiltSearch Rig::start() const {
  return BuiltSearch(*rules_,
                     build_.frontier ? build_.frontier(*rules_) : AnyFrontier::of(build_.algorithm),
                     {rules_.get(), &build_});
}

std::optional<Cost> printed_by(const Rig& rig, int budget) {
  BuiltSearch search = rig.start();
  if (!search.run_within(budget)) return std::nullopt;
  return search.goal().value_or(Entry{0, -1}).cost;
}

bool catches(const Map& map, const Mistake& mistake, int budget) {
  return printed_by(Rig(map, mistake.builds.front()), budget) != least_cost(map).value_or(-1);
}

int first_parting(const Rig& one, const Rig& other) {
  if (one.rules().map() != other.rules().map() || one.rules().starts() != other.rules().starts())
    return -1;
  BuiltSearch first = one.start();
  BuiltSearch second = other.start();
  int step = 0;
  while (!first.done() && !second.done() &&
         gist_of_next_step(first, one.rules()) == gist_of_next_step(second, other.rules()))
    ++step;
  return step;
}

const Mistake* find_mistake(const Puzzle& puzzle, std::string_view name) {
  for (const Mistake& mistake : puzzle.pitfalls().mistakes)
    if (mistake.name == name) return &mistake;
  return nullptr;
}

}  // namespace flipbeam
