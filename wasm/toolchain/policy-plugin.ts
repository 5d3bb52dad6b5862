import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { frameScript } from "../sandbox/frame.ts";

const hashOf = (body: string) => `'sha256-${createHash("sha256").update(body).digest("base64")}'`;

function textOf(element: RegExp, page: string): string {
  const text = element.exec(page)?.[1];
  if (!text) throw new Error(`The page has no ${element}.`);
  return text;
}

/** Gives the page a content security policy: its own script and styles, and no other request. */
export function policyPlugin(): Plugin {
  return {
    name: "flipbeam-policy",
    enforce: "post",
    // After the script and the style have been put inside the page.
    generateBundle: {
      order: "post",
      handler(_, { "index.html": file }) {
        if (file?.type !== "asset") return;
        const page = String(file.source);
        const script = textOf(/<script type="module"[^>]*>(.*?)<\/script>/s, page);
        const style = textOf(/<style rel="stylesheet"[^>]*>(.*?)<\/style>/s, page);
        const policy = [
          "default-src 'none'",
          `script-src ${hashOf(script)} ${hashOf(frameScript)} 'self' 'wasm-unsafe-eval'`,
          `style-src ${hashOf(style)} 'nonce-editor'`,
          "worker-src blob: 'self'",
          "img-src data:",
          "base-uri 'none'",
          "form-action 'none'",
        ].join("; ");
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}" />`;
        file.source = page.replace(/<meta charset[^>]*>/, (charset) => `${charset}\n    ${meta}`);
      },
    },
  };
}
