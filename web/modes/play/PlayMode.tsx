import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { asksRoute } from "../../../wasm/facade/answers.ts";
import { endOf } from "../../../wasm/facade/route.ts";
import { Board } from "../../board/Board.tsx";
import { BoardFooter } from "../../board/BoardFooter.tsx";
import type { Interaction } from "../../board/interaction.ts";
import type { Scene } from "../../board/pen.ts";
import { drawTerrain } from "../../board/terrain.ts";
import { t } from "../../i18n/index.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { answerLegend } from "../../puzzles/answer-scene.ts";
import { Rules } from "../../puzzles/Rules.tsx";
import { Notices } from "../../session/Notices.tsx";
import { SidePanel } from "../../session/SidePanel.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { useProgress } from "../../ui/use-progress.ts";
import { describeInGame } from "./advice.ts";
import { Challenge } from "./Challenge.tsx";
import { Controls } from "./Controls.tsx";
import { inputAt, moveTowards } from "./moves.ts";
import { HelpButtons, Score } from "./Score.tsx";
import { drawConfetti, gameOverlay, gameScene } from "./scene.ts";
import { useGame } from "./use-game.ts";
import { useHelp } from "./use-help.ts";
import "./play.css";

function NoGame() {
  const session = useSession();
  return (
    <main class="blocked">
      <Notices />
      <p role="status">{t().play.noGame}</p>
      <Button primary label={t().edit.doors.watch} onClick={() => session.setMode("watch")} />
    </main>
  );
}

export const PlayMode = () => (asksRoute(useSession().puzzle.value) ? <Game /> : <NoGame />);

function Game() {
  const session = useSession();
  const { viewport } = session;
  const puzzle = session.puzzle.value;
  const map = session.map.value;
  const words = t().play;
  const playing = useGame(session);
  const { shown } = playing;
  const game = shown?.game;
  useLayoutEffect(() => () => session.searcher.cancel(), [session, map]);
  const solved = useAsync(() => session.searcher.call("solve", map), [map]);

  const help = useHelp(session, playing);
  useShortcuts({ h: () => help.toggle("hint") });
  const advice =
    help.kind === "hint" || help.kind === "slip" ? help.review?.[help.kind] : undefined;
  const solution = help.kind === "solution" ? solved?.route : undefined;

  useEffect(() => {
    const last = game?.lastRoute.at(-1);
    if (last !== undefined && !puzzle.playedByPieces && !viewport.isFitted.peek())
      viewport.reveal(endOf(last));
  }, [game]);

  const interaction: Interaction = {
    sharesKeys: true,
    tap: ({ cell }) => playing.input((now) => inputAt(puzzle, map, now, cell)),
    swipe: (direction) => playing.input(moveTowards(puzzle, direction)),
    cursorAt: () => "pointer",
  };
  const scene = useMemo(
    (): Scene =>
      game
        ? gameScene(map, puzzle, game, solution, solved?.deadlines)
        : (pen) => drawTerrain(pen, map, puzzle.look),
    [map, game, solution, solved],
  );
  const progress = useProgress(game, 220);
  const triumph = game?.status === "won" && game.spent === solved?.cost ? game : undefined;
  const cheer = useProgress(triumph, triumph ? 1200 : 0);
  const overlay: Scene = (pen) => {
    gameOverlay(puzzle, solution ? undefined : game, progress, advice)(pen);
    if (triumph) drawConfetti(pen, triumph, cheer);
  };
  const state = { playing, help, best: solved?.cost };

  return (
    <main class="workspace play">
      <div class="stage">
        <Notices />
        <Board
          map={map}
          look={puzzle.look}
          content={shown && { kind: "game", inputs: shown.inputs, won: game?.status === "won" }}
          viewport={viewport}
          scene={scene}
          overlay={overlay}
          interaction={interaction}
          label={words.board}
          describe={(cell) => describeInGame(map, puzzle, game, cell)}
        />
        {session.layout.value !== "full" && <Score {...state} />}
        <Controls playing={playing} />
        <BoardFooter
          legend={useMemo(() => answerLegend(puzzle, false), [puzzle, t()])}
          viewport={viewport}
        />
      </div>
      <SidePanel>
        <Score {...state} />
        <HelpButtons {...state} />
        {!session.views.page.lesson && <Challenge />}
        <Rules puzzle={puzzle} />
      </SidePanel>
    </main>
  );
}
