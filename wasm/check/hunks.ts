// Changes to a source, as a diff shows them.
import { type Change, lineAt, withChanges } from "../sandbox/changes.ts";

/** Some lines of the source, and what takes their place. */
export interface Hunk {
  line: number;
  before: string[];
  after: string[];
}

/** Joins changes on the same lines, and drops a line that a deletion has left blank. */
export function hunksOf(source: string, changes: Change[]): Hunk[] {
  const spans: { from: number; to: number; changes: Change[] }[] = [];
  for (const change of [...changes].sort((one, other) => one.from - other.from)) {
    const from = source.slice(0, change.from).lastIndexOf("\n") + 1;
    const to = `${source}\n`.indexOf("\n", change.to);
    const last = spans.at(-1);
    if (last && from <= last.to) Object.assign(last, { to, changes: [...last.changes, change] });
    else spans.push({ from, to, changes: [change] });
  }
  return spans.flatMap(({ from, to, changes: own }) => {
    const edited = withChanges(source.slice(0, to), own).slice(from);
    const before = source.slice(from, to).split("\n");
    const after = edited.split("\n").filter((text) => text.trim() !== "" || before.includes(text));
    let line = lineAt(source, from);
    for (; before.length > 0 && before[0] === after[0]; line++)
      [before, after].map((lines) => lines.shift());
    while (before.length > 0 && before.at(-1) === after.at(-1))
      [before, after].map((lines) => lines.pop());
    return before.length + after.length > 0 ? { line, before, after } : [];
  });
}

export function withHunks(source: string, hunks: Hunk[]): string {
  const lines = source.split("\n");
  for (const { line, before, after } of [...hunks].reverse())
    lines.splice(line - 1, before.length, ...after);
  return lines.join("\n");
}
