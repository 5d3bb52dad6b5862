import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

const glue = /build\/wasm\/core\.js$/;

const prefix = "virtual:gzip/";

/** Serves a compiled module to bundles as `virtual:gzip/NAME`: packed, then in base64. */
export function corePlugin(): Plugin {
  return {
    name: "flipbeam-core",
    enforce: "pre",
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${prefix}`)) return;
      const binary = resolve("build/wasm", `${basename(id)}.wasm`);
      this.addWatchFile(binary);
      const packed = gzipSync(readFileSync(binary), { level: 9 });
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
