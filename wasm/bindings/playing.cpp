// A game, replayed from its inputs at each call; its review; and challenges.
#include "flipbeam/lab/challenge.hpp"
#include "flipbeam/play/review.hpp"
#include "values.hpp"

namespace flipbeam::js {
namespace {

using StatusName = As<"game status">;
using MaybeAdvice = As<"Advice | undefined">;
using Landings = As<"(Cell | undefined)[]">;
using TurnedArrows = As<"TurnedArrow[]">;
using GameOrProblem = As<"Game | Problem">;
using ReviewOrProblem = As<"Review | Problem">;

struct GameValue {
  StatusName status;
  Cost spent = 0;
  int moves = 0;
  Layer holding;
  int aim = 0;
  RefusalName refusal;
  Cell start;
  Segments route;
  Segments pieces;
  Cell last_from;  // the last move alone, or else what comes before the first
  Segments last_route;
  Landings landings;
  TurnedArrows turned;
  int level = 0;  // of the challenge that this map and score come nearest to
};

/// A move that was made, or should be.
struct AdviceValue {
  int index = 0;
  Cell at;
  int move = 0;
  Text sign;  // its action's, if it has one
  Cost total = 0;
};

struct ReviewValue {
  MaybeAdvice slip;
  MaybeAdvice hint;
};

template <class Declared, class Describe>
Declared with_game(const GridMap& value, const Words& inputs, Describe describe) {
  const auto playable = [](Map map) -> Result<Map> {
    if (!judge_of(map).asks_route()) return fail({.code = ProblemCode::invalid_map});
    return map;
  };
  return either<Declared>(to_map(value).and_then(playable), [&](const Map& map) {
    return describe(map, play(map, emscripten::convertJSArrayToNumberVector<int>(inputs)));
  });
}

GameValue describe_game(const Map& map, const Game& game) {
  const auto rules = rules_for(map);
  return {name_of<StatusName>(game_status_names, game.status),
          game.spent,
          static_cast<int>(game.path.size()),
          to_layer(*rules, rules->layer_of(game.state)),
          game.aim,
          name_of<RefusalName>(refusal_names, game.refusal),
          map.start,
          to_js(game.route),
          to_js(game.pieces),
          game.path.empty() ? map.start : rules->cell_of(game.path.back().from),
          to_js(game.last_route),
          array_of<Landings>(
              landings(map, game),
              [](std::optional<Cell> cell) { return cell ? val(*cell) : val::undefined(); }),
          array_of<TurnedArrows>(game.turned, [](TurnedArrow arrow) { return val(arrow); }),
          challenge_level(map, game.spent)};
}

ReviewValue describe_review(const Map& map, const Game& game) {
  const auto describe = [&](const std::optional<Advice>& advice) {
    if (!advice) return MaybeAdvice(val::undefined());
    const Text sign(string(map.puzzle->actions[advice->action].sign));
    return MaybeAdvice(val(AdviceValue{static_cast<int>(advice->after), advice->at,
                                       advice->move.move_number, sign, advice->total}));
  };
  const auto [slip, hint] = review(map, game);
  return {describe(slip), describe(hint)};
}

MaybeMap challenge(const GridMap& value, int level, std::uint32_t seed) {
  const auto like = to_map(value);
  const auto map = like ? generate_challenge(*like, level, seed) : std::nullopt;
  return MaybeMap(map ? val(to_js(*map)) : val::undefined());
}

}  // namespace

EMSCRIPTEN_BINDINGS(playing) {
  using emscripten::function;
  using emscripten::value_object;
  StatusName::declare(game_status_names);
  MaybeAdvice::declare();
  Landings::declare();
  TurnedArrows::declare();
  GameOrProblem::declare();
  ReviewOrProblem::declare();
  value_object<TurnedArrow>("TurnedArrow")
      .field("at", &TurnedArrow::at)
      .field("kind", &TurnedArrow::kind);
  value_object<GameValue>("Game")
      .field("status", &GameValue::status)
      .field("spent", &GameValue::spent)
      .field("moves", &GameValue::moves)
      .field("holding", &GameValue::holding)
      .field("aim", &GameValue::aim)
      .field("refusal", &GameValue::refusal)
      .field("start", &GameValue::start)
      .field("route", &GameValue::route)
      .field("pieces", &GameValue::pieces)
      .field("lastFrom", &GameValue::last_from)
      .field("lastRoute", &GameValue::last_route)
      .field("landings", &GameValue::landings)
      .field("turned", &GameValue::turned)
      .field("level", &GameValue::level);
  value_object<AdviceValue>("Advice")
      .field("index", &AdviceValue::index)
      .field("at", &AdviceValue::at)
      .field("move", &AdviceValue::move)
      .field("sign", &AdviceValue::sign)
      .field("total", &AdviceValue::total);
  value_object<ReviewValue>("Review")
      .field("slip", &ReviewValue::slip)
      .field("hint", &ReviewValue::hint);
  function(
      "play", +[](const GridMap& map, const Words& inputs) {
        return with_game<GameOrProblem>(map, inputs, describe_game);
      });
  function(
      "review", +[](const GridMap& map, const Words& inputs) {
        return with_game<ReviewOrProblem>(map, inputs, describe_review);
      });
  function("challenge", &challenge);
}

}  // namespace flipbeam::js
