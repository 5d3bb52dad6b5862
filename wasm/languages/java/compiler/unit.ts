// One program, as the files that javac is given.
import type { SyntaxNode } from "@lezer/common";
import type { Sites } from "../../../facade/recording.ts";
import { type Change, lineAt, withChanges } from "../../../sandbox/changes.ts";
import type { Source } from "../../../sandbox/engine.ts";
import type { CompileError } from "../../../sandbox/run.ts";
import { childrenOf, nodesOf, textOf } from "../../tree.ts";
import { withImports } from "../harness.ts";
import { judgeClass } from "../judge-class.ts";
import hooksSource from "../recording/Hooks.java?raw";
import { withHooks } from "../recording/sites.ts";
import { fileOf, parser } from "../syntax.ts";
import type { Absent } from "./absent.ts";
import { variantClass } from "./choices.ts";
import type { Diagnostic } from "./javac.ts";

/** Such as `java.util.*`. */
function importedBy(declaration: SyntaxNode, source: string): string {
  const name = textOf(declaration.getChild("ScopedIdentifier"), source);
  return declaration.getChild("Asterisk") ? `${name}.*` : name;
}

/** A malformed annotation is left for the compiler to report. */
const isSound = (node: SyntaxNode): boolean =>
  !node.type.isError && childrenOf(node).every(isSound);

export interface Program extends Source {
  isRecorded?: boolean;
  /** It holds many variants. */
  isJoined?: boolean;
}

export class Unit {
  readonly files = new Map<string, string>();
  readonly lastLine: number;
  /** The classes whose `main` is run, the likeliest first. */
  readonly mainClasses: string[];
  readonly sites?: Sites;
  private readonly imports: string[] = [];
  private readonly text: string;

  constructor(
    { source, harness, isRecorded, isJoined }: Program,
    private readonly absent: Absent,
  ) {
    const written = harness ? withImports(source, harness) : source;
    const tree = parser.parse(written);
    const blanks: Change[] = [];
    for (const node of nodesOf(tree)) {
      const { name, from, to } = node;
      // Editors add imports that are never used, so an absent one is no fault until it is.
      const imported = name === "ImportDeclaration" && importedBy(node, written);
      if (imported) this.imports.push(imported);
      // This javac crashes on any annotation.
      const isAnnotation =
        name.endsWith("Annotation") && isSound(node) && from >= (blanks.at(-1)?.to ?? 0);
      if (isAnnotation || (imported && absent.has(imported)))
        blanks.push({ from, to, insert: textOf(node, written).replace(/[^\n]/g, " ") });
    }
    const { publicClass = "Main", packageName } = fileOf(tree, written);
    this.text = withChanges(written, blanks);
    this.lastLine = lineAt(source, source.length);
    this.mainClasses = [judgeClass, "Main", publicClass];
    const hooked = isRecorded ? withHooks(this.text) : undefined;
    this.sites = hooked?.sites;
    this.files.set(`${publicClass}.java`, hooked?.source ?? this.text);
    // Lines after the user's last are not counted or blamed.
    const gap = "\n".repeat(this.lastLine);
    if (hooked) this.files.set("flipbeam/Hooks.java", gap + hooksSource);
    if (isJoined) this.files.set("flipbeam/Variant.java", gap + variantClass);
    // A file of its own keeps the harness out of a brace that the user left open.
    const head = (packageName ? `package ${packageName};` : "") + gap;
    if (harness) this.files.set(`${judgeClass}.java`, head + harness.after);
  }

  errorOf({ file, position, message }: Diagnostic): CompileError {
    const lacked = this.absent.blamedIn(message, this.imports);
    const before = file.endsWith(`${judgeClass}.java`) ? "" : this.text.slice(0, position);
    const place = {
      line: lineAt(before, position),
      column: before.length - before.lastIndexOf("\n"),
    };
    if (lacked) return { ...place, message: lacked, unsupported: "library" };
    return { ...place, message: message.replace(/\s*\n\s*/g, "; ").replace(/ +/g, " ") };
  }
}
