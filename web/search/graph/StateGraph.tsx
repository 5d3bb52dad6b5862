import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Scene, View } from "../../board/pen.ts";
import { useCanvas } from "../../board/use-canvas.ts";
import { t } from "../../i18n/index.ts";
import { useSession } from "../../session/session.ts";
import { useProgress } from "../../ui/use-progress.ts";
import { layersOf, presentState } from "../boards.ts";
import { captionOf } from "../caption.ts";
import { stepOf } from "../names.ts";
import { SearchBoard } from "../SearchBoard.tsx";
import { StateLayout } from "../state-layout.ts";
import type { ShownSearch, Watcher } from "../watcher.ts";
import { graphScene, type ShownGraph } from "./drawing.ts";
import { extentOf, type Part, partAround, spotOf, statesOf } from "./planes.ts";

interface Props {
  watcher: Watcher;
  search: ShownSearch;
  motionMs: number;
}

type Pixels = { width: number; height: number };

function usePixels() {
  const element = useRef<HTMLDivElement>(null);
  const [pixels, setPixels] = useState<Pixels>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current as HTMLElement;
    const measure = () => setPixels({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, []);
  return [element, pixels] as const;
}

/** The part round what is pointed at, or else round the step on show. The last stays until it comes. */
function useGraph(search: ShownSearch, pointed: number | undefined, pixels: Pixels) {
  const { searcher } = useSession();
  const before = useRef<Part>();
  const [graph, setGraph] = useState<ShownGraph>();
  const step = stepOf(search);
  const arrival = step && ["pushed", "no_better"].includes(step.outcome) ? [step.to] : [];
  const states: [number, ...number[]] =
    pointed === undefined ? [presentState(search) ?? 0, ...arrival] : [pointed];
  const part = partAround(search, states, pixels, before.current);
  if (pixels.width > 0) before.current = part;
  useEffect(() => {
    // Answers come in order, so the newest is set last.
    if (pixels.width > 0)
      searcher.call("graph", statesOf(search, part)).then(
        (found) => setGraph({ ...found, part }),
        () => undefined,
      );
  }, [JSON.stringify(part), pixels.width > 0]);
  return graph;
}

function viewOf(part: Part | undefined, { width, height }: Pixels): View {
  const extent = part ? extentOf(part) : { width: 1, height: 1 };
  const scale = Math.min(width / extent.width, height / extent.height, 110) || 1;
  const [left, top] = [(extent.width - width / scale) / 2, (extent.height - height / scale) / 2];
  return { scale, left, top, right: left + width / scale, bottom: top + height / scale };
}

/** The board, and beside it the same search as a graph. Pointing at either marks the other. */
export function GraphBesideBoard({ watcher, search, motionMs }: Props) {
  const { viewport } = useSession();
  const [element, pixels] = usePixels();
  const pointed = watcher.focus.value?.state;
  const graph = useGraph(search, pointed, pixels);
  const part = graph?.part;
  const layout = useMemo(() => new StateLayout(search), [search]);
  const lift = useProgress(graph !== undefined, 700);
  const progress = useProgress(search.position, motionMs);
  const view = useMemo(() => viewOf(part, pixels), [part, pixels]);
  const canvas = useCanvas(
    view,
    useMemo(
      (): Scene => (graph ? graphScene({ layout, graph, lift, progress, pointed }) : () => {}),
      [layout, graph, lift, progress, pointed, t()],
    ),
  );

  // On a phone, the menu that opens it is below it.
  useEffect(() => {
    if (scrollY > 0) element.current?.scrollIntoView({ block: "nearest" });
  }, []);

  function point({ offsetX, offsetY }: MouseEvent): void {
    const [x, y] = [view.left + offsetX / view.scale, view.top + offsetY / view.scale];
    const state = graph?.nodes.find((node) => {
      const spot = spotOf(search, graph.part, node);
      return spot && Math.hypot(spot[0] - x, spot[1] - y) < 0.4;
    });
    if (state !== pointed)
      watcher.focus.value = state === undefined ? undefined : { search: search.index, state };
  }

  const { map, puzzle } = search;
  const words = t().watch.graph;
  const isCut = part && (part.rows < map.rows || part.cols < map.cols);
  const summary = [
    graph && words.summary(graph.nodes.length, graph.edges.length),
    puzzle.leastMoveCost === puzzle.mostMoveCost && words.each(puzzle.mostMoveCost),
    (isCut || (part && part.layers.length < layersOf(search).length)) && words.part,
  ]
    .filter(Boolean)
    .join(" · ");
  const outline: Scene = (pen) =>
    isCut &&
    pen.rect(part.left, part.top, part.cols, part.rows, {
      stroke: "goal",
      width: 2 / pen.view.scale,
      dash: 6 / pen.view.scale,
    });

  return (
    <div class="boards with-graph">
      <div>
        <SearchBoard
          watcher={watcher}
          search={search}
          viewport={viewport}
          caption={captionOf({ search }, 0)}
          marks={outline}
          motionMs={motionMs}
        />
      </div>
      <div>
        <div ref={element} class="state-graph">
          <canvas
            ref={canvas}
            role="img"
            aria-label={`${words.title}: ${summary}`}
            onPointerMove={point}
            onPointerDown={point}
            onPointerLeave={({ pointerType }) => {
              if (pointerType !== "touch") watcher.focus.value = undefined;
            }}
          />
        </div>
        <p class="small muted">{summary}</p>
      </div>
    </div>
  );
}
