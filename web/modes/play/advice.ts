import { actionOf, endOf } from "../../../wasm/facade/route.ts";
import type { Advice, Cell, Game, GridMap, Review } from "../../../wasm/facade/types.ts";
import { t } from "../../i18n/index.ts";
import { sameCell } from "../../model/grid-map.ts";
import { describeCell } from "../../puzzles/answer-scene.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { mapInGame, numberedJumps, whereabouts } from "./moves.ts";

function named(
  map: GridMap,
  { moves, nameCell }: Puzzle,
  game: Game,
  { move, sign, at, index }: Advice,
) {
  return {
    move: moves[move] ?? "",
    sign,
    cell: nameCell(map, at).toLowerCase(),
    first: index === 0 && sameCell(at, game.start),
  };
}

export function phraseHint(
  map: GridMap,
  puzzle: Puzzle,
  game: Game,
  { hint }: Review,
  best: number | null,
): string {
  const words = t().play;
  if (!hint) return game.status === "won" ? words.nothingToHint : words.noHint;
  const total = puzzle.words.cost(hint.total);
  const outlook = hint.total === best ? words.stillBest(total) : words.bestFromHere(total);
  return `${puzzle.words.play.hint(named(map, puzzle, game, hint))} ${outlook}`;
}

export function phraseSlip(map: GridMap, puzzle: Puzzle, game: Game, { slip }: Review): string {
  const words = t().play;
  if (!slip) return game.status === "won" ? words.noSlipWon : words.noSlip;
  const what = puzzle.words.play.slip(named(map, puzzle, game, slip));
  return words.slipAt(
    puzzle.playedByPieces ? undefined : slip.index + 1,
    puzzle.nameCell(map, slip.at),
    what,
  );
}

export function phraseStatus(puzzle: Puzzle, game: Game, best: number | null | undefined): string {
  const words = t().play;
  if (game.status === "lost") return game.moves === 0 ? words.lostAtStart : words.lost;
  if (game.status === "won" && best !== undefined)
    return game.spent === best ? words.wonBest : words.wonDearer;
  return puzzle.words.play.how;
}

export function describeInGame(
  map: GridMap,
  puzzle: Puzzle,
  game: Game | undefined,
  cell: Cell,
): string {
  const piece = game?.pieces.find((word) => sameCell(endOf(word), cell));
  if (piece === undefined) return describeCell(game ? mapInGame(map, game) : map, puzzle, cell);
  return `${t().board.cell(cell)}: ${t().play.piece(puzzle.actions[actionOf(piece)]?.sign ?? "")}`;
}

/** Where the player or the beam has got to, for those who cannot see the board. */
export function phraseWhereabouts(map: GridMap, puzzle: Puzzle, game: Game): string {
  const { play } = t();
  const cell = puzzle.nameCell(map, whereabouts(game));
  if (puzzle.playedByPieces) return play.beamEnds(cell);
  const jumps = numberedJumps(puzzle, game).flatMap((move, index) => {
    const to = game.landings[move];
    return to ? play.jumpTo(index + 1, puzzle.nameCell(map, to)) : [];
  });
  return [`${cell}, ${puzzle.words.layer(game.holding, map.cols)}`, ...jumps].join(". ");
}
