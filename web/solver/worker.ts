import { Core } from "../../wasm/facade/core.ts";
import { ProblemError } from "../../wasm/facade/errors.ts";
import type { Reply, Request, ToWorker } from "./protocol.ts";
import { createService, type Service } from "./service.ts";

let service: Promise<Service>;

async function answer({ method, args }: Request): Promise<Reply> {
  try {
    return { value: await Reflect.apply((await service)[method], undefined, args) };
  } catch (error) {
    return error instanceof ProblemError ? { problem: error.problem } : { crash: String(error) };
  }
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data instanceof WebAssembly.Module) service = Core.start(data).then(createService);
  else postMessage(await answer(data));
});
