import packed from "virtual:core-wasm";
import { decompress } from "#lzma";
import { fromBase64 } from "./base64.ts";

/** Compiles the copy of the core that the bundler put in this script. */
export async function compileEmbeddedCore(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(decompress(fromBase64(packed)));
}
