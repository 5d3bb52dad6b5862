// Makes a function's body of a Node program. Every line keeps its number.
import { type AnyNode, type ImportDeclaration, type Node, type Program, parse } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import type { CompileError } from "../../sandbox/run.ts";
import { afterDirectives, Edits, isFunction, isLoop, lineOf } from "./edits.ts";

export const parseProgram = (source: string): Program =>
  parse(source, {
    ecmaVersion: "latest",
    locations: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowImportExportEverywhere: true,
  });

export function syntaxErrorIn(source: string): CompileError | undefined {
  try {
    parseProgram(source);
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number; column: number } };
    const line = Math.min(loc?.line ?? 1, source.trimEnd().split("\n").length);
    return { line, column: (loc?.column ?? 0) + 1, message: message.replace(/ \(\d+:\d+\)$/, "") };
  }
}

function requireFor({ specifiers, source }: ImportDeclaration, edits: Edits): string {
  const required = `require(${edits.textOf(source)})`;
  const declare = (one: (typeof specifiers)[number]) =>
    one.type === "ImportSpecifier"
      ? `var { ${edits.textOf(one.imported)}: ${one.local.name} } = ${required};`
      : `var ${one.local.name} = ${required};`;
  return specifiers.map(declare).join("");
}

/** The objects whose members a loop or a function uses, as expressions. Those are what can grow. */
function objectsUsedIn(outer: AnyNode): string[] {
  const [used, declared] = [new Set<string>(), new Set<string>()];
  full(outer, (node) => {
    if (node.type === "VariableDeclaration")
      for (const { id } of node.declarations) for (const name of namesIn(id)) declared.add(name);
    if (node.type !== "MemberExpression") return;
    if (node.object.type === "Identifier") used.add(node.object.name);
    if (node.object.type === "ThisExpression") used.add("this");
  });
  return [...used]
    .filter((name) => !declared.has(name))
    .map((name) => `typeof ${name} == "object" && ${name}`);
}

function namesIn(pattern: AnyNode): string[] {
  const names: string[] = [];
  full(pattern, (node) => void (node.type === "Identifier" && names.push(node.name)));
  return names;
}

/** Counts a step as each turn of a loop, and each call, begins. */
function countSteps(node: AnyNode & { body: Node }, around: Node[], edits: Edits): void {
  const owner = around.findLast(isFunction);
  const step = `--$flipbeam.fuel < 0 && $flipbeam.refuel(${lineOf(node)}, ${owner ? lineOf(owner) : 0})`;
  const { body } = node;
  if (isFunction(node) && body.type !== "BlockStatement") {
    edits.surround(body, `(${step}, `, ")");
    return;
  }
  // A name that is not yet defined throws, and is then not weighed.
  const weighing = `if (${step}) try { $flipbeam.weigh(${objectsUsedIn(node)}) } catch {};`;
  if (isFunction(node)) edits.appendLeft(afterDirectives(body as AnyNode), `;${weighing}`);
  else edits.surround(body, `{${weighing}`, "}");
}

export function rewrite(source: string): string {
  const program = parseProgram(source);
  const edits = new Edits(source);
  if (source.startsWith("#!")) edits.swap(0, 2, "//");
  fullAncestor(program, (node, _, around) => {
    if ((isLoop(node) || isFunction(node)) && "body" in node) {
      countSteps(node as AnyNode & { body: Node }, around, edits);
    } else if (node.type === "ImportDeclaration") {
      edits.swap(node.start, node.end, requireFor(node, edits));
    } else if (node.type === "ImportExpression") {
      edits.swap(node.start, node.start + "import".length, "$flipbeam.load");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      edits.swap(node.start, node.end, '({ url: "/", dirname: "/", main: true })');
    } else if (node.type === "ExportNamedDeclaration" || node.type === "ExportDefaultDeclaration") {
      edits.swap(node.start, node.declaration?.start ?? node.end, "");
    }
  });
  return edits.toString();
}
