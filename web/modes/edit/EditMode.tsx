import { signal, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { asksRoute } from "../../../wasm/facade/answers.ts";
import type { Cell } from "../../../wasm/facade/types.ts";
import { Board } from "../../board/Board.tsx";
import { BoardFooter } from "../../board/BoardFooter.tsx";
import type { Interaction } from "../../board/interaction.ts";
import { outlineCell } from "../../board/marks.ts";
import { t } from "../../i18n/index.ts";
import { endAt, markedEnds, wall } from "../../model/grid-map.ts";
import { answerLegend, answerScene, describeCell } from "../../puzzles/answer-scene.ts";
import { Rules } from "../../puzzles/Rules.tsx";
import { Notices } from "../../session/Notices.tsx";
import { rulesView } from "../../session/own-rules.ts";
import { SidePanel } from "../../session/SidePanel.tsx";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { useSettled } from "../../ui/use-settled.ts";
import { AnswerPanel } from "./AnswerPanel.tsx";
import { Cases } from "./Cases.tsx";
import { Doors } from "./Doors.tsx";
import { JudgeText } from "./JudgeText.tsx";
import { firstBrush } from "./Palette.tsx";
import { RouteList } from "./RouteList.tsx";
import { RulesPanel } from "./rules/RulesPanel.tsx";
import { Toolbar } from "./Toolbar.tsx";
import { beginTool, canDraw, type ToolName } from "./tools.ts";
import { useAnswer } from "./use-answer.ts";
import "./edit.css";

export function EditMode() {
  const session = useSession();
  const tool = useSignal<ToolName>("wall");
  const pointedAt = useSignal<Cell | undefined>(undefined);
  const map = session.map.value;
  const puzzle = session.puzzle.value;
  const view = session.views.of(rulesView);
  const answer = useAnswer(session);
  const brush = useMemo(() => signal(firstBrush(puzzle)), [puzzle]);

  const scene = useMemo(() => answerScene(map, puzzle, answer), [map, answer]);
  // The answer is usually a frame away. Waiting shows the wall and its route together, with no flicker.
  const settled = useSettled(scene, answer.current, 50);
  const deadEnd = answer.solved?.deadEnd !== undefined;

  const { line, endsMayBeWalls } = puzzle;
  const fixedEnds = puzzle.fixedEnds && asksRoute(puzzle) && puzzle.exit === "goal";
  // The other tools have a use for a corner: a line, a fill or a digit may begin there.
  const grabsEnds = puzzle.fixedEnds
    ? tool.value === "wall" && brush.value === wall && !endsMayBeWalls && fixedEnds
    : tool.value !== "pan";
  const sayFixed = () => {
    session.notice.value = {
      tone: "warning",
      text: () => (line ? t().edit.lineEnds : t().edit.fixedEnds),
    };
  };
  const interaction: Interaction = {
    handles: grabsEnds ? markedEnds(map) : [],
    begin: (press) =>
      (fixedEnds && grabsEnds && endAt(map, press.cell)) || (line && endAt(map, press.cell))
        ? { move() {}, cancel() {}, end: sayFixed }
        : beginTool(session.document.value, tool.value, press, brush.value, puzzle),
    cursorAt(cell) {
      if (grabsEnds && endAt(map, cell)) return fixedEnds ? "not-allowed" : "move";
      return tool.value === "pan" || !canDraw(puzzle) ? "grab" : "crosshair";
    },
  };
  const pointed = pointedAt.value;

  return (
    <main class="workspace">
      <div class="stage">
        <Toolbar tool={tool} brush={brush} />
        <Notices />
        <Board
          map={map}
          look={puzzle.look}
          viewport={session.viewport}
          scene={answer.map ? settled : scene}
          overlay={pointed && ((pen) => outlineCell(pen, pointed, "paid"))}
          interaction={interaction}
          label={fixedEnds && !line ? t().edit.boardWithFixedEnds : t().edit.board}
          describe={(cell) => describeCell(map, puzzle, cell)}
        />
        <BoardFooter
          legend={useMemo(() => answerLegend(puzzle, deadEnd), [puzzle, deadEnd, t()])}
          viewport={session.viewport}
        />
      </div>
      <SidePanel>
        {view.rules && puzzle.hasTable ? (
          <RulesPanel>
            <AnswerPanel answer={answer} />
          </RulesPanel>
        ) : (
          <>
            <p class="intro">{t().edit.intro}</p>
            <Doors />
            <AnswerPanel answer={answer} />
            <Cases />
            <div>
              <JudgeText key={map.puzzle} />
              <RouteList answer={answer} pointedAt={pointedAt} />
            </div>
            <Rules puzzle={puzzle}>
              {puzzle.hasTable && (
                <div class="row">
                  <Button label={t().ownRules.change} onClick={() => view.set({ rules: "form" })} />
                </div>
              )}
            </Rules>
          </>
        )}
      </SidePanel>
    </main>
  );
}
