// The input, output and limits of any problem. Pieces of text come marked by `code`.
import type { Direction } from "../../../wasm/facade/route.ts";
import { number } from "../../../wasm/messages/en/index.ts";

export const statement = {
  title: "The problem",
  input: "Input",
  output: "Output",
  limits: "Limits",
  sample: "A sample, and its answer",
  call: (call: string) => `The judge calls ${call}.`,
  cases: {
    counted: "The first line is the number of cases, and each case is as follows.",
    until_zeros: "There are several cases, each as follows, and a line of zeros ends them.",
  },
  header: (lines: string[]) =>
    `It begins with the ${lines.length > 1 ? "lines" : "line"} ${lines.join(", then ")}.`,
  noSize: (isSpaced: boolean) =>
    `No size is given. Each line is a row, with ${isSpaced ? "a space between cells" : "no spaces"}, until the input ends.`,
  footer: (lines: string[]) => `After the grid come the lines ${lines.join(" and ")}.`,
  side: (name: string) => `The grid is a square of side ${name}.`,
  cells: {
    rows: "Then comes a line for each row, with no spaces.",
    spaced: "Then comes a line for each row, with a space between cells.",
    lists: "The grid is a list of rows, each a list of numbers.",
    strings: "The grid is a list of rows, each a string.",
    characters: "The grid is a list of rows, each a list of characters.",
    points: "Then each listed cell has a line with its column and its row, from 0.",
    rectangles:
      "Then each listed rectangle has a line with x and y of its lower-left corner, and of its upper-right one. It covers the cells between them.",
  },
  floors: (areParted: boolean) =>
    `The floors come one after another${areParted ? ", with a blank line after each" : ""}.`,
  legend: (signs: string) => `The cells are: ${signs}.`,
  signs: {
    wall: "wall",
    open: "open",
    counted: "part of a region",
    start: "start",
    goal: "goal",
    end: "either end",
  },
  startArgument: (name: string) => `${name} is the start's row and column.`,
  firstIndex: (first: number) => `Rows and columns count from ${first}.`,
  facings: (ways: Direction[]) =>
    `Facings are numbered ${ways.map((way, at) => `${at + 1} for ${way}`).join(", ")}.`,
  bare: (meaning: string, isReturned: boolean) => `${isReturned ? "Return" : "Print"} ${meaning}.`,
  lines: (lines: string[]) => `Print ${lines.join(", then on a new line ")}.`,
  blank: (blank: string, meaning: string) => `${blank} is ${meaning}.`,
  blanks: {
    case: "the number of the case, from 1",
    cost: "the answer",
    route: "any best route, as the letters L, R, U and D",
    table: "each cell's distance, laid out as the grid is",
    count: "the number of regions",
    merged: "their number when like colours count as one",
    largest: "the size of the largest region",
    sizes: "their sizes on one line, smallest first",
    size_lines: "their sizes, a line each, smallest first",
  },
  cellsOnRoute: "the number of cells on a shortest route, both ends counted",
  noWay: (text: string) => `If it cannot be done, the output is ${text}.`,
  sides: (least: number, most: number) => `Each side is from ${least} to ${number(most)}.`,
  mostCells: (most: number) => `There are at most ${number(most)} cells.`,
  numbers: (least: number, most: number) => `The numbers are from ${least} to ${number(most)}.`,
  budget: (name: string, least: number, most: number) =>
    least === most ? `${name} is ${least}.` : `${name} is from ${least} to ${number(most)}.`,
  allows: (seconds: number, megabytes: number) =>
    `The judge allows ${seconds} s and ${number(megabytes)} MB.`,
};
