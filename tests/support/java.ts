// The pinned JDK, as the twin of the page's Java.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { environment, jdkHome } from "../../wasm/languages/java/build.ts";
import { fetchedTools } from "../../wasm/toolchain/compilers.mjs";

export const jdk = jdkHome(fetchedTools(environment));

const flags = [
  "-Xss512m",
  "-XX:+UseSerialGC",
  "-XX:-OmitStackTraceInFastThrow",
  "-Dstdout.encoding=UTF-8",
];

export const java = (args: string[], input = ""): string =>
  execFileSync(join(jdk, "bin/java"), [...flags, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });

/** Compiles programs whose public class, if they have one, is `Main`. */
export function nativeJava(sources: string[], scratch: string) {
  mkdirSync(scratch, { recursive: true });
  const root = mkdtempSync(join(scratch, "java-"));
  execFileSync(join(jdk, "bin/javac"), ["-d", root, "tests/java/Native.java"]);
  const linesOf = (args: string[], input = "") =>
    java(["-cp", root, "Native", ...args], input)
      .split("\n")
      .slice(0, -1);
  const folderOf = (index: number) => join(root, String(index));
  for (const [index, source] of sources.entries()) {
    mkdirSync(folderOf(index));
    writeFileSync(join(folderOf(index), "Main.java"), source);
  }
  return {
    folderOf,
    /** The line of each one's first compile error, or 0. */
    errorLines: linesOf(["compile", ...sources.map((_, index) => folderOf(index))]).map(Number),
    /** For each of those programs, its run on each input. */
    run(indexes: number[], inputs: string[]) {
      const runs = linesOf(["run", ...indexes.map(folderOf)], inputs.join("\0")).map((report) => {
        const [status, line, output = ""] = report.split(" ");
        return {
          status: status === "0" ? 0 : status,
          line: Number(line) || undefined,
          output: Buffer.from(output, "base64").toString(),
        };
      });
      return indexes.map(() => runs.splice(0, inputs.length));
    },
  };
}
