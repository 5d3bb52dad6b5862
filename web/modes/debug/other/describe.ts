// Puts a run or a comparison into words.

import { checkWords } from "../../../i18n/check.ts";
import { code } from "../../../i18n/code.ts";
import { otherWords } from "../../../i18n/other.ts";
import { describeError } from "../../../session/errors.ts";
import { type Description, describeErrors } from "../check/describe-result.ts";
import type { Standing } from "./comparer.ts";
import type { OneRun, Outcome } from "./finding.ts";

function endingOf({ run, obstacle }: OneRun): string | false {
  const words = checkWords();
  if (obstacle) return words.obstacles[obstacle];
  if (run.undefinedBehaviour) return words.undefinedBehaviour[run.undefinedBehaviour](run.line);
  const { overflows, noLimits } = otherWords();
  return {
    exited: run.status !== 0 && words.crashes(run.line, run.status),
    timeout: `${words.stoppedAt(run.steps, run.seconds, run.line)} ${noLimits}`,
    flooded: words.flooded(run.line),
    memory: words.outOfMemory(run.line),
    stack: overflows(run.line),
  }[run.ending];
}

function describeRun(outcome: OneRun): Description {
  const { kind, run, verdict, expected, difference } = outcome;
  const words = otherWords();
  const shown = (word: string) => (word ? code(word.slice(0, 40)) : undefined);
  const sentences = [
    endingOf(outcome),
    run.strayFile !== undefined && checkWords().noFiles,
    difference &&
      words.difference(difference.line, shown(difference.printed), shown(difference.expected)),
  ];
  const name = checkWords().verdicts[run.ending === "memory" ? "memory" : verdict];
  if (kind === "untrusted")
    return { headline: words.untrusted[difference ? "wrong" : "fails"], sentences };
  if (verdict === "ok")
    return { headline: expected === undefined ? words.ran : words.asExpected, sentences };
  if (verdict === "unjudged") return { headline: checkWords().verdicts.unjudged, sentences };
  const isDiffering = kind === "differs" && verdict === "wrong";
  return { headline: isDiffering ? words.differ : words.failsOnInput(name), sentences };
}

/** Agreement on fewer inputs than this is not called good evidence. */
const fewInputs = 50;

function weightOf({ passed, dropped, answers, obstacles }: Outcome & { kind: "compared" }) {
  if (dropped > passed) return otherWords().mostDropped;
  if (answers === 1) return otherWords().oneAnswer;
  return passed >= fewInputs && obstacles.length === 0 && checkWords().noProof;
}

export function describeOutcome(outcome: Outcome): Description {
  const words = otherWords();
  const { verdicts, headlines, obstacles } = checkWords();
  switch (outcome.kind) {
    case "compared":
      return {
        headline: outcome.obstacles.length > 0 ? verdicts.unjudged : words.agree,
        sentences: [
          ...outcome.obstacles.map((obstacle) => obstacles[obstacle]),
          outcome.passed > 0 && words.agreeOn(outcome.passed),
          outcome.dropped > 0 && words.dropped(outcome.dropped),
          weightOf(outcome),
        ],
      };
    case "compile":
    case "foreign":
    case "function": {
      const { headline, sentences, quoted } = {
        compile: describeErrors(outcome.errors),
        foreign: { headline: headlines.foreign, sentences: [words.chooseLanguage], quoted: "" },
        function: { headline: words.onlyFunctions, sentences: [words.addMain], quoted: "" },
      }[outcome.kind];
      // The command checks only against a judge.
      const useful = sentences.filter((sentence) => sentence !== checkWords().tryStress);
      return { headline: `${words.sides[outcome.side]}: ${headline}`, sentences: useful, quoted };
    }
    default:
      return describeRun(outcome);
  }
}

export function describeStanding(standing: Standing): Description {
  const words = checkWords();
  const other = otherWords();
  const busy = (sentence: string) => ({ headline: words.checking, sentences: [sentence] });
  switch (standing.kind) {
    case "preparing":
      return busy(words.stages[standing.progress?.stage ?? "starting"]);
    case "running":
      return busy(words.panel.running);
    case "testing":
      return busy(other.phase(standing.phase, standing.tally));
    case "unpatterned":
      return { headline: other.unpatterned, sentences: [other.mendPattern] };
    case "failed":
      return {
        headline: words.headlines.failed,
        sentences: [],
        quoted: describeError(standing.error),
      };
    default:
      return {
        headline: words.headlines[standing.kind],
        sentences: [standing.kind === "missing" && words.whatNext.missing],
      };
  }
}

/** What `data-verdict` says. A run with nothing to compare its output with is not judged. */
export function verdictOf(outcome: Outcome): string {
  if (outcome.kind === "compared") return outcome.obstacles.length > 0 ? "unjudged" : "ok";
  if ("side" in outcome) {
    const isOwnFault = outcome.side === "program" && outcome.kind === "compile";
    return isOwnFault && !outcome.errors.some(({ unsupported }) => unsupported)
      ? "compile"
      : "unjudged";
  }
  const isUnchecked = outcome.verdict === "ok" && outcome.expected === undefined;
  return outcome.kind === "untrusted" || isUnchecked ? "unjudged" : outcome.verdict;
}
