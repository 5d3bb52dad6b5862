// The input, the output and the ending of one run, in a worker.
import { outputCap, type Run, type Task } from "./run.ts";

const errorsKept = 4000;

/** Thrown through the program to end it. */
export class Stop extends Error {}

const nameOf = (path: string) => path.replace(/.*[/\\]/, "");

export class Streams {
  private readonly written = new Map<string, string>();
  private errors = "";
  private strayFile?: string;
  /** The first reason to end is the one that counts. */
  ended?: Partial<Run>;

  constructor(private readonly task: Pick<Task, "fileStem" | "mostOutput">) {}

  end(how: Partial<Run>): void {
    this.ended ??= how;
  }

  stop(how: Partial<Run>): never {
    this.end(how);
    throw new Stop();
  }

  /** Standard input and the judge's own file hold the input, and there is no other file. */
  holdsInput(path: string): boolean {
    const { fileStem } = this.task;
    return path.endsWith("dev/stdin") || (fileStem !== "" && nameOf(path) === `${fileStem}.in`);
  }

  /** Whether the file can be opened to read. */
  open(path: string): boolean {
    if (!this.holdsInput(path)) this.strayFile ??= path;
    return this.holdsInput(path);
  }

  /** `stdout` and `stderr` are named as files are. False if the program should stop. */
  write(path: string, text: string): boolean {
    if (this.ended) return false;
    const name = nameOf(path);
    if (name === "stderr") this.errors = (this.errors + text).slice(-errorsKept);
    else {
      const all = (this.written.get(name) ?? "") + text;
      const { mostOutput = outputCap } = this.task;
      this.written.set(name, all.length > mostOutput ? all.slice(0, mostOutput) : all);
      if (all.length > mostOutput || this.written.size > 100)
        this.end({ ending: "flooded", status: "flooded" });
    }
    return !this.ended;
  }

  /** A crash: `status` names it, and `message` ends the standard error. */
  fail(status: string, message: string, more: Partial<Run> = {}): void {
    this.write("stderr", `${message}\n`);
    this.end({ status, ...more });
  }

  get output(): string {
    const texts = this.answerFiles().map((name) => this.written.get(name));
    return texts.find((text) => text?.trim()) ?? "";
  }

  result(): Omit<Run, "seconds"> {
    const { output, errors } = this;
    const lost = [...this.written.keys()].find((name) => !this.answerFiles().includes(name));
    const strayFile = this.strayFile ?? (output === "" ? lost : undefined);
    return { ending: "exited", status: 0, output, errors, strayFile, ...this.ended };
  }

  private answerFiles(): string[] {
    const { fileStem } = this.task;
    return fileStem === "" ? ["stdout"] : [`${fileStem}.out`, "stdout"];
  }
}
