import type { Exports } from "./types.ts";

/** ASCII is a byte a character. Only text with more than a title in other letters is encoded twice. */
const spareBytes = 4096;

/** Leaves a text in the core's memory, for its next call to take. See wasm/bindings/inbox.hpp. */
export class Inbox {
  private readonly encoder = new TextEncoder();

  constructor(
    private readonly exports: Exports,
    private readonly memory: WebAssembly.Memory,
  ) {}

  put(text: string): void {
    const { read, written } = this.encoder.encodeInto(text, this.room(text.length + spareBytes));
    if (read === text.length) {
      this.exports.makeRoom(written);
      return;
    }
    const bytes = this.encoder.encode(text);
    this.room(bytes.length).set(bytes);
  }

  private room(size: number): Uint8Array {
    // First, because memory that grows gets a new buffer.
    const address = this.exports.makeRoom(size);
    return new Uint8Array(this.memory.buffer, address, size);
  }
}
