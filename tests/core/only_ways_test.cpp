// The known trials leave no move untried, by a count that is written apart from their search.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <functional>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/model/signs.hpp"
#include "flipbeam/model/wrapped_rules.hpp"
#include "flipbeam/solve/solve.hpp"
#include "support/maps.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

using IsForbidden = std::function<bool(const GridRules&, State from, State to)>;

class Lacking : public WrappedRules {
 public:
  Lacking(const GridRules* rules, int number, IsForbidden forbids)
      : WrappedRules(rules), number_(number), forbids_(std::move(forbids)) {}

  Move try_move(State state, int number) const override {
    const Move move = WrappedRules::try_move(state, number);
    const bool lacks = number == number_ && move.allowed() && forbids_(*this, state, move.to);
    return lacks ? Move::refused(Refusal::forbidden) : move;
  }

 private:
  int number_;
  IsForbidden forbids_;
};

bool needs(const std::vector<Trial>& trials, int number, const IsForbidden& forbids) {
  return std::ranges::any_of(trials, [&](const Trial& trial) {
    const auto rules = rules_for(trial.map);
    const auto path = best_path(Lacking(rules.get(), number, forbids));
    return path.transform([](const Path& found) { return found.cost; }) != least_cost(trial.map);
  });
}

template <class Check>
void for_each_move(const Judge& judge, Check check) {
  const std::vector<Trial> trials = known_trials(judge);
  for (int number = 0; number < std::ssize(judge.puzzle->moves); ++number) {
    INFO(judge.id << ' ' << judge.puzzle->moves[number]);
    check([&](const IsForbidden& forbids) { return needs(trials, number, forbids); });
  }
}

}  // namespace

TEST_CASE("each move, from each facing, is the only way on some known trial") {
  for (const Judge* judge : judges_with_naive_solvers()) {
    for_each_move(*judge, [&](auto is_needed) {
      for (const std::string_view facing : judge->puzzle->layers) {
        INFO(facing);
        CHECK(is_needed([&](const GridRules& rules, State from, State /*to*/) {
          return rules.layers().text(rules.layer_of(from), component::facing) == facing;
        }));
      }
    });
  }
}

TEST_CASE("so is each move into a wall that can be broken, and onto each key, door and digit") {
  for (const auto& [id, signs] :
       std::vector<std::pair<std::string_view, std::string_view>>{{"boj-1261", "01"},
                                                                  {"leetcode-2290", "01"},
                                                                  {"boj-2665", "01"},
                                                                  {"boj-2206", "01"},
                                                                  {"boj-14442", "01"},
                                                                  {"leetcode-1293", "01"},
                                                                  {"boj-1194", "01abcdefABCDEF"},
                                                                  {"boj-4485", "0123456789"}}) {
    for_each_move(*find_judge(id), [&](auto is_needed) {
      for (const char sign : signs) {
        INFO(sign);
        CHECK(is_needed([&](const GridRules& rules, State /*from*/, State to) {
          return sign_at(rules.map(), rules.cell_of(to)) == sign;
        }));
      }
    });
  }
}

TEST_CASE("so is each move from each arrow") {
  for_each_move(*find_judge("arrows"), [](auto is_needed) {
    for (const char sign : std::string_view("1234")) {
      INFO(sign);
      CHECK(is_needed([&](const GridRules& rules, State from, State /*to*/) {
        return sign_at(rules.map(), rules.cell_of(from)) == sign;
      }));
    }
  });
}

TEST_CASE("the most budget is just enough on one known trial, and one short on another") {
  for (const std::string_view id : {"boj-2206", "boj-14442", "boj-1600"}) {
    const Judge& judge = *find_judge(id);
    const int most = judge.parameters[0].most;
    const std::vector<Trial> trials = known_trials(judge);
    for (const int other : {most - 1, most + 1}) {
      INFO(id << ' ' << other);
      CHECK(std::ranges::any_of(trials, [&](const Trial& trial) {
        Map changed = trial.map;
        changed.parameters[0] = other;
        return trial.map.parameters[0] == most && least_cost(changed) != least_cost(trial.map);
      }));
    }
  }
}
