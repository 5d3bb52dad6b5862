// What a table says, row by row, and the same as a spreadsheet's cells.
import { groups } from "../../wasm/check/suite.ts";
import { t } from "../i18n/index.ts";
import type { Page } from "../model/set.ts";
import type { Session } from "../session/session.ts";
import { phraseVerdict } from "../sets/mark-program.ts";
import { type Told, tell } from "./cells.ts";
import { feedbackLink } from "./Feedback.tsx";
import type { Row } from "./rows.ts";

export interface Line extends Row {
  /** From 1. */
  number: number;
  /** One for each task. */
  told: (Told | undefined)[];
}

export interface Sheet {
  lines: Line[];
  /** Nothing for loose programs. */
  tasks?: { title: string; isProgram: boolean }[];
}

/** Programs that fail the same tests in the same way go together, under a cause that any of them shows. */
function nameFaults(column: (Told | undefined)[]): void {
  const words = t().marking;
  for (const told of column) {
    const mark = told?.program;
    if (!told || mark?.verdict !== "failed") continue;
    const alike = column.filter((one) => mark.failures && one?.program?.failures === mark.failures);
    const verdict = phraseVerdict(mark);
    const unexplained =
      alike.length > 1
        ? words.likeRow(verdict, column.indexOf(alike[0]) + 1)
        : words.noCause(verdict);
    const hasRun = mark.reason !== "compile" && mark.reason !== "uncallable";
    told.fault =
      alike.find((one) => one?.cause)?.cause ?? told.cause ?? (hasRun ? unexplained : verdict);
  }
}

export function sheetOf(session: Session, rows: Row[], pages?: Page[]): Sheet {
  const lines = rows.map((row, at) => ({
    ...row,
    number: at + 1,
    told: row.jobs?.map((job) => job && tell(session, job)) ?? [],
  }));
  const tasks = pages?.flatMap(({ task, title }, at) =>
    task
      ? {
          title: `${at + 1}. ${title || t().sets.kinds[task.kind]}`,
          isProgram: task.kind === "program",
        }
      : [],
  );
  for (let at = 0; at < (tasks?.length ?? 1); at++) nameFaults(lines.map(({ told }) => told[at]));
  return { lines, tasks };
}

export const tasksPassed = ({ jobs, told }: Line): number | "" =>
  jobs ? told.filter((one) => one?.passed).length : "";

type Value = string | number;
type Column = [head: string, of: (told?: Told) => Value | undefined];

/** Excel takes no more in a cell. */
const longestCell = 32_000;
const bit = (is?: boolean) => (is === undefined ? undefined : Number(is));

/** A number that is not known is left empty, so that it is not taken for a zero. */
function columnsFor(isProgram: boolean): Column[] {
  const words = t().marking.columns;
  const passed: Column = [words.passed, (told) => bit(told?.passed)];
  if (!isProgram) return [passed];
  const counts = groups.flatMap((group) =>
    (["passed", "of", "undecided"] as const).map(
      (count): Column => [
        words.counts[count](t().marking.groups[group]),
        (told) => told?.program?.counts?.[group][count],
      ],
    ),
  );
  const link = (told?: Told) => {
    const whole = told?.program?.feedback && feedbackLink(told.program.feedback);
    return whole && whole.length <= longestCell ? whole : undefined;
  };
  return [
    passed,
    ...counts,
    [words.line, (told) => told?.program?.line],
    [words.fault, (told) => told?.fault],
    [words.hasFix, (told) => bit(told?.program?.hasFix)],
    [words.feedback, link],
  ];
}

/** The heads, then a row for each line. The words come first, and then the numbers of each task. */
export function valuesOf({ lines, tasks }: Sheet): Value[][] {
  const words = t().marking;
  const numbers = (tasks ?? [{ title: "", isProgram: true }]).flatMap(({ title, isProgram }, at) =>
    columnsFor(isProgram).map(([head, of]) => ({
      head: title ? `${title}: ${head}` : head,
      of,
      at,
    })),
  );
  const heads = tasks
    ? [
        words.name,
        words.passed(tasks.length),
        words.note,
        ...tasks.map(({ title }) => title),
        words.file,
      ]
    : [words.file, ...words.heads, words.note];
  function wordsOf(line: Line): (Value | undefined)[] {
    const { entry, told, note } = line;
    if (!tasks) return [entry.name, told[0]?.text, told[0]?.input, told[0]?.why, note()];
    const results = tasks.map((_, at) =>
      [told[at]?.text, told[at]?.why, told[at]?.input].filter(Boolean).join("\n"),
    );
    return [entry.name, tasksPassed(line), note(), ...results, entry.file];
  }
  return [
    ["#", ...heads, ...numbers.map(({ head }) => head)],
    ...lines.map((line) =>
      [line.number, ...wordsOf(line), ...numbers.map(({ of, at }) => of(line.told[at]))].map(
        (value) => value ?? "",
      ),
    ),
  ];
}
