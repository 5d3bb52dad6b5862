import { Lightbulb, Route, Trophy } from "lucide-preact";
import { t } from "../../i18n/index.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { phraseHint, phraseSlip, phraseStatus, phraseWhereabouts } from "./advice.ts";
import { Holding } from "./Holding.tsx";
import type { Playing } from "./use-game.ts";
import type { Help, HelpKind } from "./use-help.ts";
import { playView } from "./view.ts";
import { Win } from "./Win.tsx";

interface Props {
  playing: Playing;
  help: Help;
  /** Undefined until the map is solved. */
  best: number | null | undefined;
}

/** The score, and one box for whatever the game has to say. */
export function Score({ playing, help, best }: Props) {
  const session = useSession();
  const puzzle = session.puzzle.value;
  const map = session.map.value;
  const game = playing.shown?.game;
  const won = game?.status === "won" && best !== undefined;
  const isBest = won && game.spent === best;
  const { beat } = session.views.of(playView);
  // Anyone can write a link, and no score is under the best.
  const rival = typeof best === "number" && beat !== undefined && beat >= best ? beat : undefined;
  const leadsOn = !session.views.page.lesson && session.layout.value !== "embed";
  const words = t().play;

  function message(): [text: string, tone: string] {
    const { kind, review } = help;
    if (!game) return ["", ""];
    if (kind === "solution") return [words.solutionShown, "advice"];
    if (kind === "hint" && review)
      return [phraseHint(map, puzzle, game, review, best ?? null), "advice"];
    if (kind === "slip" && review) return [phraseSlip(map, puzzle, game, review), "advice"];
    if (playing.refusal !== "none" && playing.refusal !== "forbidden")
      return [puzzle.words.play.refused(playing.refusal), ""];
    const helped = game.status === "won" && help.taken ? ` ${words.withHelp}` : "";
    return [phraseStatus(puzzle, game, best) + helped, game.status];
  }
  const [text, tone] = message();
  const slip = help.kind === "slip" && !puzzle.playedByPieces ? help.review?.slip : undefined;

  return (
    <section class="score" aria-live="polite">
      <h2 class="eyebrow">{words.score}</h2>
      <p data-testid="score">
        <span class="headline">{puzzle.words.cost(game?.spent ?? 0)}</span>
        {best !== undefined && (
          <span class="against" data-testid="answer" data-cost={best ?? -1}>
            {best === null ? words.noBest : words.best(best)}
          </span>
        )}
      </p>
      {rival !== undefined && (
        <p class="rival" data-testid="rival">
          {won
            ? words.against(puzzle.words.cost(rival), game.spent - rival)
            : words.toBeat(puzzle.words.cost(rival), rival === best)}
        </p>
      )}
      {game && <Holding holding={game.holding} />}
      <div class={`game-status ${tone}`}>
        {tone === "won" && (
          <strong class="row cheer">
            {isBest && <Trophy aria-hidden />}
            {isBest ? words.perfect : words.madeIt}
          </strong>
        )}
        <p data-testid="status">{text}</p>
        {won && tone === "won" && leadsOn && (
          <Win game={game} isBest={isBest} restart={() => playing.rewind(0)} />
        )}
        {slip && <Button label={words.goBack} onClick={() => playing.rewind(slip.index)} />}
      </div>
      <p class="visually-hidden">{game && phraseWhereabouts(map, puzzle, game)}</p>
    </section>
  );
}

export function HelpButtons({ playing: { shown }, help, best }: Props) {
  const words = t().play;
  const won = shown?.game.status === "won";
  if (!shown || typeof best !== "number" || (won && shown.game.spent === best)) return null;
  const asking = (kind: HelpKind) => ({
    label: words[kind],
    pressed: help.kind === kind,
    onClick: () => help.toggle(kind),
  });
  return (
    <section class="help" aria-label={words.help}>
      <div class="row">
        <Button icon={Lightbulb} keys="H" disabled={won} {...asking("hint")} />
        <Button icon={Route} {...asking("solution")} />
        <Button disabled={shown.inputs.length === 0} {...asking("slip")} />
      </div>
    </section>
  );
}
