// What the editor shows over the code: the present line, and values beside lines.
import type { Text } from "@codemirror/state";
import { Decoration, type DecorationSet } from "@codemirror/view";

export interface Marks {
  /** The line of the step on show, or the one to change. */
  line?: number;
  /** The lines that are marked as wrong. */
  faults?: number[];
  /** A part of that line. */
  underlined?: string;
  notes?: [line: number, text: string][];
}

/** On a laptop. The present line's note goes under it, if it would be out of sight. */
const lettersInSight = 64;

export function decorationsFor(
  doc: Text,
  { line, faults = [], underlined, notes = [] }: Marks,
): DecorationSet {
  // An attribute, which the styles show: it can be neither selected nor copied with the code.
  const ranges = notes
    .filter(([number, text]) => text && number <= doc.lines)
    .map(([number, text]) => {
      const { from, length } = doc.line(number);
      const isBelow = number === line && length + text.length > lettersInSight;
      return Decoration.line({
        class: isBelow ? "noted-below" : "",
        attributes: { "data-note": text },
      }).range(from);
    });
  for (const fault of new Set(faults))
    ranges.push(
      Decoration.line({ class: "faulty-line" }).range(doc.line(Math.min(fault, doc.lines)).from),
    );
  if (line) {
    const { from, text } = doc.line(Math.min(line, doc.lines));
    ranges.push(Decoration.line({ class: "present-line" }).range(from));
    const at = underlined ? text.indexOf(underlined) : -1;
    if (underlined && at >= 0 && at === text.lastIndexOf(underlined))
      ranges.push(
        Decoration.mark({ class: "deciding" }).range(from + at, from + at + underlined.length),
      );
  }
  return Decoration.set(ranges, true);
}
