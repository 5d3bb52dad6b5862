import { useMemo } from "preact/hooks";
import type { Cell } from "../../wasm/facade/types.ts";
import { Board } from "../board/Board.tsx";
import type { Interaction } from "../board/interaction.ts";
import { outlineCell } from "../board/marks.ts";
import type { Caption } from "../board/on-show.ts";
import type { Scene } from "../board/pen.ts";
import type { Viewport } from "../board/viewport.ts";
import { t } from "../i18n/index.ts";
import { isWall, sameCell } from "../model/grid-map.ts";
import { useSession } from "../session/session.ts";
import { useAsync } from "../ui/use-async.ts";
import { useProgress } from "../ui/use-progress.ts";
import { listStates, Pointed } from "./Pointed.tsx";
import { searchOverlay, searchScene } from "./scene.ts";
import { StateLayout } from "./state-layout.ts";
import type { ShownSearch, Watcher } from "./watcher.ts";
import "./search.css";

interface Props {
  watcher: Pick<Watcher, "display" | "focus" | "jumpTo">;
  search: ShownSearch;
  viewport: Viewport;
  /** Shows this layer alone. */
  layer?: number;
  /** What goes under it in a picture. */
  caption?: Caption;
  /** Drawn over all else. */
  marks?: Scene;
  motionMs: number;
}

export function SearchBoard({ watcher, search, viewport, layer, caption, marks, motionMs }: Props) {
  const session = useSession();
  const display = watcher.display.value;
  const layout = useMemo(
    () => new StateLayout(search, layer, display.tree),
    [search, layer, display.tree],
  );
  const progress = useProgress(search.position, motionMs);
  const focus = watcher.focus.value;
  const pointed = focus?.search === search.index ? focus.state : undefined;
  const cell = pointed === undefined ? undefined : search.states.placeOf(pointed);
  const state = pointed !== undefined && layout.isReached(pointed) ? pointed : undefined;
  const way = useAsync(
    async () =>
      // A program with a mistake may have kept no true way to it.
      state === undefined || search.role === "mistaken" || search.role === "program"
        ? undefined
        : session.searcher.call("wayTo", search.index, search.position, state),
    [search, state],
  );

  const interaction: Interaction = {
    sharesKeys: true,
    tap({ place, cell: tapped }) {
      // A finger cannot hover, so its first tap on a pile lists what is in it.
      const isPile = !layout.halved && layout.reachedIn(tapped).length > 1;
      if (isPile && !(cell && sameCell(cell, tapped))) interaction.hover?.(place);
      else watcher.jumpTo(search.index, layout.statesNear(place.x, place.y)).catch(console.error);
    },
    hover(place) {
      const states = place ? layout.statesNear(place.x, place.y) : [];
      const near = states.find((other) => layout.isReached(other)) ?? states[0];
      if (near === watcher.focus.peek()?.state) return;
      watcher.focus.value = near === undefined ? undefined : { search: search.index, state: near };
    },
    cursorAt: (at) =>
      layout.reachedIn(at).length === 0 && isWall(search.map, at) ? "default" : "pointer",
  };

  function describe(at: Cell): string {
    const states = listStates(layout, at).map(({ text }) => text);
    return [
      search.puzzle.nameCell(search.map, at),
      ...(isWall(search.map, at) ? [t().board.wall] : []),
      ...(states.length > 0 ? states : [t().watch.notReached]),
    ].join(". ");
  }

  const moving = searchOverlay(layout, progress, state === undefined ? undefined : { state, way });
  return (
    <div class="search-board">
      <Board
        map={search.map}
        look={search.puzzle.look}
        content={
          search.role === "program"
            ? undefined
            : { kind: "search", subject: search.subject, display }
        }
        viewport={viewport}
        scene={useMemo(() => searchScene(layout), [layout])}
        overlay={(pen) => {
          moving(pen);
          if (cell && state === undefined) outlineCell(pen, cell, "goal");
          marks?.(pen);
        }}
        caption={caption}
        interaction={interaction}
        label={t().watch.board}
        describe={describe}
      />
      {state !== undefined && layout.shows(state) && (
        <Pointed layout={layout} state={state} viewport={viewport} />
      )}
    </div>
  );
}
