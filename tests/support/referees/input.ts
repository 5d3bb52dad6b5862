// Reads a judge's input, and throws unless it is exactly as the statement promises.

/** Checks an input, and gives its right output without the last line break. */
export type Referee = (text: string) => string;
export type Grid = string[][];
export type Range = [least: number, most: number];

export function must(holds: boolean, what: string): void {
  if (!holds) throw new Error(`The input breaks a promise: ${what}`);
}

export const within = (value: number, [least, most]: Range): boolean =>
  Number.isInteger(value) && value >= least && value <= most;

export const countOf = (grid: Grid, sign: string): number =>
  grid.flat().filter((cell) => cell === sign).length;

export function mustHaveOne(grid: Grid, signs: string): void {
  for (const sign of signs) must(countOf(grid, sign) === 1, `one ${sign}`);
}

class Lines {
  private readonly left: string[];

  constructor(text: string) {
    this.left = text.split("\n").reverse();
  }

  line(): string {
    return this.left.pop() ?? "";
  }

  /** A line that has a number in each range. */
  numbers<Ranges extends Range[]>(...ranges: Ranges) {
    const words = this.line().split(" ");
    must(words.length === ranges.length, `a line of ${ranges.length} numbers`);
    for (const [at, range] of ranges.entries())
      must(/^\d+$/.test(words[at] ?? "") && within(Number(words[at]), range), `within ${range}`);
    return words.map(Number) as { [At in keyof Ranges]: number };
  }

  grid(rows: number, cols: number, cell: RegExp, between = ""): Grid {
    const grid = Array.from({ length: rows }, () => this.line().split(between));
    const isRow = (row: string[]) => row.length === cols && row.every((sign) => cell.test(sign));
    must(grid.every(isRow), `rows of ${cols} times ${cell}`);
    return grid;
  }

  /** The cases, after a line that counts them. */
  counted(solve: () => string | number): string {
    const [count] = this.numbers([1, 100]);
    return Array.from({ length: count }, solve).join("\n");
  }

  until(last: string, solve: () => string | number): string {
    const outputs = [];
    while (this.left.at(-1) !== last) outputs.push(solve());
    this.line();
    return outputs.join("\n");
  }

  mustEnd(): void {
    must(this.left.length === 1 && this.line() === "", "its end");
  }
}

export function fromLines(solve: (input: Lines) => string | number): Referee {
  return (text) => {
    const input = new Lines(text);
    const output = solve(input);
    input.mustEnd();
    return String(output);
  };
}

interface Signature {
  sides: Range;
  /** Matches a cell as JSON writes it. A row that is a string is a list of characters. */
  cell: RegExp;
  rows?: "strings";
  square?: boolean;
}

export function fromArguments(
  { sides, cell, rows, square }: Signature,
  solve: (grid: Grid, second: number[]) => unknown,
): Referee {
  return (text) => {
    const [first, ...rest] = JSON.parse(`[${text.replace(/\w+ = /g, "")}]`);
    const given = first as (string | unknown[])[];
    must(rest.length === solve.length - 1, "the number of arguments");
    const isRow = (row: string | unknown[]) =>
      (typeof row === "string") === (rows === "strings") &&
      row.length === given[0]?.length &&
      within(row.length, square ? [given.length, given.length] : sides) &&
      [...row].every((sign) => cell.test(JSON.stringify(sign)));
    must(within(given.length, sides) && given.every(isRow), "the rows");
    const grid = given.map((row) => [...row].map(String));
    return JSON.stringify(solve(grid, rest[0]));
  };
}
