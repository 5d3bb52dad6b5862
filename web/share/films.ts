// The route and the search as series of scenes.

import { directionOf, endOf } from "../../wasm/facade/route.ts";
import type { Cell, GridMap } from "../../wasm/facade/types.ts";
import { drawRouteLine } from "../board/marks.ts";
import type { Shown } from "../board/on-show.ts";
import type { Scene } from "../board/pen.ts";
import { partOf, wayBetween } from "../board/polyline.ts";
import { drawRoute } from "../board/route.ts";
import { drawTerrain } from "../board/terrain.ts";
import { clamp, otherEnd } from "../model/grid-map.ts";
import { beginning, type Display, Track } from "../model/playback.ts";
import type { PackedRoute } from "../model/route.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { boardsOf } from "../search/boards.ts";
import { captionOf, titleCaption } from "../search/caption.ts";
import { searchOverlay, searchScene } from "../search/scene.ts";
import { StateLayout } from "../search/state-layout.ts";
import { shownSearchOf } from "../search/watcher.ts";
import type { Subject } from "../solver/recorder.ts";
import type { RemoteCore } from "../solver/remote-core.ts";
import { type Picture, pictureOf } from "./picture.ts";

export interface Film {
  frames: number;
  frameMs: number;
  pictureAt(frame: number): Promise<Picture>;
}

export const mostFrames = 150;
/** In pixels, for the boards of a frame. */
const room = 760;

/** How far along the route each leg ends. A leg on the spot takes a moment too. */
function milestonesOf({ start, words }: PackedRoute): Float64Array {
  let [from, far] = [start, 0];
  return Float64Array.from(words, (word) => {
    const to = endOf(word);
    far += Math.abs(to.row - from.row) + Math.abs(to.col - from.col) || 1;
    from = to;
    return far;
  });
}

/** A route to animate, and the map that it runs on. */
export interface FilmedRoute {
  map: GridMap;
  start: Cell;
  words: Float64Array;
  title?: string;
}

/** The route that each search finds, which need not be the one that Edit draws. */
export async function searchRoutes(
  worker: RemoteCore,
  subject: Subject,
  puzzle: Puzzle,
): Promise<FilmedRoute[]> {
  const { summaries } = await worker.call("record", subject);
  const position = new Track(summaries).verdict;
  const positions = await worker.call("seek", { position, tree: false });
  const searches = positions.map((at, index) =>
    shownSearchOf({ subject, puzzle, summaries }, at, index),
  );
  return boardsOf(searches).flatMap(({ search: { map, way }, title }) =>
    way ? { map, start: map.start, words: way.route, title } : [],
  );
}

/** The game so far, or before its first move the best route. */
export async function mapRoutes(
  worker: RemoteCore,
  map: GridMap,
  inputs: number[],
): Promise<FilmedRoute[]> {
  if (inputs.length > 0) {
    const { start, route } = await worker.call("play", map, inputs);
    return [{ map, start, words: route }];
  }
  const { cost, start, route } = await worker.call("solve", map);
  return cost === null ? [] : [{ map, start, words: route }];
}

/** Its length in cells, and the board once some share of that has been travelled. */
function animate({ map, start, words, title }: FilmedRoute, { look, actions }: Puzzle) {
  const goal = otherEnd(map, start);
  const milestones = milestonesOf({ start, words, actions });
  const length = milestones.at(-1) ?? 0;

  function sceneAt(far: number): Scene {
    const passed = milestones.findLastIndex((milestone) => milestone <= far) + 1;
    const behind = { start, words: words.subarray(0, passed), actions };
    const [from = start, to = from] = [passed - 1, passed].map((leg) => {
      const word = words[leg];
      return word === undefined ? undefined : endOf(word);
    });
    const began = milestones[passed - 1] ?? 0;
    const share = (far - began) / ((milestones[passed] ?? far + 1) - began);
    // The traveller is drawn in the half of the cell that it last rose or sank to.
    const vertical = words
      .subarray(0, passed + Math.ceil(share))
      .findLast((word) => ["up", "down"].includes(directionOf(word)));
    const half = vertical !== undefined && directionOf(vertical) === "up" ? "upper" : "lower";
    const layer = Math.max(
      0,
      look.facings.findIndex((shown) => shown.half === half),
    );
    return (pen) => {
      drawTerrain(pen, map, look);
      drawRoute(pen, map, look, behind);
      look.drawGoal(pen, goal.col + 0.5, goal.row + 0.5);
      look.drawStart(pen, start.col + 0.5, start.row + 0.5, 0.7);
      const begun = partOf(wayBetween(from, to), share);
      const [x = 0, y = 0] = begun.slice(-2);
      if (share > 0) drawRouteLine(pen, [begun]);
      look.drawTraveller(pen, x, y, layer);
    };
  }
  const caption = title === undefined ? undefined : titleCaption(title);
  return {
    length,
    boardAt: (share: number): Shown => ({ map, look, scene: sceneAt(share * length), caption }),
  };
}

/** Nothing if there is no route. */
export function routeFilm(routes: FilmedRoute[], puzzle: Puzzle): Film | undefined {
  if (routes.length === 0) return undefined;
  const animations = routes.map((route) => animate(route, puzzle));
  const frames = clamp(Math.max(...animations.map(({ length }) => length)) * 3, 2, mostFrames);
  return {
    frames,
    frameMs: 60,
    pictureAt: async (frame) =>
      pictureOf(
        animations.map(({ boardAt }) => boardAt(frame / (frames - 1))),
        room,
      ),
  };
}

/** Every step if there are few, else evenly spaced ones; then the result. */
export async function searchFilm(
  worker: RemoteCore,
  subject: Subject,
  puzzle: Puzzle,
  { tree, layers }: Display,
): Promise<Film> {
  const recorded = await worker.call("record", subject);
  const steps = new Track(recorded.summaries).verdict - beginning;
  const frames = clamp(steps + 1, 2, mostFrames);
  return {
    frames,
    // Slow enough to follow the words, unless steps are skipped anyway.
    frameMs: frames > steps ? clamp(60_000 / frames, 500, 1500) : 120,
    async pictureAt(frame) {
      const position = beginning + Math.round((frame * steps) / (frames - 1));
      const positions = await worker.call("seek", { position, tree });
      const searches = positions.map((at, index) =>
        shownSearchOf({ ...recorded, subject, puzzle }, at, index),
      );
      const boards = boardsOf(searches, layers).map((board, index) => {
        const { search, layer } = board;
        const layout = new StateLayout(search, layer, tree);
        return {
          map: search.map,
          look: puzzle.look,
          scene: searchScene(layout),
          overlay: searchOverlay(layout, 1),
          caption: captionOf(board, index),
        };
      });
      return pictureOf(boards, room);
    },
  };
}
