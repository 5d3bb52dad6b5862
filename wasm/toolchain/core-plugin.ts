import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Plugin } from "vite";
import { compress } from "#lzma";

const glue = /build\/wasm\/core\.js$/;

/** Bundles only unpack, but the package's one class names its encoder too, which is 10 KB gzipped. */
const encoder = /node_modules\/lzma1\/lib\/encoder\.js$/;

const prefix = "virtual:wasm/";

/** Serves a compiled module to bundles as `virtual:wasm/NAME`: packed by LZMA, then in base64. */
export function corePlugin(): Plugin {
  return {
    name: "flipbeam-core",
    enforce: "pre",
    resolveId: (id) => (id.startsWith(prefix) ? `\0${id}` : undefined),
    load(id) {
      if (encoder.test(id)) return "export class Encoder {}";
      if (!id.startsWith(`\0${prefix}`)) return;
      const binary = resolve("build/wasm", `${id.slice(prefix.length + 1)}.wasm`);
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
