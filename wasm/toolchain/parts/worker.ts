// Vite bundles a worker on its own, so the page would hold the core's glue, the facade and the
// messages twice. Here the worker is a second entry of the page's build, and they share chunks.
import type { Plugin, Rolldown } from "vite";

const query = "?worker&inline";
const entry = "worker.js";

/** Serves the import of the worker. `npm run dev` leaves that to Vite. */
export function workerPlugin(): Plugin {
  return {
    name: "flipbeam-worker",
    apply: "build",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(query)) return;
      this.emitFile({ type: "chunk", id: id.replace(query, ""), fileName: entry });
      // A classic script, since Chromium does not start a module worker from file://.
      return `
        const script = \`"use strict"; (\${linkWorkerChunks})()("${entry}")\`;
        const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
        export default function () { return new Worker(url); }`;
    },
  };
}

/** The worker's entry, and every chunk that it needs. */
export function workerChunks(files: Rolldown.OutputBundle): Rolldown.OutputChunk[] {
  const chunks = new Set([files[entry]]);
  for (const chunk of chunks)
    if (chunk?.type === "chunk") for (const file of chunk.imports) chunks.add(files[file]);
  return [...chunks].filter((chunk) => chunk?.type === "chunk");
}

/**
 * Declares `linkWorkerChunks`, which returns a `require` for these chunks and no others.
 * The page calls that function, and a worker is started from its text.
 */
export function linkerOf(chunks: Rolldown.OutputChunk[]): string {
  const methods = chunks.map(
    ({ fileName, code }) => `"${fileName.replace(/.*\//, "")}"(require, exports) {${code}\n}`,
  );
  return `function linkWorkerChunks() {
  const chunks = {${methods.join(",")}};
  const ran = {};
  return function require(path) {
    const name = path.replace(/.*\\//, "");
    if (chunks[name] && !ran[name]) chunks[name](require, (ran[name] = {}));
    return ran[name];
  };
}`;
}
