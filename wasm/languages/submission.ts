// A source as a judge would take it: a whole program, or a function to be called.
import type { JudgeInfo } from "../facade/types.ts";
import type { Harness } from "../sandbox/engine.ts";
import type { Unsupported } from "../sandbox/run.ts";
import type { FunctionOutline, Harnessing, Outline } from "./language.ts";
import { byFolder, type LanguageName } from "./registry.ts";
import { syntaxes } from "./syntaxes.ts";
import { nodesOf, textOf } from "./tree.ts";

const harnesses = byFolder(import.meta.glob<Harnessing>("./*/harness.ts", { eager: true }));

export type CallingJudge = Pick<JudgeInfo, "id" | "function" | "parameters" | "form" | "answer">;

const numbersOf = ({ parameters }: CallingJudge) => parameters.filter(({ fixed }) => !fixed).length;

export const argumentCount = (judge: CallingJudge): number =>
  1 + numbersOf(judge) + (judge.form.startName ? 1 : 0);

export const isLeetCode = ({ id }: Pick<JudgeInfo, "id">): boolean => id.startsWith("leetcode-");

export class Submission {
  readonly outline: Outline;
  readonly hasSyntaxErrors: boolean;
  /** The text of its strings and characters, without their quotes. */
  readonly literals: string[];

  constructor(
    readonly source: string,
    readonly language: LanguageName,
  ) {
    const tree = syntaxes[language].parser.parse(source);
    const nodes = nodesOf(tree);
    this.outline = syntaxes[language].outline(tree, source);
    this.hasSyntaxErrors = nodes.some(({ type }) => type.isError);
    this.literals = nodes
      .filter(({ name }) => /^(String|Char(acter)?)(Literal)?$/.test(name))
      .map((node) => textOf(node, source).slice(1, -1));
  }

  /** It takes no input unless something calls one of its functions. */
  get isOnlyFunctions(): boolean {
    const { functions, reads, runs } = this.outline;
    if (functions.some(({ isMethod }) => isMethod)) return reads !== "on load" || !runs;
    const isNamedForJudge = functions.some(({ name, least }) => name === "solution" && least > 0);
    return reads === "never" && functions.length > 0 && (!runs || isNamedForJudge);
  }

  /** Whether it defines the judge's function, with the judge's number of arguments. */
  matches(judge: CallingJudge): boolean {
    const count = argumentCount(judge);
    return this.named(judge).some(
      ({ least, most, unsupported }) => unsupported || (least <= count && count <= most),
    );
  }

  /** Whether it is a function, but not one that this judge can call. */
  lacksEntry(judge: CallingJudge): boolean {
    const isSure = this.isOnlyFunctions && !this.hasSyntaxErrors;
    return isSure && !this.matches(judge);
  }

  unsupportedBy(judge: CallingJudge): Unsupported | undefined {
    return this.named(judge)[0]?.unsupported;
  }

  /** Nothing where the judge wants a whole program, or the source is one. */
  harnessFor(judge: CallingJudge, libraries: string): Harness | undefined {
    const [defined] = this.named(judge);
    if (judge.function === "" || !(defined || this.outline.reads === "never")) return undefined;
    if (!defined && this.outline.runs && !this.isOnlyFunctions) return undefined;
    const entry = {
      name: judge.function,
      isMethod: defined?.isMethod ?? isLeetCode(judge),
      cells: judge.form.cells,
      takesStart: judge.form.startName !== "",
      returnsTable: !judge.answer.isNumber,
      numbers: numbersOf(judge),
      libraries: isLeetCode(judge) ? libraries : undefined,
    };
    return harnesses[this.language].harness(entry, this.outline);
  }

  wrappedIn(harness: Harness): string {
    return harnesses[this.language].wrap(this.source, harness);
  }

  private named(judge: CallingJudge): FunctionOutline[] {
    const { functions, reads } = this.outline;
    return reads === "on load" ? [] : functions.filter(({ name }) => name === judge.function);
  }
}
