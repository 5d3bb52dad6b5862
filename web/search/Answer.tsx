import type { GridMap } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { useSession } from "../session/session.ts";

/** The cost of a best route, and the judge's number where that is another. */
export function Answer({ map, cost }: { map: GridMap; cost: number | null }) {
  const puzzle = useSession().puzzleOf(map);
  const { adds } = puzzle.judgeOf(map);
  const isCounted = adds > 0 && puzzle.exit !== "off_edge";
  const words = t().watch;
  return (
    <>
      {words.answer}{" "}
      <strong data-testid="answer" data-cost={cost === null ? -1 : cost + adds}>
        {cost === null
          ? (puzzle.words.noWay ?? t().edit.noWay)
          : isCounted
            ? puzzle.words.cost(cost)
            : puzzle.phraseAnswer(map, cost).headline}
      </strong>
      {cost !== null && isCounted && ` ${words.judgeCounts(cost + adds)}`}
    </>
  );
}
