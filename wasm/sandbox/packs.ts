// Fetches a large runtime in the page, and unpacks it in a worker.
import { fromBase64 } from "../facade/base64.ts";
import type { Preparing } from "./engine.ts";

/** A runtime's files, in pieces and in order. Each piece is a script that holds gzipped base64. */
export type Pack = { of: string; file: string; bytes: number }[];

export type Pieces = { of: string; text: string }[];

/** Kept, so that a cancelled fetch carries on, and a runtime can start again without one. */
const fetched = new Map<string, string>();

/** A runtime that is being warmed up may be asked for meanwhile. */
const underWay = new Map<string, Promise<unknown>>();

const atOnce = 3;

export async function fetchPack(pack: Pack, preparing: Preparing): Promise<Pieces> {
  const { signal, onProgress, loadFile } = preparing;
  const sizeOf = (pieces: Pack) => pieces.reduce((sum, { bytes }) => sum + bytes, 0);
  const wanted = pack.filter(({ file }) => !fetched.has(file));
  const fetchSome = async () => {
    for (let piece = wanted.shift(); piece; piece = wanted.shift()) {
      signal?.throwIfAborted();
      const bytes = sizeOf(pack.filter(({ file }) => fetched.has(file)));
      onProgress?.({ stage: "fetching", bytes, total: sizeOf(pack) });
      const { file } = piece;
      if (fetched.has(file)) continue;
      const loading = underWay.get(file) ?? loadFile(file);
      underWay.set(file, loading);
      fetched.set(file, String(await loading.finally(() => underWay.delete(file))));
    }
  };
  try {
    await Promise.all(Array.from({ length: atOnce }, fetchSome));
  } finally {
    wanted.length = 0;
  }
  return pack.map(({ of, file }) => ({ of, text: fetched.get(file) ?? "" }));
}

export async function unpack(pieces: Pieces, name: string): Promise<Uint8Array<ArrayBuffer>> {
  const parts: Uint8Array[] = [];
  for (const { text } of pieces.filter(({ of }) => of === name)) {
    const inflated = new Response(fromBase64(text) as Uint8Array<ArrayBuffer>).body?.pipeThrough(
      new DecompressionStream("gzip"),
    );
    parts.push(new Uint8Array(await new Response(inflated).arrayBuffer()));
  }
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => {
    whole.set(part, at);
    return at + part.length;
  }, 0);
  return whole;
}

/** A runtime fetches its files by name. In a worker, this answers it from the pieces. */
export function standInForFetch(pieces: Pieces): void {
  globalThis.fetch = async (address) => {
    const name = String(address).replace(/.*\//, "");
    const headers = { "content-type": "application/wasm" };
    return new Response(await unpack(pieces, name), { headers });
  };
}
