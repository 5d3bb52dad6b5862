// Worksheets, hand-ins and the table of marks.
import { count } from "../../../wasm/messages/en/index.ts";

export const paper = {
  title: "Print a worksheet",
  print: "Print",
  options: ["Tables for the costs and the frontier", "Answer key"],
  key: "Answer key",
  name: `Name ${"_".repeat(28)}`,
  countsCells: "The answer counts cells, the start too. Costs count moves.",
  thisMap: "This map",
  onScreen: "(marked on screen)",
  noRoute: "No route",
  search: (algorithm: string, moves: string) =>
    `Search with ${algorithm}. Try the moves in this order: ${moves}.`,
  withMistake: (title: string) => `Make this mistake: ${title}.`,
  waiting: (holder: string, step: number) =>
    `The ${holder} now, after step ${step}, with the next to pop first (row,column:cost):`,
  ties: "Ties may go another way.",
  costs: "The cost of each state when the search ends",
  state: `State ${"_".repeat(20)}`,
  moreTables: (tables: number) => `Watch shows ${count(tables, "more table")}.`,
  heads: (holder: string) => [
    "#",
    "Popped",
    "Cost",
    `The ${holder} after its moves (row,column:cost)`,
  ],
  stale: "stale",
  tooLarge: (size: string) => `A ${size} map is too large for tables on paper.`,
};

type Shown = number | string;

export const marking = {
  handIn: "Hand in",
  holds: (done: number, tasks: number) =>
    `Send your teacher the file or the link. It holds your name and your work on ${done} of ${count(tasks, "task")}.`,
  unchecked: (page: number) =>
    `The program on page ${page} goes as it now stands in the editor. You have not checked it since you changed it.`,
  tooLong: (page: number) =>
    `The program on page ${page} is too long to hand in. The last one that you checked, if any, goes in its place.`,
  name: "Name",
  saveFile: "Save as a file",
  copyLink: "Copy the link",
  title: "Hand-ins",
  back: "Marks",
  programs: (judge: string) => `Programs for ${judge}`,
  loosePrograms: "Programs to mark",
  problem: "Problem",
  chooseProblem: "Choose the problem…",
  whichProblem: "Choose the problem that these programs solve, then run them.",
  otherTables: "Other tables:",
  kept: "The table stays in this browser until you clear it.",
  unsaved:
    "The storage is full or blocked, so some of this table will be gone once the tab is closed or reloaded. Download the CSV first: a backup does not hold it.",
  openFolder: "Open a folder…",
  undoClear: "Bring it back",
  studentWork: "A student's work",
  notUtf8: "Its encoding is not UTF-8, or it is not text.",
  partlyRead:
    "Its encoding is not UTF-8, so some characters could not be read. The rest is checked.",
  nameEncoding: "Its name is in an encoding that could not be read.",
  strays: (tasks: number) =>
    `It has work for ${count(tasks, "task")} that your set has since changed or lost.`,
  validOnly: "Marked afresh against your set. This shows valid work, not who did it.",
  invitation: "Drop files, a folder or a zip here, or paste links.",
  against: "Your set",
  received: " (not made here)",
  csv: "Download CSV",
  clear: "Clear",
  run: (programs: number) => `Run ${count(programs, "program")}`,
  file: "File",
  note: "Note",
  passed: (tasks: number) => `Passed, of ${tasks}`,
  heads: ["Verdict", "Failing input", "Mistake"],
  waiting: "Not checked yet",
  got: (got: Shown, wanted: Shown) => `${got}, not ${wanted}`,
  fool: (got: Shown, wanted: Shown) => `prints ${got}, answer ${wanted}`,
  notWon: "Not won",
  helped: "with help",
  invalid: "Does not fit the task",
  twin: (row: number) => `A copy of row ${row}.`,
  namesake: (row: number) => `Same name as row ${row}.`,
  altered: "Made with a set that differs from yours. Marked against yours.",
  otherSet: (title: string) => `For another set, “${title}”. Open or choose it to mark this.`,
  faults: {
    damaged: "Cut short or altered. Paste the whole message that holds it, or ask for it again.",
    newer: "Made by a newer Flipbeam.",
    noHandIn: "No hand-in in this file.",
    noProgram: "Not a program.",
    large: "Too large.",
    unread: "Cannot be read.",
    locked: "Locked with a password. Unpack the zip first.",
    mayHide:
      "On a page opened from a file, the browser hides dropped files with names such as “con.js” or “a?.js”. Press “Open a folder…” to read them all.",
    noPart: "A zip needs the folder “parts” beside this page. Unpack it first.",
    tooMany: "Too many at once. This file and the rest were not read.",
  },
};
