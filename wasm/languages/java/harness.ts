import type { Harness } from "../../sandbox/engine.ts";
import type { Entry, Outline } from "../language.ts";
import { judgeClass } from "./judge-class.ts";

const leetCodeImports = ["io", "math", "util", "util.function", "util.stream"]
  .map((name) => `import java.${name}.*;`)
  .join("");

/** LeetCode supplies JavaFX's. */
const pair = `record Pair<K, V>(K getKey, V getValue) {
  public int hashCode() {
    return 31 * (217 + java.util.Objects.hashCode(getKey)) + java.util.Objects.hashCode(getValue);
  }
}`;

const grids: Partial<Record<Entry["cells"], string>> = {
  strings: "texts.toArray(new String[0])",
  characters: "letters.toArray(new char[0][])",
};

export function harness(entry: Entry, { functions, file }: Outline): Harness {
  const owner = functions.find(({ name }) => name === entry.name)?.owner ?? "Solution";
  const numbers = Array.from({ length: entry.numbers }, (_, at) => `, numbers.get(${at})`);
  const grid = grids[entry.cells] ?? "rows.toArray(new int[0][])";
  const start = entry.takesStart ? ", new int[] {numbers.get(0), numbers.get(1)}" : "";
  const call = `new ${owner}().${entry.name}(${grid}${numbers.join("")}${start})`;
  return {
    before: entry.libraries ? leetCodeImports : "",
    at: file?.importsAt,
    after: `class ${judgeClass} {
  public static void main(String[] args) throws Throwable {
    String input = new String(System.in.readAllBytes());
    var texts = new java.util.ArrayList<String>();
    var rows = new java.util.ArrayList<int[]>();
    var letters = new java.util.ArrayList<char[]>();
    var numbers = new java.util.ArrayList<Integer>();
    for (int at = 0, end, depth = 0; at < input.length(); at = end) {
      char sign = input.charAt(at);
      end = at + 1;
      if (sign == '"') {
        end = input.indexOf('"', end) + 1;
        texts.add(input.substring(at + 1, end - 1));
      } else if (sign == '[') depth++;
      else if (sign == ']' && depth-- == 2) {
        int[] row = new int[numbers.size()];
        for (int col = 0; col < row.length; col++) row[col] = numbers.get(col);
        rows.add(row);
        numbers.clear();
        letters.add(String.join("", texts).toCharArray());
        texts.clear();
      } else if (sign == '-' || Character.isDigit(sign)) {
        while (end < input.length() && Character.isDigit(input.charAt(end))) end++;
        numbers.add(Integer.parseInt(input, at, end, 10));
      }
    }
    java.io.PrintStream out = System.out;
    System.setOut(System.err);
    out.println(${entry.returnsTable ? `java.util.Arrays.deepToString(${call}).replace(" ", "")` : call});
  }
}
${entry.libraries && !file?.classes.includes("Pair") ? pair : ""}
`,
  };
}

/** They go after any `package`, on its line, so that every line keeps its number. */
export const withImports = (source: string, { before, at = 0 }: Harness): string =>
  source.slice(0, at) + before + source.slice(at);

export const wrap = (source: string, around: Harness): string =>
  `${withImports(source, around)}\n${around.after}`;
