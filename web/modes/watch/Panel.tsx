import type { Signal } from "@preact/signals";
import { Columns2 } from "lucide-preact";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { beginning } from "../../model/playback.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { Button } from "../../ui/Button.tsx";
import { Emphasised } from "../../ui/Emphasised.tsx";
import { Select } from "../../ui/Select.tsx";
import { Code } from "./Code.tsx";
import { Comparison, Counts } from "./Counts.tsx";
import { narrate, stateName } from "./narration.ts";
import { describeState } from "./SearchBoard.tsx";
import type { Lane, Watcher } from "./watcher.ts";

const flip = (option: Signal<boolean>) => () => {
  option.value = !option.value;
};

function Choices({ watcher }: { watcher: Watcher }) {
  const { catalogue, info } = useSession();
  const words = t().watch;
  const [algorithm, versus] = [watcher.algorithm.value, watcher.versus.value];
  const choices = catalogue.algorithms.map((value) => ({
    value,
    label: words.algorithms[value].name,
  }));
  const compare = () =>
    watcher.choose(algorithm, versus ? undefined : algorithm === "deque" ? "heap" : "deque");
  const canSplit = !versus && info.layers.length > 1;
  useShortcuts({
    v: compare,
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
          onChange={(chosen) => watcher.choose(chosen, versus)}
        />
        <Button
          icon={Columns2}
          label={words.compare}
          keys="V"
          pressed={versus !== undefined}
          onClick={compare}
        />
      </div>
      {versus && (
        <Select
          label={words.versus}
          choices={choices}
          value={versus}
          onChange={(chosen) => watcher.choose(algorithm, chosen)}
        />
      )}
      <div class="row">
        {option(words.tree, "T", watcher.showTree)}
        {canSplit && option(words.split, "L", watcher.splitLayers)}
      </div>
    </section>
  );
}

function Narration({ lane, named, quiet }: { lane: Lane; named: boolean; quiet: boolean }) {
  const words = t().watch;
  const { position, summary } = lane;
  let where = words.stepOf(position, summary.length - 1);
  if (position === beginning) where = words.beforeStart;
  if (position === summary.length) where = words.result;
  if (position > summary.length)
    where = words.moveOf(position - summary.length, summary.routeMoves);
  return (
    <section class="narration">
      <h2 class="eyebrow">
        {named ? `${words.algorithms[lane.algorithm].short} · ${where}` : where}
      </h2>
      <p
        data-testid="narration"
        data-position={position}
        aria-live={quiet ? "off" : "polite"}
        aria-atomic
      >
        <Emphasised text={narrate(lane)} />
      </p>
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

export function Panel({ watcher, running }: { watcher: Watcher; running: boolean }) {
  const lanes = watcher.lanes.value;
  const [first] = lanes;
  return (
    <div class="panel watch-panel">
      <Choices watcher={watcher} />
      {lanes.map((lane) => (
        <Narration key={lane.index} lane={lane} named={lanes.length > 1} quiet={running} />
      ))}
      {first && (
        <>
          {lanes.length > 1 ? <Comparison lanes={lanes} /> : <Counts lane={first} />}
          {lanes.length === 1 && <Code lane={first} />}
          <section>
            <Pointed watcher={watcher} />
            <Answer lanes={lanes} />
          </section>
        </>
      )}
    </div>
  );
}
