// A program's lines, drawn in pixels round the one that is marked.
import type { Pen } from "../board/pen.ts";
import { clamp } from "../model/grid-map.ts";
import type { Marks } from "../modes/debug/check/editor-marks.ts";

const [size, letter, pitch, gutter] = [13, 7.9, 20, 44];
const letters = { least: 44, most: 76 };
const mostLines = 32;

const cut = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length - 1)}…` : text;

/** `notes` go under the code. Its size is the same whatever is marked. */
export function codePanel(source: string, { line, faults = [] }: Marks, notes: string[]) {
  const all = source.trimEnd().replaceAll("\t", "    ").split(/\r?\n/);
  const longest = all.reduce((most, { length }) => Math.max(most, length), 0);
  const across = clamp(longest, letters.least, letters.most);
  // By half a panel at a time, so that the code stands still in a GIF.
  const wanted = (Math.floor(((line ?? 1) - 1) / (mostLines / 2) - 0.5) * mostLines) / 2;
  const first = clamp(wanted, 0, Math.max(0, all.length - mostLines));
  const lines = all.slice(first, first + mostLines);
  const width = Math.ceil(gutter + across * letter + 12);
  const listed = (lines.length + 1) * pitch;
  function draw(pen: Pen, x: number, y: number): void {
    const style = { fill: "text", size, mono: true, align: "left" } as const;
    pen.rect(x, y, width, listed, { fill: "surface", stroke: "grid", width: 1 }, 8);
    for (const [at, text] of lines.entries()) {
      const [number, middle] = [first + at + 1, y + (at + 1) * pitch];
      const isFaulty = faults.includes(number);
      if (isFaulty || number === line) {
        pen.rect(x, middle - pitch / 2, width, pitch, {
          fill: isFaulty ? "error-soft" : "warning-soft",
        });
        pen.rect(x, middle - pitch / 2, 3, pitch, { fill: isFaulty ? "error" : "text" });
      }
      pen.text(String(number), x + gutter - 10, middle, {
        ...style,
        fill: "muted",
        align: "right",
      });
      pen.text(cut(text, across), x + gutter, middle, style);
    }
    for (const [at, note] of notes.entries())
      pen.text(cut(note, across + 5), x + 4, y + listed + (at + 0.8) * pitch, style);
  }
  return { width, height: listed + (notes.length + 0.3) * pitch, draw };
}
