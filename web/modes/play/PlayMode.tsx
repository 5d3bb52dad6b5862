import { useSignal } from "@preact/signals";
import { Lightbulb, Route } from "lucide-preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { endOf } from "../../../wasm/facade/route.ts";
import type { GridMap } from "../../../wasm/facade/types.ts";
import { Notices } from "../../app/Notices.tsx";
import { SidePanel } from "../../app/SidePanel.tsx";
import { useSession } from "../../app/session.ts";
import { answerLegend } from "../../board/answer-scene.ts";
import { Board } from "../../board/Board.tsx";
import { BoardFooter } from "../../board/BoardFooter.tsx";
import type { Interaction } from "../../board/interaction.ts";
import type { Scene } from "../../board/pen.ts";
import { drawTerrain } from "../../board/terrain.ts";
import { t } from "../../i18n/index.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { useProgress } from "../../ui/use-progress.ts";
import {
  describeInGame,
  phraseHint,
  phraseSlip,
  phraseStatus,
  phraseWhereabouts,
} from "./advice.ts";
import { Challenge } from "./Challenge.tsx";
import { Controls } from "./Controls.tsx";
import { gameOverlay, gameScene } from "./scene.ts";
import { useGame } from "./use-game.ts";
import "./play.css";

type Help = "hint" | "slip" | "solution";

export function PlayMode() {
  const session = useSession();
  const { info, viewport } = session;
  const map = session.map.value;
  const words = t().play;
  const playing = useGame(session);
  const { shown } = playing;
  const game = shown?.game;
  useLayoutEffect(() => () => session.searcher.cancel(), [session, map]);
  const solved = useAsync(() => session.searcher.call("solve", map), [map]);

  // Help is about one position, and goes when that does.
  const asked = useSignal<{ help: Help; about: typeof shown } | undefined>(undefined);
  const help = asked.value?.about === shown ? asked.value?.help : undefined;
  const helpedOn = useSignal<GridMap | undefined>(undefined);
  const ask = (wanted: Help) => () => {
    if (game?.status !== "won") helpedOn.value = map;
    asked.value = help === wanted ? undefined : { help: wanted, about: shown };
  };
  useShortcuts({ h: ask("hint") });
  const needsReview = help === "hint" || help === "slip";
  const review = useAsync(
    async () =>
      shown && needsReview ? session.searcher.call("review", map, shown.inputs) : undefined,
    [shown, needsReview],
  );
  const advice = needsReview ? review?.[help] : undefined;
  const solution = help === "solution" ? solved?.route : undefined;

  useEffect(() => {
    if (game?.status === "won") session.feats.win.value = { map, spent: game.spent };
    const last = game?.lastRoute.at(-1);
    if (last !== undefined && !info.playedByPieces && !viewport.isFitted.peek())
      viewport.reveal(endOf(last));
  }, [game]);

  const interaction: Interaction = {
    sharesKeys: true,
    tap: ({ cell }) =>
      info.playedByPieces && playing.input(info.moves.length + cell.row * map.cols + cell.col),
    cursorAt: () => (info.playedByPieces ? "pointer" : "default"),
  };
  const scene = useMemo(
    (): Scene => (game ? gameScene(map, info, game, solution) : (pen) => drawTerrain(pen, map)),
    [map, game, solution],
  );
  const progress = useProgress(game, 220);
  const best = solved?.cost;
  const standing = (
    <section class="standing" aria-live="polite">
      <h2 class="eyebrow">{words.score}</h2>
      <p data-testid="score">
        <span class="headline">{t().shared.puzzles[map.puzzle].cost(game?.spent ?? 0)}</span>
        {solved && (
          <span class="against" data-testid="answer" data-cost={best ?? -1}>
            {solved.cost === null ? words.noBest : words.best(solved.cost)}
          </span>
        )}
      </p>
      <p
        class={`game-status ${playing.refusal === "none" ? game?.status : ""}`}
        data-testid="status"
      >
        {words.refused[playing.refusal] || (game && phraseStatus(info, game, best))}
        {game?.status === "won" && helpedOn.value === map && ` ${words.withHelp}`}
      </p>
      <p class="visually-hidden">{game && phraseWhereabouts(info, game)}</p>
    </section>
  );

  return (
    <main class="workspace">
      <div class="stage">
        <Notices />
        <Board
          map={map}
          viewport={viewport}
          scene={scene}
          overlay={gameOverlay(map, info, solution ? undefined : game, progress, advice)}
          interaction={interaction}
          label={words.board}
          describe={(cell) => describeInGame(map, info, game, cell)}
        />
        {session.frame.value !== "full" && standing}
        <Controls playing={playing} />
        <BoardFooter
          legend={useMemo(() => answerLegend(map, false), [map.puzzle, t()])}
          viewport={viewport}
        />
      </div>
      <SidePanel>
        {standing}
        {typeof best === "number" && game && (
          <section class="help">
            <h2 class="eyebrow">{words.help}</h2>
            <div class="row">
              <Button
                icon={Lightbulb}
                label={words.hint}
                keys="H"
                pressed={help === "hint"}
                onClick={ask("hint")}
              />
              <Button
                icon={Route}
                label={words.solution}
                pressed={help === "solution"}
                onClick={ask("solution")}
              />
              <Button label={words.slip} pressed={help === "slip"} onClick={ask("slip")} />
            </div>
            <p class="advice" role="status">
              {help === "solution" && words.solutionShown}
              {help === "hint" && review && phraseHint(info, game, review, best)}
              {help === "slip" && review && phraseSlip(info, game, review)}
            </p>
            {help === "slip" && advice && !info.playedByPieces && (
              <div class="row">
                <Button label={words.goBack} onClick={() => playing.rewind(advice.index)} />
              </div>
            )}
          </section>
        )}
        {!session.params.value.lesson && <Challenge />}
      </SidePanel>
    </main>
  );
}
