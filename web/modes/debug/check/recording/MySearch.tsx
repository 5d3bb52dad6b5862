// A recorded run: the program's own arrays beside a best route, and the controls to step through it.
import { useSignal } from "@preact/signals";
import { Thumbnail } from "../../../../board/Thumbnail.tsx";
import { t } from "../../../../i18n/index.ts";
import { useSession } from "../../../../session/session.ts";
import { Button } from "../../../../ui/Button.tsx";
import { CellTable } from "./CellTable.tsx";
import { queueText, routeContents, signsOn } from "./contents.ts";
import { explainCell } from "./explain.ts";
import { OwnArrays } from "./OwnArrays.tsx";
import type { Replay } from "./replay.ts";
import { Sentence } from "./Sentence.tsx";
import { Stepper } from "./Stepper.tsx";

interface Props {
  replay: Replay;
  signs: string;
  /** A run that is right needs no route beside it. */
  isRight: boolean;
  position: number;
  /** With nothing, it goes back to where it opened. */
  onSeek(position?: number): void;
}

export function MySearch({ replay, signs, isRight, position, onSeek }: Props) {
  const { map, layout, search, recording } = replay;
  const { route, cause } = search;
  const words = t().check.recording;
  const puzzle = useSession().puzzleOf(map);
  const { look, judgeOf } = puzzle;
  const isRoute = judgeOf(map).answer.asks === "route";
  const answer = useSignal<{ sentence: string; position: number } | undefined>(undefined);
  const signAt = signsOn(map, puzzle, signs);
  const sentence = answer.value?.position === position ? answer.value.sentence : undefined;
  const queue = queueText(replay, position);
  const isAtEnd = position >= (replay.lines.at(-1) ?? 0);
  const hint = replay.arrays.length > 0 ? words.clickACell : "";

  return (
    <section class="my-search" data-testid="my-search" data-steps={replay.lines.length}>
      {replay.arrays.length + replay.visits.length === 0 ? (
        <Thumbnail map={map} look={look} largest={56} />
      ) : (
        <div class="pair">
          <OwnArrays
            {...{ replay, position, signAt }}
            onChoose={(history, cell, layer) => {
              const { sentence, event } = explainCell(replay, history, { cell, layer, position });
              answer.value = {
                sentence,
                position: event === undefined ? position : replay.positionOf(event),
              };
              onSeek(answer.value.position);
            }}
          />
          {!isRight && route.length > 0 && (
            <div>
              <div class="row tabs">
                <h3>{isRoute ? words.best : words.distances}</h3>
              </div>
              <CellTable
                {...{ layout, signAt }}
                label={isRoute ? words.best : words.distances}
                contentOf={routeContents(replay, isRoute)}
              />
            </div>
          )}
        </div>
      )}
      <div class="row nowrap asked">
        <div class="grow">
          <p
            data-testid="narration"
            class={sentence ? undefined : "small muted"}
            aria-live="polite"
          >
            <Sentence text={sentence ?? (recording.isCut && isAtEnd ? words.cut : hint)} />
          </p>
          {queue && <p class="queue mono small muted">{queue}</p>}
        </div>
        {cause && replay.positionOf(cause.event) !== position && (
          <Button label={words.toCause} onClick={() => onSeek()} />
        )}
      </div>
      <Stepper {...{ replay, position, onSeek }} />
    </section>
  );
}
