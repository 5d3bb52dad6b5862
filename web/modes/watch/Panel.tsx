import type { Signal } from "@preact/signals";
import type { Algorithm } from "../../../wasm/facade/types.ts";
import { SidePanel } from "../../app/SidePanel.tsx";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { Narration } from "../../search/Narration.tsx";
import { stateName } from "../../search/narrate.ts";
import { describeState } from "../../search/SearchBoard.tsx";
import type { Player } from "../../search/use-player.ts";
import type { Lane, Watcher } from "../../search/watcher.ts";
import { Button } from "../../ui/Button.tsx";
import { Emphasised } from "../../ui/Emphasised.tsx";
import { Select } from "../../ui/Select.tsx";
import { Code } from "./Code.tsx";
import { Comparison, Counts } from "./Counts.tsx";
import { Quiz } from "./Quiz.tsx";

const flip = (option: Signal<boolean>) => () => {
  option.value = !option.value;
};

interface Props {
  watcher: Watcher;
  player: Player;
  algorithm: Algorithm;
  versus: Algorithm | undefined;
}

function Choices({ watcher, algorithm, versus }: Props) {
  const session = useSession();
  const { catalogue, info } = session;
  // Another algorithm starts afresh, while adding or changing a second keeps the place.
  const choose = (first: Algorithm, second: Algorithm | undefined) =>
    session.setParams({
      algorithm: first === "deque" ? undefined : first,
      versus: second,
      ...(first !== algorithm && { step: undefined }),
    });
  const words = t().watch;

  const choices = catalogue.algorithms.map((value) => ({
    value,
    label: words.algorithms[value].name,
  }));
  const compare = () =>
    choose(algorithm, versus ? undefined : algorithm === "deque" ? "heap" : "deque");
  const quizzing = session.params.value.quiz === "1";
  const toggleQuiz = () => session.setParams({ quiz: quizzing ? undefined : "1" });
  const canSplit = !versus && info.layers.length > 1;
  useShortcuts({
    v: compare,
    q: versus ? undefined : toggleQuiz,
    t: flip(watcher.showTree),
    l: canSplit ? flip(watcher.splitLayers) : undefined,
  });
  const option = (label: string, key: string, value: Signal<boolean>) => (
    <label class="option" title={`${label} (${key})`}>
      <input type="checkbox" checked={value.value} onChange={flip(value)} />
      {label}
    </label>
  );
  return (
    <section class="choices">
      <div class="row nowrap">
        <Select
          label={words.algorithm}
          choices={choices}
          value={algorithm}
          onChange={(chosen) => choose(chosen, versus)}
        />
        <Button label={words.compare} keys="V" pressed={versus !== undefined} onClick={compare} />
      </div>
      {versus && (
        <Select
          label={words.versus}
          choices={choices}
          value={versus}
          onChange={(chosen) => choose(algorithm, chosen)}
        />
      )}
      <div class="row">
        {!versus && (
          <Button label={t().quiz.title} keys="Q" pressed={quizzing} onClick={toggleQuiz} />
        )}
        {option(words.tree, "T", watcher.showTree)}
        {canSplit && option(words.split, "L", watcher.splitLayers)}
      </div>
    </section>
  );
}

function Pointed({ watcher }: { watcher: Watcher }) {
  const focus = watcher.focus.value;
  const lane = focus && watcher.lanes.value[focus.lane];
  return (
    <p class="pointed small muted" data-testid="pointed">
      {lane ? (
        <Emphasised
          text={`*${stateName(lane, focus.state)}*: ${describeState(lane, focus.state)}`}
        />
      ) : (
        t().watch.pointHint
      )}
    </p>
  );
}

function Answer({ lanes }: { lanes: Lane[] }) {
  const summary = lanes.find((lane) => lane.summary.finished)?.summary;
  const [lane] = lanes;
  if (!summary || !lane) return null;
  const cost =
    summary.cost === null ? t().edit.noWay : t().shared.puzzles[lane.map.puzzle].cost(summary.cost);
  return (
    <p class="small muted">
      {t().watch.answer}{" "}
      <span data-testid="answer" data-cost={summary.cost ?? -1}>
        {cost}
      </span>
    </p>
  );
}

export function Panel(props: Props) {
  const { watcher, player } = props;
  const { quiz, lesson } = useSession().params.value;
  const quizzing = quiz === "1";
  // A lesson takes the top of the panel, and asks about the table.
  const inLesson = lesson !== undefined;
  const lanes = watcher.lanes.value;
  const [first] = lanes;
  return (
    <SidePanel kind="watch-panel">
      {quizzing && first?.role === "alone" && (
        <Quiz key={first.summary} watcher={watcher} player={player} lane={first} />
      )}
      {lanes.length > 1 && inLesson && <Comparison lanes={lanes} />}
      <Choices {...props} />
      {lanes.length > 1 && !inLesson && <Comparison lanes={lanes} />}
      {lanes.map((lane) => (
        <Narration key={lane.index} lane={lane} quiet={player.running} />
      ))}
      {first && (
        <>
          <Pointed watcher={watcher} />
          {lanes.length === 1 && <Counts lane={first} />}
          {lanes.length > 1 ? (
            <p class="small muted">{t().watch.whyDeque}</p>
          ) : (
            <Code lane={first} />
          )}
          <Answer lanes={lanes} />
        </>
      )}
    </SidePanel>
  );
}
