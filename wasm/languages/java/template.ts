import type { JudgeInfo } from "../../facade/types.ts";
import { assignments, block, braces, isInside } from "../braces.ts";
import { joined, lines, type Parts, type Template } from "../template.ts";
import { solution } from "./solution.ts";

const reader = `static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
static StringTokenizer words = new StringTokenizer("");

static String next() throws IOException {
  while (!words.hasMoreTokens()) words = new StringTokenizer(in.readLine());
  return words.nextToken();
}`;

const nextInt = "Integer.parseInt(next())";
const eachRow = "for (int r = 0; r < rows; r++)";

function main({ form, severalMaps }: JudgeInfo): string {
  const { header, footer, numbers, spacedSigns } = form;
  const read = (names: string[]) =>
    names
      .flatMap((line) => line.split(" "))
      .map((name) => `${name === "n" ? "rows = cols" : name} = ${nextInt};`);
  const eachCell = `${eachRow}\n  for (int c = 0; c < cols; c++) grid[r][c] =`;
  const readGrid = numbers
    ? `grid = new int[rows][cols];\n${eachCell} ${nextInt};`
    : spacedSigns
      ? `grid = new char[rows][cols];\n${eachCell} next().charAt(0);`
      : `grid = new char[rows][];\n${eachRow} grid[r] = next().toCharArray();`;
  const body = severalMaps
    ? block(
        `for (int number = 1; (rows = cols = ${nextInt}) > 0; number++)`,
        readGrid,
        'System.out.println("Problem " + number + ": " + shortest());',
      )
    : lines(...read(header), readGrid, ...read(footer), "System.out.println(shortest());");
  return `${reader}\n\n${block("public static void main(String[] args) throws IOException", body)}`;
}

function entry({
  form: { argument, numbers },
  parameters: [k],
  function: name,
}: JudgeInfo): string {
  return block(
    `public int ${name}(${numbers ? "int[][]" : "String[]"} ${argument}${k ? ", int k" : ""})`,
    numbers
      ? `Solution.grid = ${argument};`
      : `Solution.grid = Arrays.stream(${argument}).map(String::toCharArray).toArray(char[][]::new);`,
    k && "Solution.k = k;",
    "rows = Solution.grid.length;\ncols = Solution.grid[0].length;",
    "return shortest();",
  );
}

function program(judge: JudgeInfo, title: string, parts: Parts): string {
  const { constants, numbers: shared = [], arrays = [], functions = "", body } = parts;
  const { header, footer, argument, numbers } = judge.form;
  const [k] = judge.parameters;
  const ends = [...header, ...footer].join(" ").match(/\w+_\w+/g) ?? [];
  const sizes = joined(", ", "rows, cols", ...ends, k && (k.fixed ? `k = ${k.least}` : "k"));
  const members = joined(
    "\n\n",
    `static int ${sizes};\nstatic ${numbers ? "int" : "char"}[][] grid;`,
    lines(
      constants,
      ...arrays.map((name) => `static int[] ${name};`),
      body.includes("NONE") && "static final int NONE = -1;",
    ),
    shared.length > 0 && `static int ${shared.join(", ")};`,
    (functions + body).includes("inside(") &&
      `static boolean inside(int r, int c) { return ${isInside}; }`,
    functions,
    block("static int shortest()", body),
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
