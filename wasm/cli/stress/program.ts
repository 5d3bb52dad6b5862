import { type ChildProcess, spawn } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { say } from "../../messages/en/command.ts";
import { UsageError } from "../context.ts";
import { endTree } from "./process-tree.ts";

export const outputCap = 64 * 1024;

export interface Run {
  ending: "exited" | "timeout" | "flooded";
  /** The signal that ended it, or else its exit status. */
  status: number | string;
  output: string;
  /** The last of its standard error. */
  errors: string;
  seconds: number;
}

function startOf(file: string): string {
  const descriptor = openSync(file, "r");
  const bytes = Buffer.alloc(outputCap);
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.toString("utf8", 0, length);
}

/**
 * The user's program. It runs in a scratch folder of links to everything in the present one, so
 * that `./a.out` and `java Main` work, while STEM.in and STEM.out there are ours and not theirs.
 */
export class Program {
  private readonly folder = mkdtempSync(join(tmpdir(), "flipbeam-stress-"));
  private readonly command: string[];
  private readonly inputFile: string;
  private readonly outputFile: string;
  private child: ChildProcess | undefined;

  constructor(
    command: readonly string[],
    stem: string,
    private readonly timeoutSeconds: number,
  ) {
    this.command = command.map((word) => (/^\.\.([/\\]|$)/.test(word) ? resolve(word) : word));
    this.inputFile = join(this.folder, `${stem}.in`);
    this.outputFile = join(this.folder, `${stem}.out`);
    for (const name of readdirSync(".")) {
      // Without regard to case, since some file systems have none.
      if ([`${stem}.in`, `${stem}.out`].includes(name.toLowerCase())) continue;
      symlinkSync(resolve(name), join(this.folder, name));
    }
  }

  run(input: string): Promise<Run> {
    const [file = "", ...args] = this.command;
    rmSync(this.outputFile, { force: true });
    writeFileSync(this.inputFile, input);
    const stdin = openSync(this.inputFile, "r");
    const began = performance.now();
    const env = { ...process.env, PWD: this.folder };
    const child = spawn(file, args, {
      cwd: this.folder,
      env,
      stdio: [stdin, "pipe", "pipe"],
      detached: true,
    });
    closeSync(stdin);
    this.child = child;

    const run: Run = { ending: "exited", status: 0, output: "", errors: "", seconds: 0 };
    const cutShort = (ending: Run["ending"]) => {
      if (run.ending === "exited") run.ending = ending;
      this.end();
    };
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      if (run.output.length > outputCap) cutShort("flooded");
      else run.output += text;
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      run.errors = (run.errors + text).slice(-2000);
    });
    const written = () => statSync(this.outputFile, { throwIfNoEntry: false })?.size ?? 0;
    const timers = [
      setTimeout(() => cutShort("timeout"), this.timeoutSeconds * 1000),
      setInterval(() => written() > outputCap && cutShort("flooded"), 50),
    ];

    return new Promise<Run>((done, failed) => {
      child.on("error", ({ code, message }: NodeJS.ErrnoException) =>
        failed(
          new UsageError(
            code === "ENOENT"
              ? say.noSuchProgram(file, existsSync(file))
              : say.cannotRun(file, message),
          ),
        ),
      );
      child.on("exit", (code, signal) => {
        run.status = signal ?? code ?? 0;
        run.seconds = (performance.now() - began) / 1000;
        for (const timer of timers) clearTimeout(timer);
        this.end();
        // Something it started may have got away and be holding the pipes open.
        timers.push(
          setTimeout(() => [child.stdout, child.stderr].map((pipe) => pipe?.destroy()), 1000),
        );
      });
      child.on("close", () =>
        done(written() > 0 ? { ...run, output: startOf(this.outputFile) } : run),
      );
    }).finally(() => {
      for (const timer of timers) clearTimeout(timer);
      this.child = undefined;
    });
  }

  /** Removing the folder removes the links, and not what they point at. */
  cleanUp(): void {
    this.end();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }

  private end(): void {
    const { child } = this;
    if (child?.pid) endTree(child.pid, child.exitCode === null && child.signalCode === null);
  }
}
