import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { aspectOf } from "../board/Board.tsx";
import { BoardFooter } from "../board/BoardFooter.tsx";
import { Viewport } from "../board/viewport.ts";
import { t } from "../i18n/index.ts";
import { type Size, sameSize } from "../model/grid-map.ts";
import { Notices } from "../session/Notices.tsx";
import { useSession } from "../session/session.ts";
import type { Subject } from "../solver/recorder.ts";
import { Message } from "../ui/Message.tsx";
import { boardsOf, presentState } from "./boards.ts";
import { captionOf } from "./caption.ts";
import { Frontier } from "./Frontier.tsx";
import { GraphBesideBoard } from "./graph/StateGraph.tsx";
import { Narration } from "./Narration.tsx";
import { SearchBoard } from "./SearchBoard.tsx";
import { searchLegend } from "./scene.ts";
import { chipScaleOf } from "./state-layout.ts";
import { Transport } from "./Transport.tsx";
import { Unstepped } from "./Unstepped.tsx";
import type { Player } from "./use-player.ts";
import { searchView } from "./view.ts";
import { type ShownSearch, Watcher } from "./watcher.ts";
import "./search.css";
import "./stage-frames.css";

export function useWatcher(
  subject: ReadonlySignal<Subject>,
  alwaysNamesStep?: () => boolean,
): Watcher {
  const session = useSession();
  const watcher = useMemo(() => new Watcher(session, subject, alwaysNamesStep), [session, subject]);
  useLayoutEffect(() => watcher.start(), [watcher]);
  return watcher;
}

/** How many boards in a row make them largest, on a stage about twice as wide as it is high. */
function columnsFor(boards: number, { rows, cols }: Size): number {
  const scale = (columns: number) =>
    Math.min(2 / columns / (cols + 1), 1 / Math.ceil(boards / columns) / (rows + 2));
  return [1, 2, 3].slice(0, boards).sort((a, b) => scale(b) - scale(a))[0] ?? 1;
}

interface Props {
  watcher: Watcher;
  player: Player;
  /** Goes with the narration when there is no side panel. */
  children?: ComponentChildren;
  /** Goes over the boards then. */
  heading?: ComponentChildren;
  /** There is much to read, so it goes beside the board. */
  wordy?: boolean;
  /** Goes under a search's frontier. */
  detail?(search: ShownSearch): ComponentChildren;
}

function Searches(props: Props & { searches: [ShownSearch, ...ShownSearch[]] }) {
  const { watcher, player, searches, children, wordy, detail } = props;
  const { viewport, views, layout } = useSession();
  const [first] = searches;
  // A search that misread the size of the map cannot share the view.
  const apart = useMemo(() => new Viewport(), []);
  const { map } = searches[1] ?? first;
  const words = t().watch;
  const scale = useComputed(() => Math.floor(viewport.view.value.scale)).value;
  const zoomedOut = scale < chipScaleOf(first);
  const graph = views.of(searchView).graph && first.role === "alone";
  const boards = boardsOf(searches, graph ? undefined : watcher.display.value.layers);
  const reached = first.reachedLayers?.length ?? 0;
  const { motionMs } = player;

  // When zoomed in, the view goes along with the search.
  useEffect(() => {
    const state = first.position === first.summary.length ? undefined : presentState(first);
    if (state !== undefined && !viewport.isFitted.peek())
      viewport.reveal(first.states.placeOf(state));
  }, [first.position]);

  const isNarrow = map.cols / map.rows < (0.9 * innerWidth) / innerHeight;
  const tall = boards.length === 1 && !graph && (wordy || isNarrow);
  const slim = boards.length > 2 || (boards.length > 1 && map.cols <= Math.min(7, map.rows + 3));
  const ended = searches.every(({ position, summary }) => position >= summary.length);
  return (
    <>
      {searches.map(
        ({ index, role, algorithm, summary }) =>
          !summary.finished && (
            <Message key={index} tone="warning">
              {role === "mistaken"
                ? t().debug.stopped(summary.length)
                : words.stopped(words.algorithms[algorithm].name, summary.length)}
            </Message>
          ),
      )}
      <div class={tall ? "show tall" : "show"}>
        <div class="scene">
          {graph ? (
            <GraphBesideBoard
              key={first.summary}
              watcher={watcher}
              search={first}
              motionMs={motionMs}
            />
          ) : (
            <div
              class={slim ? "boards slim" : "boards"}
              style={{
                "--columns": searches.length > 1 ? 2 : columnsFor(boards.length, map),
                "--aspect": aspectOf(map, first.puzzle.look),
              }}
            >
              {boards.map((board, index) => (
                <div key={index}>
                  {board.title && <h2 class="eyebrow">{board.title}</h2>}
                  <SearchBoard
                    viewport={sameSize(board.search.map, map) ? viewport : apart}
                    watcher={watcher}
                    search={board.search}
                    layer={board.layer}
                    caption={captionOf(board, index)}
                    motionMs={motionMs}
                  />
                </div>
              ))}
            </div>
          )}
          {first.role === "alone" && boards.length > 1 && reached > boards.length && (
            <p class="small muted">{words.someLayers(boards.length, reached)}</p>
          )}
          <BoardFooter
            legend={useMemo(() => searchLegend(first, zoomedOut), [first.summary, zoomedOut, t()])}
            viewport={viewport}
          />
        </div>
        <div class="story">
          <div
            class={ended ? "side-by-side ended" : "side-by-side"}
            style={{ "--motion": `${motionMs}ms` }}
          >
            {searches.map((search) => (
              <div key={search.index} class="telling">
                {searches.length > 1 && <p class="eyebrow teller">{boards[search.index]?.title}</p>}
                <Narration search={search} quiet={player.running} />
                <Frontier watcher={watcher} search={search} />
                {detail?.(search)}
              </div>
            ))}
          </div>
          {layout.value !== "full" && children}
        </div>
      </div>
    </>
  );
}

/** The boards, what is said of each beside its frontier, and the transport. */
export function SearchStage(props: Props) {
  const { watcher, player, heading } = props;
  const [first, ...others] = watcher.searches.value;
  const track = watcher.recording.value?.track;
  return (
    <div class="stage">
      <Notices />
      {useSession().layout.value !== "full" && heading}
      {first && track ? (
        <>
          <Searches {...props} searches={[first, ...others]} />
          <Transport watcher={watcher} player={player} track={track} />
        </>
      ) : (
        <Unstepped watcher={watcher} />
      )}
    </div>
  );
}
