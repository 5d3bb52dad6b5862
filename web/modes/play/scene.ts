import { actionOf, directionOf, directions, endOf } from "../../../wasm/facade/route.ts";
import type { Advice, Cell, Game, GridMap } from "../../../wasm/facade/types.ts";
import { screenPen, shownLine } from "../../board/arranged-pen.ts";
import { drawSign, kindAt } from "../../board/kinds.ts";
import { disc, drawArrowhead, outlineCell, unitStep } from "../../board/marks.ts";
import { atLeast, type Pen, type Scene } from "../../board/pen.ts";
import { centre, partOf, wayBetween, wayThrough } from "../../board/polyline.ts";
import { drawRoute } from "../../board/route.ts";
import { drawTerrain } from "../../board/terrain.ts";
import { withBallAt } from "../../model/drawing.ts";
import { contains, otherEnd, sameCell } from "../../model/grid-map.ts";
import { closedScene } from "../../puzzles/cell-scenes.ts";
import { traitsOf } from "../../puzzles/defaults/traits.ts";
import type { Puzzle } from "../../puzzles/puzzle.ts";
import { jumpsOf, mapInGame, numberedJumps, whereabouts } from "./moves.ts";

function drawPointer(pen: Pen, at: Cell, move: string | undefined): void {
  const direction = directions.find((name) => name === move);
  if (!direction) return;
  const [[x, y], [dx, dy]] = [centre(at), unitStep[direction]];
  drawArrowhead(pen, x + dx * 0.42, y + dy * 0.42, direction, "free");
}

/** The game so far, or with `solution` that route in its place. */
export function gameScene(
  map: GridMap,
  puzzle: Puzzle,
  game: Game,
  solution?: Float64Array,
  deadlines?: Int32Array,
): Scene {
  const { actions, moves, playedByPieces } = puzzle;
  const look = { ...puzzle.look, held: solution ? "" : (game.holding.held.keys ?? "") };
  const here = whereabouts(game);
  const goal = otherEnd(map, game.start);
  const closed =
    deadlines?.length === map.rows * map.cols &&
    closedScene(map, puzzle, deadlines, solution ? 0 : game.spent);
  const board = solution ? map : withBallAt(map, puzzle, game.holding.held.ball);
  return (pen) => {
    drawTerrain(pen, board, look, closed || undefined);
    pen.faded(solution ? 0.25 : 1, () => {
      for (const word of game.pieces)
        look.drawPiece?.(pen, ...centre(endOf(word)), actions[actionOf(word)]?.sign ?? "");
    });
    drawRoute(pen, board, look, { start: game.start, words: solution ?? game.route, actions });
    // The arrow under the player prices the next move.
    const under = kindAt(mapInGame(map, game), look, here);
    if (under?.arrow && !solution) {
      // On the start it has been drawn small, in this corner.
      pen.rect(here.col, here.row, 0.35, 0.35, { fill: "floor" });
      drawSign(pen, ...centre(here), under);
    }
    if (contains(map, goal)) look.drawGoal(pen, ...centre(goal));
    if (playedByPieces || solution) look.drawStart(pen, ...centre(game.start));
    // It is marked once the player has left it.
    else if (!sameCell(here, game.start) && !traitsOf(puzzle).ball)
      look.drawStart(pen, ...centre(game.start), 0.7);
    if (playedByPieces && !solution) drawPointer(pen, game.start, moves[game.aim]);
  };
}

/** A numbered ring wherever a jump would land. */
function drawLandings(pen: Pen, puzzle: Puzzle, game: Game): void {
  for (const [index, move] of numberedJumps(puzzle, game).entries()) {
    const to = game.landings[move];
    if (!to) continue;
    const ring = { fill: "paid-soft", stroke: "paid", width: 2, dash: 4 } as const;
    pen.shape(disc, ...centre(to), { size: 0.66 }, ring);
    pen.text(String(index + 1), ...centre(to), { fill: "paid-text", size: 0.36, bold: true });
  }
}

const confetti = ["goal", "paid", "free", "heat-3"] as const;

/** Thrown from the cell where the game was won. At 1 it has all gone. */
export function drawConfetti(pen: Pen, game: Game, progress: number): void {
  if (progress === 1) return;
  const [x = 0, y = 0] = shownLine(pen, centre(whereabouts(game)));
  const pixel = 1 / pen.view.scale;
  for (let piece = 0; piece < 48; piece++) {
    const reach = (60 + ((piece * 37) % 170)) * pixel * (1 - (1 - progress) ** 3);
    // The golden angle spreads any number of pieces evenly.
    const [dx, dy] = [Math.cos(piece * 2.4) * reach, Math.sin(piece * 2.4) * reach];
    const fall = 70 * pixel * progress ** 2;
    const style = { fill: confetti[piece % 4], alpha: 1 - progress ** 3 };
    screenPen(pen).rect(
      x + dx,
      y + dy + fall,
      9 * pixel,
      (5 + (piece % 3) * 2) * pixel,
      style,
      2 * pixel,
    );
  }
}

/** The player on the way through the last move, and the cell that advice is about. */
export function gameOverlay(
  puzzle: Puzzle,
  game: Game | undefined,
  progress: number,
  advice?: Advice,
): Scene {
  return (pen) => {
    if (game && progress === 1) drawLandings(pen, puzzle, game);
    if (advice) {
      const { at, move } = advice;
      // A slip was made facing some other way, and which is not known here.
      const shape = puzzle.moveShapes[move];
      const by = !shape?.byFacing && jumpsOf(puzzle).includes(move) && shape?.by;
      outlineCell(pen, at, "free");
      drawPointer(pen, at, puzzle.moves[move]);
      if (by) {
        const to = { row: at.row + by.row, col: at.col + by.col };
        pen.lines([wayBetween(at, to)], { stroke: "free", width: atLeast(pen, 2, 0.07) });
        outlineCell(pen, to, "free");
      }
    }
    if (!game || puzzle.playedByPieces) return;
    const cells = [game.lastFrom, ...Array.from(game.lastRoute, endOf)];
    const points = shownLine(pen, wayThrough(cells));
    const screen = screenPen(pen);
    const end = game.status === "lost" ? intoSpace(game, points) : [];
    const [x = 0, y = 0] = partOf([...points, ...end], progress).slice(-2);
    // A ring leaves the arrow under it in sight.
    if (traitsOf(puzzle).arrows)
      screen.shape(disc, x, y, { size: atLeast(pen, 10, 0.76) }, { stroke: "text", width: 3.5 });
    else puzzle.look.drawTraveller(screen, x, y, puzzle.facings.indexOf(game.holding.facing));
  };
}

/** A little past the edge that she left by. */
function intoSpace({ lastRoute }: Game, points: number[]): number[] {
  const [dx, dy] = unitStep[directionOf(lastRoute.at(-1) ?? 0)];
  const [x = 0, y = 0] = points.slice(-2);
  return [x + dx * 0.7, y + dy * 0.7];
}
