// Puts the recorder's hooks into a source, and lists their sites. Every line keeps its number.
import type { MagicString } from "magic-string";
import type { Expression, Sites, Statement } from "../../facade/recording.ts";
import { lineAt } from "../../sandbox/changes.ts";
import { bodyOf, type ClangNode, isFunction, isLoop, typeOf, written } from "./clang-tree.ts";
import { argumentFor, type Declared, operationOf, Variables } from "./variables.ts";

const comparisons = ["==", "!=", "<", "<=", ">", ">="];

const isJump = (node?: ClangNode) => /^(Return|Break|Continue|Goto)Stmt$/.test(node?.kind ?? "");

const isNumber = (node?: ClangNode) =>
  /^(const )?((un)?signed ?)?(bool|char|short|int|long|long long|float|double)$/.test(typeOf(node));

/** Values that may be copied on their way through a hook. */
const isCopyable = (node?: ClangNode) =>
  isNumber(node) || /^(const )?(std::)?(pair|tuple)<[\w, ]+>$/.test(typeOf(node));

function isLiteral(node?: ClangNode): boolean {
  const { kind = "", inner } = written(node) ?? {};
  return kind === "UnaryOperator" ? isLiteral(inner?.[0]) : kind.includes("Literal");
}

/** The children that stand as statements. */
function statementsIn({ kind, inner = [], hasElse }: ClangNode): ClangNode[] {
  if (kind === "CompoundStmt") return inner;
  if (kind === "IfStmt") return inner.slice(hasElse ? -2 : -1);
  if (kind === "DoStmt") return inner.slice(0, 1);
  return isLoop({ kind }) || /^(Case|Default|Label)Stmt$/.test(kind ?? "") ? inner.slice(-1) : [];
}

/** A hook could not run while compiling, and one in a constructor or an operator is only noise. */
function isLeftAlone({ constexpr, kind, name = "" }: ClangNode, owner?: ClangNode): boolean {
  if (!name.startsWith("operator")) return constexpr || kind === "CXXConstructorDecl";
  // A lambda's class has no name.
  return name !== "operator()" || owner?.name !== undefined;
}

export class SiteFinder {
  readonly sites: Sites;
  private readonly variables: Variables;
  private readonly done = new Set<string>();
  private around: ClangNode[] = [];

  constructor(
    private readonly text: MagicString,
    tree: ClangNode,
  ) {
    this.variables = new Variables(text.original, tree);
    this.sites = { variables: this.variables.list, statements: [], expressions: [] };
  }

  /** Inner nodes must come first. */
  visit(node: ClangNode, around: ClangNode[]): void {
    this.around = [...around, node];
    const { kind, inner = [], range } = node;
    const isSkipped = this.around.some(
      (one, at) => isFunction(one) && isLeftAlone(one, this.around[at - 1]),
    );
    const place = `${isFunction(node) ? bodyOf(node)?.range?.begin?.from : kind} ${range?.begin?.from} ${range?.end?.from}`;
    if (isSkipped || !range?.begin || this.done.has(place)) return;
    this.done.add(place);
    for (const child of statementsIn(node)) this.statement(child, node);
    const isPlainCondition = !node.isConstexpr && !node.hasVar;
    if (kind === "IfStmt" && isPlainCondition) {
      const [then] = statementsIn(node);
      const body = then?.kind === "CompoundStmt" ? (then.inner ?? []) : [then];
      const condition = inner.at(node.hasElse ? -3 : -2);
      this.condition(body.length === 1 && isJump(body[0]) ? "guard" : "branch", condition);
    } else if (kind === "WhileStmt" && isPlainCondition) this.condition("loop", inner[0]);
    else if (kind === "DoStmt") this.condition("loop", inner[1]);
    else if (kind === "ForStmt") this.turn(node, [inner[0], inner[3]]);
    else if (kind === "CXXForRangeStmt") this.turn(node, [inner[1], inner.at(-2)]);
    else if (isFunction(node)) this.function(node);
  }

  /** It may end in a macro with no arguments, as `cell.X` does. */
  private spanOf(node?: ClangNode): [from: number, to: number] | undefined {
    const { begin, end } = node?.range ?? {};
    if (!begin || !end || begin.isInMacro) return undefined;
    const hasArguments = end.isInMacro && this.text.original.slice(end.to).trimStart()[0] === "(";
    return hasArguments ? undefined : [begin.from, end.to];
  }

  /** Gives the hook's first argument, and the rest. */
  private site(kind: Statement["kind"], at: number, found: { uses: Declared[]; sets: Declared[] }) {
    const { around } = this;
    const isInLambda = around.some(({ kind }) => kind === "LambdaExpr");
    const uses = found.uses.filter(
      ({ node }) => !isInLambda || !/^const [\w ]+$/.test(typeOf(node)),
    );
    const count = this.sites.statements.push({
      kind,
      line: lineAt(this.text.original, at),
      loops: around.slice(around.findLastIndex(isFunction) + 1).filter(isLoop).length,
      uses: uses.map(({ index }) => index),
      sets: found.sets.map(({ index }) => index),
    });
    return { site: count - 1, variables: uses.map((one) => `, ${argumentFor(one)}`).join("") };
  }

  private after(...given: Parameters<SiteFinder["site"]>): string {
    const { site, variables } = this.site(...given);
    return `__flipbeam::after(${site}${variables})`;
  }

