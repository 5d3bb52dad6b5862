// What a check found, in Debug and in a link. `*` marks off what stands out.
import type { GridMap } from "../../../wasm/facade/types.ts";
import { count, number } from "../../../wasm/messages/en/index.ts";
import type { Size } from "../../model/grid-map.ts";
import { causes, recording } from "./recording.ts";

const onLine = (line?: number) => (line ? ` on *line ${line}*` : "");

export const findings = {
  recording,
  causes,
  groups: {
    samples: "samples",
    corners: "corner cases",
    random: "random maps",
    largest: "largest maps",
  },
  failsOn: (verdict: string, { rows, cols, floors }: Pick<GridMap, "rows" | "cols" | "floors">) =>
    `*${verdict}* on a ${rows / floors} × ${cols} map${floors > 1 ? ` of ${floors} floors` : ""}`,
  failsOnInput: (verdict: string, input: string) => `*${verdict}* on the input ${input}`,
  prints: (printed: string, answer: string) =>
    `Yours prints *${printed}*, and the answer is *${answer}*.`,
  printsMore: "It prints other lines before that too.",
  printsNothing: "It prints nothing.",
  printsOther: "It prints what is below.",
  flooded: (line?: number) => `It prints too much, and was stopped${onLine(line)}.`,
  noFiles: "It uses a file that the judge does not have. Use standard input and output.",
  wanted: (output: string) => `The whole output should be “*${output}*”.`,
  wantedLine: (line: number, text: string) =>
    `It first goes wrong at line ${line} of the answer, which is “*${text}*”.`,
  wantedStart: (text: string) => `The answer's first line is “*${text}*”.`,
  wantedLines: (lines: number) => `It should print nothing after the answer's ${lines} lines.`,
  wantedRoute: (yes: string, steps: string, route: string) =>
    `The judge wants three lines: *${yes}*, *${steps}*, and *${route}* or any other route as short.`,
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
  roughLimit:
    "The limit here is an estimate, so a judge may still accept a program that is only a few times over it.",
  passedAll: (tests: number) => `It passed all ${count(tests, "test")}.`,
  passedSome: (passed: number, tests: number) =>
    `It passed ${number(passed)} of the ${count(tests, "test")}, and the rest could not be finished.`,
  shallow: (maps: number, side: number) =>
    `On ${count(maps, "map")} it recurses deeper than a browser can, so *only a part of at most ${side} × ${side} was run*. A judge's stack is larger.`,
  cutDown: ({ rows, cols }: Size) =>
    `No program in this language could finish the maps with the most states, so *those were cut down to ${rows} × ${cols}*.`,
  tryStress: "The command “flipbeam stress” can check it on your own computer.",
  noProof: "That is good evidence, and not a proof.",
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
  onBoard: (printed: string | undefined, answer: string) =>
    printed === answer
      ? `On this map it prints the right answer, *${answer}*.`
      : `On this map it prints *${printed ?? "no answer"}*, and the answer is *${answer}*.`,
  causesThis: "causes this one",
  slowToo: "Known mistakes that also do far too much work on this map",
  finding: {
    isRecording: "This is a recording of somebody's check. Nothing has run here.",
    checkAgain: "Check it again",
    leave: "Back to my program",
    code: "The program",
    input: "Input",
    longInput: "The input is too long for a link. Checking again makes it afresh.",
    damaged: "The recording in this link was cut short or altered. Ask for it again, as a file.",
    newer: "The recording in this link was made by a newer Flipbeam.",
  },
};
