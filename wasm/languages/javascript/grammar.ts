import type { SyntaxNode } from "@lezer/common";
import { type Code, contains, itemsOf, replacing } from "../edits/code.ts";
import { keysOf } from "../edits/dimension.ts";
import type { Edit, Grammar } from "../edits/edit.ts";

/** The parts of `Array(count).fill(item)`. */
function filled(call: SyntaxNode, code: Code): { item: SyntaxNode; count: string } | undefined {
  const made = call.firstChild?.firstChild;
  const [item] = itemsOf(call.lastChild);
  const isFill = code.calledBy(call) === "fill" && /^(new )?Array\(/.test(code.text(made));
  return isFill && item ? { item, count: code.text(itemsOf(made?.lastChild)[0]) } : undefined;
}

const each = (count: string, item: string) => `Array.from({ length: ${count} }, () => ${item})`;

function* ownEdits(code: Code): Iterable<Edit> {
  for (const call of code.all("call")) {
    const { item, count = "" } = filled(call, code) ?? {};
    // `Array(n).fill([])` holds one row n times.
    if (item && (code.is(item, "call") || code.is(item, "group")))
      yield { changes: [replacing(call, each(count, code.text(item)))], oddness: 1, kind: "rows" };
    // Without a comparator, numbers are sorted as texts.
    if (code.calledBy(call) === "sort" && call.lastChild && itemsOf(call.lastChild).length === 0)
      yield { changes: [replacing(call.lastChild, "((a, b) => a - b)")], oddness: 1 };
    const [spread] = itemsOf(call.lastChild);
    if (code.calledBy(call) === "max" && spread && code.text(spread).startsWith("..."))
      yield { changes: [{ from: spread.from, to: spread.from, insert: "0, " }], oddness: 1.5 };
    const [between] = code.calledBy(call) === "split" ? itemsOf(call.lastChild) : [];
    if (between)
      for (const other of ['""', '" "'])
        yield { changes: [replacing(between, other)], oddness: 1.8 };
  }
  // A digit that is still a text is joined on, and not added.
  for (const { node, indexes } of code.elements)
    if (
      indexes.length === 2 &&
      [node.prevSibling, node.nextSibling].some((sign) => code.text(sign) === "+")
    )
      yield { changes: [replacing(node, `Number(${code.text(node)})`)], oddness: 1.8 };
  // A word of the input is never equal to a number.
  for (const { node, indexes } of code.elements)
    if (indexes.length === 1 && code.text(node.prevSibling) === "=" && !code.around(node, "loop"))
      yield { changes: [replacing(node, `Number(${code.text(node)})`)], oddness: 1.8 };
  // Cells as the keys of a set or a map, in the form `${row},${col}`.
  const cells = code.nodes
    .filter(({ name }) => name === "TemplateString")
    .map((node) => ({
      node,
      cell: node.getChildren("Interpolation").map((part) => code.text(part).slice(2, -1).trim()),
    }))
    .filter(({ cell }) => cell.length === 2);
  for (const keys of cells.length > 0 ? keysOf(code) : []) {
    const changes = cells.flatMap(({ node, cell }) => {
      const key = keys.at(node, cell);
      return key ? { from: node.to - 1, to: node.to - 1, insert: `,\${${key}}` } : [];
    });
    if (changes.length === cells.length) yield { changes, oddness: 2.05, kind: "dimension" };
  }
}

export const grammar: Grammar = {
  parts: {
    name: ["VariableName", "VariableDefinition"],
    number: ["Number"],
    string: ["String"],
    boolean: ["BooleanLiteral"],
    call: ["CallExpression", "NewExpression"],
    group: ["ArrayExpression"],
    assignment: ["AssignmentExpression", "VariableDeclaration"],
    declarator: ["ParamList", "ArrayPattern", "FunctionDeclaration", "ForOfSpec"],
    return: ["ReturnStatement"],
    simple: ["ExpressionStatement", "BreakStatement", "ContinueStatement"],
    block: ["Block"],
    loop: ["ForStatement", "WhileStatement"],
    function: ["FunctionDeclaration", "FunctionExpression", "ArrowFunction", "MethodDeclaration"],
    scope: [
      "Block",
      "ForStatement",
      "FunctionDeclaration",
      "FunctionExpression",
      "ArrowFunction",
      "MethodDeclaration",
    ],
  },
  confusions: [
    ["&&", "||"],
    ["pop", "shift"],
    ["push", "unshift"],
  ],
  trueWord: "true",
  falseWord: "false",
  and: "&&",
  or: "||",
  not: "!",
  equals: "===",
  choose: (condition, yes, no) => `(${condition} ? ${yes} : ${no})`,
  emptying: (queue) => `${queue}.length = 0;`,
  reorderings: (list) => [`${list}.sort((a, b) => a - b);`, `${list}.reverse();`],
  math: "Math.",
  when: (condition, statement) => `if (${condition}) ${statement}`,
  end: ";",
  nothing: "",
  prints: ["console.log(", "console.table(", "process.stdout.write("],
  hasDynamicSizes: true,
  addLayers(making, _, size, code) {
    const row = code.all("call").findLast((call) => contains(making, call) && filled(call, code));
    const { item, count = "" } = (row && filled(row, code)) ?? {};
    return row && [replacing(row, each(count, `Array(${size}).fill(${code.text(item)})`))];
  },
  leastOf: (cell) => `Math.min(...${cell})`,
  fill: (cell, value) => `${cell}.fill(${value})`,
  ownEdits,
};
