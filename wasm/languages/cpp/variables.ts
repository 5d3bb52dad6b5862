// The variables that a source declares, and where its statements mention them, from Clang's tree.
import type { Variable } from "../../facade/recording.ts";
import { lineAt } from "../../sandbox/changes.ts";
import { type ClangNode, isFunction, typeOf, walk, written } from "./clang-tree.ts";

export interface Declared {
  /** Among the recording's variables. */
  index: number;
  node: ClangNode;
  /** It is a global or a member, and so is there before the function that mentions it begins. */
  isOuter: boolean;
  /** After `int& best = dist[r][c]`, a write to `best` is one to `dist`. */
  origin?: Declared;
}

const declarations = ["VarDecl", "ParmVarDecl", "BindingDecl", "FieldDecl"];

/** The operator's name, whether it is built in or overloaded, and its operands. */
export function operationOf(node?: ClangNode): { sign?: string; operands: ClangNode[] } {
  const inner = node?.inner ?? [];
  if (node?.kind === "ArraySubscriptExpr") return { sign: "[]", operands: inner };
  if (node?.kind !== "CXXOperatorCallExpr") return { sign: node?.opcode, operands: inner };
  const name = written(inner[0])?.referencedDecl?.name;
  return { sign: name?.replace("operator", ""), operands: inner.slice(1) };
}

/** What is not drawn, or is made up by the compiler. */
function isHidden(node: ClangNode): boolean {
  const isMadeUp = node.isImplicit || !node.name || node.name.startsWith("__flipbeam_zeroed");
  // A constant is not captured by a lambda, and a static one may have no address.
  const isConstant = node.kind === "VarDecl" && /^const [\w ]+$/.test(typeOf(node));
  const hasNoAddress =
    node.storageClass === "extern" || (node.storageClass === "static" && isConstant);
  return isMadeUp || hasNoAddress || /\(lambda|function<|stream|\*|\[\]|\.\.\./.test(typeOf(node));
}

export class Variables {
  readonly list: Variable[] = [];
  private readonly byId = new Map<string | undefined, Declared>();

  constructor(
    private readonly source: string,
    tree: ClangNode,
  ) {
    // A template's variables come once for each of its uses.
    const byPlace = new Map<string, Declared>();
    walk(tree, (node, around) => {
      if (!declarations.includes(node.kind ?? "") || !node.loc || isHidden(node)) return;
      const place = `${node.loc.from} ${node.name}`;
      const declared = byPlace.get(place) ?? this.declare(node, around, node.loc.from);
      byPlace.set(place, declared);
      this.byId.set(node.id, declared);
    });
  }

  /** The variable that the node declares, or is just the name of. */
  of(node?: ClangNode): Declared | undefined {
    const isOwnMember =
      node?.kind === "MemberExpr" && written(node.inner?.[0])?.kind === "CXXThisExpr";
    if (isOwnMember) return this.byId.get(node.referencedMemberDecl);
    const declared = this.byId.get(node?.referencedDecl?.id ?? node?.id);
    const { begin, end } = node?.range ?? {};
    // Its plain name would not reach `space::name`.
    const isQualified =
      node?.referencedDecl && begin && end && begin.from !== end.from && !begin.isInMacro;
    return isQualified ? undefined : declared;
  }

  /** The variable of which the node is an element, at any depth. */
  rootOf(node?: ClangNode): Declared | undefined {
    const { sign, operands } = operationOf(written(node));
    return sign === "[]" ? this.rootOf(operands[0]) : this.of(written(node));
  }

  /** Those that the nodes mention outside any lambda, and those of them that they assign. */
  in(nodes: (ClangNode | undefined)[]): { uses: Declared[]; sets: Declared[] } {
    const [uses, sets] = [new Set<Declared | undefined>(), new Set<Declared | undefined>()];
    const visit = (node?: ClangNode): void => {
      if (
        !node ||
        isFunction(node) ||
        /^(StmtExpr|CXXRecordDecl|CXXDefault\w+)$/.test(node.kind ?? "")
      )
        return;
      uses.add(this.of(node));
      if (declarations.includes(node.kind ?? "")) sets.add(this.of(node));
      for (const target of this.assignedBy(node)) {
        sets.add(this.of(written(target)));
        uses.add(this.rootOf(target)).add(this.rootOf(target)?.origin);
      }
      node.inner?.forEach(visit);
    };
    nodes.forEach(visit);
    const listed = (found: Set<Declared | undefined>) => [...found].flatMap((one) => one ?? []);
    return { uses: listed(uses), sets: listed(sets) };
  }

  private assignedBy(node: ClangNode): ClangNode[] {
    const { sign = "", operands } = operationOf(node);
    if (!/^([-+*/%|&^]?=|\+\+|--)$/.test(sign)) return [];
    const [callee, ...given] = written(operands[0])?.inner ?? [];
    return written(callee)?.referencedDecl?.name === "tie" ? given : operands.slice(0, 1);
  }

  private declare(node: ClangNode, around: ClangNode[], at: number): Declared {
    const name = (node.name ?? "").replace("__flipbeam_", "");
    const index = this.list.push({ name, line: lineAt(this.source, at) }) - 1;
    const range = around.at(-2)?.kind === "CXXForRangeStmt" && around.at(-2)?.inner?.[1];
    const given = range ? range.inner?.[0]?.inner?.[0] : node.inner?.[0];
    const origin = node.type?.qualType.endsWith("&") ? this.rootOf(given) : undefined;
    return { index, node, isOuter: !around.some(isFunction), origin };
  }
}

/** What a hook is handed for it. */
export function argumentFor({ node }: Declared): string {
  const [name = "", type] = [node.name, typeOf(node)];
  const rank = type.split("][").length;
  if (!/\[\d*[^\d\]]/.test(type)) return name;
  const parts = Array.from({ length: rank + 1 }, (_, depth) => name + "[0]".repeat(depth));
  const [item, sizes] = [parts.at(-1), parts.map((part) => `sizeof ${part}`)];
  return `__flipbeam::Sized<__typeof__(${item})>{&${item}, ${rank}, {${sizes}}}`;
}
