// Files in the form that the compiler takes its library in: each name and content follows its length.
import { Bytes } from "./bytes.ts";

export type Files = Map<string, Uint8Array>;

export function readArchive(archive: Uint8Array): Files {
  const files: Files = new Map();
  for (const bytes = new Bytes(archive); !bytes.isDone; )
    files.set(bytes.text(), bytes.take(bytes.i32()));
  return files;
}

/** Requires names in ASCII. */
export function writeArchive(files: Files): Uint8Array {
  const size = [...files].reduce((sum, [name, { length }]) => sum + 6 + name.length + length, 0);
  const archive = new Uint8Array(size);
  const view = new DataView(archive.buffer);
  let at = 0;
  for (const [name, content] of files) {
    view.setUint16(at, name.length);
    archive.set(new TextEncoder().encode(name), at + 2);
    at += 2 + name.length;
    view.setUint32(at, content.length);
    archive.set(content, at + 4);
    at += 4 + content.length;
  }
  return archive;
}
