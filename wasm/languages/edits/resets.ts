// Edits that set something afresh for each turn of a loop, each region or each case.
import type { SyntaxNode } from "@lezer/common";
import { childrenOf } from "../tree.ts";
import { type Code, itemsOf, replacing } from "./code.ts";
import type { Edit, Grammar } from "./edit.ts";

/** How many statements before a loop may belong inside it. */
const reach = 4;

const statementsOf = (block: SyntaxNode | null | undefined) =>
  itemsOf(block).filter(({ name }) => name !== ":");

/** A declaration stays where it is, and is assigned again. */
function asAssignment(declaration: SyntaxNode, code: Code, { end }: Grammar): string | undefined {
  const [name] = code.within(declaration, "name");
  const rest = name && code.source.slice(name.to, declaration.to).trim();
  return rest?.startsWith("=")
    ? `${code.text(name)} ${rest}${rest.endsWith(";") ? "" : end}`
    : undefined;
}

function* intoLoops(code: Code, grammar: Grammar): Iterable<Edit> {
  for (const loop of code.all("loop")) {
    const [first] = statementsOf(childrenOf(loop).find((child) => code.is(child, "block")));
    const before = statementsOf(loop.parent).filter(({ to }) => to <= loop.from);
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

/** A search that returns early leaves entries in a queue that outlives it. */
function* leftovers(code: Code, { emptying }: Grammar): Iterable<Edit> {
  for (const { call } of code.pushes.slice(0, 2)) {
    const queue = code.text(call.firstChild?.firstChild ?? call.firstChild);
    yield {
      changes: [code.insertingBefore(code.statementOf(call), emptying(queue))],
      oddness: 2.2,
      kind: "reset",
    };
  }
}

export function* resets(code: Code, grammar: Grammar): Iterable<Edit> {
  yield* intoLoops(code, grammar);
  yield* counters(code, grammar);
  yield* leftovers(code, grammar);
}
