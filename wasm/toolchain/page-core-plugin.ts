import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { compress } from "#lzma";

/** The page only unpacks, but the package's one class names its encoder too, which is 10 KB gzipped. */
const encoder = /node_modules\/lzma1\/lib\/encoder\.js$/;
const decoder = /node_modules\/lzma1\/lib\/decoder\.js$/;

/** Puts the page's core at the end of its body. LZMA is a fifth smaller than gzip. */
export const pageCorePlugin = (): Plugin => ({
  name: "flipbeam-page-core",
  enforce: "pre",
  load: (id) => (encoder.test(id) ? "export class Encoder {}" : undefined),
  // It counts bytes in big integers, which takes a fifth of its time.
  transform: (code, id) =>
    decoder.test(id) ? code.replace(/\b(\d\w*)n\b/g, "$1").replaceAll("BigInt(", "(") : undefined,
  transformIndexHtml: {
    order: "post",
    handler() {
      const packed = compress(readFileSync("build/wasm/page-core.wasm"), 8);
      const children = Buffer.from(packed).toString("base64");
      const attrs = { type: "text/plain", id: "packed-core" };
      return [{ tag: "script", attrs, children, injectTo: "body" }];
    },
  },
});
