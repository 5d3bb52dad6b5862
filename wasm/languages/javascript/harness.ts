import type { Harness } from "../../sandbox/engine.ts";
import type { Entry } from "../language.ts";

/** What leetcode.ts is called among the libraries. */
export const leetCodeFile = "leetcode.cjs";

export function harness({ name, libraries, returnsTable }: Entry): Harness {
  const file = JSON.stringify(`${libraries}/${leetCodeFile}`);
  const call = `${name}(...JSON.parse(
  "[" + require("fs").readFileSync(0, "utf8").replace(/[a-z]+ *=/g, "") + "]"))`;
  // On the source's first line, so that every line keeps its number.
  return {
    before: `globalThis.console.log = globalThis.console.info = globalThis.console.error; ${
      libraries ? `require = require(${file}).supply(require); ` : ""
    }`,
    after: `
;globalThis.process.stdout.write(\`\${${returnsTable ? `JSON.stringify(${call}, (_, part) => ArrayBuffer.isView(part) ? [...part] : part)` : call}}\\n\`);
`,
  };
}

export const wrap = (source: string, { before, after }: Harness): string =>
  before + source.replace(/^#!/, "//") + after;
