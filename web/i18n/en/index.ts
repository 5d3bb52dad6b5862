import type { Cell, PuzzleName } from "../../../wasm/facade/types.ts";
import { number, en as shared } from "../../../wasm/messages/en/index.ts";
import type { Origin } from "../../model/document.ts";
import type { Size } from "../../model/grid-map.ts";
import type { PuzzleWords } from "../puzzle-words.ts";
import { debug } from "./debug.ts";
import { edit } from "./edit.ts";
import { gravity } from "./gravity.ts";
import { laser } from "./laser.ts";
import { lessons } from "./lessons.ts";
import { play, quiz } from "./play.ts";
import { walls } from "./walls.ts";
import { watch } from "./watch.ts";

const puzzles: Record<PuzzleName, PuzzleWords> = { gravity, laser, walls };

const origins: Record<Origin, string> = {
  example: "Example",
  generated: "Generated",
  cleared: "Cleared",
  opened: "Opened",
  drawn: "Drawn",
};

function when(time: number): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString("en", today ? { timeStyle: "short" } : { dateStyle: "medium" });
}

export const en = {
  shared,
  number,
  puzzles,
  edit,
  watch,
  debug,
  play,
  quiz,
  lessons,
  app: {
    mode: "Mode",
    modes: { edit: "Edit", play: "Play", watch: "Watch", debug: "Debug" },
    puzzle: "Puzzle",
    close: "Close",
    dismiss: "Dismiss",
    copy: "Copy",
    copied: "Copied",
    notCopied: "Not copied",
    noWebAssembly: "Flipbeam needs WebAssembly, which this browser lacks or has switched off.",
    cannotStart:
      "Flipbeam could not start. It needs a recent browser with WebAssembly and workers.",
    workerFailed: "That could not be finished, perhaps for lack of memory. Your map is safe.",
  },
  board: {
    legend: "Legend",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit",
    wall: "wall",
    open: "empty",
    route: "route",
    reached: "can be reached",
    cell: ({ row, col }: Cell) => `Row ${row + 1}, column ${col + 1}`,
  },
  maps: {
    title: "Maps",
    openFile: "Open a file",
    orPaste: "Or paste or drop a map or a link anywhere on the page.",
    examples: (puzzle: string) => `${puzzle} examples`,
    recent: "Your recent maps",
    noneYet: "Maps that you draw or open are kept here, in this browser.",
    size: ({ rows, cols }: Size) => `${rows} × ${cols}`,
    saved: (origin: Origin, time: number) => `${origins[origin]} ${when(time)}`,
    onBoard: "On the board",
    delete: "Delete",
    reallyDelete: "Delete for good",
    pasteFailed: "What you pasted was not opened.",
    fileFailed: (name: string) => `“${name}” was not opened.`,
    unsaved: "This browser's storage is full or blocked. Keep the link or download the map.",
  },
  link: {
    cannotOpen: "This link does not open",
    notHere:
      "Its map was too large for a link and stayed in the browser where it was made. Ask for the file.",
    backToMine: "Go to my own map",
  },
  share: {
    title: "Share",
    link: "Link",
    copied: "Link copied. The whole map is inside it; nothing is uploaded.",
    copyByHand: "Copy this link. The whole map is inside it; nothing is uploaded.",
    private: {
      localhost:
        "This link points at localhost, so it won't open for others. They can paste it into their own copy of Flipbeam.",
      file: "This link points at a file on this computer, so it won't open for others. They can paste it into their own copy of Flipbeam.",
    },
    long: (length: number) =>
      `At ${number(length)} characters it may be cut short in chat. The file is safer.`,
    tooLong: (limit: number) =>
      `This map's link would pass ${number(limit)} characters. Share it as a file.`,
    opensAs: "Opens as",
    kinds: { view: "This view", challenge: "A challenge" },
    challengeIs: "It opens in Play, with the route hidden.",
    titleField: "Title (optional)",
    noteField: "A short note (optional)",
    note: "Note that came with the link",
    asFile: "Download the map",
  },
};
