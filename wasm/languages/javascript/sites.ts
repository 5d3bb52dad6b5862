// Puts the recorder's hooks into a source, and lists their sites. Every line keeps its number.
import type { AnyNode, Function as FunctionNode, Node, Program } from "acorn";
import { full, fullAncestor, recursive } from "acorn-walk";
import type { Expression, Sites, Statement } from "../../facade/recording.ts";
import { afterDirectives, Edits, isFunction, isLoop, lineOf } from "./edits.ts";

const comparisons = ["==", "!=", "===", "!==", "<", "<=", ">", ">="];

const isJump = ({ type }: Node) => /^(Return|Break|Continue|Throw)Statement$/.test(type);

const isLiteral = (node: AnyNode): boolean =>
  node.type === "UnaryExpression" ? isLiteral(node.argument) : node.type === "Literal";

/** A member of `this` counts as a variable. */
function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  const isOwn = node.type === "MemberExpression" && node.object.type === "ThisExpression";
  return isOwn && !node.computed && node.property.type === "Identifier"
    ? `this.${node.property.name}`
    : undefined;
}

const rootOf = (node: AnyNode): string | undefined =>
  nameOf(node) ?? (node.type === "MemberExpression" ? rootOf(node.object) : undefined);

/** The nodes of one statement, without those of the functions inside it. */
function nodesIn(outer: AnyNode): AnyNode[] {
  const inner = new Set<Node>();
  recursive(outer, undefined, { Function: (node) => full(node, (one) => void inner.add(one)) });
  const nodes: AnyNode[] = [];
  full(outer, (node) => void (inner.has(node) || nodes.push(node)));
  return nodes.sort((one, other) => one.start - other.start);
}

/** What a pattern such as `[r, c]` or `dist[r][c]` assigns to. */
function targetsIn(node: AnyNode | null): AnyNode[] {
  if (node?.type === "ArrayPattern") return node.elements.flatMap(targetsIn);
  if (node?.type === "ObjectPattern") return node.properties.flatMap(targetsIn);
  if (node?.type === "Property") return targetsIn(node.value);
  if (node?.type === "RestElement") return targetsIn(node.argument);
  if (node?.type === "AssignmentPattern") return targetsIn(node.left);
  if (node?.type === "VariableDeclaration")
    return node.declarations.flatMap(({ id }) => targetsIn(id));
  return node ? [node] : [];
}

function assignedBy(node: AnyNode): AnyNode[] {
  if (node.type === "VariableDeclarator") return targetsIn(node.id);
  if (node.type === "AssignmentExpression") return targetsIn(node.left);
  return node.type === "UpdateExpression" ? [node.argument] : [];
}

class SiteFinder {
  readonly sites: Sites = { variables: [], statements: [], expressions: [] };
  /** The variables of the program and of each function. A block has none of its own. */
  private readonly scopes = new Map<Node, Map<string, number>>();
  /** After `row = dist[r]`, a write through `row` is one to `dist`. */
  private readonly origins = new Map<string, string>();
  private around: AnyNode[] = [];

  constructor(
    private readonly program: Program,
    private readonly edits: Edits,
  ) {}

  declare(node: AnyNode, around: AnyNode[]): void {
    const owner = around.findLast(isFunction) ?? this.program;
    if (isFunction(node)) this.add(node, (node as FunctionNode).params.flatMap(targetsIn));
    if (node.type !== "VariableDeclarator") return;
    this.add(owner, targetsIn(node.id));
    const [alias, origin] = [nameOf(node.id), node.init && rootOf(node.init)];
    if (alias && origin) this.origins.set(alias, origin);
  }

  /** Members of `this`, and names that are assigned and never declared. */
  declareRest(node: AnyNode, around: AnyNode[]): void {
    this.around = around;
    const isNew = (target: AnyNode) => this.variable(nameOf(target)) === undefined;
    this.add(this.program, assignedBy(node).filter(isNew));
  }

  rewrite(node: AnyNode, around: AnyNode[]): void {
    const { edits } = this;
    this.around = around;
    const parent = around.at(-2);
    if (node.type === "ExpressionStatement" || node.type === "VariableDeclaration") {
      const isInHead = parent && isLoop(parent) && "body" in parent && parent.body !== node;
      if (isInHead || "directive" in node) return;
      const after = `;${this.after("plain", node, [node])};`;
      if (node.type === "VariableDeclaration" && node.kind !== "var")
        edits.appendLeft(node.end, after);
      else edits.surround(node, "{", `${after}}`);
    } else if (isJump(node)) {
      const before = this.after("plain", node, [node]);
      if (node.type === "ReturnStatement" && node.argument) this.returned(node.argument);
      edits.surround(node, `{${before};`, "}");
    } else if (node.type === "IfStatement") {
      const { consequent } = node;
      const body = consequent.type === "BlockStatement" ? consequent.body : [consequent];
      this.condition(body.length === 1 && body.every(isJump) ? "guard" : "branch", node.test);
    } else if (node.type === "WhileStatement" || node.type === "DoWhileStatement") {
      this.condition("loop", node.test);
    } else if (node.type === "ForStatement") {
      edits.surround(node.body, `{${this.after("loop", node, [node.init, node.update])};`, "}");
    } else if (node.type === "ForOfStatement" || node.type === "ForInStatement") {
      const head = this.after("loop", node, [node.left, node.right], targetsIn(node.left));
      edits.surround(node.body, `{${head};`, "}");
    } else if (isFunction(node)) this.function(node as AnyNode & FunctionNode);
  }

