#include "flipbeam/play/review.hpp"

#include <algorithm>
#include <ranges>

#include "flipbeam/puzzles/puzzle.hpp"
#include "flipbeam/puzzles/wrapped_rules.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// The puzzle from just after a move. A path of pieces cannot go back the way it came.
class After : public WrappedRules {
 public:
  After(const GridRules& rules, Link last)
      : WrappedRules(&rules), last_(last), move_(rules.try_move(last.from, last.move_number)) {}

  std::vector<State> starts() const override {
    return move_.allowed() ? std::vector{move_.to} : std::vector<State>{};
  }

  Move try_move(State state, int number) const override {
    const Move move = WrappedRules::try_move(state, number);
    const bool goes_back =
        map().puzzle->play.by_pieces && move.allowed() && cell_of(move.to) == cell_of(last_.from);
    return goes_back ? Move::refused(Refusal::forbidden) : move;
  }

 private:
  Link last_;
  Move move_;
};

/// The best way on after some moves, with their cost included.
std::optional<Path> best_after(const GridRules& rules, std::span<const Link> moves) {
  if (moves.empty()) return best_path(rules);
  auto rest = best_path(After(rules, moves.back()));
  if (!rest) return std::nullopt;
  for (const Link link : moves) rest->cost += rules.try_move(link.from, link.move_number).cost;
  return rest;
}

}  // namespace

Review review(const GridRules& rules, const Game& game) {
  const auto best = best_path(rules);
  if (!best) return {};
  const std::span path = game.path;

  // An optimum once lost stays lost, so the moves that keep it are a prefix.
  const auto indices = std::views::iota(std::size_t{0}, path.size());
  const auto keeps_optimum = [&](std::size_t index) {
    const auto rest = best_after(rules, path.first(index + 1));
    return rest && rest->cost == best->cost;
  };
  const std::size_t good = std::ranges::partition_point(indices, keeps_optimum) - indices.begin();

  Review result;
  if (good < path.size()) result.slip = good;
  const std::size_t from = rules.map().puzzle->play.by_pieces ? good : path.size();
  if (const auto rest = best_after(rules, path.first(from)); rest && !rest->moves.empty())
    result.hint = {rest->moves.front(), from, rest->cost};
  return result;
}

}  // namespace flipbeam
