// Edits of one word or number, for slips of the hand.
import type { SyntaxNode } from "@lezer/common";
import { lineAt } from "../../sandbox/changes.ts";
import { childrenOf } from "../tree.ts";
import { type Code, itemsOf, replacing } from "./code.ts";
import type { Edit, Grammar } from "./edit.ts";

const edit = (oddness: number, node: SyntaxNode, text: string): Edit => ({
  changes: [replacing(node, text)],
  oddness,
});

const comparisons = ["<", "<=", ">", ">=", "==", "!="];
const isCompared = (node: SyntaxNode) =>
  node.prevSibling?.name === "CompareOp" || node.nextSibling?.name === "CompareOp";

/** The nodes of each line that has several. */
function byLine(nodes: SyntaxNode[], code: Code): SyntaxNode[][] {
  const lines = new Map<number, SyntaxNode[]>();
  for (const node of nodes) {
    const line = lineAt(code.source, node.from);
    lines.set(line, [...(lines.get(line) ?? []), node]);
  }
  return [...lines.values()].filter(({ length }) => length > 1);
}

/** The `||` of `x < 0 || x >= n`, or the `&&` of its opposite. The other one would switch both tests off. */
function joinsBounds(join: SyntaxNode, code: Code): boolean {
  const isComparison = (node: SyntaxNode | null) => node?.getChild("CompareOp") != null;
  const before = isComparison(join.prevSibling) ? join.prevSibling : join.prevSibling?.lastChild;
  const [name, compare, least] = childrenOf(before).map(code.text);
  if (
    !name ||
    name !== code.text(join.nextSibling?.firstChild) ||
    !["0", "1"].includes(least ?? "")
  )
    return false;
  return (compare?.startsWith("<") ? ["||", "or"] : ["&&", "and"]).includes(code.text(join));
}

function* operators(code: Code, { confusions }: Grammar): Iterable<Edit> {
  const leaves = code.nodes.filter((node) => !node.firstChild && !node.type.isSkipped);
  const compares = leaves.filter(({ name }) => name === "CompareOp");
  for (const node of compares) {
    const written = code.text(node).slice(0, 2);
    for (const other of comparisons.filter((one) => one !== written)) {
      const isNear = other[0] === written[0] || ["==!=", "!==="].includes(written + other);
      const strict = code.text(node).length === 3 && /^[=!]/.test(other) ? "=" : "";
      // No mark is less than -1, so that would only switch the test off.
      const isDead = other === "<" && code.text(node.nextSibling) === "-1";
      if (!isDead) yield edit(isNear ? 1 : 3, node, other + strict);
    }
  }
  // A comparison that stands alone does nothing.
  for (const node of compares.filter(({ parent }) => code.is(parent?.parent, "simple")))
    if (code.text(node).startsWith("==") && node.parent?.from === node.parent?.parent?.from)
      yield edit(1, node, "=");
  // A bit that is set is not always 1.
  for (const node of compares.filter(({ nextSibling }) => code.text(nextSibling) === "1")) {
    const opposite = { "=": "!", "!": "=" }[code.text(node)[0] ?? ""];
    const changes = [
      {
        from: node.from,
        to: node.nextSibling?.to ?? node.to,
        insert: `${opposite}${code.text(node).slice(1)} 0`,
      },
    ];
    if (opposite) yield { changes, oddness: 1.4 };
  }
  // One test too many.
  const isJoin = (node: SyntaxNode) => ["&&", "||", "and", "or"].includes(code.text(node));
  for (const { prevSibling: left, nextSibling: right } of leaves.filter(isJoin)) {
    if (!left || !right) continue;
    yield { changes: [{ from: left.to, to: right.to, insert: "" }], oddness: 2.7 };
    if (!childrenOf(left).some(isJoin))
      yield { changes: [{ from: left.from, to: right.from, insert: "" }], oddness: 2.7 };
  }
  // A test of the bounds is usually wrong for the rows and the columns alike.
  for (const line of byLine(compares, code))
    for (const [from, to] of [
      ["<", "<="],
      ["<=", "<"],
      [">", ">="],
      [">=", ">"],
    ] as const) {
      const alike = line.filter((node) => code.text(node) === from);
      const sides = [0, 1].map((odd) => alike.filter((_, at) => at % 2 === odd));
      for (const nodes of [alike, ...sides].filter(({ length }) => length > 1))
        yield { changes: nodes.map((node) => replacing(node, to)), oddness: 1.5 };
    }
  for (const group of [
    ["+", "-"],
    ["+=", "-="],
    ["min", "max"],
    ["break", "continue"],
    ["|", "&", "^"],
    ["|=", "&=", "^=", "+="],
    ...confusions,
  ]) {
    const written = leaves.filter(
      (node) => group.includes(code.text(node)) && !joinsBounds(node, code),
    );
    for (const other of group) {
      const differs = (node: SyntaxNode) => code.text(node) !== other;
      for (const node of written.filter(differs)) yield edit(1.8, node, other);
      for (const line of byLine(written.filter(differs), code))
        yield { changes: line.map((node) => replacing(node, other)), oddness: 2.2 };
    }
  }
  for (const node of leaves.filter(({ parent }) => parent?.name === "BinaryExpression")) {
    const other = { "+": "*", "*": "+" }[code.text(node)];
    const isDoubling = [node.prevSibling, node.nextSibling].map(code.text).includes("2");
    if (other) yield edit(isDoubling ? 1.8 : 3, node, other);
  }
  for (const node of leaves.filter((one) => ["not", "!"].includes(code.text(one))))
    yield {
      changes: [{ from: node.from, to: node.nextSibling?.from ?? node.to, insert: "" }],
      oddness: 2.5,
    };
}

