import type { SyntaxNode } from "@lezer/common";
import type { Change } from "../../sandbox/changes.ts";
import { type Code, contains, itemsOf, replacing } from "../edits/code.ts";
import { keysOf } from "../edits/dimension.ts";
import type { Edit, Grammar } from "../edits/edit.ts";
import { childrenOf } from "../tree.ts";

/** The parts of `[item] * count`. */
function repeated(node: SyntaxNode, code: Code): { item: SyntaxNode; count: string } | undefined {
  const [list, times, count] = childrenOf(node);
  const [item, ...more] = list?.name === "ArrayExpression" ? itemsOf(list) : [];
  const isRepeat =
    node.name === "BinaryExpression" && code.text(times) === "*" && more.length === 0;
  const bare = count?.name === "ParenthesizedExpression" ? itemsOf(count)[0] : count;
  return isRepeat && item ? { item, count: code.text(bare) } : undefined;
}

/** `[[0] * m] * n` holds one row n times. */
function* sharedRows(code: Code): Iterable<Edit> {
  const unshared = (node: SyntaxNode): string => {
    const { item, count } = repeated(node, code) ?? {};
    const holdsList = item && (repeated(item, code) || item.name.startsWith("Array"));
    return holdsList ? `[${unshared(item)} for _ in range(${count})]` : code.text(node);
  };
  for (const node of code.nodes.filter((one) => repeated(one, code)))
    yield { changes: [replacing(node, unshared(node))], oddness: 1, kind: "rows" };
}

