import { readdirSync, readFileSync } from "node:fs";
import { globSync } from "tinyglobby";
import { java } from "../support/java.ts";
import { expect, test } from "./app.ts";
import { examples, verdictOn } from "./checking.ts";
import { addRuntimes, attempt, checksOf, judges } from "./runtimes.ts";

test.describe.configure({ timeout: 300_000 });

/** The body begins on line 2. */
const program = (body, members = "") =>
  `import java.io.*; import java.util.*; public class Main { public static void main(String[] args) throws Exception {\n${body}\n}\n${members} }`;

async function open({ app, page }) {
  await app.open();
  await addRuntimes(page);
  return checksOf(page, "java");
}

test("a wrong Java program is diagnosed", async ({ app }) => {
  await app.open("C./#D");
  expect(await verdictOn(app, examples.wrong("gravity", "java"))).toMatchObject({
    verdict: "wrong",
    mistakes: expect.stringContaining("visited_by_cell"),
  });
});

test("Java's semantics are those of the JDK @slow", async ({ app, page }) => {
  await open({ app, page });
  const input = "3 4\nabc def\n-5 2.5 99999999999\n한글 줄\n7 8 9\n";
  for (const name of readdirSync("tests/java/semantics")) {
    const file = `tests/java/semantics/${name}`;
    const twice = [0, 1].map(() => ["run", input]);
    const { errors, results } = await attempt(page, "java", readFileSync(file, "utf8"), twice);
    expect(errors, name).toBeUndefined();
    const native = { status: 0, errors: "", output: java([file], input) };
    expect(results, name).toMatchObject([native, native]);
  }
});

test("Java runs as people write it @slow", async ({ app, page }) => {
  const { run } = await open({ app, page });
  const five = { status: 0, output: "5\n" };
  const unusedImports = `package 백준.bfs;
import java.awt.*; import java.sql.Array; import org.w3c.dom.Node; import javax.swing.*;
import static java.lang.System.*;
class Helper { public static void main(String[] args) {} }
public class 미로_2178 {
  public static void main(String... args) { var s = new java.util.Scanner(in); out.println(s.nextInt() + new Point(s.nextInt(), 0).x); }
}`;
  expect(await run(unusedImports)).toMatchObject(five);
  const usaco = `Scanner in = new Scanner(new File("gravity.in"));
PrintWriter out = new PrintWriter(new FileWriter("gravity.out"));
out.println(in.nextInt() + in.nextInt()); out.close(); System.exit(0);`;
  expect(await run(program(usaco), "2 3\n", judges.files)).toMatchObject(five);
  expect(await run(program(usaco))).toMatchObject({
    status: "FileNotFoundException",
    line: 2,
    strayFile: "gravity.in",
  });

  const method = `package a.b; public class Solution {
  public int shortestPath(int[][] grid, int k) {
    System.out.println("noise");
    return new HashSet<>(List.of(new Pair<>(k, 0), new Pair<>(k, 0))).size() * k + grid[1][0];
  }
}`;
  expect(await run(method, "grid = [[0,1],[1,0]], k = 4\n", judges.lists)).toMatchObject(five);
  const named =
    "class 리코쳇 { static int solution(String[] board) { return board[1].length(); } }";
  expect(await run(named, '["R","..D.G"]\n', judges.strings)).toMatchObject(five);

  const flood = `static boolean[] seen = new boolean[1000000];
static int fill(int at) { return at == seen.length || seen[at] ? 0 : mark(at); }
static int mark(int at) { seen[at] = true; return 1 + fill(at + 1); }`;
  expect(await run(program("System.out.println(fill(0));", flood), "0".repeat(1e6))).toMatchObject({
    output: "1000000\n",
  });
});

test("Java's faults have their lines, and what is lacking is not one @slow", async ({
  app,
  page,
}) => {
  const { run } = await open({ app, page });
  expect(await run(program("int a;\n\tint b = a + c;"))).toEqual([
    { line: 3, column: 14, message: expect.stringMatching(/^cannot find symbol.*variable c/) },
  ]);
  expect(await run(`import java.utl.*;\n${program("")}`)).toMatchObject([{ line: 1 }]);
  expect(await run(program("", "@0 void f() {}"))).toContainEqual(
    expect.objectContaining({ line: 4 }),
  );
  expect(await run("class Main {}")).toEqual([
    { line: 1, message: expect.stringContaining("main") },
  ]);
  expect(await run(program("int[] a = {1};\nSystem.out.println(a[1]);"))).toMatchObject({
    status: "ArrayIndexOutOfBoundsException",
    errors: expect.stringContaining("Index 1 out of bounds for length 1"),
    line: 3,
  });
  expect(await run(program("", "static int zero, ratio = 1 / zero;"))).toMatchObject({
    status: "ExceptionInInitializerError",
    errors: expect.stringContaining("Caused by: java.lang.ArithmeticException: / by zero"),
    line: 4,
  });
  const swallowed = "try { List.of().get(0); } catch (Exception e) { e.printStackTrace(); }";
  expect(await run(program(swallowed))).toMatchObject({
    status: 0,
    errors: expect.stringContaining("IndexOutOfBoundsException"),
  });
  const inThread = 'new Thread(null, () -> {\nList.of().get(0); }, "", 1 << 26).start();';
  expect(await run(program(inThread))).toMatchObject({
    status: expect.stringContaining("IndexOutOfBounds"),
    line: 3,
  });

  const lacking = (message) => [expect.objectContaining({ unsupported: "library", message })];
  expect(await run(`import java.time.*;\n${program("Instant.now();")}`)).toEqual(
    lacking("java.time.Instant"),
  );
  expect(await run(program("java.sql.Date date;"))).toEqual(lacking("java.sql"));
  expect(await run(program("new java.awt.Color(0);"))).toEqual(lacking("java.awt.Color"));
  const caught = "try { Main.class.getMethods(); } catch (Throwable e) { System.out.println(5); }";
  expect(await run(program(caught))).toMatchObject({ unsupported: "library", output: "", line: 2 });
});