/** With its sign, if it has one. */
const signed = (number: SyntaxNode, code: Code) =>
  number.parent?.name === "UnaryExpression" && code.text(number.prevSibling) === "-"
    ? number.parent
    : number;

/** Such as `[-1, 1, 0, 0]` or `[(0, 1), (1, 0), …]`. */
function isInTable({ parent }: SyntaxNode, code: Code): boolean {
  const isSmall = (item: SyntaxNode) => /^-?\d$/.test(code.text(item));
  const tables = [parent, parent?.parent].flatMap((group) =>
    group && code.is(group, "group") ? group : [],
  );
  return tables
    .map((table) => code.fieldsOf(table))
    .some((items) => items.length >= 4 && items.every(isSmall));
}

function* numbers(code: Code): Iterable<Edit> {
  for (const node of code.all("number").map((number) => signed(number, code))) {
    const value = Number(code.text(node));
    const isArraySize = code.is(node.parent, "declarator") && node.prevSibling?.name === "[";
    if (!Number.isInteger(value) || isArraySize) continue;
    const inTable = isInTable(node, code);
    // Nobody mends a start or a bound with a negative number, though Python may let that pass.
    const isOdd = (other: number) => other < -1 || (other < 0 && code.is(node.parent, "group"));
    const others = inTable
      ? [-value, 0, 1, -1, 2, -2]
      : [value + 1, value - 1, -value, 0, -1].filter((other) => !isOdd(other));
    for (const [at, other] of [...new Set(others)].entries())
      if (other !== value) yield edit((inTable ? 1.2 : 2) + at / 5, node, String(other));
    // The count of directions.
    if (value >= 3 && value <= 9 && !inTable && code.is(code.statementOf(node), "loop"))
      for (const count of [4, 6, 8]) yield edit(1.3, node, String(count));
    // A turn may be charged with or without the step.
    if (value >= 100 && value < 1000)
      for (const other of [value + 100, value - 100]) yield edit(1.9, node, String(other));
    if (isCompared(node) && value >= 0 && value < 10) yield edit(1.4, node, `'${value}'`);
    // An "infinity" may be too small.
    if (value >= 100 && value < 1e8) yield { ...edit(2.6, node, "1000000000"), kind: "infinity" };
    const term = node.prevSibling;
    if (value === 1 && term?.prevSibling && ["+", "-"].includes(code.text(term)))
      yield { changes: [{ from: term.prevSibling.to, to: node.to, insert: "" }], oddness: 1.6 };
    if (value >= 0 && value < 2 && !inTable)
      for (const name of code.namesAt(node)) yield edit(4.5, node, name);
  }
}