/** A set or a dictionary of cells needs another field in its keys. */
function* longerKeys(code: Code): Iterable<Edit> {
  const uses = new Map<string, SyntaxNode[][]>();
  const add = (holder: string, cell: SyntaxNode[]) => {
    if (cell.length === 2) uses.set(holder, [...(uses.get(holder) ?? []), cell]);
  };
  for (const pair of code.nodes.filter(({ name }) => name === "TupleExpression")) {
    const { parent } = pair;
    const statement = code.statementOf(pair);
    if (parent?.name === "BinaryExpression" && parent.getChild("in"))
      add(code.text(parent.lastChild), itemsOf(pair));
    else if (parent?.name === "Subscript") add(code.text(parent.prevSibling), itemsOf(pair));
    else if (parent?.parent && ["add", "get"].includes(code.calledBy(parent.parent)))
      add(code.text(parent.parent.firstChild?.firstChild), itemsOf(pair));
    else if (
      /^(Set|Dictionary)Expression$/.test(parent?.name ?? "") ||
      /^set\(/.test(code.text(parent?.parent?.parent))
    ) {
      // The name is as far along the left of the assignment as the value is along the right.
      const parts = itemsOf(statement);
      const sign = parts.findIndex(({ name }) => name === "AssignOp");
      add(
        code.text(parts[parts.findIndex((part) => contains(part, pair)) - sign - 1]),
        itemsOf(pair),
      );
    }
  }
  for (const { node, table, indexes } of code.elements)
    if (node.firstChild?.name === "VariableName") add(table, indexes);

  for (const keys of keysOf(code))
    for (const cells of uses.values()) {
      const changes = cells.flatMap(([row, col]): Change[] => {
        const cell = [row, col].map(code.text);
        const key = col && keys.at(col, cell);
        return key ? [{ from: col.to, to: col.to, insert: `, ${key}` }] : [];
      });
      // The start's key comes first, but the fault is in the test that is made of each cell.
      const at = changes.find(({ from }) => from > keys.loop.from)?.from;
      if (changes.length === cells.length) yield { changes, at, oddness: 2.05, kind: "dimension" };
    }
}

function* queueEnds(code: Code): Iterable<Edit> {
  for (const call of code.all("call").filter((one) => code.calledBy(one) === "pop"))
    if (call.lastChild && code.text(call.lastChild) === "()")
      yield { changes: [replacing(call.lastChild, "(0)")], oddness: 1.9 };
  for (const { node, indexes } of code.elements)
    if (code.text(indexes[0]) === "0" && node.nextSibling === null && indexes.length === 1)
      yield { changes: [replacing(node, `${code.text(node.firstChild)}.popleft()`)], oddness: 2.4 };
}

/** With no region at all, there is no largest. */
function* emptyMaximum(code: Code): Iterable<Edit> {
  for (const call of code.all("call").filter((one) => code.calledBy(one) === "max")) {
    const [list, ...more] = itemsOf(call.lastChild);
    if (list && more.length === 0)
      yield { changes: [replacing(list, `${code.text(list)}, default=0`)], oddness: 1.5 };
  }
}

/** A heap orders its entries by their first field, so the cost must be that. */
function* costFirst(code: Code): Iterable<Edit> {
  const calls = (name: string) => code.all("call").filter((call) => code.calledBy(call) === name);
  const [pop] = calls("heappop");
  const taken = childrenOf(pop?.parent).filter((child) => code.is(child, "name"));
  const entries = code.nodes.filter(
    (node) => node.name === "TupleExpression" && itemsOf(node).length === taken.length,
  );
  for (let field = 1; field < taken.length; field++) {
    const reordered = (items: SyntaxNode[]) => {
      const texts = items.map(code.text);
      texts.unshift(...texts.splice(field, 1));
      return items.map((item, at) => replacing(item, texts[at] ?? ""));
    };
    yield { changes: [taken, ...entries.map(itemsOf)].flatMap(reordered), oddness: 1.9 };
  }
}

export const grammar: Grammar = {
  parts: {
    name: ["VariableName"],
    number: ["Number"],
    string: ["String"],
    boolean: ["Boolean"],
    call: ["CallExpression"],
    group: ["TupleExpression", "ArrayExpression"],
    assignment: ["AssignStatement"],
    declarator: ["ParamList", "ImportStatement", "FunctionDefinition", "ScopeStatement"],
    return: ["ReturnStatement"],
    simple: [
      "ExpressionStatement",
      "AssignStatement",
      "UpdateStatement",
      "BreakStatement",
      "ContinueStatement",
    ],
    block: ["Body"],
    loop: ["ForStatement", "WhileStatement"],
    function: ["FunctionDefinition"],
    scope: ["FunctionDefinition", "ArrayComprehensionExpression", "ImportStatement"],
  },
  confusions: [
    ["and", "or"],
    ["pop", "popleft"],
    ["append", "appendleft"],
    ["split", "strip"],
  ],
  trueWord: "True",
  falseWord: "False",
  and: "and",
  or: "or",
  not: "not ",
  equals: "==",
  choose: (condition, yes, no) => `(${yes} if ${condition} else ${no})`,
  emptying: (queue) => `${queue}.clear()`,
  reorderings: (list) => [`${list}.sort()`, `${list}.reverse()`],
  math: "",
  when: (condition, statement) => `if ${condition}: ${statement}`,
  end: "",
  nothing: "pass",
  prints: ["print(", "pprint("],
  hasDynamicSizes: true,
  addLayers(making, _, size, code) {
    const layers = (item: SyntaxNode) =>
      `[${code.text(item)}] * ${size.includes(" ") ? `(${size})` : size}`;
    const inside = code.nodes.filter((node) => contains(making, node));
    const row = inside.findLast(
      (node) => repeated(node, code) || node.name === "ArrayComprehensionExpression",
    );
    const { item = itemsOf(row)[0], count } = (row && repeated(row, code)) ?? {};
    if (!row || !item) return undefined;
    return [
      count
        ? replacing(row, `[${layers(item)} for _ in range(${count})]`)
        : replacing(item, layers(item)),
    ];
  },
  leastOf: (cell) => `min(${cell})`,
  fill: (cell, value, size) => `${cell} = [${value}] * (${size})`,
  ownEdits: (code) => [
    ...sharedRows(code),
    ...longerKeys(code),
    ...queueEnds(code),
    ...emptyMaximum(code),
    ...costFirst(code),
  ],
};
