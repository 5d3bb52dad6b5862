// A game, replayed from its inputs at each call; its review; and challenges.
#include "flipbeam/lab/challenge.hpp"
#include "flipbeam/play/review.hpp"
#include "values.hpp"

namespace flipbeam::js {
namespace {

using StatusName = As<"game status">;
using MaybeAdvice = As<"Advice | undefined">;
using GameOrProblem = As<"Game | Problem">;
using ReviewOrProblem = As<"Review | Problem">;

struct GameValue {
  StatusName status;
  Cost spent = 0;
  int moves = 0;
  int layer = 0;
  int aim = 0;
  RefusalName refusal;
  Cell start;
  Words route;
  Words pieces;
  Cell last_from;  // the last move alone, or else what comes before the first
  Words last_route;
};

/// A move that was made, or should be.
struct Advice {
  int index = 0;
  Cell at;
  int move = 0;
  Text sign;  // its action's, if it is paid for
  Cost total = 0;
};

struct ReviewValue {
  MaybeAdvice slip;
  MaybeAdvice hint;
};

template <class Outcome, class Describe>
Outcome with_game(const GridMap& value, const Words& inputs, Describe describe) {
  return either<Outcome>(to_map(value), [&](const Map& map) {
    const auto rules = rules_for(map);
    return describe(*rules, map.puzzle->play.play(
                                *rules, emscripten::convertJSArrayToNumberVector<int>(inputs)));
  });
}

GameValue describe_game(const GridRules& rules, const Game& game) {
  Route last;
  if (game.path.empty())
    rules.draw_start(last);
  else
    rules.draw_move(game.path.back().from, game.path.back().move_number, last);
  return {name_of<StatusName>(game_status_names, game.status),
          game.spent,
          static_cast<int>(game.path.size()),
          rules.layer_of(game.state),
          game.aim,
          name_of<RefusalName>(refusal_names, game.refusal),
          rules.map().start,
          to_js(rules.draw_path(game.path)),
          to_js(game.pieces),
          game.path.empty() ? rules.map().start : rules.cell_of(game.path.back().from),
          to_js(last)};
}

MaybeAdvice advice(const GridRules& rules, std::span<const Link> before, Link link, Cost total) {
  Route route = rules.draw_path(before);
  rules.draw_move(link.from, link.move_number, route);
  const bool paid = rules.try_move(link.from, link.move_number).cost > 0;
  const std::string_view sign = paid ? rules.map().puzzle->actions[route.back().action()].sign : "";
  return MaybeAdvice(val(Advice{static_cast<int>(before.size()), rules.cell_of(link.from),
                                link.move_number, Text(string(sign)), total}));
}

ReviewValue describe_review(const GridRules& rules, const Game& game) {
  const auto [slip, hint] = review(rules, game);
  const std::span path = game.path;
  const MaybeAdvice none(val::undefined());
  return {slip ? advice(rules, path.first(*slip), path[*slip], 0) : none,
          hint ? advice(rules, path.first(hint->after), hint->move, hint->total) : none};
}

MaybeMap challenge(const PuzzleName& puzzle, Cost optimum, std::uint32_t seed) {
  const auto map = generate_challenge(*to_puzzle(puzzle), optimum, seed);
  return MaybeMap(map ? val(to_js(*map)) : val::undefined());
}

}  // namespace

EMSCRIPTEN_BINDINGS(playing) {
  using emscripten::function;
  using emscripten::value_object;
  StatusName::declare(game_status_names);
  MaybeAdvice::declare();
  GameOrProblem::declare();
  ReviewOrProblem::declare();
  value_object<GameValue>("Game")
      .field("status", &GameValue::status)
      .field("spent", &GameValue::spent)
      .field("moves", &GameValue::moves)
      .field("layer", &GameValue::layer)
      .field("aim", &GameValue::aim)
      .field("refusal", &GameValue::refusal)
      .field("start", &GameValue::start)
      .field("route", &GameValue::route)
      .field("pieces", &GameValue::pieces)
      .field("lastFrom", &GameValue::last_from)
      .field("lastRoute", &GameValue::last_route);
  value_object<Advice>("Advice")
      .field("index", &Advice::index)
      .field("at", &Advice::at)
      .field("move", &Advice::move)
      .field("sign", &Advice::sign)
      .field("total", &Advice::total);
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
