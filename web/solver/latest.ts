import { signal } from "@preact/signals";

/** What came of an input: a value, or nothing if the work failed. */
export interface Finished<Input, Output> {
  input: Input;
  output: Output | undefined;
}

/** Work that has run this long on an outdated input is ended rather than waited for. */
const patienceMs = 250;

/** Does one job at a time, always on the newest input, skipping those in between. */
export class Latest<Input, Output> {
  /** Compare its `input` with the present one before calling it current. */
  readonly finished = signal<Finished<Input, Output> | undefined>(undefined);
  private wanted: Input | undefined;
  private running: { input: Input; cancelled: boolean } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly work: (input: Input) => Promise<Output>,
    /** Makes the running job reject. Without it, every job is waited for. */
    private readonly cancel?: () => void,
  ) {}

  request(input: Input): void {
    this.wanted = input;
    const job = this.running;
    if (!job) {
      const done = this.finished.peek();
      if (done?.input !== input || done.output === undefined) void this.run(input);
    } else if (this.cancel) {
      this.timer ??= setTimeout(() => {
        this.timer = undefined;
        job.cancelled = job.input !== this.wanted;
        if (job.cancelled) this.cancel?.();
      }, patienceMs);
    }
  }

  /** Starts nothing more, and cancels nothing more. */
  stop(): void {
    this.wanted = undefined;
    clearTimeout(this.timer);
  }

  private async run(input: Input): Promise<void> {
    const job = { input, cancelled: false };
    this.running = job;
    const output = await this.work(input).catch(() => undefined);
    clearTimeout(this.timer);
    this.timer = undefined;
    this.running = undefined;
    if (this.wanted !== undefined && this.wanted !== input) void this.run(this.wanted);
    if (!job.cancelled) this.finished.value = { input, output };
  }
}
