// Edits that give a table of cells a layer for each state, keyed by a field of the entries.
import type { SyntaxNode } from "@lezer/common";
import type { Change } from "../../sandbox/changes.ts";
import { childrenOf } from "../tree.ts";
import { type Code, contains, type Element, replacing } from "./code.ts";
import type { Edit, Grammar } from "./edit.ts";
import { searchLoops } from "./statements.ts";

/** Finds what one field of the entries is called wherever a cell is named. */
class Keys {
  private readonly pushes: Code["pushes"];

  constructor(
    private readonly code: Code,
    readonly loop: SyntaxNode,
    private readonly field: number,
    private readonly poppedField: Grammar["poppedField"],
  ) {
    this.pushes = code.pushes.filter(({ call }) => contains(loop, call));
  }

  /** For the cell of the entry that was popped, of one that is about to be pushed, or of the start. */
  at(use: SyntaxNode, cell: string[]): string | undefined {
    const key = this.fieldAt(use, cell);
    // The row and the column are fields too.
    return key && cell.includes(key) && contains(this.loop, use) ? undefined : key;
  }

  private fieldAt(use: SyntaxNode, cell: string[]): string | undefined {
    const { code, field } = this;
    const holdsCell = (fields: SyntaxNode[]) =>
      cell.every((index) => fields.map(code.text).includes(index));
    if (!contains(this.loop, use)) {
      const start = this.entries().find(
        (fields) => fields[0] && fields[0].from < this.loop.from && holdsCell(fields),
      );
      return start && code.text(start[field]);
    }
    const pushes = this.pushes.filter(({ fields }) => holdsCell(fields));
    if (pushes.length === 0) return this.popped(cell);
    // Those that the use guards or goes with are in the smallest part of the program that has any.
    let near: typeof pushes = [];
    for (let outer: SyntaxNode | null = use; outer && near.length === 0; outer = outer.parent) {
      const holder = outer;
      near = pushes.filter(
        ({ call }) => contains(holder, call) && (call.from > use.from || code.is(holder, "block")),
      );
    }
    const keys = near.map(({ fields }) => fields[field]);
    // In a chain of `else if`, a test guards only the first.
    const isAgreed = new Set(keys.map(code.text)).size === 1;
    return code.text(isAgreed ? keys[0] : (keys.find((key) => code.is(key, "name")) ?? keys[0]));
  }

  /** Everything that has as many fields as an entry. */
  private entries(): SyntaxNode[][] {
    const { code } = this;
    const size = this.pushes[0]?.fields.length;
    const groups = [...code.all("group"), ...code.all("call")].map((node) => code.fieldsOf(node));
    return [...code.pushes.map(({ fields }) => fields), ...groups].filter(
      ({ length }) => length === size,
    );
  }

  /** From the names that an entry is taken apart into, or else from a push that hands it on. */
  private popped(cell: string[]): string | undefined {
    const { code, field } = this;
    const read = this.poppedField?.(cell[0] ?? "", field, this.loop, code);
    if (read) return read;
    const first = code.within(this.loop, "name").find((name) => code.text(name) === cell[0]);
    const names = childrenOf(first?.parent).filter((child) => code.is(child, "name"));
    const handedOn = this.pushes
      .map(({ fields }) => fields[field])
      .find((key) => code.is(key, "name"));
    const isUnpacked = names.length >= (this.pushes[0]?.fields.length ?? 0);
    return code.text(isUnpacked ? names[field] : handedOn) || undefined;
  }
}

/** One for each field of each search. */
export function keysOf(code: Code, grammar?: Grammar): Keys[] {
  return searchLoops(code).flatMap((loop) => {
    const { fields = [] } = code.pushes.find(({ call }) => contains(loop, call)) ?? {};
    return fields.length > 2
      ? fields.map((_, field) => new Keys(code, loop, field, grammar?.poppedField))
      : [];
  });
}

function layered(
  use: Element,
  keys: Keys,
  size: string,
  code: Code,
  grammar: Grammar,
): Change | undefined {
  const cell = use.indexes.map(code.text);
  const key = keys.at(use.node, cell);
  if (key) return { from: use.node.to, to: use.node.to, insert: `[${key}]` };
  if (contains(keys.loop, use.node)) return undefined;
  // Outside the search a cell is being cleared, or is the answer.
  const value = code.valueFor(use);
  const whole = code.text(use.node);
  return value
    ? { from: use.node.from, to: value.to, insert: grammar.fill(whole, code.text(value), size) }
    : replacing(use.node, grammar.leastOf(whole));
}

/** `sizes` are how many layers there might be. */
export function* dimensions(code: Code, grammar: Grammar, sizes: string[]): Iterable<Edit> {
  const { elements } = code;
  for (const keys of keysOf(code, grammar)) {
    const written = elements.filter(
      (use) => use.indexes.length === 2 && contains(keys.loop, use.node) && code.valueFor(use),
    );
    for (const table of new Set(written.map((use) => use.table))) {
      const first = code.all("name").find((name) => code.text(name) === table);
      const uses = elements.filter((use) => use.table === table && use.indexes.length === 2);
      for (const [at, size] of sizes.entries()) {
        const making = first && grammar.addLayers(code.statementOf(first), table, size, code);
        const changes = uses.flatMap((use) => layered(use, keys, size, code, grammar) ?? []);
        if (making && changes.length === uses.length)
          yield { changes: [...making, ...changes], oddness: 2.05 + at / 100, kind: "dimension" };
      }
    }
  }
}
