// Many programs on many inputs, for the price of few compilations and few starts of an interpreter.
import { execFileSync } from "node:child_process";
import { nativeJava } from "./java.ts";
import { folder, runnable } from "./programs.ts";

const pythonDriver = `
import contextlib, io, json, sys
source, inputs = json.load(sys.stdin)
code, outputs = compile(source, "program", "exec"), []
for text in inputs:
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(code, {"__name__": "__main__"})
    outputs.append(output.getvalue())
print(json.dumps(outputs))
`;

const javascriptDriver = `
const [source, inputs] = JSON.parse(require("fs").readFileSync(0, "utf8"));
const program = new Function("require", source);
const outputs = inputs.map((input) => {
  let output = "";
  const withInput = { readFileSync: () => input };
  process.stdout.write = (text) => (output += text);
  program((name) => (name === "fs" ? withInput : require(name)));
  return output;
});
delete process.stdout.write;
process.stdout.write(JSON.stringify(outputs));
`;

const run = ([command, ...args], input) => execFileSync(command, args, { input, encoding: "utf8" });

/** One program, with each source in a namespace of its own. */
function linked(sources) {
  const include = /^#include.*\n/gm;
  const spaces = sources.map((source, index) => {
    const body = source
      .replace(include, "")
      .replace(/(?<=[\s)])::(?=grid|k\b|solution)/g, `p${index}::`)
      .replace(/int main\(\) \{(.*?)^\}/ms, "int main() {$1return 0;\n}");
    return `namespace p${index} {\n${body}\n}\n`;
  });
  return `${[...new Set(sources.flatMap((source) => source.match(include)))].join("")}
${spaces.join("")}
int main(int, char** args) {
  int (*mains[])() = {${sources.map((_, index) => `p${index}::main`)}};
  return mains[std::stoi(args[1])]();
}`;
}

/** Each takes sources, and gives a function from a source's index and inputs to its outputs. */
export const batchOf = {
  async cpp(sources, ...flags) {
    // A starter names the wall's sign for the student to use.
    const command = await runnable.cpp(linked(sources), "-Wno-unused-const-variable", ...flags);
    return (index, inputs) => inputs.map((input) => run([...command, String(index)], input));
  },
  async python(sources) {
    const command = await runnable.python(pythonDriver);
    return (index, inputs) => JSON.parse(run(command, JSON.stringify([sources[index], inputs])));
  },
  async java(sources) {
    const natively = nativeJava(sources, folder);
    return (index, inputs) => natively.run([index], inputs)[0].map(({ output }) => output);
  },
  async javascript(sources) {
    const command = [process.execPath, "-e", javascriptDriver];
    return (index, inputs) => JSON.parse(run(command, JSON.stringify([sources[index], inputs])));
  },
};
