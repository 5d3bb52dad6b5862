// Wording of the flipbeam command.
import { count, number } from "./index.ts";

export const help = {
  program:
    "Shortest paths over states on a grid, from BFS to A*.\nWith no command, serves the page and opens it.",
  exitStatus:
    "\nExit status: 0 done, 1 stress found a failure, 2 bad input or usage,\n3 could not finish, as when stress runs out of time or the output cannot be written.",
  port: "the port to serve on (default: 5827, or any free one)",
  host: "let other devices on your network open the page, at this address if one is given",
  noOpen: "do not open a browser",
  puzzle: (names: readonly string[]) => `${names.join(", ")}, or a judge's id`,
  optionalPuzzle: (names: readonly string[]) =>
    `${names.join(", ")}, or a judge's id (default: from the map)`,
  puzzles: "list the puzzles, each with the ids of its judges",
  rules: "print a puzzle as a rule file, to start your own from",
  rulesFile: "a rule file, in place of the puzzle",
  input: "a file of judge text, or a link (default: standard input)",
  solve: "print what the judge expects, for every case in the input",
  route: "draw the route under the answer",
  json: "print the answer and the route as JSON",
  trace: "print each step of the search as a line of JSON",
  algorithm: (names: readonly string[]) =>
    `${names.join(", ")} (default: one that is right for the puzzle)`,
  link: "print a link that opens the map",
  base: "where the page is published (default: the installed page)",
  show: "print a link's map as judge text",
  showLink: "a link from any copy of Flipbeam, or - for standard input",
  gen: "print a judge input, solvable whenever its size allows",
  stress: "find and shrink a map that your program gets wrong",
  stressCommand:
    "your program and its arguments, run without a shell; or a judge's function, as a source file",
  seconds: "stop after this many seconds, even if tests are left (default: run them all)",
  timeout: "seconds that one run may take (default: 10, and more on a slow or busy machine)",
  stressSeed: "chooses the random maps that follow the fixed tests (default: a random one)",
  stressJson: "print the verdict as JSON",
  rows: "rows (default: 12)",
  floors: "floors, for a puzzle that has them (default: 3)",
  cols: "columns (default: 20, or the rows for a square judge)",
  shape: (names: readonly string[]) => names.join(", "),
  seed: "the same seed gives the same map (default: a random one)",
};

export const say = {
  error: (what: string) => `flipbeam: ${what}`,
  warning: (what: string) => `flipbeam: warning: ${what}`,
  note: (what: string) => `flipbeam: note: ${what}`,
  serving: (addresses: readonly string[]) =>
    `Flipbeam is at ${addresses.join("\n        and at ")}\nPress Ctrl-C to stop.`,
  noNetwork: "This machine is on no network, so no other device can open the page.",
  cannotServe: (reason: string) => `Cannot serve the page: ${reason}`,
  portTaken: (port: number) => `Port ${port} is in use. Choose another with --port.`,
  cannotOpen: "No browser could be opened; visit the address above.",
  unknownCommand: (name: string) => `There is no command "${name}". Try flipbeam --help.`,
  waitingForInput: "Paste a map or a link, then press Ctrl-D.",
  noSuchFile: (name: string) => `There is no file "${name}".`,
  noSuchFileOrPuzzle: (name: string, puzzles: readonly string[]) =>
    `"${name}" is neither a file nor a puzzle (${puzzles.join(", ")}).`,
  isFolder: (name: string) => `"${name}" is a folder, not a file.`,
  cannotRead: (name: string, reason: string) => `Cannot read "${name}": ${reason}`,
  assumed: (puzzle: string, judge: string) =>
    `Read as ${puzzle} (${judge}). Such a grid fits several puzzles: to be sure, name one from flipbeam puzzles.`,
  firstOfSeveral: (maps: number) => `The input has ${maps} maps; this is the first.`,
  wrongAlgorithm: (name: string, got: number, right: number, better: string) =>
    `${name} gets this map wrong: it finds ${got}, and the answer is ${right}. Use ${better} for this puzzle.`,
  noTable: (name: string, tables: readonly string[]) =>
    `The rules of ${name} are code. These have a rule file: ${tables.join(", ")}.`,
  ruleFileHead:
    "# Change these rules, then try: flipbeam gen --rules THIS-FILE\n# A key after a # is not set, and shows its default. The manual is docs/rules.md.",
  inRuleFile: (file: string, what: string) => `${file}: ${what}`,
  noFloors: (judge: string) =>
    `A map of ${judge.startsWith("own-") ? "these rules" : judge} has only one floor.`,
  puzzleOrRules: "Name either a puzzle or a rule file with --rules.",
  notALink: "That is not a Flipbeam link: it has no #map= part. Quote a link in the shell.",
  badBase: (base: string) => `--base needs a whole address such as https://…, not "${base}".`,
  badSeconds: (text: string) => `Seconds must be a number above 0, up to 86400, not "${text}".`,
  noProgram: (puzzle: string) =>
    `Name your program after --, as in: flipbeam stress ${puzzle} -- python3 sol.py`,
  noSuchProgram: (name: string, isFile: boolean) =>
    `There is no command "${name}".${isFile && !name.includes("/") ? ` Did you mean ./${name}?` : ""}`,
  cannotRun: (name: string, reason: string) => `Cannot run "${name}": ${reason}`,
  cannotCall: (file: string, name: string, wanted: number) =>
    `The judge calls ${name} with ${count(wanted, "argument")}, and "${file}" has no such function.`,
  doesNotCompile: (name: string, errors: string) => `"${name}" does not compile:\n${errors}`,
  cannotRunCopy: (name: string, folder: string) =>
    `The copy of "${name}" may not be run in ${folder}. Set TMPDIR to a folder that allows programs.`,
  noScratch: (folder: string, reason: string) =>
    `Cannot set up a scratch folder in ${folder}; TMPDIR chooses another place. ${reason}`,
  notAllCopied: (example: string, limits: { entries: number; mebibytes: number }) =>
    `Your program ran in a copy of this folder, which stops at ${number(limits.entries)} entries ` +
    `and ${limits.mebibytes} MiB, so "${example}" and perhaps more were missing there. ` +
    "If it needs them, name your program by its full path.",
  printedNothing: (inputs: readonly string[], outputs: readonly string[], made: string[]) =>
    `Your program printed nothing. The input is on standard input, and in ${inputs.join(" and ")}: ` +
    `it may be reading another file. The answer goes to standard output, or to ${outputs.join(" or ")}` +
    (made.length > 0 ? `, and it wrote ${made.slice(0, 5).join(", ")} instead.` : "."),
  cannotPrint: (reason: string) => `Cannot write the output: ${reason}`,
  unfinished: (reason: string) => `Stopped. ${reason}`,
  linkTooLong: (length: number, limit: number) =>
    `This map's link would have ${number(length)} characters, past the limit of ` +
    `${number(limit)}. Share the file instead.`,
};

