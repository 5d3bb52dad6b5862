import type { Failure, Report } from "../../check/check.ts";
import { shallowSide } from "../../check/suite.ts";
import { spelled } from "../../facade/answers.ts";
import type { Core } from "../../facade/core.ts";
import { linkTo } from "../../facade/links.ts";
import type { JudgeInfo } from "../../facade/types.ts";
import { stress as words } from "../../messages/en/command.ts";
import { en } from "../../messages/en/index.ts";
import { mistakeWords, phraseDeadEnd } from "../../messages/phrase.ts";
import { explanationsOf } from "../../puzzles/registry.ts";
import { harmless, harmlessJson } from "../context.ts";
import { drawRoute } from "../draw-route.ts";
import { installedPage } from "../link.ts";

export interface StressResult {
  core: Core;
  judge: JudgeInfo;
  report: Report;
  seed: number;
}

/** A larger map would scroll the verdict off the screen, and is in the link and the JSON. */
const mostCellsShown = 2500;

function linkOf(
  core: Core,
  { test: { map }, printed, verdict, mistakes: [mistake] }: Failure,
): string {
  const link = `${linkTo(installedPage(), core.encode(map))}&mode=debug`;
  if (verdict !== "wrong" || printed === undefined) return link;
  return `${link}&prints=${printed}${mistake ? `&mistake=${mistake}` : ""}`;
}

/** Whether more time would have added nothing but more random maps. */
function isComplete({ verdict, failure }: Report): boolean {
  if (!failure) return verdict === "ok";
  const { isMinimal, printed, isDiagnosed } = failure;
  const wantsCause = verdict === "wrong" && printed !== undefined;
  return verdict === "timeout" || (isMinimal && (isDiagnosed || !wantsCause));
}

export function asJson({ core, report, seed }: StressResult): string {
  const { verdict, failure, runs } = report;
  return `${harmlessJson({
    verdict,
    complete: isComplete(report),
    input: failure?.test.input ?? null,
    expected: failure ? (failure.expected ?? failure.test.output.trim()) : null,
    got: failure ? (failure.printed ?? failure.run.output.trim().slice(0, 1000)) : null,
    link: failure ? linkOf(core, failure) : null,
    mistakes: failure?.mistakes ?? [],
    runs,
    seed,
  })}\n`;
}

/** On one line, and not a long one. */
const abridged = (output: string) => {
  const line = output.trim().replace(/\s*\n/g, " / ");
  return line.length > 200 ? `${line.slice(0, 200)}…` : line;
};

function whatItDid(judge: JudgeInfo, failure: Failure): string {
  const { verdict, run, printed, expected, test } = failure;
  if (verdict === "timeout") return words.timedOut(run.seconds);
  if (verdict === "crash") return words.crashed(run.status);
  if (run.ending === "flooded") return words.flooded;
  if (expected === undefined) return harmless(abridged(run.output));
  return printed === undefined
    ? words.notANumber(
        harmless(JSON.stringify(run.output.trim().slice(0, 200))),
        test.output.trim(),
      )
    : spelled(judge, printed);
}

function picture({ core, judge }: StressResult, { test: { map, input } }: Failure): string[] {
  const isLarge = map.rows * map.cols > mostCellsShown;
  if (isLarge && input.length > 100) return [words.tooLargeToShow];
  if (isLarge || judge.answer.asks !== "route") return [`${words.input}\n${input}`];
  const solution = core.solve(map);
  const best =
    solution.cost === null
      ? phraseDeadEnd(en, explanationsOf(map.puzzle), core.deadEnd(map).cause)
      : `${words.route}\n${drawRoute(core, map, solution)}`;
  return [`${words.input}\n${input}`, best];
}

function cause(failure: Failure): string[] {
  const { verdict, mistakes, together, wrongAnswers, isDiagnosed, printed, test } = failure;
  const named = mistakes.map((name) => {
    const { title, why } = mistakeWords(en, explanationsOf(test.map.puzzle), name);
    return `  ${title}.\n${why.replace(/(.{1,86})(?: |$)/g, "    $1\n")}`.trimEnd();
  });
  if (named.length > 0) {
    return [
      [
        verdict === "timeout" ? words.slowHere : words.likely(named.length, wrongAnswers, together),
        ...named,
      ].join("\n"),
    ];
  }
  return verdict === "wrong" && printed !== undefined
    ? [isDiagnosed ? words.noneFits : words.noTimeForCause]
    : [];
}

export function asText(outcome: StressResult): string {
  const { core, judge, report, seed } = outcome;
  const { failure, verdict, runs, most } = report;
  if (!failure) {
    const summary = verdict === "ok" ? words.ok(runs, seed) : words.cutShort(runs);
    const depth = report.tooDeep > 0 ? `${words.tooDeep(report.tooDeep, shallowSide)}\n` : "";
    return `${summary}\n${depth}${words.slowest(most.seconds, judge.seconds)}\n`;
  }

  const [input = "", ...route] = picture(outcome, failure);
  const errors =
    failure.verdict === "crash"
      ? failure.run.errors.trim().split("\n").slice(-8).map(harmless).join("\n")
      : "";
  const paragraphs = [
    words.headline(failure.verdict, failure.test.map, failure.original.map, failure.isMinimal),
    input,
    words.answers(
      failure.expected === undefined
        ? abridged(failure.test.output)
        : spelled(judge, failure.expected),
      whatItDid(judge, failure),
    ),
    errors && `${words.errors}\n${errors}`,
    ...route,
    failure.verdict === "timeout" ? words.fewStates(failure.test.states) : "",
    ...cause(failure),
    words.footer(linkOf(core, failure), seed),
  ];
  return `${paragraphs
    .filter(Boolean)
    .map((text) => text.trimEnd())
    .join("\n\n")}\n`;
}
