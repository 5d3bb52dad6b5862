import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";

/** A scratch folder that lasts as long as the test file. */
export const folder = mkdtempSync(join(tmpdir(), "flipbeam-"));
afterAll(() => rmSync(folder, { recursive: true }));

let made = 0;

/** Each returns the command that runs the program. */
export const runnable = {
  async cpp(source, ...flags) {
    const program = join(folder, `program-${made++}`);
    writeFileSync(`${program}.cpp`, source);
    const args = [
      "-std=c++17",
      "-O1",
      "-Wall",
      "-Werror",
      ...flags,
      `${program}.cpp`,
      "-o",
      program,
    ];
    await promisify(execFile)(process.env.CXX ?? "c++", args);
    return [program];
  },
  async python(source) {
    const program = join(folder, `program-${made++}.py`);
    writeFileSync(program, source);
    return [process.env.PYTHON ?? "python3", "-S", program];
  },
};
