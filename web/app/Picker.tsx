import { useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { JudgeId } from "../../wasm/facade/types.ts";
import { language, t } from "../i18n/index.ts";
import { isOtherProblem, openOtherProblem } from "../modes/debug/view.ts";
import { joined } from "../puzzles/any-moves/parts.ts";
import { exampleOf } from "../puzzles/examples.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { useSession } from "../session/session.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { familiesOf, findPuzzles, nextJudge } from "./find-puzzles.ts";
import { MapCard } from "./MapCard.tsx";

type Choose = (puzzle: Puzzle, judge?: JudgeId) => void;

interface CardProps {
  /** The card is the first one's. */
  puzzles: [Puzzle, ...Puzzle[]];
  /** The one that a search found. */
  judge?: JudgeId;
  isFound?: boolean;
  choose: Choose;
}

function Card({ puzzles, judge, isFound, choose }: CardProps) {
  const session = useSession();
  const [first] = puzzles;
  const example = useMemo(() => exampleOf(session.localCore, first), [first]);
  return (
    <li data-puzzle={first.name} aria-current={puzzles.includes(session.puzzle.value)}>
      <MapCard
        map={example}
        title={first.words.name}
        detail={first.words.teaches}
        onOpen={() => choose(first, judge)}
      />
      <div class="row">
        {puzzles.flatMap((puzzle) =>
          puzzle.judges.map(({ id, label, title }) => (
            <Button
              key={id}
              quiet
              label={joined(
                " ",
                session.progress.hasPassed(id) && "✓",
                label,
                isFound && title[language.value],
              )}
              keys={`${title.en}, ${title.ko}`}
              pressed={id === (isFound ? judge : session.map.value.judge)}
              onClick={() => choose(puzzle, id)}
            />
          )),
        )}
      </div>
    </li>
  );
}

/** How far the learner has got, and the way on. */
function Onward({ choose }: { choose: Choose }) {
  const { puzzles, progress, map } = useSession();
  const judges = puzzles.flatMap((puzzle) => puzzle.judges);
  const hasPassed = (id: JudgeId) => progress.hasPassed(id);
  const passed = judges.filter(({ id }) => hasPassed(id)).length;
  const next = nextJudge(puzzles, hasPassed, map.value.judge);
  const words = t().picker;
  return (
    <div class="row">
      <span class="muted grow">
        {passed > 0 ? words.progress(passed, judges.length) : words.newcomer}
      </span>
      {next && (
        <Button
          primary={passed > 0}
          label={(passed > 0 ? words.next : words.first)(
            `${next.label} ${next.title[language.value]}`,
          )}
          onClick={() =>
            choose(puzzles.find(({ name }) => name === next.puzzle) as Puzzle, next.id)
          }
        />
      )}
    </div>
  );
}

export function Picker({ onClose }: { onClose(): void }) {
  const session = useSession();
  const query = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const words = t().picker;
  useLayoutEffect(() => {
    // On a phone the keyboard would cover the puzzles.
    if (matchMedia("(hover: hover)").matches) field.current?.focus();
  }, []);

  function choose(puzzle: Puzzle, judge?: JudgeId): void {
    onClose();
    session.hasPickedProblem = true;
    if (puzzle !== session.puzzle.value || session.badLink.value || isOtherProblem(session))
      session.switchTo(puzzle.name);
    if (judge) void session.setJudge(judge);
  }

  function chooseOther(): void {
    onClose();
    openOtherProblem(session);
  }

  const own = session.documents.own?.present.value.map;
  const found = findPuzzles(session.puzzles, query.value);
  const cards: Omit<CardProps, "choose">[] = query.value
    ? found.map(({ puzzle, judge }) => ({ puzzles: [puzzle], judge, isFound: true }))
    : familiesOf(session.puzzles).map((puzzles) => ({ puzzles }));
  return (
    <Dialog size="wide" title={words.title} onClose={onClose}>
      <input
        ref={field}
        class="field"
        aria-label={words.search}
        placeholder={words.search}
        value={query}
        onInput={({ currentTarget }) => {
          query.value = currentTarget.value;
        }}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          // Or the key would go on to press the button that gets the focus back.
          event.preventDefault();
          if (found[0]) choose(found[0].puzzle, found[0].judge);
          else chooseOther();
        }}
      />
      <p class={found.length > 0 ? "visually-hidden" : "muted"} role="status">
        {words.found(cards.length)}
      </p>
      {!query.value && <Onward choose={choose} />}
      <ul class="picker">
        {cards.map((card) => (
          <Card key={card.puzzles[0].name} {...card} choose={choose} />
        ))}
        {own && !query.value && (
          <li data-puzzle="own" aria-current={session.puzzle.value.name === "own"}>
            <MapCard
              map={own}
              title={session.puzzleOf(own).words.name}
              detail={session.puzzleOf(own).words.teaches}
              onOpen={() => choose(session.puzzleOf(own))}
            />
          </li>
        )}
      </ul>
      <div class="row">
        <Button primary={found.length === 0} label={words.other} onClick={chooseOther} />
        <span class="muted">{words.otherIs}</span>
      </div>
    </Dialog>
  );
}
