// Sorts what the teacher brings into tables, and knows which of them is on show.

import { signal } from "@preact/signals";
import { languageOfFile } from "../../wasm/languages/registry.ts";
import { newId } from "../model/document.ts";
import { handInsIn, readHandIn } from "../model/hand-in.ts";
import { type Entry, handInsId } from "../model/mark-store.ts";
import { longestProgram } from "../model/program.ts";
import { gradebooks } from "../session/gradebooks.ts";
import { isProgram } from "../sets/mark-program.ts";
import type { ImportedFile } from "./files.ts";
import { unfinishedRun } from "./unfinished.ts";

const resumed = gradebooks.ids().find((id) => id === unfinishedRun()?.table);

/** The gradebook last looked at, and whether it is on show. */
export const table = signal({ id: resumed ?? handInsId, isOpen: resumed !== undefined });

function lastLookedAt(): string {
  const { id } = table.peek();
  const ids = gradebooks.ids();
  return ids.includes(id) ? id : (ids.at(-1) ?? handInsId);
}

export function showTable(id = lastLookedAt()): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog:not(:has(.marking))"))
    dialog.close();
  table.value = { id, isOpen: true };
}

/** The address that was left for a cell's work. Going back to it shows the table again. */
let leftAt: string | undefined;
addEventListener("hashchange", () => location.hash === leftAt && showTable());

export function hideTable({ forWork }: { forWork: boolean }): void {
  if (table.peek().isOpen) leftAt = forWork ? location.hash : undefined;
  table.value = { ...table.peek(), isOpen: false };
}

/** Decoding puts U+FFFD for bad bytes. UTF-16 with no byte order mark comes out full of zeros. */
const isGarbled = (text: string) => text.includes("\ufffd") || text.includes("\0") || undefined;

async function handInsOf({ name: file, text = "", fault }: ImportedFile): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const found of handInsIn(text)) {
    const { name, code, fault } = await readHandIn(found);
    // A course site's HTML has each link twice: as its address and as its text.
    const isEcho = /\.html?$/i.test(file) && entries.some((entry) => entry.text === code);
    if (!isEcho) entries.push({ name, file, text: code, fault });
  }
  return entries.length > 0
    ? entries
    : [{ name: "", file, fault: fault ?? "noHandIn", garbled: isGarbled(text) }];
}

async function isSource({ name, text = "" }: ImportedFile): Promise<boolean> {
  if (languageOfFile(name)) return true;
  const isOther = /\.(md|json|html?)$/i.test(name) || text.includes("\0");
  return !isOther && handInsIn(text).length === 0 && isProgram(text);
}

function programOf({ name, text = "", fault: given }: ImportedFile, isSource: boolean): Entry {
  const unfit = isSource && !text.includes("\0") ? undefined : "noProgram";
  const fault = given ?? unfit ?? (text.length > longestProgram ? "large" : undefined);
  const garbled = isGarbled(text);
  return fault ? { name, fault, garbled } : { name, text, language: languageOfFile(name), garbled };
}

const pathOf = ({ name, file = name }: Entry) => file;

/** A file that is brought again keeps its one row, and one that can be read now loses its fault. */
function add(id: string, imported: Entry[]): void {
  const paths = imported.map(pathOf);
  const isMadeGood = (old: Entry) =>
    old.fault === "mayHide"
      ? paths.some((path) => path.startsWith(pathOf(old)))
      : old.fault === "unread" && paths.includes(pathOf(old));
  gradebooks.change(id, ({ entries }) => {
    const kept = entries.filter((old) => !isMadeGood(old));
    const isKnown = (one: Entry) =>
      pathOf(one) !== "" &&
      kept.some(
        (old) => pathOf(old) === pathOf(one) && old.text === one.text && old.fault === one.fault,
      );
    return { entries: [...kept, ...imported.filter((one) => !isKnown(one))] };
  });
}

/**
 * Adds them to a table and shows it. False if they are neither hand-ins nor programs for a table.
 * Programs join the table on show, or else begin one. None is run until the teacher says so.
 */
export async function takeIn(all: ImportedFile[], isMany = false): Promise<boolean> {
  const { id, isOpen } = table.peek();
  const isAmongPrograms = isOpen && id !== handInsId;
  const programsId = isAmongPrograms ? id : `${Date.now().toString(36)}-${newId()}`;
  const sources: ImportedFile[] = [];
  for (const one of all) if (await isSource(one)) sources.push(one);
  const hasHandIns = ({ text = "" }: ImportedFile) => handInsIn(text).length > 0;
  // Among hand-ins, a file that was cut to nothing still deserves its row.
  const isExpected = isMany && isOpen && !isAmongPrograms && all.length > 0 && sources.length === 0;
  if (isExpected || all.some(hasHandIns)) {
    const entries: Entry[] = [];
    for (const one of all)
      if (!sources.includes(one) || hasHandIns(one)) entries.push(...(await handInsOf(one)));
    add(handInsId, entries);
    if (sources.length > 0)
      add(
        programsId,
        sources.map((one) => programOf(one, true)),
      );
    showTable(handInsId);
    return true;
  }
  // What the browser kept from us may be programs.
  const isUnseen =
    all.some(({ fault }) => fault === "noPart" || fault === "locked") ||
    (all.length === 1 && all[0]?.fault === "mayHide");
  if (!(isMany || isAmongPrograms) || !(sources.length > 0 || isUnseen)) return false;
  add(
    programsId,
    all.map((one) => programOf(one, sources.includes(one))),
  );
  showTable(programsId);
  return true;
}
