// The checker's screen. `*` marks off what stands out.

import type { Phase, Tally } from "../../../wasm/check/check.ts";
import type { JudgeLimits } from "../../../wasm/check/limits.ts";
import type { GridMap } from "../../../wasm/facade/types.ts";
import { languageLabels } from "../../../wasm/languages/registry.ts";
import { count, listed, number } from "../../../wasm/messages/en/index.ts";
import type { Size } from "../../model/grid-map.ts";
import { causes, recording } from "./recording.ts";
import { statement } from "./statement.ts";

const phases: Record<Phase, string> = {
  samples: "Trying the samples",
  corners: "Trying corner cases",
  random: "Trying random maps",
  largest: "Trying the largest maps",
  shrinking: "Shrinking a failure",
  diagnosing: "Looking for the cause",
};

const onLine = (line?: number) => (line ? ` on *line ${line}*` : "");

export const check = {
  recording,
  causes,
  program: "My program",
  editor: "Your program. Esc, then Tab, leaves the editor.",
  placeholder: "Paste your program as submitted.",
  loadingEditor: "Loading the editor…",
  language: "Language",
  otherLanguage: "Other",
  check: "Check",
  wrongExample: "Try a wrong example",
  starter: "Start from code that reads the input",
  private: "Runs in your browser. Nothing is sent anywhere.",
  otherWays: "Other ways to check",
  from: {
    link: "This program came with the link, and runs only if you press Check.",
    "damaged link": "The program in this link was cut short or altered. Your own is shown.",
  },
  invitation: (judge: string) => `Find out why your ${judge} solution fails`,
  promise: `Paste your ${listed(languageLabels, "or")}. You get a tiny map that it fails on, your own arrays drawn there, and what to change.`,
  onlyFunction: (name: string) => `Your ${name} function alone is enough.`,
  stages: {
    fetching: "Fetching the language. This is needed only once.",
    starting: "Starting the language.",
    compiling: "Compiling.",
  },
  phase: (phase: Phase, tally?: Tally) =>
    `${phases[phase]}${tally ? `: ${number(tally.passed)} of ${number(tally.of)} passed` : ""}.`,
  groups: {
    samples: "samples",
    corners: "corner cases",
    random: "random maps",
    largest: "largest maps",
  },
  failsOn: (verdict: string, { rows, cols, floors }: GridMap) =>
    `*${verdict}* on a ${rows / floors} × ${cols} map${floors > 1 ? ` of ${floors} floors` : ""}`,
  failsOnInput: (verdict: string, input: string) => `*${verdict}* on the input ${input}`,
  prints: (printed: string, answer: string) =>
    `Yours prints *${printed}*, and the answer is *${answer}*.`,
  printsMore: "It prints other lines before that too.",
  printsNothing: "It prints nothing.",
  printsOther: "It prints what is below.",
  flooded: (line?: number) => `It prints too much, and was stopped${onLine(line)}.`,
  noFiles: "It uses a file that the judge does not have. Use standard input and output.",
  wanted: (output: string) => `The judge wants just *${output}*.`,
  wantedRoute: (output: string) => `The judge wants *${output}*, or any other route as short.`,
  crashes: (line: number | undefined, status: number | string) =>
    `It ${typeof status === "number" ? `exits with status ${status}` : "stops with an error"}${onLine(line)}.`,
  undefinedBehaviour: {
    bounds: (line?: number) =>
      `It reaches outside an array or a container${onLine(line)}. C++ may then do anything, even pass by luck.`,
    return: (line?: number) =>
      `The function${onLine(line)} reaches its end with no return. Return a value, or declare it void.`,
  },
  outOfMemory: (line?: number) => `It runs out of memory${onLine(line)}.`,
  tooDeep: (line: number | undefined, states: number) =>
    `It recurses until the stack overflows${onLine(line)}, though the map has only ${count(states, "state")}.`,
  stoppedAt: (steps: number | undefined, seconds: number, line?: number) =>
    `It was still running${onLine(line)} after ${steps ? `${number(Number(steps.toPrecision(2)))} loop turns and calls` : `${Math.round(seconds)} s`}.`,
  wantsFunction: (name: string, wanted: number) =>
    `The judge calls a function named *${name}* with ${count(wanted, "argument")}.`,
  states: (states: number) =>
    `The map has only *${count(states, "state")}*, and a right search expands each once.`,
  enough: (algorithm: string) => `${algorithm} is enough here.`,
  passedAll: (tests: number) => `It passed all ${count(tests, "test")}.`,
  passedSome: (passed: number, tests: number) =>
    `It passed ${number(passed)} of the ${count(tests, "test")}, and the rest could not be finished.`,
  shallow: (maps: number, side: number) =>
    `On ${count(maps, "map")} it recurses deeper than a browser can, so *only a part of at most ${side} × ${side} was run*. A judge's stack is larger.`,
  cutDown: ({ rows, cols }: Size) =>
    `No program in this language could finish the maps with the most states, so *those were cut down to ${rows} × ${cols}*.`,
  tryStress: "The command “flipbeam stress” can check it on your own computer.",
  used: (seconds: number, megabytes: number) =>
    `In this browser its heaviest test took ${seconds.toFixed(2)} s${megabytes > 0 ? ` and at least ${number(megabytes)} MB` : ""}.`,
  allows: ({ seconds, megabytes }: JudgeLimits) =>
    seconds > 0
      ? `The judge allows this language ${seconds} s and ${number(megabytes)} MB.`
      : "The judge states no limits.",
  noProof: "That is good evidence, and not a proof.",
  editedSince: "The program has changed since this check.",
  movedTo: (judge: string) => `It was recognised as a program for ${judge}.`,
  fix: {
    searching: "Looking for a small fix…",
    verifying: "Trying a possible fix on every test…",
    headlines: {
      slip: (line: number) => `Change line ${line}.`,
      infinity: (line: number) => `The “infinity” on line ${line} is too small.`,
      reset: (line: number) => `Something is left over from the turn before, at line ${line}.`,
      second: (line: number) => `Line ${line} has a second fault.`,
      marks: (line: number) => `A cell must be marked when it is pushed, at line ${line}.`,
      print: (line: number) => `Line ${line} prints something that the judge does not want.`,
      dimension: (line: number) =>
        `Line ${line} keeps one value for each cell, and the search needs one for each state.`,
      size: (line: number) => `The array on line ${line} is too small.`,
      statement: (line: number) => `A statement is missing at line ${line}.`,
      rows: (line: number) => `Line ${line} makes every row the same list.`,
    },
    passes: (tests: number) => `With this change it passes all ${count(tests, "test")}.`,
    reveal: "Show a fix",
    countsAsHelp: "Your work is then marked as done with help.",
    use: "Use this fix",
    used: "The fix is in your program.",
    undo: "Undo",
  },
  statement,
  panel: {
    title: "Input and output",
    which: "Which input",
    input: "Input",
    failing: "The failing input",
    sample: (place: number) => `Sample ${place}`,
    mine: "My own input",
    run: "Run",
    running: "Running…",
    prints: "Yours prints",
    answer: "The answer",
    errors: "Standard error",
    noAnswer: "This is not an input for the problem, so it has no answer.",
    shown: "The board now shows the input that you ran.",
  },
  which: {
    title: "Which problem is this for?",
    suggested: (open: string) => `It does not seem to be for ${open}. It may be for:`,
    noSamples: "It passes the samples of no problem here, so they cannot tell.",
    noFunction: "No problem here calls a function with that name and those arguments.",
    problem: "Problem",
    checkAs: "Check it as this problem",
  },
  onBoard: (printed: string | undefined, answer: string) =>
    printed === answer
      ? `On this map it prints the right answer, *${answer}*.`
      : `On this map it prints *${printed ?? "no answer"}*, and the answer is *${answer}*.`,
  backToFailure: "Show the failing map",
  causesThis: "causes this one",
  slowToo: "Known mistakes that are too slow on this map too",
};
