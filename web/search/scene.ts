import { countsRegions } from "../../wasm/facade/answers.ts";
import type { Way } from "../../wasm/facade/types.ts";
import type { LegendItem } from "../board/BoardFooter.tsx";
import type { Pen, Scene } from "../board/pen.ts";
import { drawRoute } from "../board/route.ts";
import { drawTerrain } from "../board/terrain.ts";
import { t } from "../i18n/index.ts";
import { withBallAt } from "../model/drawing.ts";
import { contains } from "../model/grid-map.ts";
import { beginning } from "../model/playback.ts";
import { closedScene, labelDeadlines } from "../puzzles/cell-scenes.ts";
import { layersOf } from "./boards.ts";
import { heat } from "./heat.ts";
import { drawCross, drawExpansion, drawTraveller, outlineState } from "./move-marks.ts";
import { layerTag, layerWords } from "./names.ts";
import { chipScaleOf, type StateLayout } from "./state-layout.ts";
import { type ChipKind, drawChipBox, drawPile, drawStates } from "./state-marks.ts";
import type { ShownSearch } from "./watcher.ts";

function drawWay(pen: Pen, search: ShownSearch, way: Way): void {
  const { map, puzzle } = search;
  drawRoute(
    pen,
    map,
    { ...puzzle.look, aside: pen.view.scale >= chipScaleOf(search) },
    { start: map.start, words: way.route, actions: puzzle.actions },
  );
}

const isWalking = ({ position, summary }: ShownSearch) => position > summary.length;

/**
 * A size is always given, so that a start is only marked: the traveller is elsewhere.
 * Once costs are written in its cell, an end shrinks into the free half, or else into a corner.
 * From the first step on, the start leaves the cell to its cost and the moves tried there.
 */
function drawEnds(pen: Pen, layout: StateLayout): void {
  const { map, puzzle, position } = layout.search;
  const { look } = puzzle;
  for (const [cell, draw] of [
    [map.goal, look.drawGoal],
    [map.start, look.drawStart],
  ] as const) {
    if (!contains(map, cell)) continue;
    const { row, col } = cell;
    const [free] = layout.statesIn(cell).filter((state) => !layout.isReached(state));
    if (layout.reachedIn(cell).length === 0 || pen.view.scale < layout.chipScale)
      draw(pen, col + 0.5, row + 0.5, 1);
    else if (cell === map.start && position > beginning) continue;
    else if (layout.halved && free !== undefined) draw(pen, ...layout.centreOf(free), 0.62);
    else draw(pen, col + 0.88, row + 0.12, 0.42);
  }
}

export function searchScene(layout: StateLayout): Scene {
  const { search } = layout;
  const { way, puzzle, deadlines } = search;
  const state = way?.state ?? search.snapshot.expansion[0]?.from;
  const held =
    state === undefined
      ? undefined
      : search.summary.layers[search.states.placeOf(state).layer]?.held;
  const map = withBallAt(search.map, puzzle, held?.ball);
  const closed = deadlines && closedScene(map, puzzle, deadlines, way?.cost ?? layout.level);
  return (pen) => {
    // Where every cell has a sign, the signs would be taken for costs.
    drawTerrain(
      pen,
      map,
      { ...puzzle.look, aside: !puzzle.hasWalls || puzzle.facings.length > 1 },
      closed,
    );
    if (deadlines) labelDeadlines(pen, map, puzzle, deadlines);
    drawStates(pen, layout, map, way && (() => drawWay(pen, search, way)));
    drawEnds(pen, layout);
  };
}

/** What moves: the step on show, and the way to the state that is pointed at. */
export function searchOverlay(
  layout: StateLayout,
  progress: number,
  focus?: { state: number; way?: Way },
): Scene {
  const { search } = layout;
  const { way } = search;
  return (pen) => {
    if (focus?.way) pen.faded(0.8, () => focus.way && drawWay(pen, search, focus.way));
    // Of a program's search only the pushes and pops are known, not the moves between them.
    if (search.position < search.summary.length && search.role !== "program")
      drawExpansion(pen, layout, progress);
    if (way && isWalking(search) && layout.shows(way.state)) {
      outlineState(pen, layout, way.state, "goal");
      const move = { from: way.previous, to: way.state, route: way.lastRoute };
      drawTraveller(pen, search, move, progress);
    }
    if (focus) outlineState(pen, layout, focus.state, "goal");
  };
}

export function searchLegend(search: ShownSearch, zoomedOut: boolean): LegendItem[] {
  const words = t().watch.legend;
  const box = { x: 0.1, y: 0.22, width: 0.8, height: 0.56 };
  const chip =
    (kind: ChipKind): Scene =>
    (pen) =>
      drawChipBox(pen, box, kind);
  const solid =
    (fill: "free" | "paid"): Scene =>
    (pen) =>
      pen.rect(0.1, 0.22, 0.8, 0.56, { fill });
  const twoShades: Scene = (pen) => {
    drawChipBox(pen, { ...box, x: 0, width: 0.48 }, "expanded");
    drawChipBox(pen, { ...box, x: 0.52, width: 0.48 }, "odd");
  };
  const ramp: Scene = (pen) => {
    for (const [index, fill] of heat.entries())
      pen.rect(index / heat.length, 0.22, 1 / heat.length, 0.56, { fill });
  };
  const pile: Scene = (pen) => {
    drawPile(pen, box, "expanded");
    drawChipBox(pen, box, "expanded");
  };
  // Of many tags, a short one is enough to show how the rest are read.
  const layers = search.summary.layers.length;
  const tags = layersOf(search)
    .filter((layer) => layerTag(search, layer) && (layers <= 2 || layer > 0))
    .slice(0, layers > 2 ? 1 : 2)
    .map(
      (layer): LegendItem => ({
        label: layerWords(search, layer),
        draw: (pen) =>
          pen.text(layerTag(search, layer), 0.55, 0.5, {
            fill: "text",
            size: Math.min(0.65, 1.7 / layerTag(search, layer).length),
            bold: true,
          }),
      }),
    );
  return [
    zoomedOut ? { label: words.heat, draw: ramp } : { label: words.expanded, draw: twoShades },
    { label: words.same, draw: zoomedOut ? solid("free") : chip("same") },
    // All that waits in a flood fill is of one region.
    ...(countsRegions(search.puzzle)
      ? []
      : [{ label: words.more, draw: zoomedOut ? solid("paid") : chip("more") }]),
    ...(zoomedOut
      ? []
      : [
          { label: words.refused, draw: (pen: Pen) => drawCross(pen, 0.5, 0.5) },
          ...(layers > 2 ? [{ label: words.pile, draw: pile }] : []),
          ...(layers > 1 ? tags : []),
        ]),
  ];
}
