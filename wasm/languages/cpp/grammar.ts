import type { SyntaxNode } from "@lezer/common";
import type { Change } from "../../sandbox/changes.ts";
import { type Code, contains, itemsOf, replacing } from "../edits/code.ts";
import type { Edit, Grammar } from "../edits/edit.ts";
import { searchLoops } from "../edits/statements.ts";
import { ancestorsOf } from "../tree.ts";

/** Looking at the next entry does not take it out. */
function* missingPops(code: Code): Iterable<Edit> {
  for (const loop of searchLoops(code)) {
    const looks = code
      .within(loop, "call")
      .filter((call) => ["front", "top"].includes(code.calledBy(call)));
    const last = looks.at(-1);
    for (const pop of last ? ["pop", "pop_front"] : []) {
      const text = `${code.text(last?.firstChild?.firstChild)}.${pop}();`;
      if (last)
        yield {
          changes: [code.insertingAfter(code.statementOf(last), text)],
          oddness: 1.3,
          kind: "statement",
        };
    }
  }
}

/** Arrays that are too small for the judge's largest map. Those of one size grow together. */
function* smallArrays(code: Code, side: number): Iterable<Edit> {
  const sizes = code
    .all("number")
    .filter(
      (node) =>
        node.parent?.name === "ArrayDeclarator" ||
        (/^const/.test(code.text(code.statementOf(node))) &&
          node.parent?.name === "InitDeclarator"),
    );
  // A size of one digit counts directions or layers, and not rows.
  for (const size of new Set(sizes.map(code.text).filter(({ length }) => length > 1))) {
    const alike = sizes.filter((node) => code.text(node) === size);
    for (const larger of new Set([Number(size) + 1, side + 1]))
      if (larger > Number(size))
        yield {
          changes: alike.map((node) => replacing(node, String(larger))),
          oddness: 2.8,
          kind: "size",
        };
  }
}

function addLayers(making: SyntaxNode, table: string, size: string, code: Code) {
  const name = code.within(making, "name").find((node) => code.text(node) === table);
  const array = name && ancestorsOf(name).findLast((node) => node.name === "ArrayDeclarator");
  if (array) return [{ from: array.to, to: array.to, insert: `[${size}]` }];

  // As in `vector<vector<bool>> seen(n, vector<bool>(m, false))`.
  const row = code.within(making, "call").findLast((call) => code.text(call).startsWith("vector<"));
  const type = code.nodes.find((node) => contains(making, node) && node.name === "TemplateType");
  if (!row || !type) return undefined;
  const cell = code.text(row.firstChild);
  const [count, value] = itemsOf(row.lastChild).map(code.text);
  const layers = `${cell}(${[size, value].filter(Boolean).join(", ")})`;
  return [
    replacing(type, `vector<${code.text(type)}>`),
    replacing(row, `vector<${cell}>(${count}, ${layers})`),
  ];
}

/** Unlike `memset`, it needs no header, and works on vectors too. */
function loopsOver(table: string, rank: number): string {
  const names = [table, ...["layer", "row", "cell"].slice(-rank)];
  return names
    .slice(1)
    .map((name, at) => `for (auto&& ${name} : ${names[at]})`)
    .join(" ");
}

function includesFor(changes: Change[], code: Code): Change[] {
  const needsAlgorithm = changes.some(({ insert }) =>
    /std::(sort|reverse|min_element|fill)\(/.test(insert),
  );
  const headers = needsAlgorithm ? code.nodes.filter(({ name }) => name === "SystemLibString") : [];
  const isThere = headers.some((one) =>
    ["<algorithm>", "<bits/stdc++.h>"].includes(code.text(one)),
  );
  // LeetCode's programs include nothing, and are given every header.
  const at = isThere ? undefined : headers[0]?.parent?.from;
  return at === undefined ? [] : [{ from: at, to: at, insert: "#include <algorithm>\n" }];
}

export const grammar: Grammar = {
  parts: {
    name: ["Identifier"],
    number: ["Number"],
    string: ["CharLiteral"],
    boolean: ["True", "False"],
    call: ["CallExpression"],
    group: ["InitializerList"],
    assignment: ["AssignmentExpression"],
    declarator: [
      "Declaration",
      "InitDeclarator",
      "ArrayDeclarator",
      "FunctionDeclarator",
      "ParameterDeclaration",
      "ReferenceDeclarator",
      "StructuredBindingDeclarator",
      "UsingDeclaration",
      "PreprocDirective",
    ],
    return: ["ReturnStatement"],
    simple: ["ExpressionStatement", "BreakStatement", "ContinueStatement"],
    block: ["CompoundStatement"],
    loop: ["ForStatement", "ForRangeLoop", "WhileStatement"],
    function: ["FunctionDefinition", "LambdaExpression"],
    scope: [
      "CompoundStatement",
      "ForStatement",
      "ForRangeLoop",
      "FunctionDefinition",
      "LambdaExpression",
      "UsingDeclaration",
    ],
  },
  confusions: [
    ["&&", "||"],
    ["push_back", "push_front"],
    ["emplace_back", "emplace_front"],
    ["pop_back", "pop_front"],
    ["front", "back"],
    ["first", "second"],
  ],
  trueWord: "true",
  falseWord: "false",
  and: "&&",
  or: "||",
  not: "!",
  equals: "==",
  choose: (condition, yes, no) => `(${condition} ? ${yes} : ${no})`,
  emptying: (queue) => `${queue} = {};`,
  reorderings: (list) =>
    ["sort", "reverse"].map((way) => `std::${way}(${list}.begin(), ${list}.end());`),
  math: "",
  when: (condition, statement) => `if (${condition}) ${statement}`,
  end: ";",
  nothing: "",
  prints: ["cout", "std::cout", "printf(", "puts("],
  hasDynamicSizes: false,
  clearings: (table, rank) =>
    ["0", "-1"].map((value) => `${loopsOver(table, rank)} cell = ${value};`),
  addLayers,
  includesFor,
  leastOf: (cell) => `*std::min_element(std::begin(${cell}), std::end(${cell}))`,
  fill: (cell, value) => `std::fill(std::begin(${cell}), std::end(${cell}), ${value})`,
  ownEdits: (code, side) => [...missingPops(code), ...smallArrays(code, side)],
};
