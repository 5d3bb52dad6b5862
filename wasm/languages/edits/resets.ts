// Edits that set something afresh for each turn of a loop, each region or each case.
import type { SyntaxNode } from "@lezer/common";
import { withChanges } from "../../sandbox/changes.ts";
import { childrenOf } from "../tree.ts";
import { type Code, contains, replacing } from "./code.ts";
import type { Edit, Grammar } from "./edit.ts";
import { searchLoops } from "./statements.ts";

/** How many statements before a loop may belong inside it. */
const reach = 6;

/** A declaration stays where it is, and is assigned again. */
function asAssignment(declaration: SyntaxNode, code: Code, { end }: Grammar): string | undefined {
  const [name] = code.within(declaration, "name");
  const rest = name && code.source.slice(name.to, declaration.to).trim();
  return rest?.startsWith("=")
    ? `${code.text(name)} ${rest}${rest.endsWith(";") ? "" : end}`
    : undefined;
}

function* intoLoops(code: Code, grammar: Grammar): Iterable<Edit> {
  for (const loop of [...code.all("loop"), ...code.all("function")]) {
    const [first] = code.statementsIn(code.blockOf(loop));
    const before = code.statementsIn(loop.parent).filter(({ to }) => to <= loop.from);
    if (!first) continue;
    for (const statement of before.slice(-reach)) {
      const isMovable = code.is(statement, "simple");
      const text = isMovable ? code.text(statement).trim() : asAssignment(statement, code, grammar);
      if (!text || text.includes("\n")) continue;
      const inserting = code.insertingBefore(first, text);
      yield {
        changes: isMovable ? [inserting, replacing(statement, "")] : [inserting],
        oddness: 2.15,
        kind: "reset",
      };
    }
  }
}

/** A second search begins with the table that the first one left. */
function* repeats(code: Code, grammar: Grammar): Iterable<Edit> {
  const tables = code.elements.filter((cell) => code.valueFor(cell)).map(({ table }) => table);
  const names = code.all("name").filter((name) => code.text(name.nextSibling) === "=");
  for (const name of names.filter((one) => tables.includes(code.text(one)))) {
    const making = code.statementOf(name);
    const text = asAssignment(making, code, grammar);
    const later = code
      .statementsIn(making.parent)
      .filter((one) => one.from >= making.to && !code.is(one, "function"))
      .filter((one) => code.is(one, "loop") || code.within(one, "call").length > 0);
    if (text && !text.includes("\n"))
      for (const statement of later.slice(-6))
        yield { changes: [code.insertingBefore(statement, text)], oddness: 2.3, kind: "reset" };
  }
}

/** A number that is set before a loop, and is never counted up in it. */
function* uncounted(code: Code, { end }: Grammar): Iterable<Edit> {
  const isSet = (name: SyntaxNode) => /^(=|\+=|\+\+)$/.test(code.text(name.nextSibling));
  for (const name of code.all("name").filter(isSet)) {
    const alike = code.all("name").filter((other) => code.text(other) === code.text(name));
    if (!/^[01]$/.test(code.text(name.nextSibling?.nextSibling)) || alike.filter(isSet).length > 1)
      continue;
    const text = `${code.text(name)} += 1${end}`;
    const statements = [
      ...alike.filter((use) => code.around(use, "loop")),
      ...code.pushes.map(({ call }) => call),
    ].map((node) => code.statementOf(node));
    for (const statement of statements.filter(({ from }) => from > name.to))
      for (const change of [
        code.insertingAfter(statement, text),
        code.insertingBefore(statement, text),
      ])
        yield { changes: [change], oddness: 1.9, kind: "statement" };
  }
}

/** A size that is counted up in a search is not put back to 0 for the next one. */
function* counters(code: Code, { end }: Grammar): Iterable<Edit> {
  const isCounted = (name: SyntaxNode) =>
    [name.nextSibling, name.prevSibling].some((sign) => ["++", "+="].includes(code.text(sign)));
  const isInHead = (name: SyntaxNode) => code.is(code.statementOf(name), "loop");
  const names = new Set(
    code
      .all("name")
      .filter((name) => isCounted(name) && !isInHead(name))
      .map(code.text),
  );
  const functions = code.all("function").map((one) => code.text(code.within(one, "name")[0]));
  const calls = code
    .all("call")
    .filter((call) => functions.includes(code.calledBy(call)) && code.around(call, "loop"));
  for (const call of calls)
    for (const name of names)
      for (const value of [0, 1])
        yield {
          changes: [code.insertingBefore(code.statementOf(call), `${name} = ${value}${end}`)],
          oddness: 2.1,
          kind: "reset",
        };
}

