// The large runtimes, gzipped and cut into scripts. Each is packed once, and kept between builds.
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { LanguageBuild } from "../../languages/build.ts";
import type { Pack } from "../../sandbox/packs.ts";
import { fetchedTools } from "../compilers.mjs";
import { announce } from "../shell.ts";

type Files = Record<string, Uint8Array>;

type Recipe = NonNullable<LanguageBuild["pack"]>;

/** Small enough for a smooth bar, and for browsers to cache. */
const pieceBytes = 3_000_000;

export function shortHash(...contents: (string | Uint8Array)[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 10);
}

function writePack(name: string, files: Files, folder: string): void {
  const pack: Pack = [];
  for (const [of, content] of Object.entries(files)) {
    for (let at = 0; at < content.length; at += pieceBytes) {
      const piece = gzipSync(content.subarray(at, at + pieceBytes)).toString("base64");
      const file = `${name}-${shortHash(piece)}`;
      writeFileSync(join(folder, `${file}.js`), `document.currentScript.value="${piece}"`);
      pack.push({ of, file, bytes: piece.length });
    }
  }
  writeFileSync(join(folder, "pack.json"), JSON.stringify(pack));
}

export async function packed({
  name,
  inputs,
  environment,
  files,
}: Recipe): Promise<{ folder: string; pack: Pack }> {
  const read = [...inputs, "wasm/toolchain/parts/packs.ts"].map((file) => readFileSync(file));
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "flipbeam");
  const folder = join(cache, `${name}-${shortHash(...read)}`);
  if (!existsSync(folder)) {
    announce(`Packing ${name} (only the first time)`);
    const made = await files(environment && fetchedTools(environment));
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(`${folder}.`);
    writePack(name, made, draft);
    // Another build may have got there first.
    if (existsSync(folder)) rmSync(draft, { recursive: true });
    else renameSync(draft, folder);
  }
  return { folder, pack: JSON.parse(readFileSync(join(folder, "pack.json"), "utf8")) };
}
