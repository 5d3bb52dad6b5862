#include "flipbeam/play/game.hpp"

namespace flipbeam {

Game play_moves(const GridRules& rules, std::span<const int> inputs) {
  const std::vector<State> starts = rules.starts();
  if (starts.empty())
    return {.status = GameStatus::lost, .state = rules.state_at(rules.map().start, 0)};

  Game game{.state = starts.front()};
  if (rules.is_goal(game.state)) game.status = GameStatus::won;
  for (const int number : inputs) {
    const bool can_try =
        game.status == GameStatus::playing && number >= 0 && number < rules.move_count();
    const Move move =
        can_try ? rules.try_move(game.state, number) : Move::refused(Refusal::forbidden);
    const bool is_lost = move.refusal == Refusal::lost;
    game.refusal = is_lost ? Refusal::none : move.refusal;
    if (game.refusal != Refusal::none) continue;

    game.path.push_back({game.state, number});
    if (is_lost) {
      game.status = GameStatus::lost;
      continue;
    }
    game.state = move.to;
    game.spent += move.cost;
    if (rules.is_goal(move.to)) game.status = GameStatus::won;
  }
  return game;
}

}  // namespace flipbeam
