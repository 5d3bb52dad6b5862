import { type Signal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { beginning } from "../../model/playback.ts";
import { useShortcuts } from "../../platform/keys.ts";
import type { Player } from "../../search/use-player.ts";
import type { Lane, Watcher } from "../../search/watcher.ts";
import { Button } from "../../ui/Button.tsx";
import { Emphasised } from "../../ui/Emphasised.tsx";
import { type Pick, phraseQuestion, pickQuestion, type Question } from "./questions.ts";

const lookAhead = 400;

interface Props {
  watcher: Watcher;
  player: Player;
  lane: Lane;
  score: Signal<{ right: number; asked: number }>;
}

function verdictOn({ answer }: Question, choice: string | undefined): string {
  const words = t().quiz;
  if (choice === undefined) return words.revealed(answer);
  return choice === answer ? words.right : words.wrong(choice, answer);
}

/** Pauses the search before a step and asks about it. Stepping past a question skips it. */
export function Quiz({ watcher, player, lane, score }: Props) {
  const session = useSession();
  /** Null when no question is left. */
  const pick = useSignal<Pick | null | undefined>(undefined);
  const given = useSignal<{ question: Question; choice?: string; position: number } | undefined>(
    undefined,
  );
  const turn = useRef(0);
  const wantsNext = useSignal(true);
  const words = t().quiz;
  const { position } = lane;
  const caughtUp = position === watcher.position.value;

  useEffect(() => {
    if (
      !caughtUp ||
      (pick.value && pick.value.position >= position && pick.value.position < position + lookAhead)
    )
      return;
    let wanted = true;
    session.searcher.call("steps", position + 1, lookAhead).then(
      (upcoming) => {
        if (wanted) pick.value = pickQuestion(lane, upcoming, turn.current) ?? null;
      },
      () => undefined,
    );
    return () => {
      wanted = false;
    };
  }, [position, caughtUp, pick.value]);

  const ahead = pick.value && pick.value.position >= position ? pick.value : undefined;
  useEffect(() => {
    player.stopAt(ahead?.position);
    if (ahead && wantsNext.value) {
      wantsNext.value = false;
      given.value = undefined;
      watcher.seek(ahead.position);
    }
    return () => player.stopAt(undefined);
  }, [ahead, wantsNext.value]);

  const feedback = given.value?.position === position ? given.value : undefined;
  const question =
    !feedback && ahead?.position === position && caughtUp ? phraseQuestion(lane, ahead) : undefined;
  /** With no choice, the answer is shown and nothing is scored. */
  function answer(asked: Question, choice?: string): void {
    const isRight = choice === asked.answer;
    const { right, asked: count } = score.value;
    if (choice !== undefined) score.value = { right: right + Number(isRight), asked: count + 1 };
    turn.current++;
    if (isRight) session.feats.rightAnswers.value++;
    given.value = { question: asked, choice, position: position + 1 };
    pick.value = undefined;
    watcher.seek(position + 1);
  }
  function next(): void {
    if (pick.value === null) watcher.seek(beginning);
    wantsNext.value = true;
  }
  const numbered = question?.choices.map((choice, index) => [
    index + 1,
    () => answer(question, choice),
  ]);
  // A clicker has only this key, so it takes turns to reveal and to ask.
  const onward = question ? () => answer(question) : pick.value === null ? undefined : next;
  useShortcuts({ ...Object.fromEntries(numbered ?? []), pagedown: onward }, true);

  return (
    <section class="quiz" aria-label={words.title}>
      <div class="row spread">
        <h2 class="eyebrow">{words.title}</h2>
        <p class="small" data-testid="quiz-score">
          {words.score(score.value.right, score.value.asked)}
        </p>
      </div>
      <p role="status">
        {question && <Emphasised text={question.text} />}
        {feedback && (
          <>
            <span class="asked muted">
              <Emphasised text={feedback.question.text} />
            </span>{" "}
            <strong>{verdictOn(feedback.question, feedback.choice)}</strong>{" "}
            {feedback.choice !== feedback.question.answer && feedback.question.because}
          </>
        )}
        {!question &&
          !feedback &&
          (pick.value === null ? words.over : caughtUp && !wantsNext.value && words.between)}
      </p>
      <div class="row">
        {question ? (
          question.choices.map((choice, index) => (
            <Button
              key={index}
              label={choice}
              keys={String(index + 1)}
              onClick={() => answer(question, choice)}
            />
          ))
        ) : (
          <Button
            key={0}
            primary
            label={pick.value === null ? words.again : words.next}
            onClick={next}
          />
        )}
      </div>
    </section>
  );
}
