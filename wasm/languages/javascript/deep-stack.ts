// Lets a program recurse past the browser's stack. A function that calls itself becomes a generator,
// whose frames `Hooks.descend` keeps on the heap. Every line keeps its number.
import type { AnyNode, CallExpression, Function as FunctionNode } from "acorn";
import { full, fullAncestor } from "acorn-walk";
import { Edits, isFunction } from "./edits.ts";
import { parseProgram } from "./rewrite.ts";

function nameOf(owner: AnyNode & FunctionNode, parent?: AnyNode): string | undefined {
  if (owner.id) return owner.id.name;
  const isNamed = parent?.type === "VariableDeclarator" && parent.id.type === "Identifier";
  return isNamed && "name" in parent.id ? parent.id.name : undefined;
}

/** Any use of a name but a call may give it another meaning. */
function isOnlyCalled(name: string, within: AnyNode): boolean {
  let isCalled = true;
  fullAncestor(within, (node, _, around) => {
    if (node.type === "Identifier" && node.name === name)
      isCalled &&= around.at(-2)?.type === "CallExpression";
  });
  return isCalled;
}

/** An arrow's `arguments` are those of the function round it, which a generator would hide. */
function borrowsArguments(owner: AnyNode): boolean {
  let borrows = false;
  full(owner, (node) => {
    borrows ||= node.type === "Identifier" && node.name === "arguments";
  });
  return borrows && owner.type === "ArrowFunctionExpression";
}

function makeGenerator(owner: AnyNode & FunctionNode, edits: Edits): void {
  const { params, body } = owner;
  const isArrow = owner.type === "ArrowFunctionExpression";
  const head = isArrow ? "(...$given) => {" : `function ${owner.id?.name ?? ""}(...$given) {`;
  const parameters = params.map((one) => edits.textOf(one).replaceAll("\n", " "));
  const isBlock = body.type === "BlockStatement";
  const opening = `${head} return $flipbeam.descend((function* $again(${parameters}) {`;
  // The body of an arrow may stand in brackets, which are outside its node.
  edits.swap(owner.start, body.start + (isBlock ? 1 : 0), `${opening}${isBlock ? "" : "return ("}`);
  if (owner.end > body.end) edits.swap(body.end, owner.end, "");
  edits.appendLeft(owner.end, `${isBlock ? "" : ")}"}).apply(this, $given)) }`);
}

/** Nothing if no function calls itself directly. */
export function withDeepStack(source: string): string | undefined {
  const program = parseProgram(source);
  const edits = new Edits(source);
  const recursive = new Set<AnyNode>();
  const reassigned = new Set<string>();
  full(program, (node) => {
    if (node.type === "AssignmentExpression" && node.left.type === "Identifier")
      reassigned.add(node.left.name);
  });

  function yieldCall(call: CallExpression, around: AnyNode[]): void {
    const at = around.findLastIndex(isFunction);
    const owner = around[at] as (AnyNode & FunctionNode) | undefined;
    const { callee } = call;
    if (!owner || owner.async || owner.generator || callee.type !== "Identifier") return;
    if (callee.name !== nameOf(owner, around[at - 1]) || reassigned.has(callee.name)) return;
    const inside = [...owner.params, owner.body] as AnyNode[];
    if (!inside.every((part) => isOnlyCalled(callee.name, part)) || borrowsArguments(owner)) return;
    const again = owner.type === "ArrowFunctionExpression" ? "$again.bind(this)" : "$again";
    // It must not begin with a bracket, which would join it to a line with no semicolon.
    edits.swap(callee.start, callee.end, `$flipbeam.returned(yield ${again}`);
    edits.appendLeft(call.end, ")");
    recursive.add(owner);
  }

  fullAncestor(program, (node, _, around) => {
    if (node.type === "CallExpression") yieldCall(node, around as AnyNode[]);
    else if (recursive.has(node)) makeGenerator(node as AnyNode & FunctionNode, edits);
  });
  return recursive.size > 0 ? edits.toString() : undefined;
}
