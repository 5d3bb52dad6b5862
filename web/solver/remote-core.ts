import { ProblemError } from "../../wasm/facade/errors.ts";
import type { Reply, ToWorker } from "./protocol.ts";
import type { Service } from "./service.ts";
import CoreWorker from "./worker.ts?worker&inline";

interface Waiter {
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** The core in a worker. One that is cancelled or crashes is replaced at the next call. */
export class RemoteCore {
  private worker: Worker | undefined;
  private waiting: Waiter[] = [];

  constructor(private readonly compiled: WebAssembly.Module) {
    this.worker = this.spawn();
  }

  call<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Service[Method]>
  ): Promise<Awaited<ReturnType<Service[Method]>>> {
    return new Promise((resolve, reject) => {
      this.worker ??= this.spawn();
      this.worker.postMessage({ method, args } satisfies ToWorker);
      this.waiting.push({ resolve, reject });
    });
  }

  cancel(): void {
    this.end(new Error("cancelled"));
  }

  private spawn(): Worker {
    const worker = new CoreWorker();
    worker.postMessage(this.compiled satisfies ToWorker);
    worker.onerror = (event) => this.end(new Error(event.message));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      // After a trap the module's memory cannot be trusted.
      if ("crash" in data) this.end(new Error(data.crash));
      else if ("problem" in data) this.waiting.shift()?.reject(new ProblemError(data.problem));
      else this.waiting.shift()?.resolve(data.value);
    };
    return worker;
  }

  private end(reason: Error): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const waiter of this.waiting.splice(0)) waiter.reject(reason);
  }
}
