import type { Harness } from "../../sandbox/engine.ts";
import type { Entry } from "../language.ts";

/** In LeetCode's order, which decides what a name such as `pow` or `bisect` means. */
const modules =
  "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json".split(
    " ",
  );

const leetCodeImports = (libraries: string) =>
  [
    ...[...modules, "builtins"].map((module) => `from ${module} import *`),
    `import ${modules.join(", ")}`,
    "from typing import *",
    `sys.path[:] = dict.fromkeys([*sys.path, ${JSON.stringify(libraries)}])`,
    "try: from sortedcontainers import *",
    "except ImportError: pass",
    "sys.setrecursionlimit(550000)",
  ].join("\n");

export const harness = ({ name, isMethod, libraries, returnsTable }: Entry): Harness => ({
  before: `import sys as _sys, json as _json, re as _re
_arguments = _json.loads("[" + _re.sub(r"[a-z]+ *=", "", _sys.stdin.read()) + "]")
_stdout, _sys.stdout = _sys.stdout, _sys.stderr
${libraries ? leetCodeImports(libraries) : ""}
`,
  after: `_answer = ${isMethod ? "Solution()." : ""}${name}(*_arguments)
_stdout.write("%s\\n" % (${returnsTable ? '_json.dumps(_answer, separators=(",", ":"))' : "_answer"},))\n`,
  calls: name,
});

/** Nothing can share a line with `class` or `def`, so the source is compiled apart. */
export const wrap = (source: string, { before, after }: Harness): string =>
  `${before}_source = ${JSON.stringify(source)}
__import__("linecache").cache["solution"] = (0, None, _source.splitlines(True), "solution")
__name__ = "solution"
exec(compile(_source, "solution", "exec"))
${after}`;
