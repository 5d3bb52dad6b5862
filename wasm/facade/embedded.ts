import packed from "virtual:core-wasm";
import { fromBase64 } from "./base64.ts";

/** Compiles the copy of the core that the bundler put in this script. */
export async function compileEmbeddedCore(): Promise<WebAssembly.Module> {
  const stream = new Blob([fromBase64(packed)])
    .stream()
    .pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
