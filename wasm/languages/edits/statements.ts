// Edits that take a statement out, or put a missing one in.
import type { SyntaxNode } from "@lezer/common";
import { type Code, contains, itemsOf, replacing } from "./code.ts";
import { conditionsIn } from "./conditions.ts";
import { type Edit, type Grammar, rewriting } from "./edit.ts";

function* deletions(code: Code, { prints, nothing }: Grammar): Iterable<Edit> {
  const deleting = (statement: SyntaxNode) => code.deleting(statement, nothing);
  const simple = code.all("simple").filter((node) => code.statementOf(node).from === node.from);
  const isPrint = (node: SyntaxNode) => prints.some((start) => code.text(node).startsWith(start));
  const printing = simple.filter(isPrint);
  for (const node of simple)
    yield {
      changes: [deleting(node)],
      ...(isPrint(node)
        ? { oddness: 1, kind: "print" }
        : { oddness: node.name === "BreakStatement" ? 1.75 : 2.9 }),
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
  // A loop over the cases holds pushes too, but its head does not ask about the queue.
  const queues = pushes.map((call) => code.receiverOf(call));
  const isAsked = (loop: SyntaxNode) =>
    code
      .within(loop, "name")
      .some((name) => name.to <= (loop.lastChild?.from ?? 0) && queues.includes(code.text(name)));
  const whiles = pushing.filter((loop) => code.text(loop).startsWith("while"));
  const loops = [pushing.filter(isAsked), whiles].find(({ length }) => length > 0) ?? pushing;
  return loops.filter((loop) => !loops.some((outer) => outer !== loop && contains(outer, loop)));
}

export const isOnALine = (code: Code): boolean =>
  code.elements.every(({ indexes }) => indexes.length === 1);

/** The entry that is pushed before the loop, or that its queue is made with. */
export function startOf(
  loop: SyntaxNode,
  code: Code,
): { node: SyntaxNode; fields: string[] } | undefined {
  const holder = code.around(loop, "function");
  const isBefore = (node: SyntaxNode) => node.to <= loop.from && node.from > (holder?.from ?? -1);
  const pushed = code.pushes.findLast(({ call }) => isBefore(call));
  if (pushed) return { node: pushed.call, fields: pushed.fields.map(code.text) };
  const isEntry = ({ parent }: SyntaxNode) =>
    code.is(parent, "group") && itemsOf(parent).length === 1;
  const made = code.all("group").findLast((group) => isBefore(group) && isEntry(group));
  if (made) return { node: made, fields: code.fieldsOf(made).map(code.text) };
  // It may be a number on a line, or a list that the function was given.
  const push = code.all("call").findLast((call) => isBefore(call) && code.isPush(call));
  const lists = code.all("group").filter((one) => isBefore(one) && itemsOf(one).length === 1);
  const given = itemsOf(push?.lastChild ?? lists.at(-1)).find((one) => code.is(one, "name"));
  const name = code.text(given);
  return given && { node: given, fields: isOnALine(code) ? [name] : [`${name}[0]`, `${name}[1]`] };
}

/** The start is never marked, or a cell is not marked when it is pushed. */
function* marks(code: Code, { trueWord, end }: Grammar): Iterable<Edit> {
  const cells = code.elements.filter(({ indexes }) => indexes.length > 1 || isOnALine(code));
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
  }
}

