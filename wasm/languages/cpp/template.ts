import type { JudgeInfo } from "../../facade/types.ts";
import { assignments, block, braces, isInside } from "../braces.ts";
import {
  hasGrid,
  type InputOutput,
  lacksSize,
  mainOf,
  sharedNumbers,
  solverName,
  solverPrints,
  written,
} from "../judge-form.ts";
import { indent, joined, lines, type Parts, type Template } from "../template.ts";
import { solution } from "./solution.ts";

function inputOutput(judge: JudgeInfo): InputOutput {
  return {
    read: (names, isHeader) =>
      lines(
        !isHeader && `int ${names.join(", ")};`,
        `cin >> ${names.join(" >> ")};`,
        names.includes("n") && "rows = cols = n;",
      ),
    readGrid: ({ numbers, spacedSigns }, height, width) =>
      numbers
        ? `grid.assign(${height}, vector<int>(${width}));\nfor (auto& row : grid)\n  for (int& cell : row) cin >> cell;`
        : spacedSigns
          ? `grid.assign(${height}, string(${width}, ' '));\nfor (string& row : grid)\n  for (char& cell : row) cin >> cell;`
          : `grid.resize(${height});\nfor (string& row : grid) cin >> row;`,
    readAllRows: ({ numbers }) =>
      lines(
        block(
          "for (string line; getline(cin, line);)",
          "istringstream cells(line);",
          `${numbers ? "vector<int>" : "string"} row;`,
          `for (${numbers ? "int" : "char"} cell; cells >> cell;) row.push_back(cell);`,
          "if (!row.empty()) grid.push_back(row);",
        ),
        "rows = grid.size(), cols = grid[0].size();",
      ),
    fillGrid: (height, width, value) => `grid.assign(${height}, vector<int>(${width}, ${value}));`,
    print: (pieces) => `cout << ${[...pieces, "\n"].map(written).join(" << ")};`,
    call: `${solverName(judge)}()`,
    always: "true",
  };
}

function program(judge: JudgeInfo, title: string, parts: Parts): string {
  const { imports, constants, numbers: shared = [], arrays = [], functions = "", body } = parts;
  const { argument, method, numbers, cells, startName } = judge.form;
  const [k] = judge.parameters;
  const row = numbers ? "vector<int>" : cells === "characters" ? "vector<char>" : "string";
  const type = `vector<${row}>`;
  const returned = judge.answer.isNumber ? "int" : "vector<vector<int>>";
  const given = block(
    `${returned} ${judge.function}(${joined(", ", `${type}${method ? "&" : ""} ${argument}`, k && "int k", startName && `vector<int>& ${startName}`)})`,
    `${method ? "::" : ""}grid = ${argument}${k ? ", ::k = k" : ""};`,
    "rows = grid.size(), cols = grid[0].size();",
    startName && `start_r = ${startName}[0], start_c = ${startName}[1];`,
    `return ${solverName(judge)}();`,
  );
  const text = joined(
    "\n\n",
    `// ${title}, in C++17\n${[
      ...imports,
      ...(lacksSize(judge) ? ["sstream"] : []),
      "iostream",
      "string",
      "vector",
    ]
      .sort()
      .map((name) => `#include <${name}>\n`)
      .join("")}using namespace std;`,
    lines(`int ${sharedNumbers(judge).join(", ")};`, hasGrid(judge) && `${type} grid;`),
    lines(
      constants,
      ...arrays.map((name) => `vector<int> ${name};`),
      body.includes("NONE") && "const int NONE = -1;",
    ),
    shared.length > 0 && `int ${shared.join(", ")};`,
    (functions + body).includes("inside(") && `bool inside(int r, int c) { return ${isInside}; }`,
    functions,
    block(`${solverPrints(judge) ? "void" : returned} ${solverName(judge)}()`, body),
    method
      ? `class Solution {\n public:\n${indent(given, "  ")}\n};`
      : argument
        ? given
        : block("int main()", mainOf(template, inputOutput(judge), judge)),
  );
  return `${text}\n`;
}

const types = { number: "int", truth: "bool", numbers: "vector<int>", move: "pair<int, int>" };

export const template: Template = {
  ...braces,
  sign: (sign) => `'${sign.replace(/['\\]/, "\\$&")}'`,
  quotient: (dividend, divisor) => `${dividend} / ${divisor}`,
  larger: (one, other) => `max(${one}, ${other})`,
  find: (text, sign) => `${text}.find(${sign})`,
  constant(name, value) {
    if (Array.isArray(value)) return `const int ${name}[] = {${value.join(", ")}};`;
    if (typeof value === "string") return `const string ${name} = "${value}";`;
    return `const int ${name} = ${typeof value === "number" ? value : template.sign(value.sign)};`;
  },
  declare: (values) => `int ${assignments(values)};`,
  fill: (name, size, value) => `${name}.assign(${size}, ${value});`,
  repeat: (name, count, ...body) =>
    block(`for (int ${name} = 0; ${name} < ${count}; ${name}++)`, ...body),
  define: (name, parameters, returned, ...body) =>
    block(
      `${types[returned]} ${name}(${parameters.map((one) => `int ${one}`).join(", ")})`,
      ...body,
    ),
  studentSearch: {
    imports: ["array", "deque"],
    table: (name, value) => `vector<vector<int>> ${name}(rows, vector<int>(cols, ${value}));`,
    queue: (fields) => `deque<array<int, ${fields}>> q;`,
    isWaiting: "!q.empty()",
    push: (entry, atFront) => `q.push_${atFront ? "front" : "back"}({${entry}});`,
    pop(fields, newest) {
      const end = newest ? "back" : "front";
      return `auto [${fields}] = q.${end}();\nq.pop_${end}();`;
    },
  },
  solution,
  program,
};
