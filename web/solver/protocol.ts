import type { Problem } from "../../wasm/facade/types.ts";
import type { Service } from "./service.ts";

export interface Request {
  method: keyof Service;
  args: unknown[];
}

/** A worker is sent the compiled core and requests, and replies to those in order. */
export type ToWorker = WebAssembly.Module | Request;
export type Reply = { value: unknown } | { problem: Problem } | { crash: string };
