// Rewrites a source from Clang's tree, so that it counts its steps and means what it does at a
// judge. Every line keeps its number.
import { MagicString } from "magic-string";
import type { Sites } from "../../facade/recording.ts";
import { bodyOf, type ClangNode, isFunction, isLoop, typeOf, walk, written } from "./clang-tree.ts";
import { SiteFinder } from "./sites.ts";

/** Where it is in the source, unless either end is inside a macro. */
function spanOf(node?: ClangNode): [from: number, to: number] | undefined {
  const { begin, end } = node?.range ?? {};
  return begin && end && !begin.isInMacro && !end.isInMacro ? [begin.from, end.to] : undefined;
}

class Instrumenter {
  readonly text: MagicString;
  private readonly done = new Set<string>();

  constructor(private readonly source: string) {
    this.text = new MagicString(source);
  }

  /** A loop's body, or a `goto`, may be any statement: this needs no braces, and suits an `else`. */
  countTurn(loop: ClangNode, around: ClangNode[]): void {
    const body = loop.kind === "GotoStmt" ? loop : loop.inner?.at(loop.kind === "DoStmt" ? 0 : -1);
    const [head, start] = [loop.range?.begin, body?.range?.begin];
    // A macro such as `rep(i, n)` is a loop's head. One that holds the body too cannot be entered.
    if (!head || !start || (start.isInMacro && start.from <= head.from)) return;
    const owner = bodyOf(around.findLast(isFunction))?.range?.begin;
    const step = `__flipbeam_step(${this.lineAt(head.from)}, ${this.lineAt(owner?.from ?? 0)})`;
    if (this.isNew("turn", head.from, start.from))
      this.text.prependRight(start.from, ` if (${step}) {} else `);
  }

  countCall(owner: ClangNode): void {
    const brace = bodyOf(owner)?.range?.begin;
    // What the compiler writes itself, such as a copy constructor, has its class's name for a body.
    if (!brace || brace.isInMacro || this.source[brace.from] !== "{") return;
    const line = this.lineAt(brace.from);
    if (this.isNew("call", brace.from))
      this.text.appendLeft(brace.to, `(void)__flipbeam_step(${line}, ${line});`);
  }

  /** A `size_t` has 32 bits here. At a judge it makes `y >= row.size()` true for a negative `y`. */
  widenSize(cast: ClangNode): void {
    const [size] = cast.inner ?? [];
    const isWidened = /^(unsigned )?long long$/.test(typeOf(cast));
    if (cast.castKind === "IntegralCast" && isWidened && typeOf(size) === "unsigned long")
      this.surround(size, "((unsigned long long)(int)(", "))");
  }

  /** `&table[n][0]` and `&row[n]` only name the end of something, and no judge minds. */
  allowEnd(address: ClangNode): void {
    const [element] = address.inner ?? [];
    const [first, second, third] = element?.inner ?? [];
    if (element?.kind === "ArraySubscriptExpr" && written(first)?.kind === "ArraySubscriptExpr")
      this.surround(first, "(0 + ", ")");
    const isVector = /^(const )?(std::)?vector<(?!bool)/.test(typeOf(written(second)));
    const vector = element?.kind === "CXXOperatorCallExpr" && third && isVector && spanOf(second);
    if (vector) this.surround(second, "", ".data()");
  }

  private surround(node: ClangNode | undefined, before: string, after: string): void {
    const span = spanOf(node);
    if (span && this.isNew(after, ...span))
      this.text.prependRight(span[0], before).appendLeft(span[1], after);
  }

  private isNew(...parts: (string | number)[]): boolean {
    return this.done.size < this.done.add(parts.join()).size;
  }

  private lineAt(offset: number): number {
    return this.source.slice(0, offset).split("\n").length;
  }
}

function rewrite(instrumenter: Instrumenter, tree: ClangNode, finder?: SiteFinder): string {
  walk(tree, (node, around) => {
    const { kind = "" } = node;
    finder?.visit(node, around);
    if (isLoop(node) || kind === "GotoStmt") instrumenter.countTurn(node, around);
    else if (isFunction(node)) instrumenter.countCall(node);
    else if (kind === "ImplicitCastExpr") instrumenter.widenSize(node);
    else if (kind === "UnaryOperator" && node.opcode === "&") instrumenter.allowEnd(node);
  });
  return instrumenter.text.toString();
}

export const instrument = (source: string, tree: ClangNode): string =>
  rewrite(new Instrumenter(source), tree);

/** The same, with the recorder's hooks too. */
export function instrumentToRecord(
  source: string,
  tree: ClangNode,
): { text: string; sites: Sites } {
  const instrumenter = new Instrumenter(source);
  const finder = new SiteFinder(instrumenter.text, tree);
  return { text: rewrite(instrumenter, tree, finder), sites: finder.sites };
}

/** The functions and variables that the source declares. If one is never defined, that is the source's own fault. */
export function declaredNames(tree: ClangNode): string[] {
  const names: string[] = [];
  walk(tree, (node) => {
    const isOwn = node.range?.end && (isFunction(node) || node.kind === "VarDecl");
    if (isOwn && node.name) names.push(node.name);
  });
  return names;
}