/** A cell is not marked when it is pushed, so it is pushed again and again. */
function* lateMarks(code: Code, { trueWord, end, when }: Grammar): Iterable<Edit> {
  for (const loop of searchLoops(code)) {
    const cells = code.elements.filter(({ node }) => contains(loop, node));
    const written = cells.filter((cell) => code.valueFor(cell));
    for (const call of code.within(loop, "call").filter((one) => code.isPush(one))) {
      const pushed = itemsOf(call.lastChild)
        .flatMap((item) => code.fieldsOf(item))
        .map(code.text);
      const tested = cells.filter(
        ({ node, indexes }) =>
          node.to <= call.from &&
          indexes.slice(0, 2).every((index) => pushed.includes(code.text(index))),
      );
      // The test may be in another function, and the table is then known by its mark on popping.
      const marked = written
        .filter(({ indexes }) => indexes.length === 2)
        .map(({ table }) => ({ table, text: `${table}[${pushed.slice(0, 2).join("][")}]` }));
      for (const { table, text } of [
        ...tested.map(({ table, node }) => ({ table, text: code.text(node) })),
        ...marked,
      ]) {
        const own = code.elements.filter((cell) => cell.table === table && code.valueFor(cell));
        for (const value of [...own.map((cell) => code.text(code.valueFor(cell))), trueWord])
          yield {
            changes: [code.beside(call, `${text} = ${value}${end}`)],
            // Spoiling the map would work too, but a person marks the table that is meant for it.
            oddness: own.length > 0 ? 2 : 2.2,
            kind: "marks",
          };
      }
    }
    // Or else it is skipped when it is popped for the second time.
    for (const cell of written.filter((one) => code.is(code.valueFor(one), "boolean")))
      yield {
        changes: [
          code.insertingBefore(
            code.statementOf(cell.node),
            when(code.text(cell.node), `continue${end}`),
          ),
        ],
        oddness: 2.1,
        kind: "statement",
      };
  }
}

/** A recursive search never marks the cell that it is on. */
function* recursiveMarks(code: Code, { trueWord, end }: Grammar, alphabet: string): Iterable<Edit> {
  for (const holder of code.all("function")) {
    const name = code.nameOf(holder);
    const call = code.ownCalls.find((one) => contains(holder, one) && code.calledBy(one) === name);
    const statement = code
      .statementsIn(code.blockOf(holder))
      .find((one) => call && contains(one, call));
    const given = itemsOf(
      code.nodes.find((one) => contains(holder, one) && /Param.*(List|s)$/.test(one.name)),
    ).map((one) => code.text(code.within(one, "name").at(-1)));
    for (const { node, table, indexes } of statement ? code.elements : []) {
      if (!statement || !contains(holder, node) || indexes.length !== 2) continue;
      const quote = code.text(node.nextSibling?.nextSibling).match(/^["']/)?.[0];
      const values = quote
        ? [...alphabet].map((sign) => quote + sign + quote)
        : [trueWord, "0", "1"];
      const own = given.filter((one) => indexes.some((index) => code.text(index).endsWith(one)));
      for (const value of own.length === 2 ? values : []) {
        const changes = [
          code.insertingBefore(statement, `${table}[${own.join("][")}] = ${value}${end}`),
        ];
        yield { changes, oddness: 2, kind: "statement" };
      }
    }
  }
}

/** The program goes on after it has its answer, or after it has dealt with a case. */
function* leavings(code: Code, { exit, end, prints, when }: Grammar): Iterable<Edit> {
  for (const { statement, body, isRefusal } of conditionsIn(code)) {
    const last = code.statementsIn(body).at(-1);
    if (isRefusal || !last) continue;
    const breaks = last.name === "BreakStatement";
    const says = code
      .statementsIn(body)
      .some((one) => prints.some((start) => code.text(one).startsWith(start)));
    const ways = [
      ...(says ? [exit] : []),
      ...(code.around(statement, "function") ? [`return${end}`] : []),
      ...(code.around(statement, "loop") ? [`break${end}`, `continue${end}`] : []),
    ];
    for (const way of ways)
      yield breaks
        ? rewriting(says ? 1.8 : 3, last, way)
        : { changes: [code.appendingTo(body, way)], oddness: says ? 1.8 : 2.8, kind: "statement" };
    // An answer is set inside two loops, and the outer one goes on to spoil it.
    const inner = code.around(statement, "loop");
    const set = code.assignments.find(({ target }) => contains(body, target));
    if (breaks && set && inner && code.around(inner, "loop")) {
      const isSet = `${code.text(set.target)} == ${code.text(set.value)}`;
      const changes = [code.insertingAfter(inner, when(isSet, `break${end}`))];
      yield { changes, oddness: 2, kind: "statement" };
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

export function* statements(code: Code, grammar: Grammar, alphabet: string): Iterable<Edit> {
  yield* recursiveMarks(code, grammar, alphabet);
  yield* earlyReturns(code);
  yield* deletions(code, grammar);
  yield* marks(code, grammar);
  yield* lateMarks(code, grammar);
  yield* leavings(code, grammar);
}