/** Two entries of a table of directions have changed places. */
function* swappedEntries(code: Code): Iterable<Edit> {
  for (const table of code.all("group")) {
    const items = itemsOf(table);
    const isTable =
      items.length >= 4 &&
      items.length <= 5 &&
      code.fieldsOf(table).every((item) => /^-?\d$/.test(code.text(item)));
    for (const [at, one] of isTable ? items.entries() : [])
      for (const other of items.slice(at + 1))
        yield {
          changes: [replacing(one, code.text(other)), replacing(other, code.text(one))],
          oddness: 1.7,
        };
  }
}

function* signs(code: Code, alphabet: string): Iterable<Edit> {
  const lone = code.all("string").filter(({ from, to }) => to - from === 3);
  for (const node of lone) {
    const [quote, sign = ""] = code.text(node);
    if (/\d/.test(sign)) yield edit(1.4, node, sign);
    for (const other of alphabet.replace(sign, "")) yield edit(2, node, `${quote}${other}${quote}`);
  }
  const digits = lone.filter((node) => isCompared(node) && /\d/.test(code.text(node)));
  if (digits.length > 1)
    yield {
      changes: digits.map((node) => replacing(node, code.text(node).slice(1, -1))),
      oddness: 1.7,
    };
  const cells = code.elements.filter(({ indexes }) => indexes.length === 2);
  for (const table of new Set(cells.map((cell) => cell.table))) {
    const compared = cells
      .filter((cell) => cell.table === table && cell.node.nextSibling?.name === "CompareOp")
      .flatMap(({ node }) => node.nextSibling?.nextSibling ?? [])
      .filter((other) => code.is(other, "number"));
    if (compared.length > 1)
      yield {
        changes: compared.map((node) => replacing(node, `'${code.text(node)}'`)),
        oddness: 1.7,
      };
  }
  for (const node of code.all("boolean")) {
    const written = code.text(node);
    const other = { t: "false", f: "true", T: "False", F: "True" }[written[0] ?? ""];
    if (other) yield edit(2.2, node, other);
  }
}

/** Such as `x` and `nx`, `nx` and `ny`, or `n` and `m`. */
function areAlike(one: string, other: string): boolean {
  const [short = "", long = ""] = [one, other].sort((a, b) => a.length - b.length);
  if (short.length < long.length) return long.endsWith(short) || long.startsWith(short);
  if (short.length === 1) return /^(nm|mn|xy|yx|rc|cr|ij|ji|hw|wh)$/i.test(one + other);
  return (
    [...short].filter((letter, at) => letter !== long[at]).length === 1 ||
    /row|col|height|width/i.test(one + other)
  );
}

/** `x < n && x < n` may pass, by no longer testing `y`. */
function repeatsTest(node: SyntaxNode, name: string, code: Code): boolean {
  const test = isCompared(node) && node.parent;
  if (!test) return false;
  const edited =
    code.source.slice(test.from, node.from) + name + code.source.slice(node.to, test.to);
  return code.text(code.statementOf(node)).split("\n")[0]?.includes(edited) ?? false;
}