interface Size {
  rows: number;
  cols: number;
}

interface Tally {
  passed: number;
  of: number;
}

const size = ({ rows, cols }: Size) => `${rows} × ${cols}`;

const phases = {
  samples: "Trying the samples",
  corners: "Trying corner cases",
  random: "Trying random maps",
  largest: "Trying the largest maps",
  shrinking: "Shrinking a failure",
  diagnosing: "Looking for the cause",
};

const verdicts = {
  ok: "",
  unjudged: "",
  wrong: "Wrong answer",
  crash: "Crash",
  timeout: "Time-out",
};

export const stress = {
  progress: (phase: keyof typeof phases, tally?: Tally) =>
    `${phases[phase]}…${tally ? ` ${tally.passed} of ${tally.of}` : ""}`,
  ok: (runs: number, seed: number) => `No failure in ${count(runs, "run")}. Seed ${seed}.`,
  cutShort: (runs: number) =>
    `Not judged: time ran out after ${count(runs, "run")}, with tests left. Leave out --seconds to run them all.`,
  slowest: (seconds: number, limit: number) =>
    `The slowest took ${seconds.toFixed(2)} s${limit > 0 ? `, and the judge's limit is ${limit} s for C++` : ""}.`,
  headline(verdict: keyof typeof verdicts, map: Size, original: Size, minimal: boolean): string {
    const from = size(map) === size(original) ? "" : `, shrunk from ${size(original)}`;
    const unfinished =
      minimal || verdict === "timeout" ? "" : " Time ran out while it was being shrunk.";
    return `${verdicts[verdict]} on a map of ${size(map)}${from}.${unfinished}`;
  },
  input: "Input:",
  tooLargeToShow: "The input is too large to show. It is in the link below, and in --json.",
  tooDeep: (maps: number, side: number) =>
    `Its stack overflowed on ${count(maps, "map")}, so only a ${side} × ${side} part of each was run. A judge's stack is larger: try java -Xss512m or node --stack-size=65500.`,
  answers: (expected: string, got: string) => `Right answer: ${expected}\nYour program: ${got}`,
  timedOut: (seconds: number) => `still running after ${Number(seconds.toFixed(1))} s`,
  crashed: (status: number | string) =>
    typeof status === "number" ? `ended with exit status ${status}` : `ended by ${status}`,
  flooded: "printed too much, and was stopped",
  notANumber: (quoted: string, wanted: string) =>
    `${quoted}, where the judge wants ${!/^-?\d+$/.test(wanted) ? JSON.stringify(wanted) : "the number alone"}`,
  errors: "Its standard error ends:",
  route: "A best route:",
  likely(mistakes: number, maps: number, together: boolean): string {
    const several = together
      ? "Likely all of these mistakes, of which the first causes this failure"
      : "Likely one of these mistakes";
    return `${mistakes === 1 ? "Likely mistake" : several}, judged over ${count(maps, "wrong answer")}:`;
  },
  fewStates: (states: number) =>
    `This map has ${count(states, "state")}, and a right search expands each at most once.`,
  slowHere: "Known mistakes that also do far too much work on this map:",
  noTimeForCause: "Time ran out before a cause was found.",
  noneFits: "None of the known mistakes fits your program's answers.",
  footer: (link: string, seed: number) =>
    `See it drawn: ${link}\nRepeat this run with --seed ${seed}`,
};