  private statement(node: ClangNode, parent: ClangNode): void {
    const span = this.spanOf(node);
    if (!span) return;
    const after = () => this.after("plain", span[0], this.variables.in([node]));
    if (isJump(node)) {
      const [value] = node.inner ?? [];
      if (value && typeOf(written(value)) === "bool" && typeOf(value) === "bool") this.parts(value);
      this.text.prependRight(span[0], ` if (${after()}) {} else `);
    } else if (node.kind === "DeclStmt") {
      if (parent.kind === "CompoundStmt") this.text.appendLeft(span[1], `${after()};`);
    } else if (node.type)
      this.text.prependRight(span[0], " (void)(").appendLeft(span[1], `), ${after()}`);
  }

  private turn(loop: ClangNode, head: (ClangNode | undefined)[]): void {
    const [from, body] = [loop.range?.begin?.from ?? 0, loop.inner?.at(-1)?.range?.begin];
    // A macro such as `rep(i, n)` is a loop's head. One that holds the body too cannot be entered.
    if (!body || (body.isInMacro && body.from <= from)) return;
    this.text.prependRight(
      body.from,
      ` if (${this.after("loop", from, this.variables.in(head))}) {} else `,
    );
  }

  private function(node: ClangNode): void {
    const body = bodyOf(node);
    const brace = body?.range?.begin;
    if (!brace || brace.isInMacro || this.text.original[brace.from] !== "{") return;
    // A lambda's parameters are those of its `operator()`, which has come before it.
    if (node.kind === "LambdaExpr") return;
    const { sets } = this.variables.in(
      node.inner?.filter(({ kind }) => kind === "ParmVarDecl") ?? [],
    );
    // So that the first write to a global array is seen as a write.
    const outer = this.variables.in([body]).uses.filter(({ isOuter }) => isOuter);
    const entry = this.after("function", brace.from, { uses: [...sets, ...outer], sets });
    this.text.appendLeft(brace.to, `__flipbeam::Call __flipbeam_call; ${entry};`);
  }

  private condition(kind: Statement["kind"], node?: ClangNode): void {
    const span = this.spanOf(node);
    if (!node || !span) return;
    const { site, variables } = this.site(kind, span[0], this.variables.in([node]));
    this.parts(node);
    const rest = mayChange(node) ? variables : "";
    this.text
      .prependRight(span[0], `__flipbeam::decide(${site}, static_cast<bool>(`)
      .appendLeft(span[1], `)${rest})`);
  }

  private parts(whole?: ClangNode): void {
    const node = written(whole);
    const { sign = "", operands } = operationOf(node);
    const isBuiltIn = node?.kind !== "CXXOperatorCallExpr";
    if (isBuiltIn && ["&&", "||", "!"].includes(sign)) {
      for (const operand of operands) this.parts(operand);
    } else if (comparisons.includes(sign)) {
      const sides = operands.filter((side) => !isLiteral(side)).map(written);
      const sites = sides.flatMap((side) => {
        const lookup = this.lookup(side);
        return (
          (isCopyable(side) || lookup.lookup ? this.hook("operand", side, lookup) : undefined) ?? []
        );
      });
      this.hook("test", node, { operands: sites });
    } else if (!isLiteral(node)) this.hook("test", node, this.lookup(node));
  }

  private hook(name: "test" | "operand", node?: ClangNode, more: Partial<Expression> = {}) {
    const span = this.spanOf(node);
    if (!span) return undefined;
    const { original } = this.text;
    const text = original.slice(...span).replaceAll("__flipbeam_", "");
    const site =
      this.sites.expressions.push({
        line: lineAt(original, span[0]),
        text,
        operands: [],
        ...more,
      }) - 1;
    const cast = name === "test" && !isNumber(node) ? "static_cast<bool>" : "";
    this.text
      .prependRight(span[0], ` __flipbeam::${name}(${site}, ${cast}(`)
      .appendLeft(span[1], "))");
    return site;
  }

  private lookup(node?: ClangNode): Pick<Expression, "lookup"> {
    const indexes: (ClangNode | undefined)[] = [];
    let table = node;
    const [method, key] = node?.kind === "CXXMemberCallExpr" ? (node.inner ?? []) : [];
    if (["count", "contains"].includes(method?.name ?? "")) {
      indexes.push(written(key));
      table = written(method?.inner?.[0]);
    }
    for (let found = operationOf(table); found.sign === "[]"; found = operationOf(table)) {
      indexes.unshift(written(found.operands[1]));
      table = written(found.operands[0]);
    }
    const variable = this.variables.of(table)?.index;
    if (variable === undefined || indexes.length === 0) return {};
    // A list in braces is no expression, and takes no hook.
    const canHook = (index?: ClangNode) =>
      isCopyable(index) && this.text.original[this.spanOf(index)?.[0] ?? -1] !== "{";
    const hooked = indexes.every(canHook)
      ? indexes.map((index) => this.hook("operand", index) ?? -1)
      : [];
    return { lookup: { variable, key: hooked } };
  }
}

/** Only a call or an assignment can change a variable, and reading them all again takes time. */
function mayChange(node: ClangNode): boolean {
  const isCall = /^(CXXMember)?CallExpr$/.test(node.kind ?? "");
  return (
    isCall || /^(=|>>|\+\+|--)$/.test(operationOf(node).sign ?? "") || !!node.inner?.some(mayChange)
  );
}