/** The first statements of the loops over cases, and of the functions that hold a search. */
function freshStarts(code: Code): SyntaxNode[] {
  const searches = searchLoops(code);
  const holdsWork = (loop: SyntaxNode) => code.within(loop, "loop").length > 2;
  const caseLoops = code
    .all("loop")
    .filter((loop) => !code.around(loop, "loop") && holdsWork(loop));
  const functions = searches.flatMap((loop) => code.around(loop, "function") ?? []);
  return [...caseLoops, ...functions].flatMap(
    (one) => code.statementsIn(code.blockOf(one))[0] ?? [],
  );
}

/** Marks, entries and totals are left over from the case before. */
function* leftovers(code: Code, grammar: Grammar): Iterable<Edit> {
  const queues = code.all("call").filter((call) => code.isPush(call));
  const emptyings = queues.map((call) => grammar.emptying(code.receiverOf(call)));
  const clearings = code.elements
    .filter((cell) => code.valueFor(cell))
    .flatMap(({ table, indexes }) => grammar.clearings?.(table, indexes.length) ?? []);
  const totals = code.all("assignment").flatMap(({ firstChild: name }) => {
    const isOuter = name && code.is(name, "name") && code.around(name, "loop");
    return isOuter
      ? ["0", grammar.falseWord].map((none) => `${code.text(name)} = ${none}${grammar.end}`)
      : [];
  });
  const firstPushes = code.pushes.slice(0, 2).map(({ call }) => code.statementOf(call));
  for (const [texts, places, oddness] of [
    [clearings, freshStarts(code), 2],
    [emptyings, [...freshStarts(code), ...firstPushes], 2.2],
    [totals, freshStarts(code), 2.7],
  ] as const)
    for (const place of places)
      for (const text of new Set(texts))
        yield { changes: [code.insertingBefore(place, text)], oddness, kind: "reset" };
}

/** One table or queue is cleared, and its neighbour is forgotten. */
function* twinResets(code: Code): Iterable<Edit> {
  const tables = code.elements.filter((cell) => code.valueFor(cell)).map(({ table }) => table);
  const queues = code.pushes.map(({ call }) => code.receiverOf(call));
  for (const call of code.all("call")) {
    if (!["memset", "fill", "clear"].includes(code.calledBy(call))) continue;
    const statement = code.statementOf(call);
    const text = code.text(statement).trim();
    for (const group of text.includes("\n") ? [] : [tables, queues]) {
      // In `sizeof(table)` the parser takes the name for a type's.
      const names = code.nodes.filter(
        (node) => !node.firstChild && contains(statement, node) && group.includes(code.text(node)),
      );
      for (const insert of new Set(group)) {
        const { from: start } = statement;
        const renamings = names.map(({ from, to }) => ({
          from: from - start,
          to: to - start,
          insert,
        }));
        const twin = withChanges(text, renamings);
        if (twin !== text)
          yield { changes: [code.insertingAfter(statement, twin)], oddness: 1.7, kind: "reset" };
      }
    }
  }
}

/** Each new value takes the place of the best so far. */
function* records(code: Code, { math }: Grammar): Iterable<Edit> {
  for (const assignment of code.all("assignment").filter((one) => code.around(one, "loop"))) {
    const [name, sign, value] = childrenOf(assignment);
    if (!value || !code.is(name, "name") || code.text(sign) !== "=") continue;
    for (const best of ["max", "min"])
      yield {
        changes: [replacing(value, `${math}${best}(${code.text(name)}, ${code.text(value)})`)],
        oddness: code.is(value, "name") || code.is(value, "call") ? 2.1 : 2.8,
      };
  }
}

export function* resets(code: Code, grammar: Grammar): Iterable<Edit> {
  yield* intoLoops(code, grammar);
  yield* repeats(code, grammar);
  yield* uncounted(code, grammar);
  yield* counters(code, grammar);
  yield* twinResets(code);
  yield* leftovers(code, grammar);
  yield* records(code, grammar);
}
