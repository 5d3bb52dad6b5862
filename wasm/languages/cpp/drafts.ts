// Small changes that let this Clang take what a judge's GCC takes. Every line keeps its number.
import type { SyntaxNode } from "@lezer/common";
import { MagicString } from "magic-string";
import type { Harness } from "../../sandbox/engine.ts";
import { ancestorsOf, childrenOf, nodesOf, textOf } from "../tree.ts";
import { parser } from "./syntax.ts";

export interface Draft {
  /** As the user wrote it. */
  source: string;
  harness?: Harness;
  /**
   * The precompiled header is fast, but declares names that the source may not have asked for.
   * `ownHeaders` does without it, and `asWritten` is C++17 as well.
   */
  dialect: "precompiled" | "ownHeaders" | "asWritten" | "c";
  /** Names of its own that the library has too. */
  renamed: string[];
  /** The lines on which an array of a variable size has `= {0}`. */
  zeroed: number[];
  /** A 64-bit `size_t` does not mix with the library's own in `min(i, row.size())`. */
  widensSize: boolean;
}

interface Token {
  node: SyntaxNode;
  text: string;
  /** What was parsed, which may be a macro's body, and where that is in the user's source. */
  source: string;
  shift: number;
}

/** Every node, those in the bodies of macros too, which the parser leaves as one piece each. */
function tokensOf(source: string, shift = 0): Token[] {
  return nodesOf(parser.parse(source)).flatMap((node) => {
    const text = textOf(node, source);
    const isMacroBody = node.name === "PreprocArg" && shift === 0;
    // With a name after it, a type reads as one.
    if (!isMacroBody) return { node, text, source, shift };
    return tokensOf(`${text} _;`, node.from);
  });
}

const words = (source: string) =>
  tokensOf(source).filter(({ node }) => !node.firstChild && !/Comment|String/.test(node.name));

export const usesExceptions = (source: string): boolean =>
  words(source).some(({ text }) => text === "try" || text === "throw");

export const catches = (source: string): boolean =>
  words(source).some(({ text }) => text === "catch");

export const libraryIncludes = (source: string): string[] =>
  tokensOf(source).flatMap(({ node, text }) => (node.name === "SystemLibString" ? text : []));

