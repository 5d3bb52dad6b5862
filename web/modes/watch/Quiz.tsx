import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { beginning } from "../../model/playback.ts";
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

/** Pauses the search before a step and asks about it. Stepping past a question skips it. */
export function Quiz({ watcher, player, lane, score }: Props) {
  const session = useSession();
  /** Null when no question is left. */
  const pick = useSignal<Pick | null | undefined>(undefined);
  const given = useSignal<{ question: Question; choice: string; position: number } | undefined>(
    undefined,
  );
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
        if (wanted) pick.value = pickQuestion(lane, upcoming, score.value.asked) ?? null;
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
  function answer(asked: Question, choice: string): void {
    const isRight = choice === asked.answer;
    score.value = { right: score.value.right + Number(isRight), asked: score.value.asked + 1 };
    if (isRight) session.feats.rightAnswers.value++;
    given.value = { question: asked, choice, position: position + 1 };
    pick.value = undefined;
    watcher.seek(position + 1);
  }
  function next(): void {
    if (pick.value === null) watcher.seek(beginning);
    wantsNext.value = true;
  }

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
            <strong>
              {feedback.choice === feedback.question.answer
                ? words.right
                : words.wrong(feedback.choice, feedback.question.answer)}
            </strong>{" "}
            {feedback.choice !== feedback.question.answer && feedback.question.because}
          </>
        )}
        {!question && !feedback && pick.value === null && words.over}
      </p>
      <div class="row">
        {question ? (
          question.choices.map((choice, index) => (
            <Button key={index} label={choice} onClick={() => answer(question, choice)} />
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
