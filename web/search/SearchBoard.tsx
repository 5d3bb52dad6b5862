import { useMemo } from "preact/hooks";
import { costOf, isExpanded } from "../../wasm/facade/states.ts";
import type { Cell } from "../../wasm/facade/types.ts";
import { useSession } from "../app/session.ts";
import { Board } from "../board/Board.tsx";
import type { Interaction } from "../board/interaction.ts";
import type { Viewport } from "../board/viewport.ts";
import { t } from "../i18n/index.ts";
import { isWall } from "../model/grid-map.ts";
import { useAsync } from "../ui/use-async.ts";
import { useProgress } from "../ui/use-progress.ts";
import { searchCaption } from "./caption.ts";
import { searchOverlay, searchScene } from "./scene.ts";
import { StateLayout } from "./state-marks.ts";
import type { Lane, Watcher } from "./watcher.ts";

interface Props {
  watcher: Watcher;
  lane: Lane;
  viewport: Viewport;
  /** Shows this layer alone. */
  layer?: number;
  /** What tells it from the board beside it. */
  title?: string;
  motionMs: number;
}

export function describeState({ frame }: Lane, state: number): string {
  const packed = frame.states[state] ?? -1;
  return packed < 0
    ? t().watch.notReached
    : t().watch.stateCost(costOf(packed), isExpanded(packed));
}

export function SearchBoard({ watcher, lane, viewport, layer, title, motionMs }: Props) {
  const session = useSession();
  const layout = useMemo(() => new StateLayout(lane, layer), [lane, layer]);
  const progress = useProgress(lane.position, motionMs);
  const focus = watcher.focus.value;
  const state =
    focus?.lane === lane.index && lane.role !== "mistaken" && layout.isReached(focus.state)
      ? focus.state
      : undefined;
  const way = useAsync(
    async () =>
      state === undefined
        ? undefined
        : session.searcher.call("wayTo", lane.index, lane.position, state),
    [lane, state],
  );

  const interaction: Interaction = {
    sharesKeys: true,
    tap: ({ place }) =>
      void watcher.jumpTo(lane.index, layout.statesNear(place.x, place.y)).catch(console.error),
    hover(place) {
      const pointed =
        place && layout.statesNear(place.x, place.y).find((near) => layout.isReached(near));
      if (pointed === watcher.focus.peek()?.state) return;
      watcher.focus.value =
        pointed === undefined ? undefined : { lane: lane.index, state: pointed };
    },
    cursorAt: (cell) => (isWall(lane.map, cell) ? "default" : "pointer"),
  };

  function describe(cell: Cell): string {
    const names = t().puzzles[lane.map.puzzle].layers;
    const states = layout.layers.map(
      (shown) =>
        `${names[shown]}: ${describeState(lane, lane.states.at(cell.row, cell.col, shown))}`,
    );
    return `${t().board.cell(cell)}. ${[...(isWall(lane.map, cell) ? [t().board.wall] : []), ...states].join(". ")}`;
  }

  return (
    <Board
      map={lane.map}
      viewport={viewport}
      scene={useMemo(() => searchScene(layout), [layout])}
      overlay={searchOverlay(layout, progress, state === undefined ? undefined : { state, way })}
      caption={searchCaption(lane, title)}
      interaction={interaction}
      label={t().watch.board}
      describe={describe}
    />
  );
}
