// Wording of the flipbeam command.
import { number } from "./index.ts";

export const help = {
  program:
    "Fewest flips and mirrors on a grid, by 0-1 BFS.\nWith no command, serves the page and opens it.",
  exitStatus: "\nExit status: 0 done, 2 bad input or usage.",
  port: "the port to serve on (default: 5827, or any free one)",
  host: "the address to serve on; alone, every address (default: loopback)",
  noOpen: "do not open a browser",
  puzzle: (names: readonly string[]) => names.join(", "),
  optionalPuzzle: (names: readonly string[]) => `${names.join(", ")} (default: from the map)`,
  input: "a file of judge text, or a link (default: standard input)",
  solve: "print the judge's answer, or -1",
  route: "draw the route under the answer",
  json: "print the answer and the route as JSON",
  trace: "print each step of the search as a line of JSON",
  algorithm: (names: readonly string[]) => `the frontier: ${names.join(", ")}`,
  link: "print a link that opens the map",
  base: "where the page is published (default: the installed page)",
  show: "print a link's map as judge text",
  showLink: "a link from any copy of Flipbeam, or - for standard input",
  gen: "print a solvable judge input",
  rows: "rows",
  cols: "columns",
  shape: (names: readonly string[]) => names.join(", "),
  seed: "the same seed gives the same map (default: a random one)",
};

export const say = {
  error: (what: string) => `flipbeam: ${what}`,
  warning: (what: string) => `flipbeam: warning: ${what}`,
  note: (what: string) => `flipbeam: note: ${what}`,
  serving: (address: string) => `Flipbeam is at ${address}\nPress Ctrl-C to stop.`,
  cannotServe: (reason: string) => `Cannot serve the page: ${reason}`,
  portTaken: (port: number) => `Port ${port} is in use. Choose another with --port.`,
  cannotOpen: "No browser could be opened; visit the address above.",
  unknownCommand: (name: string) => `There is no command "${name}". Try flipbeam --help.`,
  waitingForInput: "Paste a map or a link, then press Ctrl-D.",
  noSuchFile: (name: string) => `There is no file "${name}".`,
  noSuchFileOrPuzzle: (name: string, puzzles: readonly string[]) =>
    `"${name}" is neither a file nor a puzzle (${puzzles.join(", ")}).`,
  cannotRead: (name: string, reason: string) => `Cannot read "${name}": ${reason}`,
  notALink: "That is not a Flipbeam link: it has no #map= part. Quote a link in the shell.",
  badBase: (base: string) => `--base needs a whole address such as https://…, not "${base}".`,
  linkTooLong: (length: number, limit: number) =>
    `This map's link would have ${number(length)} characters, past the limit of ` +
    `${number(limit)}. Share the file instead.`,
};
