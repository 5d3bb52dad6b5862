import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpDown,
  type LucideIcon,
  RotateCcw,
  Undo2,
} from "lucide-preact";
import { directions } from "../../../wasm/facade/route.ts";
import { t } from "../../i18n/index.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { directionOfMove, jumpsOf, moveTowards, numberedJumps, otherMove } from "./moves.ts";
import type { Playing } from "./use-game.ts";

const icons: Record<string, LucideIcon> = {
  left: ArrowLeft,
  right: ArrowRight,
  up: ArrowUp,
  down: ArrowDown,
};

export function Controls({ playing: { shown, input, rewind } }: { playing: Playing }) {
  const puzzle = useSession().puzzle.value;
  const { moves, playedByPieces } = puzzle;
  const words = t().play;
  const undo = () => rewind(-1);
  const restart = () => rewind(0);
  const jumps = jumpsOf(puzzle);
  const other = otherMove(puzzle);
  useShortcuts({
    ...Object.fromEntries([
      ...directions.map((way) => [`arrow${way}`, () => input(moveTowards(puzzle, way))]),
      ...numberedJumps(puzzle, shown?.game).map((move, index) => [index + 1, () => input(move)]),
    ]),
    space: other >= 0 ? () => input(other) : undefined,
    z: undo,
    "mod+z": undo,
    backspace: undo,
    r: restart,
  });
  const untouched = !shown?.inputs.length;
  const over = !playedByPieces && shown?.game.status !== "playing";

  return (
    <div class="row play-controls">
      <Button
        primary={shown?.game.status === "lost" && !untouched}
        icon={Undo2}
        label={words.undo}
        keys="Z"
        disabled={untouched}
        onClick={undo}
      />
      <div class="row moves">
        {moves.map(
          (move, number) =>
            !jumps.includes(number) && (
              <Button
                key={move}
                icon={
                  icons[directionOfMove(move) ?? ""] ?? (number === other ? ArrowUpDown : undefined)
                }
                label={puzzle.words.play.controls[move] ?? move}
                pressed={playedByPieces ? shown?.game.aim === number : undefined}
                disabled={over}
                onClick={() => input(number)}
              />
            ),
        )}
      </div>
      <Button
        icon={RotateCcw}
        label={words.restart}
        keys="R"
        disabled={untouched}
        onClick={restart}
      />
    </div>
  );
}
