import { problem } from "./errors.ts";
import { type CheckedRules, headOf, isStated, lineOf, type RuleField, tablesOf } from "./rules.ts";
import type { Exports, JudgeId } from "./types.ts";

/** In characters, comments and all. */
export const longestRuleFile = 2 ** 15;

/** Takes rules to the core, which alone decides whether they are sound. */
export class RuleChecker {
  constructor(private readonly exports: Exports) {}

  ofText(text: string): CheckedRules {
    if (text.length <= longestRuleFile) return this.exports.checkRules(text) as CheckedRules;
    return { fields: [], problem: { ...problem("bad_rules"), allowed: "large" } };
  }

  /** Requires a judge whose puzzle has a table. */
  ofJudge(judge: JudgeId): CheckedRules {
    return this.exports.rulesOf(judge) as CheckedRules;
  }

  /** For a form, where one change may leave other keys with no meaning. Those are dropped. */
  ofFields(fields: readonly RuleField[]): CheckedRules {
    const tables = [...tablesOf(fields.filter(isStated))];
    const lines = tables.flatMap(([table, row]) => [...headOf(table), ...row.map(lineOf)]);
    const checked = this.ofText(lines.join("\n"));
    const { allowed = "", sign } = checked.problem ?? {};
    // A form has no lines to point at.
    if (checked.problem) checked.problem.at = { line: 0, column: 0 };
    const rest = fields.filter(({ key }) => key !== sign);
    return /^(unknown|choice)/.test(allowed) && rest.length < fields.length
      ? this.ofFields(rest)
      : checked;
  }
}
