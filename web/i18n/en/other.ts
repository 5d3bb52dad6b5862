// Another problem. `*` marks off what stands out, and the user's own text comes marked by `code`.
import type { Phase, Tally } from "../../../wasm/check/check.ts";
import type { PatternFault } from "../../../wasm/facade/types.ts";
import { count, number } from "../../../wasm/messages/en/index.ts";

const phases: Record<Phase, string> = {
  samples: "Trying your input",
  corners: "Trying corner cases",
  random: "Trying random inputs",
  largest: "Trying the largest inputs",
  shrinking: "Shrinking an input on which they differ",
  diagnosing: "Looking at the failure",
};

type Faults = Record<PatternFault["code"], (line: number, word: string, input: number) => string>;

const misfit = (input: number) => `Line ${input} of your input does not fit`;

const faults: Faults = {
  empty: () => "The pattern is empty.",
  too_long: () => "A pattern may have 4,000 characters, and repeats that are four deep.",
  unexpected: (line, word) => `Line ${line}: ${word} cannot stand there.`,
  unfinished: (line, word) => `Line ${line}: something is missing after ${word}.`,
  unknown_name: (line, word) => `Line ${line}: no number before it is named ${word}.`,
  bad_number: (line, word) => `Line ${line}: ${word} is not a whole number of at most 4e18.`,
  bad_letters: (line, word) => `Line ${line}: ${word} must list visible ASCII characters.`,
  bad_indent: (line) => `Line ${line} is not in line with the lines before it.`,
  empty_block: (line) => `Line ${line} repeats nothing. Indent the lines that it repeats.`,
  impossible: (line) => `No input was found that does what line ${line} asks.`,
  too_large: (line) => `Line ${line} takes an input past 300,000 values.`,
  mismatch: (line, word, input) => `${misfit(input)}: line ${line} does not allow ${word}.`,
  too_few: (line, _, input) => `${misfit(input)}: line ${line} wants more.`,
  too_many: (line, word, input) => `${misfit(input)}: line ${line} ends before ${word}.`,
  broken_promise: (line, _, input) => `${misfit(input)}: it breaks a condition on line ${line}.`,
  left_over: (_, __, input) => `${misfit(input)}: the pattern has ended.`,
};

const forms: [form: string, meaning: string][] = [
  ["n = 1..8, 0..n-1", "One line with two numbers. The first is named n."],
  ["n numbers -5..1e9", "A list on one line. Add distinct or sorted if it is."],
  ['1..9 letters "a-z"', "A word."],
  ["n lines: a = 1..9, a..9", "n lines of one form."],
  ['n lines: "push", 1..9 | "pop"', "Each line has one of these forms."],
  ['n by m letters ".#" once "SG"', "A grid with one S and one G. It may have numbers instead."],
  ["m edges 1..n, 1..9", "Edges with weights. Add connected or directed after 1..n."],
  ["t times:\n  n = 1..8", "The indented lines are repeated."],
];

export const other = {
  invitation: "A problem that Flipbeam does not have",
  promise:
    "Paste a program and an input, and press Run to step through its arrays. Add a second program to look for an input on which the two differ.",
  caveat:
    "The second program is trusted to be right. The pattern may allow inputs that the real problem does not, and a problem may accept more than one answer.",
  programs: "Programs",
  sides: { program: "My program", second: "Second program" },
  editors: {
    program: "Your program. Esc, then Tab, leaves the editor.",
    second: "The second program. Esc, then Tab, leaves the editor.",
  },
  placeholders: {
    program: "Paste a program that reads standard input.",
    second: "Paste one that you trust, such as a brute force or an accepted one.",
  },
  input: "Input, such as the problem's sample",
  expectedField: "Expected output (optional)",
  compare: "Compare",
  undo: "Undo",
  fromLink:
    "This problem came with the link. Nothing runs until you ask, and an edit saves a copy.",
  notHere: "That problem is not saved in this browser. To send one, use Share.",
  editedSince: "There have been edits since this result.",
  phase: (phase: Phase, tally?: Tally) =>
    `${phases[phase]}${tally ? `: ${number(tally.passed)} of ${number(tally.of)} agree` : ""}.`,
  unpatterned: "There are no inputs to try",
  mendPattern: "The pattern below says why.",
  ran: "It ran to its end",
  asExpected: "It prints the expected output",
  differ: "*The programs differ* on this input",
  failsOnInput: (verdict: string) => `*${verdict}* on this input`,
  difference: (line: number, printed?: string, expected?: string) =>
    printed
      ? `Line ${number(line)} of the output has ${printed} ${expected ? `in place of ${expected}` : "where the output should end"}.`
      : `The output ends where ${expected} should come.`,
  overflows: (line?: number) =>
    `It recurses until the stack overflows${line ? ` on *line ${line}*` : ""}.`,
  noLimits: "The real problem's time limit is not known here.",
  untrusted: {
    wrong: "*The second program* does not print the expected output",
    fails: "*The second program* fails on this input, so nothing was compared",
  },
  agree: "No difference found",
  agreeOn: (inputs: number) => `They print the same on ${count(inputs, "input")}.`,
  dropped: (inputs: number) =>
    `Flipbeam dropped *${count(inputs, "input")}*, because the second program failed or was too slow.`,
  mostDropped: "That is most of them, so this says little. The pattern may be wrong.",
  oneAnswer: "*Every input had the same answer*, so this says little. Look at the pattern.",
  chooseLanguage: "If it is one of those, choose it above the editor.",
  onlyFunctions: "*Nothing calls its functions*",
  addMain: "Add code that reads standard input, calls the function and prints the result.",
  expected: "Expected",
  secondPrints: "Second prints",
  copyInput: "Copy input",
  arrays: {
    empty: "is empty",
    inPart: "(the first part)",
    none: "No arrays were seen. Step through it to see values beside the code.",
    unchanged: (cell: string, line: number) => `${cell} has not changed since line ${line}.`,
  },
  strides: {
    previousVisit: "Previous change",
    nextVisit: "Change",
    visitOf: (change: number, all: number) => `Change ${number(change)} of ${number(all)}`,
  },
  pattern: {
    title: "Input pattern",
    proposed: "This is a guess from your input. Correct it to match the problem's limits.",
    own: "You have changed this pattern, so it no longer follows your input.",
    unproposed: "Give a short sample as the input to get a proposal, or write a pattern here.",
    examples: "Inputs that it gives",
    proposeAgain: "Propose it again",
    replaced: "The pattern follows your input again.",
    help: "How to write a pattern",
    forms,
    faults,
  },
  saved: {
    name: "Name of the problem (optional)",
    open: "My other problems",
    unnamed: (input: string) => `No name${input && `: ${input}`}`,
    add: "New problem",
    remove: "Delete this problem",
    deleted: "The problem is deleted.",
  },
  link: {
    damaged: "The problem in this link was cut short or altered. Ask for the link again.",
    newer: "This link was made by a newer Flipbeam.",
    leave: "Go to my own problems",
  },
  share: {
    kinds: { finding: "What the program did", problem: "The problem" },
    holds: {
      finding:
        "All the code is included, with the input, the pattern, the verdict and as much of the recording as fits.",
      problem: "All the code is included, with the input and the pattern.",
    },
    copied: "Link copied. Everything is inside it; nothing is uploaded.",
    tooLong: (limit: number) =>
      `The link would pass ${number(limit)} characters. Shorten the input or the programs.`,
    long: (length: number) => `At ${number(length)} characters it may be cut short in chat.`,
    private:
      "This page is only on this computer, so its links won't open for others. They can paste one into their own Flipbeam.",
  },
};
