// What a picture says under its board: the step, the frontier and the narration.
import type { Caption } from "../board/on-show.ts";
import type { Pen } from "../board/pen.ts";
import { theme } from "../board/theme.ts";
import { t } from "../i18n/index.ts";
import type { BoardOfSearch } from "./boards.ts";
import { costLabel, levelOf, phrasePosition, stateName } from "./names.ts";
import { narrate } from "./narrate.ts";
import type { ShownSearch } from "./watcher.ts";

const margin = 16;
const lineHeight = 22;
const mostLines = 3;

const ruler = document.createElement("canvas").getContext("2d");

function widthOf(text: string, size: number): number {
  if (!ruler) return text.length * size;
  ruler.font = `${size}px ${theme.peek().font}`;
  return ruler.measureText(text).width;
}

export function wrapped(text: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** From the front, for as many as fit. */
function drawFrontier(pen: Pen, search: ShownSearch, y: number, width: number): void {
  const { size, head } = search.snapshot.frontier;
  const label = `${t().watch.algorithms[search.algorithm].front}:`;
  const plain = { fill: "muted", size: 13, align: "left" } as const;
  pen.text(label, margin, y, plain);
  let x = margin + widthOf(label, 13) + 8;
  let shown = 0;
  for (const { state, cost, stale, estimate } of head) {
    const text = `${stateName(search, state)} · ${costLabel(search, { cost, estimate })}`;
    const across = widthOf(text, 14) + 14;
    if (x + across > width - margin - 50) break;
    const dearer = cost + estimate > levelOf(search);
    pen.faded(stale ? 0.4 : 1, () => {
      const style = dearer
        ? ({ fill: "paid-soft", stroke: "paid", dash: 4 } as const)
        : ({ fill: "free-soft", stroke: "free" } as const);
      pen.rect(x, y - 12, across, 24, { ...style, width: 1.5 }, 6);
      pen.text(text, x + across / 2, y, { fill: "text", size: 14 });
    });
    x += across + 5;
    shown++;
  }
  if (size === 0) pen.text(t().watch.frontierSummary(search.snapshot.frontier, false), x, y, plain);
  if (size > shown) pen.text(`+${t().number(size - shown)}`, x, y, plain);
}

function drawHeading(pen: Pen, text: string): void {
  pen.text(text, margin, 8, { fill: "text", size: 14, bold: true, align: "left" });
}

/** Of the boards of one search's layers, only the first tells its story. */
export const captionOf = ({ search, title, layer }: BoardOfSearch, index: number): Caption =>
  layer !== undefined && index > 0 ? titleCaption(title ?? "") : searchCaption(search, title);

export function titleCaption(title: string): Caption {
  return { height: 28, draw: (pen) => drawHeading(pen, title) };
}

function searchCaption(search: ShownSearch, title: string | undefined): Caption {
  return {
    height: 64 + mostLines * lineHeight,
    draw(pen, width) {
      const { length, routeMoves } = search.summary;
      drawHeading(
        pen,
        [title, phrasePosition(search.position, length, routeMoves)].filter(Boolean).join(" · "),
      );
      drawFrontier(pen, search, 36, width);
      const sentence = narrate(search).replaceAll("*", "");
      const size = wrapped(sentence, 16, width - 2 * margin).length > mostLines ? 13 : 16;
      // Smaller, it has room for a line more.
      const pitch = size === 16 ? lineHeight : 17;
      for (const [index, line] of wrapped(sentence, size, width - 2 * margin).entries())
        pen.text(line, margin, 66 + index * pitch, { fill: "text", size, align: "left" });
    },
  };
}