/** `long` has 64 bits at a judge, and 32 here. So has `size_t`. */
function widened({ node, text, source }: Token, { widensSize }: Draft): string | undefined {
  if (node.name === "TypeSize" && text === "long") {
    const parts = childrenOf(node.parent).map((part) => textOf(part, source));
    const isWide = parts.filter((part) => part === "long" || part === "double").length > 1;
    return isWide ? undefined : "long long";
  }
  if (node.name === "Number") return text.replace(/^((?:0x[\da-f]+|[\d']+)u?)l(u?)$/i, "$1LL$2");
  if (node.name === "String") return text.replace(/(%[-\d]*)l([diux])/g, "$1ll$2");
  if (node.firstChild) return undefined;
  if (/^U?LONG_M(AX|IN)$/.test(text)) return text.replace("LONG", "LLONG");
  if (!widensSize) return undefined;
  return text === "size_t" ? "uint64_t" : text === "SIZE_MAX" ? "UINT64_MAX" : undefined;
}

/** Where a global `size` clashes, `q.size()` is still the library's. */
const libraryMembers = "size begin end empty count data find swap erase fill".split(" ");

function renamed({ node, text }: Token, names: string[]): string | undefined {
  if (node.firstChild || !names.includes(text) || !node.name.endsWith("Identifier")) return;
  const isCalledMember =
    node.name === "FieldIdentifier" && node.parent?.parent?.name === "CallExpression";
  const isLibrarys = node.prevSibling?.prevSibling?.name === "NamespaceIdentifier";
  return isLibrarys || (isCalledMember && libraryMembers.includes(text))
    ? undefined
    : `__flipbeam_${text}`;
}

/** `main()` and `void main()`. */
function giveMainItsType({ node, source }: Token, edited: MagicString): void {
  const declarator = node.name === "FunctionDefinition" && node.getChild("FunctionDeclarator");
  if (!declarator || textOf(declarator.firstChild, source) !== "main") return;
  const type = declarator.prevSibling;
  if (!type) edited.prependRight(declarator.from, "int ");
  else if (textOf(type, source) === "void") edited.update(type.from, type.to, "int ");
}

/** `bool seen[n][m] = {false}`. */
function zeroArray({ node, source }: Token, lines: number[], edited: MagicString): void {
  const array = node.name === "InitDeclarator" && node.getChild("ArrayDeclarator");
  if (!array || !lines.includes(source.slice(0, node.from).split("\n").length)) return;
  const isZero = (value: SyntaxNode): boolean =>
    value.name === "InitializerList"
      ? childrenOf(value).every(isZero)
      : ["{", "}", ",", "0", "false"].includes(textOf(value, source));
  if (!node.lastChild || !isZero(node.lastChild)) return;
  const name = textOf(array.resolve(array.from, 1), source);
  const zeroing = `__flipbeam_zeroed_${name} = (__builtin_memset(${name}, 0, sizeof ${name}), 0)`;
  edited.update(array.to, node.to, `, ${zeroing}`);
}

/** The source that the draft hands to Clang. */
export function textOfDraft(draft: Draft): string {
  const edited = new MagicString(draft.source);
  for (const token of tokensOf(draft.source)) {
    const { node, text, shift } = token;
    const changed = renamed(token, draft.renamed) ?? widened(token, draft) ?? text;
    if (changed !== text) edited.update(node.from + shift, node.to + shift, changed);
    if (shift > 0) continue;
    giveMainItsType(token, edited);
    zeroArray(token, draft.zeroed, edited);
  }
  return edited.toString();
}

/** The precompiled containers would not see such an operator, since their code is already made. */
const addsOperatorToStd = (source: string): boolean =>
  tokensOf(source).some(
    ({ node, text, source: parsed }) =>
      node.name === "OperatorName" &&
      !text.endsWith(")") &&
      ancestorsOf(node).some(
        (outer) =>
          outer.name === "NamespaceDefinition" &&
          textOf(outer.getChild("Identifier"), parsed) === "std",
      ),
  );

export const firstDraft = (source: string, harness?: Harness): Draft => ({
  source,
  harness,
  dialect: addsOperatorToStd(source) ? "asWritten" : "precompiled",
  renamed: [],
  zeroed: [],
  widensSize: true,
});

const clashes =
  /error: (?:(?:reference|call) to '(\w+)' is ambiguous|redefinition of '(\w+)' as different)/g;

/** Errors that C++17 does not give, or that come of headers that the source did not ask for. */
const mayBeOurs =
  /ambiguous|conflict|after instantiation|redefinition of \S+ as|'(concept|requires|char8_t)'|no matching constructor for init|expected unqualified-id/;

function mayBeC({ source, harness }: Draft): boolean {
  const isCpp = ({ node, text }: Token) =>
    ["namespace", "class", "template", "NamespaceIdentifier"].includes(node.name) ||
    (node.name === "SystemLibString" && !text.endsWith(".h>"));
  return !harness && !tokensOf(source).some(isCpp);
}

/** Another way to try, given what Clang said of this one. */
export function nextDraft(draft: Draft, said: string): Draft | undefined {
  const unseen = <Item>(items: Item[], seen: Item[]) => items.filter((one) => !seen.includes(one));
  const lines = Array.from(said.matchAll(/:(\d+):\d+: error: variable-sized/g), ([, line]) =>
    Number(line),
  );
  if (unseen(lines, draft.zeroed).length > 0)
    return { ...draft, zeroed: [...draft.zeroed, ...lines] };
  if (draft.dialect === "c") return undefined;

  // It reaches into a queue, where plain_queue.h has put something else.
  if (draft.dialect === "precompiled" && /error: .*PlainDeque/.test(said))
    return { ...draft, dialect: "ownHeaders" };

  // A global `map` or `visit` is common, and clashes only with headers that were not included.
  const names = Array.from(said.matchAll(clashes), ([, first, second]) => first ?? second ?? "");
  const fresh = unseen(names, draft.renamed).filter((name) => !name.startsWith("__"));
  if (fresh.length > 0) return { ...draft, renamed: [...draft.renamed, ...fresh] };
  const narrow = { ...draft, widensSize: false };
  if (textOfDraft(narrow) !== textOfDraft(draft)) return narrow;
  if (mayBeC(draft)) return { ...draft, renamed: [], dialect: "c" };
  const isOurs =
    draft.dialect !== "asWritten" && (draft.renamed.length > 0 || mayBeOurs.test(said));
  return isOurs ? { ...draft, renamed: [], dialect: "asWritten" } : undefined;
}
