// A recorded run: the program's own arrays beside a best route, and the controls to step through it.
import { useSignal } from "@preact/signals";
import type { Cell } from "../../../../../wasm/facade/types.ts";
import { Thumbnail } from "../../../../board/Thumbnail.tsx";
import { checkWords } from "../../../../i18n/check.ts";
import { isWall, sameCell } from "../../../../model/grid-map.ts";
import { useSession } from "../../../../session/session.ts";
import { Button } from "../../../../ui/Button.tsx";
import { CellTable } from "./CellTable.tsx";
import { explainCell } from "./explain.ts";
import { OwnArrays } from "./OwnArrays.tsx";
import type { Replay } from "./replay.ts";
import { Sentence } from "./Sentence.tsx";
import { Stepper } from "./Stepper.tsx";
import { textOf } from "./values.ts";

interface Props {
  replay: Replay;
  signs: string;
  /** A run that is right needs no route beside it. */
  isRight: boolean;
  position: number;
  /** With nothing, it goes back to where it opened. */
  onSeek(position?: number): void;
}

const entriesShown = 8;

function Queue({ replay, position }: Pick<Props, "replay" | "position">) {
  const { queue } = replay.search;
  const entries = replay.valuesAt(position).get(queue);
  if (!Array.isArray(entries)) return null;
  const more = entries.length > entriesShown ? " …" : "";
  return (
    <p class="queue mono small muted">
      {replay.nameOf(queue)} = [{entries.slice(0, entriesShown).map(textOf).join(", ")}
      {more}]
    </p>
  );
}

/** Whether a move in a straight line passes over the cell. */
function passes(from: Cell, to: Cell, cell: Cell): boolean {
  const distance = (one: Cell, other: Cell) =>
    Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
  return (
    (from.row === to.row || from.col === to.col) &&
    distance(from, cell) + distance(cell, to) === distance(from, to)
  );
}

export function MySearch({ replay, signs, isRight, position, onSeek }: Props) {
  const { map, layout, search, recording } = replay;
  const { route, cause } = search;
  const words = checkWords().recording;
  const { look, fixedEnds, judgeOf } = useSession().puzzleOf(map);
  const isRoute = judgeOf(map).answer.asks === "route";
  const { kinds } = look;
  const answer = useSignal<{ sentence: string; position: number } | undefined>(undefined);
  const rows = signs.split("\n");
  function signAt(cell: Cell): string {
    const isEnd = sameCell(cell, map.start) || sameCell(cell, map.goal);
    const kind = kinds[map.kinds[cell.row * map.cols + cell.col] ?? -1];
    const isMarked =
      kind && !kind.unmarked && (kind.role !== "ground" || kind.arrow || kinds.length > 2);
    const sign = rows[cell.row]?.[cell.col] ?? "";
    const role =
      isEnd && !fixedEnds && isRoute ? (sameCell(cell, map.start) ? "start" : "goal") : kind?.role;
    // A digit would be taken for a value.
    if (role === "start" || role === "goal")
      return /[A-Z@]/.test(sign) ? sign : { start: "S", goal: "G" }[role];
    if (isWall(map, cell) || !isMarked) return "";
    return kind.arrow ? { left: "←", right: "→", up: "↑", down: "↓" }[kind.arrow] : sign;
  }
  const sentence = answer.value?.position === position ? answer.value.sentence : undefined;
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
                contentOf={(cell) => {
                  const counts = route.flatMap((one) =>
                    sameCell(one.cell, cell) ? one.count : [],
                  );
                  const isPassed = route.some(
                    (one, at) =>
                      sameCell(one.cell, cell) ||
                      (isRoute && passes(route[at - 1]?.cell ?? one.cell, one.cell, cell)),
                  );
                  return {
                    text: [...new Set(counts)].join(", "),
                    marks: [isPassed && "on-route"],
                  };
                }}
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
          <Queue {...{ replay, position }} />
        </div>
        {cause && replay.positionOf(cause.event) !== position && (
          <Button label={words.toCause} onClick={() => onSeek()} />
        )}
      </div>
      <Stepper {...{ replay, position, onSeek }} />
    </section>
  );
}
