import type { JudgeInfo } from "../../facade/types.ts";
import {
  entryParameters,
  hasGrid,
  type InputOutput,
  lacksSize,
  mainOf,
  solverName,
  solverSignature,
  written,
} from "../judge-form.ts";
import {
  type Code,
  indent,
  joined,
  lines,
  literal,
  type Parts,
  type Template,
  type Values,
} from "../template.ts";
import { solution } from "./solution.ts";

const block = (head: string, ...body: Code[]) => `${head}:\n${indent(lines(...body), "    ")}`;

const assign = (values: Values) =>
  `${Object.keys(values).join(", ")} = ${Object.values(values).join(", ")}`;

function inputOutput(call: string): InputOutput {
  return {
    read: (names) =>
      names.length > 1
        ? `${names.join(", ")} = map(int, input().split())`
        : `${names[0]} = int(input())`,
    readGrid: ({ numbers, spacedSigns }, height) =>
      `grid = [${numbers ? "list(map(int, input().split()))" : `input().${spacedSigns ? "split" : "strip"}()`} for _ in range(${height})]`,
    readAllRows: ({ numbers, spacedSigns }) =>
      `grid = [${numbers ? "list(map(int, line.split()))" : `line.${spacedSigns ? "split" : "strip"}()`} for line in sys.stdin if line.strip()]`,
    fillGrid: (height, width, value) => `grid = [[${value}] * ${width} for _ in range(${height})]`,
    print: (pieces) =>
      `print(${pieces.map(written).join(", ")}${pieces.length > 1 ? ', sep=""' : ""})`,
    call,
    always: "True",
  };
}

function program(
  judge: JudgeInfo,
  title: string,
  { imports, constants, functions, body }: Parts,
): string {
  const { argument, method, partsFloors } = judge.form;
  const { parameters, call } = solverSignature(judge);
  const given = `def ${judge.function}(${method ? "self, " : ""}${entryParameters(judge)}):\n    return ${call}`;
  const main = lines(
    partsFloors && "input = filter(str.strip, sys.stdin).__next__  # passes over blank lines",
    mainOf(template, inputOutput(call), judge),
  );
  const height = `len(grid)${parameters.includes("floors") ? " // floors" : ""}`;
  const sizes = hasGrid(judge) && `rows, cols = ${height}, len(grid[0])`;
  const text = joined(
    "\n\n\n",
    joined(
      "\n\n",
      lines(`# ${title}`, (partsFloors || lacksSize(judge)) && "import sys", ...imports),
      constants,
    ),
    block(`def ${solverName(judge)}(${parameters})`, sizes, functions && `\n${functions}\n`, body),
    method ? `class Solution:\n${indent(given, "    ")}` : argument ? given : main,
  );
  return `${text}\n`;
}

export const template: Template = {
  sign: (sign) => JSON.stringify(sign),
  and: (...conditions) => conditions.join(" and "),
  or: (...conditions) => conditions.join(" or "),
  not: (condition) => `not (${condition})`,
  choose: (condition, yes, no) => `${yes} if ${condition} else ${no}`,
  quotient: (dividend, divisor) => `${dividend} // ${divisor}`,
  larger: (one, other) => `max(${one}, ${other})`,
  find: (text, sign) => `${text}.find(${sign})`,
  // Spelt out, since a call is dear in Python.
  inside: (row, col) => `0 <= ${row} < rows and 0 <= ${col} < cols`,
  statement: (code) => code,
  comment: (text) => `# ${text}`,
  constant: (name, value) => `${name} = ${literal(value)}`,
  declare: assign,
  assign,
  fill: (name, size, value) => `${name} = [${value}] * (${size})`,
  when: (...branches) =>
    lines(
      ...branches.map(([condition, then], at) =>
        condition ? `${at > 0 ? "elif" : "if"} ${condition}: ${then}` : `else: ${then}`,
      ),
    ),
  loopWhile: (condition, ...body) => block(`while ${condition}`, ...body),
  repeat: (name, count, ...body) => block(`for ${name} in range(${count})`, ...body),
  define: (name, parameters, _, ...body) => block(`def ${name}(${parameters.join(", ")})`, ...body),
  studentSearch: {
    imports: ["from collections import deque"],
    table: (name, value) => `${name} = [[${value}] * cols for _ in range(rows)]`,
    queue: () => "q = deque()",
    isWaiting: "q",
    push: (entry, atFront) => `q.append${atFront ? "left" : ""}((${entry}))`,
    pop: (fields, newest) => `${fields} = q.pop${newest ? "" : "left"}()`,
  },
  solution,
  program,
};
