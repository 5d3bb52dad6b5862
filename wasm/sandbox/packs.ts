// Fetches a large runtime in the page, and starts it in a sandbox.
import { type Preparing, startSeconds } from "./engine.ts";
import { RestartingSandbox, type Sandbox } from "./sandbox.ts";
import type { Receiver } from "./unpack.ts";

/** A runtime's files, in pieces and in order. Each piece is a script that holds gzipped base64. */
export type Pack = { of: string; file: string; bytes: number }[];

/** Kept, so that a cancelled fetch carries on, and a runtime can start again without one. */
const fetched = new Map<string, string>();

/** A runtime that is being warmed up may be asked for meanwhile. */
const underWay = new Map<string, Promise<unknown>>();

const atOnce = 3;

async function textOf(file: string, { loadPiece }: Preparing): Promise<string> {
  const kept = fetched.get(file);
  if (kept !== undefined) return kept;
  const loading = underWay.get(file) ?? loadPiece(file);
  underWay.set(file, loading);
  const text = String(await loading.finally(() => underWay.delete(file)));
  fetched.set(file, text);
  return text;
}

async function fetchPack(pack: Pack, preparing: Preparing, onPiece?: Receiver["receive"]) {
  const { signal, onProgress } = preparing;
  const sizeOf = (pieces: Pack) => pieces.reduce((sum, { bytes }) => sum + bytes, 0);
  const wanted = pack.map((piece, place) => ({
    ...piece,
    at: place - pack.findIndex(({ of }) => of === piece.of),
    isLast: pack[place + 1]?.of !== piece.of,
  }));
  const fetchSome = async () => {
    for (let piece = wanted.shift(); piece; piece = wanted.shift()) {
      signal?.throwIfAborted();
      const { of, at, isLast, file } = piece;
      const bytes = sizeOf(pack.filter(({ file }) => fetched.has(file)));
      if (!fetched.has(file)) onProgress?.({ stage: "fetching", bytes, total: sizeOf(pack) });
      const text = await textOf(file, preparing);
      onPiece?.({ of, at, isLast, text });
    }
  };
  try {
    await Promise.all(Array.from({ length: atOnce }, fetchSome));
  } finally {
    wanted.length = 0;
  }
}

/** Its script serves what `receiverFor` gives. */
export class PackedSandbox<Served extends Receiver> {
  private readonly sandbox: RestartingSandbox<Served>;
  private hasStarted = false;

  constructor(
    script: string,
    private readonly pack: Pack,
  ) {
    this.sandbox = new RestartingSandbox(script);
  }

  async ready(preparing: Preparing): Promise<Sandbox<Served>> {
    const { signal, loadPiece, onProgress } = preparing;
    const ready = this.sandbox.ready(async (sandbox: Sandbox<Receiver>) => {
      // Each piece is unpacked while the next are fetched. A failure ends the sandbox.
      await fetchPack(this.pack, { signal, loadPiece }, (piece) =>
        sandbox.call("receive", piece, startSeconds).catch(() => {}),
      );
      await sandbox.call("start", undefined, startSeconds);
      this.hasStarted = true;
    });
    // It may be an earlier caller that is starting the sandbox, so this one follows the fetch too.
    const follow = async () => {
      await fetchPack(this.pack, preparing);
      onProgress?.({ stage: "starting" });
    };
    const [sandbox] = await Promise.all([ready, this.hasStarted || follow()]);
    return sandbox;
  }

  close(): void {
    this.sandbox.close();
  }
}
