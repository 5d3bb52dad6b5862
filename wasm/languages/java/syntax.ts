import type { SyntaxNode, Tree } from "@lezer/common";
import type { Clue, FileOutline, FunctionOutline, Outline } from "../language.ts";
import { ancestorsOf, childrenOf, isComplete, nodesOf, parametersIn, textOf } from "../tree.ts";

export { parser } from "./parser.ts";

export function clueIn(node: SyntaxNode, source: string): Clue | undefined {
  if (node.name === "ImportDeclaration")
    return textOf(node, source).includes("java.") ? "program" : undefined;
  if (node.name === "MethodDeclaration")
    return node.parent?.name === "ClassBody" && isComplete(node) ? "program" : undefined;
  return node.name === "Modifiers" || node.name === "ArrayCreationExpression" ? "hint" : undefined;
}

const nameOf = (declaration: SyntaxNode | undefined, source: string) =>
  textOf(declaration?.getChild("Definition"), source);

export function fileOf({ topNode }: Tree, source: string): FileOutline {
  const packageLine = topNode.getChild("PackageDeclaration");
  const classes = childrenOf(topNode).filter((node) => node.getChild("Definition"));
  const isPublic = (node: SyntaxNode) => node.getChild("Modifiers")?.getChild("public");
  return {
    packageName: textOf(packageLine?.getChild("package")?.nextSibling, source),
    importsAt: packageLine?.to ?? 0,
    classes: classes.map((node) => nameOf(node, source)),
    publicClass: nameOf(classes.find(isPublic), source) || undefined,
  };
}

const readers = ["System.in", "FileDescriptor.in", "FileReader", "FileInputStream", "File"];

function readsInput(node: SyntaxNode, source: string): boolean {
  if (node.name === "FieldAccess" || node.name === "TypeName")
    return readers.includes(textOf(node, source));
  // After `import static java.lang.System.*`.
  return node.parent?.name === "ArgumentList" && textOf(node, source) === "in";
}

export function outline(tree: Tree, source: string): Outline {
  const nodes = nodesOf(tree);
  const methods = nodes.filter(({ name }) => name === "MethodDeclaration");
  const isMain = (method: SyntaxNode) => nameOf(method, source) === "main";
  const reads = nodes.some((node) => readsInput(node, source));
  function functionOf(method: SyntaxNode): FunctionOutline {
    const classes = ancestorsOf(method).filter(({ name }) => name === "ClassDeclaration");
    const owner = classes.map((node) => nameOf(node, source)).reverse();
    const count = parametersIn(method.getChild("FormalParameters")).length;
    // Some judges want a whole program in a class of that name.
    const isMethod = owner.at(-1) === "Solution" && !reads;
    return {
      name: nameOf(method, source),
      least: count,
      most: count,
      isMethod,
      owner: owner.join("."),
    };
  }
  return {
    functions: methods.filter((method) => !isMain(method)).map(functionOf),
    reads: reads ? "in main" : "never",
    runs: methods.some(isMain),
    imports: tree.topNode.getChild("ImportDeclaration") !== null,
    file: fileOf(tree, source),
  };
}
