// The part of a program that takes a judge's input and prints its answer, for every language.
import type { Form } from "../facade/catalogue.ts";
import type { JudgeInfo } from "../facade/types.ts";
import { type Code, joined, lines, type Template } from "./template.ts";

/** A text as it stands, or the value of an expression. */
export type Piece = string | { value: string };

export const written = (piece: Piece): string =>
  typeof piece === "string" ? JSON.stringify(piece) : piece.value;

/** How a language reads and prints. */
export interface InputOutput {
  /** One line of whole numbers. Those of the header are already declared, where that is needed. */
  read(names: string[], isHeader: boolean): string;
  /** `height` rows of `width` cells, into `grid`. */
  readGrid(form: Form, height: string, width: string): string;
  /** The same where no size is given: every line that is left. */
  readAllRows(form: Form): string;
  fillGrid(height: string, width: string, value: string): string;
  /** One line. */
  print(pieces: Piece[]): string;
  /** Of the solver. */
  call: string;
  always: string;
}

const sizeNames = ["rows", "cols", "n", "listed"];

export const solverName = ({ answer }: JudgeInfo): string =>
  answer.asks === "route" ? "shortest" : "solve";

/** Where it wants more than a number, and is no function, the solver prints that itself. */
export const solverPrints = ({ answer, function: name }: JudgeInfo): boolean =>
  !answer.isNumber && name === "";

/** Whether its input is rows alone, which go on to the end. */
export const lacksSize = ({ form, function: name }: JudgeInfo): boolean =>
  name === "" && form.header.length === 0;

/** A number line has none. */
export const hasGrid = ({ form }: JudgeInfo): boolean =>
  form.cells !== "none" || form.header.some((line) => /\b(rows|n)\b/.test(line));

/** The numbers that the solver is given besides the grid's size and K. */
export function givenNumbers({ form }: JudgeInfo): string[] {
  if (form.startName) return ["start_r", "start_c"];
  const names = [...form.header, ...form.footer].flatMap((line) => line.split(" "));
  return names.filter((name) => name !== "k" && !sizeNames.includes(name));
}

/** All the numbers of the input, to be declared where every function sees them. */
export function sharedNumbers(judge: JudgeInfo): string[] {
  const [k] = judge.parameters;
  const names = judge.form.header.flatMap((line) => line.split(" "));
  return [
    ...(hasGrid(judge) ? ["rows", "cols"] : []),
    ...names.filter((name) => name === "n" || name === "listed"),
    ...givenNumbers(judge),
    ...(k ? [k.fixed ? `k = ${k.least}` : "k"] : []),
  ];
}

/** For a language whose solver is handed all that it needs: its parameters, and a call of it. */
export function solverSignature(judge: JudgeInfo): { parameters: string; call: string } {
  const { argument = "grid", startName } = judge.form;
  const [k] = judge.parameters;
  const numbers = givenNumbers(judge);
  const grid = (name: string) => hasGrid(judge) && name;
  const given = startName ? [`${startName}[0]`, `${startName}[1]`] : numbers;
  const values = joined(", ", grid(argument), k && (k.fixed ? `${k.least}` : "k"), ...given);
  return {
    parameters: joined(", ", grid("grid"), k && "k", ...numbers),
    call: `${solverName(judge)}(${values})`,
  };
}

/** Those of the function that a judge calls. */
export const entryParameters = ({ form, parameters: [k] }: JudgeInfo): string =>
  joined(", ", form.argument, k && !k.fixed && "k", form.startName);

function readCells(code: Template, io: InputOutput, judge: JudgeInfo): Code {
  const { form } = judge;
  const names = form.header.join(" ").split(" ");
  const [rows, width] = names.includes("n") ? ["n", "n"] : ["rows", "cols"];
  const height = names.includes("floors") ? "floors * rows" : rows;
  const set = (row: string, col: string, value: string) =>
    code.statement(`grid[${row}][${col}] = ${value}`);
  switch (form.cells) {
    case "none":
      return hasGrid(judge) && io.fillGrid(height, width, "1");
    case "points": {
      const point = names.indexOf("cols") < names.indexOf("rows") ? ["c", "r"] : ["r", "c"];
      return lines(
        io.fillGrid(height, width, "0"),
        code.repeat("i", "listed", io.read(point, false), set("r", "c", "1")),
      );
    }
    case "rectangles": {
      const cover = code.repeat("x", "x2 - x1", set(`${rows} - 1 - y1 - y`, "x1 + x", "0"));
      const corners = io.read(["x1", "y1", "x2", "y2"], false);
      return lines(
        io.fillGrid(height, width, "1"),
        code.repeat("i", "listed", corners, code.repeat("y", "y2 - y1", cover)),
      );
    }
    default:
      return io.readGrid(form, height, width);
  }
}

function printAnswer(code: Template, io: InputOutput, judge: JudgeInfo): string {
  const { text, noWay } = judge.answer;
  if (solverPrints(judge)) return code.statement(io.call);
  const number = judge.form.cases === "one" ? "1" : { value: "number" };
  const print = (form: string, value: string) =>
    io.print(
      form
        .replaceAll("/", "\n")
        .split(/(\{\w+\})/)
        .filter(Boolean)
        .map((piece) => (piece === "{case}" ? number : piece.startsWith("{") ? { value } : piece)),
    );
  if (!noWay) return print(text, io.call);
  return lines(
    code.declare({ answer: io.call }),
    code.when(["answer < 0", print(noWay, "")], [undefined, print(text, "answer")]),
  );
}

/** For a judge that wants a whole program. */
export function mainOf(code: Template, io: InputOutput, judge: JudgeInfo): string {
  const { header, footer, cases } = judge.form;
  if (lacksSize(judge)) return lines(io.readAllRows(judge.form), printAnswer(code, io, judge));
  const read = (line: string) => io.read(line.split(" "), true);
  const [first = "", ...others] = header;
  const rest = lines(
    ...others.map(read),
    readCells(code, io, judge),
    ...footer.map(read),
    printAnswer(code, io, judge),
  );
  if (cases === "one") return lines(read(first), rest);
  const isNumbered = `${judge.answer.text}${judge.answer.noWay}`.includes("{case}");
  const count = isNumbered && code.statement("number += 1");
  const ending = code.when([`${first.split(" ")[0]} == 0`, code.statement("break")]);
  return lines(
    isNumbered && code.declare({ number: "0" }),
    cases === "counted"
      ? lines(io.read(["cases"], false), code.repeat("t", "cases", read(first), count, rest))
      : code.loopWhile(io.always, read(first), ending, count, rest),
  );
}
