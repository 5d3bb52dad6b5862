import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, existsSync, lstatSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, isAbsolute, resolve } from "node:path";
import { say } from "../../messages/en/command.ts";
import { Clock } from "../../sandbox/clock.ts";
import { outputCap, type Run, type Runner, type Task } from "../../sandbox/run.ts";
import { UsageError } from "../context.ts";
import { leadsOutside } from "./copy-folder.ts";
import { endTree } from "./process-tree.ts";
import type { Scratch } from "./scratch.ts";

/** Such as .venv/bin/python, which finds its libraries from where it lies. */
function isLinkedProgram(word: string): boolean {
  return (
    /^\.?bin$/.test(basename(dirname(word))) && existsSync(word) && lstatSync(word).isSymbolicLink()
  );
}

function whyNotRun(file: string, { code, message }: NodeJS.ErrnoException): string {
  if (code === "ENOENT") return say.noSuchProgram(file, existsSync(file));
  const original = !isAbsolute(file) && existsSync(file) ? statSync(file) : undefined;
  const isProgram = original?.isFile() && (original.mode & 0o100) !== 0;
  return code === "EACCES" && isProgram
    ? say.cannotRunCopy(file, tmpdir())
    : say.cannotRun(file, message);
}

/** 512 MB, or as much as the system allows. */
const withLargeStack = [
  "/bin/sh",
  "-c",
  'ulimit -s 524288 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"',
  "sh",
];

/** The user's program, run in a scratch folder on one input after another. */
export class Program implements Runner {
  private readonly command: string[];
  private child: ChildProcess | undefined;

  constructor(
    command: readonly string[],
    private readonly scratch: Scratch,
    /** Whether a slow or busy machine gets more than a task's seconds. */
    private readonly scalesTime: boolean,
  ) {
    this.command = command.map((word, index) =>
      leadsOutside(word) || (index === 0 && isLinkedProgram(word)) ? resolve(word) : word,
    );
  }

  /** Judges give a program a large stack, and a shell seldom does. */
  async run(task: Task): Promise<Run> {
    const run = await this.start(this.command, task);
    if (run.ending !== "exited" || run.status === 0) return run;
    if (/Maximum call stack size|StackOverflowError/.test(run.errors))
      return { ...run, ending: "stack" };
    return run.status === "SIGSEGV" ? this.start([...withLargeStack, ...this.command], task) : run;
  }

  private start(command: string[], { input, seconds, mostOutput = outputCap }: Task): Promise<Run> {
    const [file = "", ...args] = command;
    const stdin = this.scratch.prepare(input);
    const began = performance.now();
    const env = { ...process.env, PWD: this.scratch.folder };
    const child = spawn(file, args, {
      cwd: this.scratch.folder,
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
      if (run.output.length > mostOutput) cutShort("flooded");
      else run.output += text;
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      run.errors = (run.errors + text).slice(-2000);
    });
    const clock = new Clock();
    const timers = [
      this.scalesTime
        ? setInterval(() => clock.isPast(seconds) && cutShort("timeout"), 50)
        : setTimeout(() => cutShort("timeout"), seconds * 1000),
      setInterval(() => this.scratch.bytesWritten() > mostOutput && cutShort("flooded"), 50),
    ];

    return new Promise<Run>((done, failed) => {
      child.on("error", (error) => failed(new UsageError(whyNotRun(file, error))));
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
        done({ ...run, output: this.scratch.answer(run.output, mostOutput) }),
      );
    }).finally(() => {
      for (const timer of timers) clearTimeout(timer);
      this.child = undefined;
    });
  }

  end(): void {
    const { child } = this;
    if (child?.pid) endTree(child.pid, child.exitCode === null && child.signalCode === null);
  }
}
