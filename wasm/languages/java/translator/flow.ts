// Turns jumps into JavaScript's labelled blocks and loops. A jump forward breaks out of a block
// that ends at its target, and a jump back continues a loop that begins there.
import type { Code, Handler } from "./class-file.ts";
import type { Instruction } from "./instructions.ts";

/** Instructions that are entered only at the first. They may be left at any. */
export interface Block {
  at: number;
  /** Where the following block is. */
  next?: number;
  instructions: Instruction[];
  handlers: Handler[];
  isLoopHead: boolean;
  /** The JavaScript that opens and closes labels before it, and after it. */
  before: string;
  after: string;
}

/** From one block to another, by their indexes, and including both. */
interface Range {
  first: number;
  last: number;
  label: string;
  isLoop: boolean;
}

function targetsOf(instruction: Instruction): number[] {
  if (instruction.op === "jump") return [instruction.target];
  if (instruction.op !== "switch") return [];
  return [instruction.target, ...instruction.cases.map(([, target]) => target)];
}

export const jumpTo = (target: number, from: Block): string =>
  target > from.at ? `break to${target};` : `continue loop${target};`;

function split({ instructions, handlers }: Code): Block[] {
  const edges = handlers.flatMap(({ from, to, target }) => [from, to, target]);
  const starts = new Set([0, ...instructions.flatMap(targetsOf), ...edges]);
  const blocks: Block[] = [];
  for (const instruction of instructions) {
    const { at } = instruction;
    if (starts.has(at)) {
      const previous = blocks.at(-1);
      if (previous) previous.next = at;
      const over = handlers.filter(({ from, to }) => from <= at && at < to);
      blocks.push({
        at,
        instructions: [],
        handlers: over,
        isLoopHead: false,
        before: "",
        after: "",
      });
    }
    blocks.at(-1)?.instructions.push(instruction);
  }
  return blocks;
}

function rangesOf(blocks: Block[]): Range[] {
  const indexes = new Map(blocks.map(({ at }, index) => [at, index]));
  const ranges = new Map<string, Range>();
  for (const [index, { at, instructions, handlers }] of blocks.entries()) {
    const targets = [...instructions.flatMap(targetsOf), ...handlers.map(({ target }) => target)];
    for (const target of targets) {
      const to = indexes.get(target) ?? 0;
      const isLoop = target <= at;
      const label = `${isLoop ? "loop" : "to"}${target}`;
      if (isLoop) ranges.set(label, { first: to, last: index, label, isLoop });
      else if (!ranges.has(label)) ranges.set(label, { first: index, last: to - 1, label, isLoop });
    }
  }
  return [...ranges.values()];
}

/** Widens the ranges until they nest: a block can begin sooner, and a loop can end later. */
function nest(ranges: Range[]): void {
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const early of ranges) {
      for (const late of ranges) {
        const crosses = early.first < late.first && late.first <= early.last;
        if (!crosses || late.last <= early.last) continue;
        if (!late.isLoop) late.first = early.first;
        else if (early.isLoop) early.last = late.last;
        else throw new Error(`The jump ${early.label} enters the middle of ${late.label}.`);
        isChanged = true;
      }
    }
  }
}

export function blocksOf(code: Code): Block[] {
  const blocks = split(code);
  const ranges = rangesOf(blocks);
  // A block must not be widened round a loop that is about to grow past it.
  nest(ranges.filter(({ isLoop }) => isLoop));
  nest(ranges);
  // The innermost first. Of a loop and a block that are equal, the loop is inside.
  ranges.sort((a, b) => a.last - a.first - (b.last - b.first) || +b.isLoop - +a.isLoop);
  for (const { first, last, label, isLoop } of ranges) {
    const [opening, closing] = [blocks[first], blocks[last]];
    if (!opening || !closing) continue;
    opening.isLoopHead ||= isLoop;
    opening.before = `${label}: ${isLoop ? "for (;;) " : ""}{\n${opening.before}`;
    closing.after += isLoop ? "break;\n}\n" : "}\n";
  }
  return blocks;
}
