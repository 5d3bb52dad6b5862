import { actionOf, endOf } from "../../../wasm/facade/route.ts";
import type {
  Advice,
  Cell,
  Game,
  GridMap,
  PuzzleInfo,
  Review,
} from "../../../wasm/facade/types.ts";
import { describeCell } from "../../board/answer-scene.ts";
import { t } from "../../i18n/index.ts";
import { sameCell } from "../../model/grid-map.ts";

function named({ moves }: PuzzleInfo, game: Game, { move, sign, at, index }: Advice) {
  return {
    move: moves[move] ?? "",
    sign,
    cell: t().board.cell(at).toLowerCase(),
    first: index === 0 && sameCell(at, game.start),
  };
}

export function phraseHint(
  info: PuzzleInfo,
  game: Game,
  { hint }: Review,
  best: number | null,
): string {
  const words = t().play;
  if (!hint) return game.status === "won" ? words.nothingToHint : words.noHint;
  const total = t().shared.puzzles[info.name].cost(hint.total);
  const outlook = hint.total === best ? words.stillBest(total) : words.bestFromHere(total);
  return `${t().puzzles[info.name].play.hint(named(info, game, hint))} ${outlook}`;
}

export function phraseSlip(info: PuzzleInfo, game: Game, { slip }: Review): string {
  const words = t().play;
  if (!slip) return game.status === "won" ? words.noSlipWon : words.noSlip;
  const what = t().puzzles[info.name].play.slip(named(info, game, slip));
  return words.slipAt(
    info.playedByPieces ? undefined : slip.index + 1,
    t().board.cell(slip.at),
    what,
  );
}

export function phraseStatus(
  info: PuzzleInfo,
  game: Game,
  best: number | null | undefined,
): string {
  const words = t().play;
  if (game.status === "lost") return game.moves === 0 ? words.lostAtStart : words.lost;
  if (game.status === "won" && best !== undefined)
    return game.spent === best ? words.wonBest : words.wonDearer;
  return t().puzzles[info.name].play.how;
}

export function describeInGame(
  map: GridMap,
  { actions }: PuzzleInfo,
  game: Game | undefined,
  cell: Cell,
): string {
  const piece = game?.pieces.find((word) => sameCell(endOf(word), cell));
  if (piece === undefined) return describeCell(map, cell);
  return `${t().board.cell(cell)}: ${t().play.piece(actions[actionOf(piece)]?.sign ?? "")}`;
}

/** Where the player or the beam has got to, for those who cannot see the board. */
export function phraseWhereabouts({ name, playedByPieces }: PuzzleInfo, game: Game): string {
  const last = game.route.at(-1);
  const cell = t().board.cell(last === undefined ? game.start : endOf(last));
  const layer = t().puzzles[name].layers[game.layer] ?? "";
  return playedByPieces ? t().play.beamEnds(cell) : `${cell}, ${layer}`;
}
