// Puts the recorder's hooks into a source, and lists their sites. Every line keeps its number.
import type { SyntaxNode } from "@lezer/common";
import { MagicString } from "magic-string";
import type { Expression, Sites, Statement } from "../../../facade/recording.ts";
import { lineAt } from "../../../sandbox/changes.ts";
import { ancestorsOf, childrenOf, nodesOf, textOf } from "../../tree.ts";
import { parser } from "../syntax.ts";
import { type Mention, nodesIn, targetOf, Variables } from "./variables.ts";

const hooks = "flipbeam.Hooks";

const named =
  (pattern: RegExp) =>
  ({ name }: SyntaxNode) =>
    pattern.test(name);

const isJump = named(/^(Return|Break|Continue|Throw)Statement$/);
const isLoop = named(/^(For|EnhancedFor|While|Do)Statement$/);
const isFunction = named(/^(MethodDeclaration|ConstructorDeclaration|LambdaExpression)$/);

const isLiteral = (node: SyntaxNode): boolean =>
  node.name === "UnaryExpression"
    ? isLiteral(node.lastChild ?? node)
    : node.name.endsWith("Literal") || node.name === "null";

/** The library calls these in the middle of its work. */
const calledByLibrary = ["compareTo", "compare", "equals", "hashCode", "toString"];

const lookups = ["get", "getOrDefault", "contains", "containsKey", "charAt"];

class SiteFinder {
  readonly sites: Sites;
  readonly edits: MagicString;
  private readonly variables: Variables;

  constructor(
    private readonly source: string,
    nodes: SyntaxNode[],
  ) {
    this.edits = new MagicString(source);
    this.variables = new Variables(source, nodes);
    this.sites = { variables: this.variables.list, statements: [], expressions: [] };
  }

  /** Inner nodes are changed first. */
  visit(node: SyntaxNode): void {
    if (this.isQuiet(node)) return;
    for (const child of childrenOf(node)) this.visit(child);
    this.rewrite(node);
  }

  private text(node: SyntaxNode | null | undefined): string {
    return textOf(node, this.source);
  }

  /** A constructor that only fills in its object is no part of the search. */
  private isQuiet(node: SyntaxNode): boolean {
    if (node.name === "ConstructorDeclaration")
      return !nodesIn(node).some((inner) => isLoop(inner) || inner.name === "MethodInvocation");
    const name = node.name === "MethodDeclaration" && this.text(node.getChild("Definition"));
    return calledByLibrary.includes(name || "");
  }

  private surround({ from, to }: SyntaxNode, before: string, after: string): void {
    this.edits.prependRight(from, before).appendLeft(to, after);
  }

  private rewrite(node: SyntaxNode): void {
    const { name, parent } = node;
    const condition = node.getChild("ParenthesizedExpression");
    if (name === "ExpressionStatement") {
      const isValue =
        parent?.name === "SwitchRule" && parent.parent?.parent?.name !== "SwitchStatement";
      if (!isValue) this.surround(node, "{", `${this.after("plain", node, nodesIn(node))}}`);
    } else if (name === "LocalVariableDeclaration" && parent?.name !== "ForSpec") {
      this.surround(node, "", this.after("plain", node, nodesIn(node)));
    } else if (isJump(node)) {
      const value = node.getChild("Expression");
      if (value && this.isCondition(value) && !this.setsSometimes(value)) this.parts(value);
      this.surround(node, `{${this.after("plain", node, this.readable(node))}`, "}");
    } else if (name === "IfStatement" && condition) {
      const [then = node] = node.getChildren("Statement");
      const body = then.name === "Block" ? then.getChildren("Statement") : [then];
      this.condition(body.length === 1 && body.every(isJump) ? "guard" : "branch", condition);
    } else if (isLoop(node)) {
      if (condition) this.condition("loop", condition);
      else this.forLoop(node);
    } else if (isFunction(node)) this.function(node);
  }

  /** For a hook that runs before the nodes do, when a late variable may have no value yet. */
  private readable(outer: SyntaxNode): SyntaxNode[] {
    return nodesIn(outer).filter((node) => !this.variables.of(node)?.declared.isLate);
  }

  /** Gives the site, and the Java for the values of its variables. `bound` are set as it begins. */
  private statement(
    kind: Statement["kind"],
    at: SyntaxNode,
    nodes: SyntaxNode[],
    bound: SyntaxNode[] = [],
  ) {
    const { variables } = this;
    const targets = [...bound, ...nodes.flatMap((node) => targetOf(node) ?? [])];
    const sets = targets.flatMap((target) => variables.of(target) ?? []);
    const mentions = nodes.flatMap(
      (node) => (node.name !== "Definition" && variables.of(node)) || [],
    );
    const mayWrite = nodes.some(({ name }) =>
      /^(MethodInvocation|(Assignment|Update)Expression)$/.test(name),
    );
    const origins = mentions.flatMap(({ declared }) => (mayWrite && declared.origin) || []);
    const byIndex = (all: Mention[]) =>
      new Map(all.map(({ declared, code }) => [declared.index, code]));
    const uses = byIndex([...sets, ...mentions, ...origins]);
    const around = [at, ...ancestorsOf(at)];
    const site = this.sites.statements.push({
      kind,
      line: lineAt(this.source, (at.getChild("Definition") ?? at).from),
      loops: around.slice(0, around.findIndex(isFunction)).filter(isLoop).length,
      uses: [...uses.keys()],
      sets: [...byIndex(sets).keys()],
    });
    return {
      site: site - 1,
      values: `${hooks}.isOn ? new Object[] {${[...uses.values()]}} : null`,
    };
  }

