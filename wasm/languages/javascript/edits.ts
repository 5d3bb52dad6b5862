import type { AnyNode, Node } from "acorn";
import { MagicString } from "magic-string";

export const lineOf = (node: Node): number => node.loc?.start.line ?? 0;

export const isLoop = (node: Node): boolean =>
  /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);

export const isFunction = (node: Node): boolean => node.type.includes("Function");

/** "use strict" counts only while it comes first. */
export function afterDirectives(block: AnyNode): number {
  const statements = block.type === "BlockStatement" ? block.body : [];
  return statements.findLast((statement) => "directive" in statement)?.end ?? block.start + 1;
}

/** Changes to a source that leave every line its number. Inner nodes must be changed first. */
export class Edits extends MagicString {
  textOf({ start, end }: Node): string {
    return this.original.slice(start, end);
  }

  surround({ start, end }: Node, before: string, after: string): void {
    this.prependRight(start, before).appendLeft(end, after);
  }

  swap(start: number, end: number, text: string): void {
    this.update(start, end, text + this.original.slice(start, end).replace(/.+/g, ""));
  }
}
