import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { compress } from "#lzma";

const glue = /build\/wasm\/core\.js$/;

/** Serves the compiled core to bundles as `virtual:core-wasm`: packed by LZMA, then in base64. */
export function corePlugin(file = "core.wasm"): Plugin {
  const binary = resolve("build/wasm", file);
  return {
    name: "flipbeam-core",
    enforce: "pre",
    resolveId: (id) => (id === "virtual:core-wasm" ? `\0${id}` : undefined),
    load(id) {
      if (id !== "\0virtual:core-wasm") return;
      this.addWatchFile(binary);
      const packed = Buffer.from(compress(readFileSync(binary), 7));
      // Base64 of the plain binary would compress about a third worse on the wire.
      return `export default "${packed.toString("base64")}"`;
    },
    // The glue never fetches the binary, but naming its URL would bundle a second copy.
    transform: (code, id) =>
      glue.test(id)
        ? code
            .replace(/new URL\(["']core\.wasm["'], ?import\.meta\.url\)\.href/, '""')
            .replaceAll("import.meta.url", '""')
        : undefined,
  };
}
