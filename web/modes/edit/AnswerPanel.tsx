import type { GridMap } from "../../../wasm/facade/types.ts";
import { t } from "../../i18n/index.ts";
import { JudgedOutput } from "../../puzzles/JudgedOutput.tsx";
import { describeError } from "../../session/errors.ts";
import { useSession } from "../../session/session.ts";
import { Parameters } from "./Parameters.tsx";
import type { LiveAnswer } from "./use-answer.ts";

/** The highest cell that is under water, or 0. */
const waterLevel = ({ numbers }: GridMap, deadlines: Int32Array) =>
  numbers.reduce((level, height, at) => (deadlines[at] === 0 ? Math.max(level, height) : level), 0);

export function AnswerPanel({ answer: { current, solved, refusal } }: { answer: LiveAnswer }) {
  const session = useSession();
  const puzzle = session.puzzle.value;
  const { map, origin } = session.document.value.present.value;
  const { shared, edit } = t();
  const words = puzzle.words;

  let { headline, note, printed } = current
    ? { headline: edit.noAnswer, note: describeError(refusal), printed: -1 }
    : { headline: edit.solving, note: "", printed: -1 };
  if (solved?.cost === null) {
    headline = words.noWay ?? edit.noWay;
    note = `${puzzle.explainDeadEnd(solved.deadEnd?.cause ?? "walled_off")} ${puzzle.phraseNoWay(map)}`;
  } else if (solved) {
    ({ headline, note, printed } = puzzle.phraseAnswer(map, solved.cost));
    if (current && puzzle.numbers && solved.deadlines)
      note = edit.level(waterLevel(map, solved.deadlines));
  }

  return (
    <>
      <section class="answer">
        <p class="gist">{words.gist}</p>
        <Parameters />
        <div aria-live="polite" aria-busy={!current}>
          <h2 class="eyebrow">{words.question}</h2>
          <p
            class="headline"
            data-testid="answer"
            data-cost={current && solved ? printed : undefined}
          >
            {headline}
          </p>
          {note && <p class="muted">{note}</p>}
          {solved?.fitsJudge === false && (
            <p class="small muted">{shared.beyondJudge(puzzle.judgeOf(map))}</p>
          )}
        </div>
        {origin === "example" && <p class="invitation">{words.invitation}</p>}
      </section>
      {solved?.output && solved.cost !== null && <JudgedOutput text={solved.output} />}
    </>
  );
}