  private after(...given: Parameters<SiteFinder["statement"]>): string {
    const { site, values } = this.statement(...given);
    return `${hooks}.after(${site}, ${values});`;
  }

  private forLoop(loop: SyntaxNode): void {
    const [head, body] = [loop.getChild("ForSpec"), loop.lastChild];
    if (!head || !body) return;
    const start = head.getChild("LocalVariableDeclaration");
    const nodes = this.readable(head).filter((node) => !this.setsLate(node));
    const bound = start ? [] : head.getChildren("Definition");
    this.surround(body, `{${this.after("loop", loop, nodes, bound)}`, "}");
  }

  private function(node: SyntaxNode): void {
    const body = node.getChild("Block") ?? node.getChild("ConstructorBody");
    if (!body) return;
    const parameters = nodesIn(node.getChild("FormalParameters") ?? body.firstChild ?? body);
    const names = parameters.filter(({ name }) => name === "Definition");
    // A field is there before the method begins, so the method's first change to it is seen as one.
    const isField = (inner: SyntaxNode) => this.variables.of(inner)?.declared.isField;
    const fields = node.name === "MethodDeclaration" ? nodesIn(body).filter(isField) : [];
    const start = body.getChild("ExplicitConstructorInvocation")?.to ?? body.from + 1;
    const entry = this.after("function", node, fields, names);
    this.edits.appendLeft(start, `${hooks}.enter();${entry}try {`);
    this.edits.appendLeft(body.to - 1, `} finally {${hooks}.leave();}`);
  }

  /** `brackets` hold it. */
  private condition(kind: Statement["kind"], brackets: SyntaxNode): void {
    const test = brackets.getChild("Expression");
    if (!test || isLiteral(test) || this.setsSometimes(test)) return;
    const nodes = nodesIn(test);
    const { site, values } = this.statement(kind, test, nodes);
    // Only these can change a variable, and reading them all again takes time.
    const mayChange = nodes.some((node) => node.name === "MethodInvocation" || targetOf(node));
    this.parts(test);
    this.surround(test, ` ${hooks}.decide(${site}, `, `, ${mayChange ? values : "null"})`);
  }

  /** The compiler works out from a condition's form which variables it sets, and a hook would hide that. */
  private setsSometimes(condition: SyntaxNode): boolean {
    const nodes = nodesIn(condition);
    const has = (name: string) => nodes.some((node) => node.name === name);
    return has("TypePattern") || (has("LogicOp") && nodes.some((node) => this.setsLate(node)));
  }

  private setsLate(node: SyntaxNode): boolean {
    return this.variables.of(targetOf(node))?.declared.isLate ?? false;
  }

  private isCondition(node: SyntaxNode): boolean {
    const sign = node.getChild("LogicOp") ?? node.getChild("CompareOp");
    return sign !== null && node.name !== "TernaryExpression";
  }

  private parts(node: SyntaxNode): void {
    const inner = node.getChildren("Expression");
    if (node.name === "BinaryExpression" && node.getChild("CompareOp")) {
      const sides = inner.filter((side) => !isLiteral(side));
      const operands = sides.map((side) => this.hook("operand", side, this.lookup(side)));
      this.hook("test", node, { operands });
    } else if (node.name === "ParenthesizedExpression" || this.isCondition(node)) {
      for (const part of inner) this.parts(part);
    } else if (!isLiteral(node)) this.hook("test", node, this.lookup(node));
  }

  private hook(name: string, node: SyntaxNode, more: Partial<Expression> = {}): number {
    const site = { line: lineAt(this.source, node.from), text: this.text(node), operands: [] };
    const index = this.sites.expressions.push({ ...site, ...more }) - 1;
    this.surround(node, ` ${hooks}.${name}(${index}, `, ")");
    return index;
  }

  /** As in `seen[r][c]`, `seen.contains(cell)` and `grid[r].charAt(c)`. */
  private lookup(node: SyntaxNode): Pick<Expression, "lookup"> {
    const indexes: SyntaxNode[] = [];
    let table: SyntaxNode | null = node;
    for (; table; table = table.firstChild) {
      const isCall = lookups.includes(this.text(table.getChild("MethodName")));
      const index = isCall
        ? table.getChild("ArgumentList")?.getChild("Expression")
        : table.name === "ArrayAccess" && table.getChildren("Expression")[1];
      if (!index) break;
      indexes.unshift(index);
    }
    const variable = this.variables.of(table)?.declared.index;
    if (variable === undefined || indexes.length === 0) return {};
    return { lookup: { variable, key: indexes.map((index) => this.hook("operand", index)) } };
  }
}

export function withHooks(source: string): { source: string; sites: Sites } {
  const tree = parser.parse(source);
  const finder = new SiteFinder(source, nodesOf(tree));
  finder.visit(tree.topNode);
  return { source: finder.edits.toString(), sites: finder.sites };
}
