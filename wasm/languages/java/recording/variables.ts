// The variables that a source declares, and where its statements mention them.
import type { SyntaxNode } from "@lezer/common";
import type { Variable } from "../../../facade/recording.ts";
import { lineAt } from "../../../sandbox/changes.ts";
import { ancestorsOf, childrenOf, textOf } from "../../tree.ts";

export interface Declared {
  /** Among the recording's variables. */
  index: number;
  name: SyntaxNode;
  scope: SyntaxNode;
  isField: boolean;
  /** A local with no first value, which the compiler does not let a hook read just anywhere. */
  isLate: boolean;
  /** After `int[] row = dist[r]`, a write through `row` is one to `dist`. */
  origin?: Mention;
}

/** A variable, with the Java that reads it at that place. */
export interface Mention {
  declared: Declared;
  code: string;
}

const holders = ["VariableDeclarator", "FormalParameter", "ForSpec"];

const scopes =
  /^(Block|SwitchBlock|(Class|Constructor|Enum|Record|Interface)Body|(Enhanced)?ForStatement|(Method|Constructor)Declaration|LambdaExpression)$/;

/** Code that runs at another time than the statement that holds it. */
const isApart = ({ name }: SyntaxNode) =>
  name === "LambdaExpression" || name === "ClassBody" || name === "SwitchBlock";

/** The nodes of one statement, in order. */
export function nodesIn(outer: SyntaxNode): SyntaxNode[] {
  return isApart(outer) ? [] : [outer, ...childrenOf(outer).flatMap(nodesIn)];
}

/** What the node assigns to, declares with a value, or steps. */
export function targetOf(node: SyntaxNode): SyntaxNode | null | undefined {
  if (node.name === "UpdateExpression") return node.getChild("Expression");
  if (node.name === "VariableDeclarator") return node.getChild("AssignOp") && node.firstChild;
  return node.name === "AssignmentExpression" ? node.firstChild : undefined;
}

export class Variables {
  readonly list: Variable[] = [];
  private readonly byName = new Map<string, Declared[]>();

  /** `nodes` are all of the source's, in order. */
  constructor(
    private readonly source: string,
    nodes: SyntaxNode[],
  ) {
    const names = nodes.filter(
      ({ name, parent }) => name === "Definition" && holders.includes(parent?.name ?? ""),
    );
    for (const declared of names.flatMap((name) => this.declare(name) ?? [])) {
      const holder = declared.name.parent;
      const isArray = holder?.getChild("ArrayType") ?? holder?.parent?.getChild("ArrayType");
      const given = holder?.getChildren("Expression").at(-1);
      if (isArray && given && !declared.isField) declared.origin = this.rootOf(given);
    }
  }

  /** The variable that the node declares, or is just the name of. */
  of(node: SyntaxNode | null | undefined): Mention | undefined {
    if (!node) return undefined;
    const code = textOf(node, this.source);
    const declared = node.name === "FieldAccess" ? this.field(node) : this.plain(node, code);
    return declared && { declared, code };
  }

  /** The variable of which the node is an element, at any depth. */
  rootOf(node: SyntaxNode | null): Mention | undefined {
    return node?.name === "ArrayAccess" ? this.rootOf(node.firstChild) : this.of(node);
  }

  private declare(name: SyntaxNode): Declared | undefined {
    const scope = ancestorsOf(name).find((outer) => scopes.test(outer.name));
    if (!scope) return undefined;
    const text = textOf(name, this.source);
    const index = this.list.push({ name: text, line: lineAt(this.source, name.from) }) - 1;
    const holder = name.parent;
    const isLocal = holder?.parent?.name === "LocalVariableDeclaration";
    const isField = !isLocal && scope.name.endsWith("Body");
    const declared = { index, name, scope, isField, isLate: isLocal && !targetOf(holder) };
    this.byName.set(text, [...(this.byName.get(text) ?? []), declared]);
    return declared;
  }

  /** Those that are in scope at the node, the innermost last. */
  private known(name: string, { from, to }: SyntaxNode): Declared[] {
    return (this.byName.get(name) ?? [])
      .filter(({ scope }) => scope.from <= from && to <= scope.to)
      .filter((declared) => declared.isField || declared.name.from <= from)
      .sort((one, other) => one.scope.from - other.scope.from);
  }

  private plain(node: SyntaxNode, name: string): Declared | undefined {
    const isMember = node.prevSibling?.name === "." || node.prevSibling?.name === "::";
    const isValue = node.name === "Identifier" && !isMember && node.parent?.name !== "MethodName";
    return isValue || node.name === "Definition" ? this.known(name, node).at(-1) : undefined;
  }

  /** As in `this.grid` or `Main.grid`. */
  private field(access: SyntaxNode): Declared | undefined {
    const owner = textOf(access.firstChild, this.source);
    const isOwners = ({ scope }: Declared) =>
      owner === "this" || owner === textOf(scope.parent?.getChild("Definition"), this.source);
    return this.known(textOf(access.lastChild, this.source), access).findLast(
      (declared) => declared.isField && isOwners(declared),
    );
  }
}