function* names(code: Code): Iterable<Edit> {
  const { uses } = code;
  const pushed = code.pushes.flatMap(({ fields }) => fields.map(({ from }) => from));
  // An index is tested against another side of the map.
  const limits = uses.filter(({ prevSibling }) => prevSibling?.name === "CompareOp");
  for (const node of limits)
    for (const other of code.namesAt(node).filter((name) => name.length === 1))
      if (/[A-Z]|[nmhwl]/.test(other) && !repeatsTest(node, other, code))
        yield edit(areAlike(code.text(node), other) ? 2.25 : 2.4, node, other);
  for (const node of uses) {
    const written = code.text(node);
    // An entry's fields are often the indexes of the mark that is made beside it.
    const block = pushed.includes(node.from) ? code.around(node, "block") : undefined;
    const nearby = new Set(block && code.within(block, "name").map(code.text));
    for (const other of code
      .namesAt(node)
      .filter((name) => name !== written && !repeatsTest(node, name, code)))
      yield edit(areAlike(written, other) ? 2.3 : nearby.has(other) ? 2.45 : 4, node, other);
    for (const number of ["0", "1"]) yield edit(3, node, number);
    const isWhole =
      isCompared(node) ||
      code.is(node.parent, "group") ||
      node.prevSibling?.name === "[" ||
      node.parent?.name.startsWith("Arg");
    if (isWhole) for (const term of [" + 1", " - 1"]) yield edit(3.2, node, written + term);
  }
  // The tables of directions, such as `dx` and `dy`.
  const tables = code.elements.flatMap(
    ({ node, indexes }) => (indexes.length === 1 && node.firstChild) || [],
  );
  for (const node of tables)
    for (const other of new Set(code.all("name").map(code.text)))
      if (other.length === node.to - node.from && areAlike(other, code.text(node)))
        yield edit(2.3, node, other);
  for (const line of byLine(code.all("name"), code)) {
    const written = [...new Set(line.map(code.text))];
    for (const [at, one] of written.entries())
      for (const other of written.slice(at + 1).filter((name) => areAlike(one, name))) {
        const pair = line.filter((node) => [one, other].includes(code.text(node)));
        yield {
          changes: pair.map((node) => replacing(node, code.text(node) === one ? other : one)),
          oddness: 2.1,
        };
      }
  }
}

/** An answer, a cost or a layer that is one out. */
function* offByOne(code: Code): Iterable<Edit> {
  // A row and a column are both counted from 1.
  const compared = code.uses.filter(({ prevSibling }) => prevSibling?.name === "CompareOp");
  const given = code.uses.filter(
    ({ parent }) => code.is(parent, "group") || parent?.name.startsWith("Arg"),
  );
  for (const line of [...byLine(compared, code), ...byLine(given, code)])
    for (const term of [" - 1", " + 1"])
      yield {
        changes: line.slice(0, 2).map((node) => replacing(node, code.text(node) + term)),
        oddness: term === " - 1" ? 2.4 : 3,
      };
  for (const { indexes } of code.elements.filter(({ indexes }) => indexes.length > 2))
    for (const layer of [indexes[0], indexes.at(-1)].flatMap((one) => one ?? []))
      for (const term of code.is(layer, "number") ? [] : [" + 1", " - 1"])
        yield edit(2.6, layer, code.text(layer) + term);
  const answers = code.all("return").flatMap((statement) =>
    childrenOf(statement)
      .filter(({ name }) => name !== ";")
      .slice(1),
  );
  const elements = code.elements.filter(
    (element) => element.indexes.length > 1 && !code.valueFor(element),
  );
  for (const node of [...answers, ...elements.map((element) => element.node)]) {
    if (isCompared(node) || code.is(signed(node, code), "number")) continue;
    const oddness = answers.includes(node) || !code.around(node, "loop") ? 2.7 : 3.1;
    for (const term of [" + 1", " - 1"]) yield edit(oddness, node, code.text(node) + term);
  }
}

/** `alphabet` has the signs of the judge's cells. */
export function* slips(code: Code, grammar: Grammar, alphabet: string): Iterable<Edit> {
  yield* operators(code, grammar);
  yield* numbers(code);
  yield* swappedEntries(code);
  yield* signs(code, alphabet);
  yield* names(code);
  yield* offByOne(code);
}
