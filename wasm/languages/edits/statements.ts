// Edits that take a statement out, or put a missing one in.
import type { SyntaxNode } from "@lezer/common";
import { type Code, contains, itemsOf, replacing } from "./code.ts";
import type { Edit, Grammar } from "./edit.ts";

function* deletions(code: Code, { prints, nothing }: Grammar): Iterable<Edit> {
  const deleting = (statement: SyntaxNode) => {
    const others = itemsOf(statement.parent).filter(({ name }) => name !== ":");
    return replacing(statement, others.length > 1 ? "" : nothing);
  };
  const simple = code.all("simple").filter((node) => code.statementOf(node).from === node.from);
  const isPrint = (node: SyntaxNode) => prints.some((start) => code.text(node).startsWith(start));
  const printing = simple.filter(isPrint);
  for (const node of simple)
    yield {
      changes: [deleting(node)],
      ...(isPrint(node) ? { oddness: 1, kind: "print" } : { oddness: 2.9 }),
    };
  if (printing.length > 2)
    for (const kept of printing)
      yield {
        changes: printing.filter((node) => node !== kept).map(deleting),
        oddness: 1.1,
        kind: "print",
      };
}

/** The loops that take entries from a container and put others in. */
export function searchLoops(code: Code): SyntaxNode[] {
  // An entry may be a single number.
  const pushes =
    code.pushes.length > 0
      ? code.pushes.map(({ call }) => call)
      : code.all("call").filter((call) => code.isPush(call));
  const pushing = code.all("loop").filter((loop) => pushes.some((call) => contains(loop, call)));
  const whiles = pushing.filter((loop) => code.text(loop).startsWith("while"));
  const loops = whiles.length > 0 ? whiles : pushing;
  return loops.filter((loop) => !loops.some((outer) => outer !== loop && contains(outer, loop)));
}

/** The entry that is pushed before the loop, or that its queue is made with. */
function startOf(loop: SyntaxNode, code: Code): { node: SyntaxNode; fields: string[] } | undefined {
  const holder = code.around(loop, "function");
  const isBefore = (node: SyntaxNode) => node.to <= loop.from && node.from > (holder?.from ?? -1);
  const pushed = code.pushes.findLast(({ call }) => isBefore(call));
  if (pushed) return { node: pushed.call, fields: pushed.fields.map(code.text) };
  const isEntry = ({ parent }: SyntaxNode) =>
    code.is(parent, "group") && itemsOf(parent).length === 1;
  const made = code.all("group").findLast((group) => isBefore(group) && isEntry(group));
  if (made) return { node: made, fields: code.fieldsOf(made).map(code.text) };
  // It may be a list that the function was given.
  const push = code.all("call").findLast((call) => isBefore(call) && code.isPush(call));
  const list = itemsOf(push?.lastChild).find((given) => code.is(given, "name"));
  return list && { node: list, fields: [0, 1].map((at) => `${code.text(list)}[${at}]`) };
}

/** The start is never marked, or a cell is not marked when it is pushed. */
function* marks(code: Code, { trueWord, end }: Grammar): Iterable<Edit> {
  const cells = code.elements.filter(({ indexes }) => indexes.length > 1);
  const written = cells.filter((cell) => code.valueFor(cell));
  for (const loop of searchLoops(code)) {
    const start = startOf(loop, code);
    for (const cell of written.filter(({ node }) => contains(loop, node))) {
      const { table, indexes } = cell;
      const values = new Set([code.text(code.valueFor(cell)), "1", "0", trueWord]);
      for (const place of [start?.fields.slice(0, indexes.length) ?? [], indexes.map(() => "0")])
        for (const value of place.length === indexes.length ? values : []) {
          const text = `${table}[${place.join("][")}] = ${value}${end}`;
          // A person puts it beside the push, unless the table is made later.
          const beside = start && code.statementOf(start.node);
          if (beside)
            yield {
              changes: [code.insertingAfter(beside, text)],
              oddness: 1.85,
              kind: "statement",
            };
          yield {
            changes: [code.insertingBefore(code.statementOf(loop), text)],
            oddness: 1.9,
            kind: "statement",
          };
        }
    }
    for (const { call, fields } of code.pushes.filter((push) => contains(loop, push.call))) {
      const pushed = fields.map(code.text);
      const tested = cells.filter(
        ({ node, indexes }) =>
          contains(loop, node) &&
          node.to <= call.from &&
          indexes.slice(0, 2).every((index) => pushed.includes(code.text(index))),
      );
      // The test may be in another function, and the table is then known by its mark on popping.
      const marked = written
        .filter(({ node, indexes }) => indexes.length === 2 && contains(loop, node))
        .map(({ table }) => `${table}[${pushed.slice(0, 2).join("][")}]`);
      for (const cell of [...tested.map(({ node }) => code.text(node)), ...marked]) {
        const text = `${cell} = ${trueWord}${end}`;
        yield {
          changes: [code.insertingBefore(code.statementOf(call), text)],
          oddness: 2,
          kind: "marks",
        };
      }
    }
  }
}

/** Nothing is returned or printed when there is no way. */
function* noWay(code: Code, { end }: Grammar): Iterable<Edit> {
  for (const loop of searchLoops(code).filter((one) => code.around(one, "function")))
    yield {
      changes: [code.insertingAfter(code.statementOf(loop), `return -1${end}`)],
      oddness: 1.3,
      kind: "statement",
    };
}

/** The goal is looked for only after a move, so a map of one cell has no answer. */
function* oneCell(code: Code, { when, end }: Grammar): Iterable<Edit> {
  for (const loop of searchLoops(code)) {
    const isGoalTest = (node: SyntaxNode) =>
      code.text(node).startsWith("==") &&
      code.text(node.nextSibling).replaceAll(" ", "").endsWith("-1");
    const tests = code.nodes.filter(
      (node) => node.name === "CompareOp" && contains(loop, node) && isGoalTest(node),
    );
    const sides = tests.map(({ nextSibling }) => code.text(nextSibling?.firstChild));
    if (sides.length !== 2 || !code.around(loop, "function")) continue;
    for (const answer of [0, 1]) {
      const text = when(`${sides.join(" * ")} ${code.text(tests[0])} 1`, `return ${answer}${end}`);
      yield {
        changes: [code.insertingBefore(code.statementOf(loop), text)],
        oddness: 2.2,
        kind: "statement",
      };
    }
  }
}

/** `break` leaves only the inner loop. */
function* earlyReturns(code: Code): Iterable<Edit> {
  for (const leaving of code.nodes.filter(({ name }) => name === "BreakStatement")) {
    const holder = code.around(leaving, "function");
    const last = holder && code.within(holder, "return").at(-1);
    if (last) yield { changes: [replacing(leaving, code.text(last).trim())], oddness: 2.2 };
  }
}

export function* statements(code: Code, grammar: Grammar): Iterable<Edit> {
  yield* earlyReturns(code);
  yield* deletions(code, grammar);
  yield* marks(code, grammar);
  yield* noWay(code, grammar);
  yield* oneCell(code, grammar);
}
