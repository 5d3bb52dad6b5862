import { decompress } from "#lzma";
import { fromBase64 } from "./base64.ts";

/** Compiles a module that the bundler has put in a script. */
export async function compileEmbedded(packed: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(decompress(fromBase64(packed)));
}
