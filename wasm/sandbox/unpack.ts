// The worker's side of a `PackedSandbox`.
import { fromBase64 } from "../facade/base64.ts";

/** `at` is its place in its file. */
interface Piece {
  of: string;
  at: number;
  isLast: boolean;
  text: string;
}

export type Receiver = { receive(piece: Piece): unknown; start(_?: undefined): unknown };

interface Part {
  bytes: Uint8Array<ArrayBuffer>;
  isLast: boolean;
}

const slots = new Map<string, { filled: Promise<Part>; fill(part: Part): void }>();

/** Made by whichever comes first, the piece or the wish for it. */
function slotFor(key: string) {
  let fill = (_: Part) => {};
  const filled = new Promise<Part>((resolve) => {
    fill = resolve;
  });
  const slot = slots.get(key) ?? { filled, fill };
  slots.set(key, slot);
  return slot;
}

let endPack = () => {};
const packEnded = new Promise<void>((resolve) => {
  endPack = resolve;
});

/** Runs `start` from the first piece on, so that it works on each file while the next ones come. */
export function receiverFor(start: () => Promise<void>): Receiver {
  let started: Promise<void> | undefined;
  return {
    async receive({ of, at, isLast, text }) {
      started ??= start();
      started.catch(() => {});
      const inflated = new Response(fromBase64(text) as Uint8Array<ArrayBuffer>).body?.pipeThrough(
        new DecompressionStream("gzip"),
      );
      const bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
      slotFor(`${of} ${at}`).fill({ bytes, isLast });
    },
    start() {
      endPack();
      return started;
    },
  };
}

/** A file can be read once, since the runtimes are too large to keep twice. */
function streamOf(name: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    async pull(stream) {
      const key = `${name} ${at++}`;
      const missing = packEnded.then(() => Promise.reject(new Error(`The pack has no ${name}.`)));
      const { bytes, isLast } = await Promise.race([slotFor(key).filled, missing]);
      slots.delete(key);
      stream.enqueue(bytes);
      if (isLast) stream.close();
    },
  });
}

/** Waits for it to arrive. */
export const takeFile = async (name: string): Promise<Uint8Array<ArrayBuffer>> =>
  new Uint8Array(await new Response(streamOf(name)).arrayBuffer());

/** A runtime fetches its files by name. This answers it from the pieces. */
export function standInForFetch(): void {
  globalThis.fetch = async (address) =>
    new Response(streamOf(String(address).replace(/.*\//, "")), {
      headers: { "content-type": "application/wasm" },
    });
}