  private add(owner: Node, targets: AnyNode[]): void {
    const scope = this.scopes.get(owner) ?? new Map<string, number>();
    this.scopes.set(owner, scope);
    for (const target of targets) {
      const name = nameOf(target);
      if (name && !scope.has(name))
        scope.set(name, this.sites.variables.push({ name, line: lineOf(target) }) - 1);
    }
  }

  private variable(name = ""): number | undefined {
    const owner = this.around.findLast((node) => this.scopes.get(node)?.has(name));
    return owner && this.scopes.get(owner)?.get(name);
  }

  /** Gives the hook's arguments: the site, and a function that reads each variable. */
  private statement(kind: Statement["kind"], at: Node, nodes: AnyNode[], bound: AnyNode[] = []) {
    const targets = [...bound, ...nodes.flatMap(assignedBy)];
    const through = targets.map((one) => !nameOf(one) && this.origins.get(rootOf(one) ?? ""));
    const known = (all: (string | undefined | false)[]) =>
      [...new Set(all)].flatMap((name) => (name && this.variable(name) !== undefined ? name : []));
    const names = known([...nodes.map(nameOf), ...through]);
    const numbered = (some: string[]) => some.flatMap((name) => this.variable(name) ?? []);
    const site = this.sites.statements.push({
      kind,
      line: lineOf(at),
      loops: this.around.slice(this.around.findLastIndex(isFunction) + 1).filter(isLoop).length,
      uses: numbered(names),
      sets: numbered(known(targets.map(nameOf))),
    });
    return { site: site - 1, readers: names.map((name) => `, () => ${name}`).join("") };
  }

  private after(
    kind: Statement["kind"],
    at: Node,
    parts: (AnyNode | null | undefined)[],
    bound: AnyNode[] = [],
  ): string {
    const nodes = [...bound, ...parts.flatMap((part) => (part ? nodesIn(part) : []))];
    const { site, readers } = this.statement(kind, at, nodes, bound);
    return `$after(${site}${readers})`;
  }

  private function(node: AnyNode & FunctionNode): void {
    const { body, params } = node;
    if (body.type !== "BlockStatement") {
      if (this.returned(body) && !node.async) this.edits.surround(body, "($enter(), $leave(", "))");
      return;
    }
    const entry = this.after("function", node, [], params.flatMap(targetsIn));
    // The calls of the others do not nest.
    const nests = !node.async && !node.generator;
    this.edits.appendLeft(afterDirectives(body), nests ? `;$enter();${entry};try{` : `;${entry};`);
    if (nests) this.edits.appendLeft(body.end - 1, "}finally{$leave()}");
  }

  /** True if it is a condition. */
  private returned(value: AnyNode): boolean {
    const isCondition =
      "operator" in value && ["&&", "||", "!", ...comparisons].includes(value.operator);
    if (isCondition) this.parts(value);
    return isCondition;
  }

  private condition(kind: Statement["kind"], test: AnyNode): void {
    const nodes = nodesIn(test);
    const { site, readers } = this.statement(kind, test, nodes);
    // Only these can change a variable, and reading them all again takes time.
    const mayChange = nodes.some(({ type }) => /^(Call|Assignment|Update)Expression$/.test(type));
    this.parts(test);
    this.edits.surround(test, ` $decide(${site}, (`, `)${mayChange ? readers : ""})`);
  }

  private parts(node: AnyNode): void {
    if (node.type === "LogicalExpression" && node.operator !== "??") {
      this.parts(node.left);
      this.parts(node.right);
    } else if (node.type === "UnaryExpression" && node.operator === "!") this.parts(node.argument);
    else if (node.type === "BinaryExpression" && comparisons.includes(node.operator)) {
      const sides = [node.left, node.right].filter((side) => !isLiteral(side));
      const operands = sides.map((side) => this.hook("$operand", side, this.lookup(side)));
      this.hook("$test", node, { operands });
    } else if (!isLiteral(node)) this.hook("$test", node, this.lookup(node));
  }

  private hook(name: string, node: Node, more: Partial<Expression> = {}): number {
    const site = { line: lineOf(node), text: this.edits.textOf(node), operands: [], ...more };
    const index = this.sites.expressions.push(site) - 1;
    this.edits.surround(node, ` ${name}(${index}, (`, "))");
    return index;
  }

  private lookup(node: AnyNode): Pick<Expression, "lookup"> {
    if (node.type === "ChainExpression") return this.lookup(node.expression);
    const indexes: AnyNode[] = [];
    let table: AnyNode = node;
    if (node.type === "CallExpression" && node.callee.type === "MemberExpression") {
      const isLookup = ["has", "get"].includes(nameOf(node.callee.property) ?? "");
      indexes.push(...node.arguments.filter(({ type }) => isLookup && type !== "SpreadElement"));
      table = node.callee.object;
    }
    for (; table.type === "MemberExpression" && table.computed; table = table.object)
      indexes.unshift(table.property);
    const variable = this.variable(nameOf(table));
    if (variable === undefined || indexes.length === 0) return {};
    return { lookup: { variable, key: indexes.map((index) => this.hook("$operand", index)) } };
  }
}

export function withHooks(source: string, program: Program): { source: string; sites: Sites } {
  const edits = new Edits(source);
  const finder = new SiteFinder(program, edits);
  for (const pass of ["declare", "declareRest", "rewrite"] as const)
    fullAncestor(program, (node, _, around) => finder[pass](node, around));
  return { source: edits.toString(), sites: finder.sites };
}