test("Java is held to its limits, and each run starts afresh @slow", async ({ app, page }) => {
  const { run } = await open({ app, page });
  const within = (limits, body, members) => run(program(body, members), "", judges.plain, limits);
  const stubborn =
    "int n = 0;\nwhile (true) try { n += one(); } catch (Throwable e) {} finally { n--; }";
  expect(await within({ steps: 1e6 }, stubborn, "static int one() { return 1; }")).toMatchObject({
    ending: "timeout",
    line: 3,
  });
  const { steps } = await within({}, "for (int i = 0; i < 100000; i++) Math.abs(i);");
  expect(Math.abs(steps - 100_000)).toBeLessThan(3000);
  expect(await within({}, "for (;;) System.out.println(1);")).toMatchObject({ ending: "flooded" });
  expect(await within({}, "main(args);")).toMatchObject({ ending: "stack", line: 2 });

  const small = { megabytes: 32 };
  const growing = "Queue<int[]> q = new LinkedList<>();\nfor (;;) q.add(new int[] {1, 2});";
  expect(await within(small, growing)).toMatchObject({ ending: "memory", line: 3 });
  expect(await within(small, "var a = new int[9999][9999][99];")).toMatchObject({
    ending: "memory",
  });
  const garbage = "for (int i = 0; i < 500; i++) { int[] a = new int[1 << 20]; a[i]++; }";
  expect(await within(small, garbage)).toMatchObject({ ending: "exited", status: 0 });

  const counting = program(
    "System.out.println(++runs + seen.size()); seen.add(1);",
    "static int runs; static List<Integer> seen = new ArrayList<>();",
  );
  const { results } = await attempt(page, "java", counting, [
    ["run", ""],
    ["run", ""],
  ]);
  expect(results).toMatchObject([{ output: "1\n" }, { output: "1\n" }]);
});

test("Java is recorded, and runs as it does unrecorded @slow", async ({ app, page }) => {
  const { record, run } = await open({ app, page });
  const members = `static Set<List<Integer>> seen = new HashSet<>();
record Cell(int r, char sign) {}
static boolean isNew(int to) { return !seen.contains(List.of(to)) && to < 9; }`;
  const body = `int[][] dist = new int[1][2]; int late;
Deque<Cell> q = new ArrayDeque<>(); q.add(new Cell(1, 'a'));
for (int[] row : dist) Arrays.fill(row, 7);
late = q.poll().r; if (isNew(late) && dist[0][late] > 1) seen.add(List.of(late));`;
  expect((await record(program(body, members))).events).toEqual([
    "1 set args ()",
    "1 set seen {}",
    "2 set dist ((0, 0))",
    "3 set q ()",
    "3 push q[0] {r: 1, sign: 'a'}",
    "4 set row (0, 0)",
    "4 write row[0] 7",
    "4 write row[1] 7",
    "4 write dist[0][0] 7",
    "4 write dist[0][1] 7",
    "5 set late 1",
    "5 pop q[0] {r: 1, sign: 'a'}",
    "9 set to 1",
    "9 seen.contains(List.of(to)): (1) false",
    "9 to < 9: 1 true",
    "5 isNew(late): true",
    "5 dist[0][late] > 1: 0 1 7 true",
    "5 write seen[(1)] true",
  ]);

  for (const file of globSync("tests/java/{solutions,semantics}/*.java")) {
    const source = readFileSync(file, "utf8");
    const input = "2 2 1\n01\n10\n0\n";
    const { status, line, output } = await run(source, input);
    const recorded = await record(source, input);
    expect(recorded, file).toMatchObject({ status, line, output });
    // The parser does not know patterns in a switch.
    if (!file.endsWith("Classes.java")) expect(recorded.count, file).toBeGreaterThan(0);
  }
});

test("a Java program's refusing condition is named @slow", async ({ app, page }) => {
  await page.goto(`${app.address}#judge=boj-2206&mode=debug`);
  await app.board.waitFor();
  const source = readFileSync("tests/java/solutions/boj-2206.java", "utf8");
  expect(await verdictOn(app, source.replace("nc < 0", "nc <= 0"))).toMatchObject({ line: "30" });
  await expect(page.getByTestId("cause")).toContainText(/Line 30 refuses a step.*nc <= 0 is true/);
  await expect(page.getByTestId("my-array")).toHaveAttribute("data-name", "seen");
});

test("a browser without WebAssembly's garbage collection keeps the other languages @slow", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    WebAssembly.validate = () => false;
  });
  await app.open("C./#D");
  expect(await verdictOn(app, examples.wrong("gravity", "java"))).toMatchObject({
    verdict: "unjudged",
  });
  await expect(page.getByTestId("verdict")).toContainText("too old for Java");
  expect(await verdictOn(app, examples.wrong("gravity", "javascript"))).toMatchObject({
    verdict: "wrong",
  });
});
