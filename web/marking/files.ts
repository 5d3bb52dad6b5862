// Turns what was dropped or chosen, folders and zips included, into texts.
import { language } from "../i18n/index.ts";
import type { fileFaults } from "../model/mark-store.ts";
import { isPartMissing } from "../platform/parts.ts";
import { isZip, readText } from "../session/imports.ts";
import type { Session } from "../session/session.ts";

export interface ImportedFile {
  name: string;
  file?: Blob;
  text?: string;
  fault?: (typeof fileFaults)[number];
}

const limits = { files: 1000, fileBytes: 8e6, allBytes: 128e6 };

/** What a zip's names are in when it does not say. Without one, the library decides. */
const zipEncodings: Record<typeof language.value, string | undefined> = {
  en: undefined,
  ko: "euc-kr",
};

const isClutter = (path: string) =>
  /(^|\/)(\.[^./]|__MACOSX|__pycache__|node_modules|Thumbs\.db|desktop\.ini)/.test(path);

/**
 * A folder comes as an entry, which lists every file. From file:// Chrome reads no entry, and there
 * it comes as a handle, which leaves out names such as `con.js` and `a?.js` without a word.
 */
export type Item = File | FileSystemEntry | FileSystemHandle;

/** It must be called before the drop's event is over. */
export const itemsOf = ({ items }: DataTransfer): Promise<Item[]> =>
  Promise.all(
    [...items].flatMap((item) => {
      const entry = item.webkitGetAsEntry();
      if (!entry?.isDirectory) return item.getAsFile() ?? [];
      const handle: Promise<Item | null> | undefined = Object(item).getAsFileSystemHandle?.();
      const standIn = Promise.resolve(handle).catch(() => undefined);
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      return new Promise((...ends) => reader.readEntries(...ends)).then(
        () => entry,
        async () => (await standIn) ?? entry,
      );
    }),
  );

async function* walk(item: Item, folder = ""): AsyncGenerator<ImportedFile> {
  const name = (item instanceof File && item.webkitRelativePath) || folder + item.name;
  if (isClutter(name)) return;
  try {
    if (item instanceof File) yield { name, file: item };
    else if ("kind" in item && item.kind === "file")
      yield { name, file: await (item as FileSystemFileHandle).getFile() };
    else if ("kind" in item) {
      if (folder === "") yield { name: `${name}/`, fault: "mayHide" };
      for await (const inner of (item as FileSystemDirectoryHandle).values())
        yield* walk(inner, `${name}/`);
    } else if (item.isFile) {
      yield {
        name,
        file: await new Promise<File>((...ends) => (item as FileSystemFileEntry).file(...ends)),
      };
    } else {
      const reader = (item as FileSystemDirectoryEntry).createReader();
      for (;;) {
        const some = await new Promise<Item[]>((...ends) => reader.readEntries(...ends));
        if (some.length === 0) return;
        for (const inner of some) yield* walk(inner, `${name}/`);
      }
    }
  } catch {
    yield { name, fault: "unread" };
  }
}

/** Course sites zip each student's own zip, so two levels are opened. */
async function* read(session: Session, one: ImportedFile, depth = 0): AsyncGenerator<ImportedFile> {
  const { name, file } = one;
  const unzips = isZip(one) && depth < 2;
  if (!file) return yield one;
  if (file.size > (unzips ? limits.allBytes : limits.fileBytes))
    return yield { name, fault: "large" };
  try {
    if (unzips) {
      const filenameEncoding = zipEncodings[language.peek()];
      const options = { mostBytes: limits.fileBytes, isClutter, filenameEncoding };
      const { unzip } = await import("./unzip.ts");
      for await (const inner of unzip(file, options)) {
        const path = depth > 0 ? `${name}/${inner.name}` : inner.name;
        yield* read(session, { ...inner, name: path }, depth + 1);
      }
      return;
    }
    yield { name, text: await readText(session, file) };
  } catch (error) {
    yield { name, fault: isPartMissing(error) ? "noPart" : "unread" };
  }
}

/** In order of name. Past the limits, a last one says that the rest were left. */
export async function readAll(session: Session, items: Item[]) {
  const all: ImportedFile[] = [];
  const sorted = () => all.sort((a, b) => a.name.localeCompare(b.name, [], { numeric: true }));
  let size = 0;
  for (const item of items) {
    for await (const found of walk(item)) {
      for await (const one of read(session, found)) {
        size += one.text?.length ?? 0;
        if (all.length === limits.files || size > limits.allBytes)
          return [...sorted(), { name: one.name, fault: "tooMany" } as ImportedFile];
        all.push({ ...one, name: one.name.normalize() });
      }
    }
  }
  return sorted();
}
