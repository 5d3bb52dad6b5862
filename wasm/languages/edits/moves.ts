// Edits that move a statement which stands one place too early, too late, too deep or too shallow.
import type { SyntaxNode } from "@lezer/common";
import type { Change } from "../../sandbox/changes.ts";
import { type Code, replacing } from "./code.ts";
import type { Edit } from "./edit.ts";

function* placesFor(statement: SyntaxNode, code: Code): Iterable<[Change, number]> {
  const text = code.text(statement).trim();
  const all = code.statementsIn(statement.parent);
  const at = all.findIndex(({ from }) => from === statement.from);
  const [before, after] = [all[at - 1], all[at + 1]];
  const holder = statement.parent?.parent;
  if (holder?.parent && !code.is(holder, "function") && all.length > 1) {
    const outer = code.statementOf(holder);
    if (!after) yield [code.insertingAfter(outer, text), 2.2];
    if (at < 3) yield [code.insertingBefore(outer, text), 2.35];
  }
  // Into the end of the statement before it, or of the last one in that.
  let last = code.is(before, "function") ? undefined : before;
  for (let depth = 0; depth < 2; depth++) {
    last = code.statementsIn(code.blockOf(last)).at(-1);
    if (last) yield [code.insertingAfter(last, text), 2.3 + depth / 4];
  }
  const [first] = code.is(after, "function") ? [] : code.statementsIn(code.blockOf(after));
  if (first) yield [code.insertingBefore(first, text), 2.4];
  if (before) yield [code.insertingBefore(before, text), 2.6];
  if (after) yield [code.insertingAfter(after, text), 2.6];
}

export function* moves(code: Code): Iterable<Edit> {
  for (const statement of [...code.all("simple"), ...code.all("return")]) {
    const isAlone = code.statementOf(statement).from === statement.from;
    if (!isAlone || code.text(statement).trim().includes("\n")) continue;
    if (code.statementsIn(statement.parent).length < 2) continue;
    for (const [inserting, oddness] of placesFor(statement, code))
      yield { changes: [inserting, replacing(statement, "")], oddness, at: statement.from };
  }
}
