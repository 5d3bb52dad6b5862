// The rows of a table, for hand-ins and for loose programs.
import { t } from "../i18n/index.ts";
import { type HandIn, readHandIn } from "../model/hand-in.ts";
import { type Entry, type Gradebook, handInsId } from "../model/mark-store.ts";
import { fingerprintOf, type Page, type PageSet } from "../model/set.ts";
import type { Session } from "../session/session.ts";
import { mapOfPage } from "../sets/page-link.ts";
import { type Column, type Job, jobOf } from "./marks.ts";

export interface Read extends Entry {
  handIn?: HandIn;
}

export interface Row {
  entry: Entry;
  /** One for each task. Nothing if the work is not to be marked at all. */
  jobs?: (Job | undefined)[];
  note(): string;
}

/** With their hand-ins unpacked. */
export const readEntries = (id: string, { entries }: Gradebook): Promise<Read[]> =>
  Promise.all(
    entries.map(async (entry) =>
      id === handInsId && entry.text ? { ...entry, ...(await readHandIn(entry.text)) } : entry,
    ),
  );

export function columnsOf(
  { core }: Session,
  { problem }: Gradebook,
  set?: PageSet,
): Promise<Column[]> {
  const pages: Page[] = problem
    ? [{ id: "", link: `map=${problem.map}`, title: "", note: "", task: { kind: "program" } }]
    : (set?.pages.filter(({ task }) => task) ?? []);
  return Promise.all(
    pages.map(async (page) => ({ page, map: await mapOfPage(core, page).catch(() => undefined) })),
  );
}

export function rowsOf(id: string, entries: Read[], columns: Column[], set?: PageSet): Row[] {
  const edition = set && fingerprintOf(set);
  return entries.map((entry, index) => {
    const { name, file = "", text, language, handIn, fault, garbled } = entry;
    const earlier = entries.slice(0, index);
    const twin = 1 + earlier.findIndex((other) => text && other.text === text);
    const namesake = 1 + earlier.findIndex((other) => other.handIn && other.name === name);
    const isOther = handIn && handIn.set !== set?.id;
    const strays = [...(handIn?.work.keys() ?? [])].filter(
      (task) => !columns.some(({ page }) => page.id === task),
    ).length;
    const note = () => {
      const words = t().marking;
      if (isOther) return words.otherSet(handIn.title);
      const remarks = [
        fault && words.faults[fault],
        garbled && (fault ? words.notUtf8 : words.partlyRead),
        (file || name).includes("\ufffd") && !handIn && words.nameEncoding,
        handIn && handIn.edition !== edition && words.altered,
        strays > 0 && words.strays(strays),
        !fault && (twin ? words.twin(twin) : namesake && words.namesake(namesake)),
      ];
      return remarks.filter(Boolean).join(" ");
    };
    if (fault || isOther) return { entry, note };
    const jobs = columns.map((column) => {
      const work = handIn
        ? handIn.work.get(column.page.id)
        : ({ kind: "program", source: text ?? "", language } as const);
      return work && jobOf(id, column, work);
    });
    return { entry, jobs, note };
  });
}
