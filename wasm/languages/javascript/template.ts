import type { JudgeInfo } from "../../facade/types.ts";
import { assignments, block, braces, isInside } from "../braces.ts";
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
import { joined, lines, literal, type Parts, type Template } from "../template.ts";

function inputOutput(call: string): InputOutput {
  const readGrid: InputOutput["readGrid"] = ({ numbers, spacedSigns }, height) =>
    `const grid = Array.from({ length: ${height} }, ${numbers ? "readNumbers" : spacedSigns ? '() => readLine().split(" ")' : "readLine"});`;
  return {
    read: (names) => `const [${names.join(", ")}] = readNumbers();`,
    readGrid,
    readAllRows: (form) => readGrid(form, "lines.length", ""),
    fillGrid: (height, width, value) =>
      `const grid = Array.from({ length: ${height} }, () => Array(${width}).fill(${value}));`,
    print: (pieces) => `console.log(${pieces.map(written).join(" + ")});`,
    call,
    always: "true",
  };
}

function program(judge: JudgeInfo, title: string, parts: Parts): string {
  const { constants, numbers: shared = [], arrays = [], functions, body } = parts;
  const { argument, partsFloors } = judge.form;
  const { parameters, call } = solverSignature(judge);
  const main = mainOf(template, inputOutput(call), judge);
  const reader = `const lines = require("fs").readFileSync(0, "utf8").split("\\n")${partsFloors || lacksSize(judge) ? ".filter((line) => line.trim())" : ""};
let nextLine = 0;
const readLine = () => lines[nextLine++].trim();
const readNumbers = () => readLine().split(/\\s+/).map(Number);`;
  const height = `grid.length${parameters.includes("floors") ? " / floors" : ""}`;
  const helpers = joined(
    "\n\n",
    shared.length > 0 && `let ${shared.join(", ")};`,
    body.includes("inside(") && `function inside(r, c) { return ${isInside}; }`,
    functions,
  );
  const text = joined(
    "\n\n",
    lines(`// ${title}`, constants, ...arrays.map((name) => `let ${name};`)),
    block(
      `function ${solverName(judge)}(${parameters})`,
      hasGrid(judge) && `const rows = ${height}, cols = grid[0].length;`,
      joined("\n\n", helpers, body),
    ),
    argument
      ? block(`function ${judge.function}(${entryParameters(judge)})`, `return ${call};`)
      : `${reader}\n\n${main}`,
  );
  // Comparisons are plain text, and JavaScript's own have three signs.
  return `${text.replaceAll(" == ", " === ").replaceAll(" != ", " !== ")}\n`;
}

export const template: Template = {
  ...braces,
  sign: (sign) => JSON.stringify(sign),
  quotient: (dividend, divisor) => `Math.floor(${dividend} / ${divisor})`,
  larger: (one, other) => `Math.max(${one}, ${other})`,
  find: (text, sign) => `${text}.indexOf(${sign})`,
  constant: (name, value) => `const ${name} = ${literal(value)};`,
  declare: (values) => `let ${assignments(values)};`,
  fill: (name, size, value) => `${name} = Array(${size}).fill(${value});`,
  repeat: (name, count, ...body) =>
    block(`for (let ${name} = 0; ${name} < ${count}; ${name}++)`, ...body),
  define: (name, parameters, _, ...body) =>
    block(`function ${name}(${parameters.join(", ")})`, ...body),
  studentSearch: {
    imports: [],
    table: (name, value) => `const ${name} = grid.map(() => Array(cols).fill(${value}));`,
    queue: () => "const q = [];",
    isWaiting: "q.length > 0",
    push: (entry, atFront) => `q.${atFront ? "unshift" : "push"}([${entry}]);`,
    pop: (fields, newest) => `const [${fields}] = q.${newest ? "pop" : "shift"}();`,
  },
  program,
};
