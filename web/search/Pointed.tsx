import { isExpanded } from "../../wasm/facade/states.ts";
import type { Cell } from "../../wasm/facade/types.ts";
import type { Viewport } from "../board/viewport.ts";
import { t } from "../i18n/index.ts";
import { layerWords } from "./names.ts";
import type { StateLayout } from "./state-layout.ts";

const mostLines = 8;

/** A cell's states in words, a line each. Of a pile, only those that are reached. */
export function listStates(layout: StateLayout, cell: Cell): { state: number; text: string }[] {
  const { search } = layout;
  const words = t().watch;
  const states = layout.layers.length > 2 ? layout.reachedIn(cell) : layout.statesIn(cell);
  return states.map((state) => {
    const name = search.summary.costsByCell
      ? ""
      : layerWords(search, search.states.placeOf(state).layer);
    const standing = layout.isReached(state)
      ? words.stateCost(layout.costAt(state), isExpanded(search.snapshot.states[state] ?? 0))
      : words.notReached;
    return { state, text: name ? `${name}: ${standing}` : standing };
  });
}

/** The list, beside the cell of `state`, on the side that has more room. */
export function Pointed({
  layout,
  state,
  viewport,
}: {
  layout: StateLayout;
  state: number;
  viewport: Viewport;
}) {
  const cell = layout.search.states.placeOf(state);
  const lines = listStates(layout, cell);
  const view = viewport.view.value;
  const { row, col } = viewport.shownCell(cell);
  const x = (col + 0.5 - view.left) / (view.right - view.left);
  const below = row + 0.5 < (view.top + view.bottom) / 2;
  const style = {
    left: `${x * 100}%`,
    top: (row + Number(below) - view.top) * view.scale,
    translate: `${-x * 100}% ${below ? "4px" : "calc(-100% - 4px)"}`,
  };
  return (
    <div class="pointed" data-testid="pointed" style={style} aria-hidden>
      <p class="muted">{layout.search.puzzle.nameCell(layout.search.map, cell)}</p>
      {lines.slice(0, mostLines).map((line) => (
        <p key={line.state} class={line.state === state ? "chosen" : undefined}>
          {line.text}
        </p>
      ))}
      {lines.length > mostLines && (
        <p class="muted">{t().watch.moreBelow(lines.length - mostLines)}</p>
      )}
    </div>
  );
}
