import { createBirpc } from "birpc";
import { Core } from "../../wasm/facade/core.ts";
import { ProblemError } from "../../wasm/facade/errors.ts";
import { createService, type Failure, type Host, type Service } from "./service.ts";

const page = createBirpc<Host>(
  {},
  {
    post: (message) => postMessage(message),
    on: (receive) => addEventListener("message", ({ data }) => receive(data)),
    timeout: -1,
    resolver:
      (method) =>
      (...args: unknown[]) =>
        answer(method as keyof Service, args),
  },
);

// Calls that come before the core has started wait for it, in order.
const service = Promise.all([page.compiled(), page.catalogue()])
  .then(([compiled, catalogue]) => Core.start(compiled, catalogue))
  .then(createService);

async function answer(method: keyof Service, args: unknown[]): Promise<unknown> {
  try {
    return await Reflect.apply((await service)[method], undefined, args);
  } catch (error) {
    throw (error instanceof ProblemError ? error.problem : String(error)) satisfies Failure;
  }
}
