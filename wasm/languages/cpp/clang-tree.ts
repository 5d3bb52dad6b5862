// Clang's syntax tree of the user's source, read from `-ast-dump=json`.

/** What Clang calls the user's source. */
export const userFile = "solution.cpp";

/** A token of the user's source, in characters. Inside a macro it is the macro's name. */
export interface Place {
  from: number;
  to: number;
  isInMacro: boolean;
}

export interface ClangNode {
  id?: string;
  kind?: string;
  name?: string;
  opcode?: string;
  castKind?: string;
  type?: { qualType: string; desugaredQualType?: string };
  referencedDecl?: { id: string; name?: string };
  referencedMemberDecl?: string;
  storageClass?: string;
  isImplicit?: boolean;
  constexpr?: boolean;
  /** Of an `if`, and `hasVar` of a `while` too. */
  hasElse?: boolean;
  hasVar?: boolean;
  isConstexpr?: boolean;
  /** Of a declaration's name. */
  loc?: Place;
  /** A place is missing if it is in another file. */
  range?: { begin?: Place; end?: Place };
  inner?: ClangNode[];
}

/** For each offset into the source's UTF-8, which is what Clang counts, that of its character. */
function characterOffsets(source: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const character of source) {
    for (const _ of new TextEncoder().encode(character)) offsets.push(at);
    at += character.length;
  }
  return [...offsets, at];
}

interface Location {
  offset?: number;
  tokLen?: number;
  file?: string;
  expansionLoc?: Place;
}

export function readTree(json: string, source: string): ClangNode {
  const offsets = characterOffsets(source);
  // A location names its file only if that differs from the last one's.
  let file = "";
  return JSON.parse(json, (key, value: Location) => {
    if (!["loc", "begin", "end", "spellingLoc", "expansionLoc"].includes(key)) return value;
    if (value.offset === undefined)
      return value.expansionLoc && { ...value.expansionLoc, isInMacro: true };
    file = value.file ?? file;
    const [from, to] = [offsets[value.offset], offsets[value.offset + (value.tokLen ?? 0)]];
    return file.endsWith(userFile) ? { from, to, isInMacro: false } : undefined;
  });
}

export const typeOf = (node?: ClangNode): string =>
  node?.type?.desugaredQualType ?? node?.type?.qualType ?? "";

export const isLoop = ({ kind = "" }: ClangNode): boolean =>
  /^(For|While|Do|CXXForRange)Stmt$/.test(kind);

export const isFunction = ({ kind = "" }: ClangNode): boolean =>
  /^(Function|CXXMethod|CXXConstructor|CXXDestructor|CXXConversion)Decl$|^LambdaExpr$/.test(kind);

export const bodyOf = (owner?: ClangNode): ClangNode | undefined =>
  owner?.inner?.findLast(({ kind }) => kind === "CompoundStmt");

const unspelt =
  /^(ImplicitCastExpr|ExprWithCleanups|MaterializeTemporaryExpr|CXXBindTemporaryExpr|ParenExpr)$/;

/** Without parentheses, and the conversions that the source does not spell out. */
export function written(node?: ClangNode): ClangNode | undefined {
  const [first] = node?.inner ?? [];
  const isConversion = node?.kind === "CXXMemberCallExpr" && first?.name === "operator bool";
  if (isConversion) return written(first.inner?.[0]);
  return unspelt.test(node?.kind ?? "") ? written(first) : node;
}

/** Inner nodes first. Lambdas and templates come more than once. */
export function walk(
  node: ClangNode,
  visit: (node: ClangNode, around: ClangNode[]) => void,
  around: ClangNode[] = [],
): void {
  around.push(node);
  for (const inner of node.inner ?? []) walk(inner, visit, around);
  around.pop();
  visit(node, around);
}
