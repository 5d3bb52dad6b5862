import type { JudgeInfo } from "../../facade/types.ts";
import { assignments, block, braces, isInside } from "../braces.ts";
import {
  hasGrid,
  type InputOutput,
  mainOf,
  sharedNumbers,
  solverName,
  solverPrints,
  written,
} from "../judge-form.ts";
import { joined, lines, type Parts, type Template } from "../template.ts";
import { solution } from "./solution.ts";

const reader = `static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
static StringTokenizer words = new StringTokenizer("");

static String next() throws IOException {
  while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
  return words.nextToken();
}`;

const nextInt = "Integer.parseInt(next())";

function inputOutput(judge: JudgeInfo): InputOutput {
  return {
    read: (names, isHeader) =>
      lines(
        ...names.map(
          (name) =>
            `${isHeader ? "" : "int "}${name === "n" ? "rows = cols = n" : name} = ${nextInt};`,
        ),
      ),
    readGrid({ numbers, spacedSigns }, height, width) {
      const eachRow = `for (int r = 0; r < ${height}; r++)`;
      const eachCell = `${eachRow}\n  for (int c = 0; c < ${width}; c++) grid[r][c] =`;
      return numbers
        ? `grid = new int[${height}][${width}];\n${eachCell} ${nextInt};`
        : spacedSigns
          ? `grid = new char[${height}][${width}];\n${eachCell} next().charAt(0);`
          : `grid = new char[${height}][];\n${eachRow} grid[r] = next().toCharArray();`;
    },
    readAllRows: ({ numbers }) =>
      lines(
        `List<${numbers ? "int" : "char"}[]> read = new ArrayList<>();`,
        block(
          "for (String line; (line = in.readLine()) != null; )",
          "if (line.trim().isEmpty()) continue;",
          numbers
            ? 'read.add(Arrays.stream(line.trim().split(" ")).mapToInt(Integer::parseInt).toArray());'
            : 'read.add(line.trim().replace(" ", "").toCharArray());',
        ),
        `grid = read.toArray(new ${numbers ? "int" : "char"}[0][]);`,
        "rows = grid.length;\ncols = grid[0].length;",
      ),
    fillGrid: (height, width, value) =>
      `grid = new int[${height}][${width}];\nfor (int[] row : grid) Arrays.fill(row, ${value});`,
    print: (pieces) => `System.out.println(${pieces.map(written).join(" + ")});`,
    call: `${solverName(judge)}()`,
    always: "true",
  };
}

const main = (judge: JudgeInfo) =>
  `${reader}\n\n${block(
    "public static void main(String[] args) throws IOException",
    mainOf(template, inputOutput(judge), judge),
  )}`;

const returnedBy = ({ answer }: JudgeInfo) => (answer.isNumber ? "int" : "int[][]");

function entry(judge: JudgeInfo): string {
  const { argument, cells, startName } = judge.form;
  const [k] = judge.parameters;
  const type = cells === "strings" ? "String[]" : `${cells === "lists" ? "int" : "char"}[][]`;
  const parameters = joined(
    ", ",
    `${type} ${argument}`,
    k && "int k",
    startName && `int[] ${startName}`,
  );
  return block(
    `public ${returnedBy(judge)} ${judge.function}(${parameters})`,
    cells === "strings"
      ? `Solution.grid = Arrays.stream(${argument}).map(String::toCharArray).toArray(char[][]::new);`
      : `Solution.grid = ${argument};`,
    k && "Solution.k = k;",
    "rows = Solution.grid.length;\ncols = Solution.grid[0].length;",
    startName && `start_r = ${startName}[0];\nstart_c = ${startName}[1];`,
    `return ${solverName(judge)}();`,
  );
}

function program(judge: JudgeInfo, title: string, parts: Parts): string {
  const { constants, numbers: shared = [], arrays = [], functions = "", body } = parts;
  const { argument, numbers } = judge.form;
  const members = joined(
    "\n\n",
    lines(
      `static int ${sharedNumbers(judge).join(", ")};`,
      hasGrid(judge) && `static ${numbers ? "int" : "char"}[][] grid;`,
    ),
    lines(
      constants,
      ...arrays.map((name) => `static int[] ${name};`),
      body.includes("NONE") && "static final int NONE = -1;",
    ),
    shared.length > 0 && `static int ${shared.join(", ")};`,
    (functions + body).includes("inside(") &&
      `static boolean inside(int r, int c) { return ${isInside}; }`,
    functions,
    block(
      `static ${solverPrints(judge) ? "void" : returnedBy(judge)} ${solverName(judge)}()`,
      body,
    ),
    argument ? entry(judge) : main(judge),
  );
  const imports = lines(!argument && "import java.io.*;", "import java.util.*;");
  return `// ${title}\n${imports}\n\n${block(argument ? "class Solution" : "public class Main", members)}\n`;
}

const types = { number: "int", truth: "boolean", numbers: "int[]", move: "int[]" };

export const template: Template = {
  ...braces,
  sign: (sign) => `'${sign.replace(/['\\]/, "\\$&")}'`,
  quotient: (dividend, divisor) => `${dividend} / ${divisor}`,
  larger: (one, other) => `Math.max(${one}, ${other})`,
  find: (text, sign) => `${text}.indexOf(${sign})`,
  constant(name, value) {
    if (Array.isArray(value)) return `static final int[] ${name} = {${value.join(", ")}};`;
    if (typeof value === "string") return `static final String ${name} = "${value}";`;
    if (typeof value === "number") return `static final int ${name} = ${value};`;
    return `static final char ${name} = ${template.sign(value.sign)};`;
  },
  declare: (values) => `int ${assignments(values)};`,
  // Java has no comma operator.
  assign: (values) =>
    Object.keys(values).length > 1
      ? `{ ${Object.entries(values)
          .map(([name, value]) => `${name} = ${value};`)
          .join(" ")} }`
      : braces.assign(values),
  fill: (name, size, value) => `${name} = new int[${size}];\nArrays.fill(${name}, ${value});`,
  repeat: (name, count, ...body) =>
    block(`for (int ${name} = 0; ${name} < ${count}; ${name}++)`, ...body),
  define: (name, parameters, returned, ...body) =>
    block(
      `static ${types[returned]} ${name}(${parameters.map((one) => `int ${one}`).join(", ")})`,
      ...body,
    ),
  studentSearch: {
    imports: [],
    table: (name, value) =>
      lines(
        `int[][] ${name} = new int[rows][cols];`,
        value !== "0" && `for (int[] row : ${name}) Arrays.fill(row, ${value});`,
      ),
    queue: () => "Deque<int[]> q = new ArrayDeque<>();",
    isWaiting: "!q.isEmpty()",
    push: (entry, atFront) => `q.add${atFront ? "First" : "Last"}(new int[] {${entry}});`,
    pop(fields, newest) {
      const taken = fields.split(", ").map((name, at) => `${name} = top[${at}]`);
      return `int[] top = q.poll${newest ? "Last" : "First"}();\nint ${taken.join(", ")};`;
    },
  },
  solution,
  program,
};
