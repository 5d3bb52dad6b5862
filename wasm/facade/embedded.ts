import packed from "virtual:core-wasm";

/** Compiles the copy of the core that the bundler put in this script. */
export async function compileEmbeddedCore(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const zipped = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) zipped[index] = text.charCodeAt(index);
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}
