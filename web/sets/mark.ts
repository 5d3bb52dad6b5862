// Marks work afresh through the core, with no screen involved.
// Sets, work and their store are in web/model: set.ts, work.ts and set-store.ts.

import { ProblemError } from "../../wasm/facade/errors.ts";
import type { GridMap } from "../../wasm/facade/types.ts";
import { samePuzzle } from "../model/grid-map.ts";
import type { ProgramMark } from "../model/program-mark.ts";
import type { Page, Query, Task } from "../model/set.ts";
import type { Work } from "../model/work.ts";
import { phraseQuestion, pickQuestions, roundLength } from "../modes/watch/questions.ts";
import { watchView } from "../modes/watch/view.ts";
import { shownSearchOf } from "../search/watcher.ts";
import { readView } from "../session/fields.ts";
import type { Session } from "../session/session.ts";
import type { SearchPosition } from "../solver/recorder.ts";
import { mapOfPage, paramsOfPage } from "./page-link.ts";

export interface Mark extends Omit<ProgramMark, "verdict"> {
  /**
   * `invalid` is work that does not fit the task, such as a map of another puzzle.
   * `unjudged` is a program that met a limit of the browser, and failed nowhere else.
   */
  verdict: "passed" | "failed" | "missing" | "invalid" | "unjudged";
  /** The score of a game that is won, the number given, the right answers, or what the mistake prints. */
  got?: number;
  /** The best score, the true number, the right answers needed, or the drawn map's answer. */
  wanted?: number;
  /** How many questions a quiz has in its first steps, which is all of them on a small map. */
  questions?: number;
}

/** `core` may be any worker but the searcher. A program needs one to itself. */
export type Marker = Pick<Session, "core" | "puzzleOf">;

const markOf = (passed: boolean, facts: Omit<Mark, "verdict">): Mark => ({
  verdict: passed ? "passed" : "failed",
  ...facts,
});

/** A question that was answered twice counts once, and one that the quiz never asks not at all. */
async function countRight(marker: Marker, map: GridMap, page: Page, answers: [number, number][]) {
  const { core } = marker;
  const puzzle = marker.puzzleOf(map);
  const algorithm = readView(watchView, paramsOfPage(page)).algorithm ?? puzzle.algorithm;
  const subject = { map, algorithms: [algorithm] };
  // Sent in one go, so that no other recording can come between them.
  const [recorded, [start], opening, ...asked] = await Promise.all([
    core.call("record", subject),
    core.call("seek", { position: 0, tree: false }),
    core.call("stepRange", 0, 100 * roundLength),
    ...[...new Map(answers)].map(([position, choice]) =>
      Promise.all([
        core.call("seek", { position, tree: false }),
        core.call("stepRange", position + 1 - ((position + 1) % roundLength), roundLength),
        position,
        choice,
      ]),
    ),
  ]);
  const shown = (at?: SearchPosition) =>
    at && shownSearchOf({ ...recorded, subject, puzzle }, at, 0);
  const first = shown(start);
  const got = asked.filter(([[at], range, position, choice]) => {
    const search = shown(at);
    const pick = search && pickQuestions(search, range).find((one) => one.position === position);
    const question = pick && phraseQuestion(search, pick);
    return question && question.choices[choice] === question.answer;
  }).length;
  return { got, questions: first && pickQuestions(first, opening).length };
}

async function markOn(marker: Marker, page: Page, task: Task, work: Work, signal: AbortSignal) {
  const { core } = marker;
  const map = await mapOfPage(core, page);
  const fact = async (query: Query, of = map) => (await core.call("fact", of, query)) ?? undefined;
  if (task.kind === "play" && work.kind === "play") {
    const { status, spent } = await core.call("play", map, work.moves);
    const [got, wanted] = [status === "won" ? spent : undefined, await fact({ of: "cost" })];
    return markOf(got === wanted, { got, wanted });
  }
  if (task.kind === "number" && work.kind === "number") {
    const { step } = work;
    const wanted = await fact({
      ...task.query,
      ...(task.practice && step !== undefined && { step }),
    });
    return markOf(work.answer === wanted, { got: work.answer, wanted });
  }
  if (task.kind === "quiz" && work.kind === "quiz") {
    const { got, questions } = await countRight(marker, map, page, work.answers);
    return markOf(got >= task.right, { got, wanted: task.right, questions });
  }
  if (task.kind === "fool" && work.kind === "fool") {
    const drawn = await mapOfPage(core, page, work.map);
    // Another judge of the puzzle may leave no room for the mistake.
    const { mistakes } = marker.puzzleOf(drawn).judgeOf(drawn);
    if (!samePuzzle(drawn, map) || !mistakes.some(({ name }) => name === task.mistake))
      return undefined;
    const got = await fact({ of: "printed", mistake: task.mistake }, drawn);
    const wanted = await core.call("answerTo", drawn);
    // With nothing printed, the mistake was too slow, which fails a judge as well.
    return markOf(got !== wanted, { got, wanted });
  }
  if (task.kind !== "program" || work.kind !== "program") return undefined;
  const { markProgram } = await import("./full-mark.ts");
  return markProgram(core, work, { judge: marker.puzzleOf(map).judgeOf(map), map }, signal);
}

/** Rejects only if it is aborted, or cannot be done here, as when a language's runtime is missing. */
export async function markWork(
  marker: Marker,
  page: Page,
  work: Work | undefined,
  signal = new AbortController().signal,
): Promise<Mark> {
  if (!work || !page.task) return { verdict: "missing" };
  const mark = await markOn(marker, page, page.task, work, signal).catch((error) => {
    if (!(error instanceof ProblemError)) throw error;
  });
  return mark ?? { verdict: "invalid" };
}
