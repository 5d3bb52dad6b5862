import { type Signal, useSignal } from "@preact/signals";
import { asksRoute } from "../../../wasm/facade/answers.ts";
import type { Cell } from "../../../wasm/facade/types.ts";
import { legsOf } from "../../board/route.ts";
import { t } from "../../i18n/index.ts";
import { useSession } from "../../session/session.ts";
import type { Answer } from "../../solver/answer.ts";
import { Button } from "../../ui/Button.tsx";
import { Fold } from "../../ui/Fold.tsx";

interface Props {
  answer: Answer;
  pointedAt: Signal<Cell | undefined>;
}

/** The marked moves in order. Pointing at one shows it on the board, and a click goes there. */
export function RouteList({ answer: { current, solved, route }, pointedAt }: Props) {
  const session = useSession();
  const shown = useSignal(8);
  const open = useSignal(false);
  const { words, actions, nameCell } = session.puzzle.value;
  if (!asksRoute(session.puzzle.value) || !actions.some(({ sign }) => sign)) return null;
  const isSolved = route && typeof solved?.cost === "number";
  const legs = isSolved ? legsOf(route, (...leg) => leg[4].sign !== "", shown.value + 1) : [];
  const point = (cell?: Cell) => () => {
    pointedAt.value = cell;
  };
  const showMore = () => {
    shown.value += 100;
  };

  return (
    <Fold title={t().edit.route} kind="route" open={open}>
      {solved && legs.length === 0 && (
        <p class="muted">{isSolved ? words.freeRoute : t().edit.noWay}</p>
      )}
      <ol aria-busy={!current} onPointerLeave={point()}>
        {legs.slice(0, shown.value).map(({ from, direction, action, ordinal }) => (
          <li key={ordinal}>
            <button
              type="button"
              onPointerEnter={point(from)}
              onFocus={point(from)}
              onBlur={point()}
              onClick={() => session.viewport.reveal(from, 20)}
            >
              <span class="badge">{ordinal}</span>
              {nameCell(session.map.value, from)}
              <span class="muted push-right">
                {action.name === "stairs"
                  ? words.play.controls[direction === "down" ? "above" : "below"]
                  : words.paidMove(direction, action.sign)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {legs.length > shown.value && <Button quiet label={t().edit.showMore} onClick={showMore} />}
    </Fold>
  );
}
