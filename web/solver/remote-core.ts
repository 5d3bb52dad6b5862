import { createBirpc } from "birpc";
import { ProblemError } from "../../wasm/facade/errors.ts";
import type { Failure, Host, Service } from "./service.ts";
import CoreWorker from "./worker.ts?worker&inline";

/** Rejects the calls that were waiting behind one that crashed. */
class Interrupted extends Error {}

function connect(host: Host) {
  const worker = new CoreWorker();
  const rpc = createBirpc<Service, Host>(host, {
    post: (message) => worker.postMessage(message),
    on: (receive) => worker.addEventListener("message", ({ data }) => receive(data)),
    off: () => worker.terminate(),
    timeout: -1,
  });
  worker.onerror = (event) => {
    event.preventDefault();
    rpc.$rejectPendingCalls(({ reject }) => reject(event.message ?? "The worker failed."));
    rpc.$close();
  };
  return rpc;
}

/** The core in a worker, which is replaced when it is cancelled or crashes. Calls run in order. */
export class RemoteCore {
  private connection?: ReturnType<typeof connect>;

  constructor(private readonly host: Host) {}

  /** After a trap the memory cannot be trusted. The call gets one more try, in a fresh worker. */
  async call<Method extends keyof Service>(
    method: Method,
    ...args: Parameters<Service[Method]>
  ): Promise<Awaited<ReturnType<Service[Method]>>> {
    for (let crashes = 0; ; ) {
      const rpc = this.start();
      try {
        return await rpc.$call(method, ...args);
      } catch (error) {
        if (error instanceof Interrupted) continue;
        if (error instanceof Error) throw error;
        const failure = error as Failure;
        if (typeof failure !== "string") throw new ProblemError(failure);
        rpc.$close(new Interrupted());
        if (++crashes === 2) throw new Error(failure);
      }
    }
  }

  /** Starts the worker, unless it is running. Any call does that too. */
  start(): ReturnType<typeof connect> {
    if (!this.connection || this.connection.$closed) this.connection = connect(this.host);
    return this.connection;
  }

  cancel(): void {
    this.connection?.$close(new Error("cancelled"));
    this.connection = undefined;
  }
}
