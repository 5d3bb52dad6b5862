import { useComputed, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { SearchStage, useWatcher } from "../../search/SearchStage.tsx";
import { usePlayer } from "../../search/use-player.ts";
import type { Lane } from "../../search/watcher.ts";
import { Comparison } from "./Counts.tsx";
import { flip, useOptions } from "./options.ts";
import { Panel } from "./Panel.tsx";
import { Quiz } from "./Quiz.tsx";
import "./watch.css";

function Answer({ lanes, unseen }: { lanes: Lane[]; unseen?: boolean }) {
  const lane = lanes.find(({ summary }) => summary.finished);
  if (!lane) return null;
  const { cost } = lane.summary;
  return (
    <p class={unseen ? "visually-hidden" : "small muted"}>
      {t().watch.answer}{" "}
      <span data-testid="answer" data-cost={cost ?? -1}>
        {cost === null ? t().edit.noWay : t().shared.puzzles[lane.map.puzzle].cost(cost)}
      </span>
    </p>
  );
}

export function WatchMode() {
  const session = useSession();
  const options = useOptions(session);
  const { algorithm, versus, quizzing } = options;
  const watcher = useWatcher(
    useComputed(() => ({
      map: session.map.value,
      algorithms: [algorithm.value, ...(versus.value ? [versus.value] : [])],
    })),
  );
  const player = usePlayer(watcher);
  useShortcuts({
    v: options.toggleCompare,
    q: versus.value ? undefined : options.toggleQuiz,
    t: flip(watcher.showTree),
    l: options.canSplit ? flip(watcher.splitLayers) : undefined,
  });

  const lanes = watcher.lanes.value;
  const [first] = lanes;
  // Kept here, so that it outlasts the quiz's move between the panel and the stage.
  const score = useSignal({ right: 0, asked: 0 });
  useEffect(() => {
    score.value = { right: 0, asked: 0 };
  }, [first?.summary, quizzing.value]);
  const atResult = watcher.position.value === watcher.recording.value?.track.verdict;
  const quiz = quizzing.value && first?.role === "alone" && (
    <Quiz key={first.summary} watcher={watcher} player={player} lane={first} score={score} />
  );

  return (
    <main class="workspace searching">
      <SearchStage watcher={watcher} player={player}>
        {quiz}
        {lanes.length > 1 && atResult && <Comparison lanes={lanes} />}
        <Answer unseen lanes={lanes} />
      </SearchStage>
      <Panel watcher={watcher} player={player} options={options} quiz={quiz}>
        <Answer lanes={lanes} />
      </Panel>
    </main>
  );
}
