import { t } from "../i18n/index.ts";
import { answerLegend, answerScene } from "../puzzles/answer-scene.ts";
import { numberedFacings } from "../puzzles/any-moves/parts.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { useSession } from "../session/session.ts";
import { Note } from "../sets/Note.tsx";
import { phraseTask } from "../sets/wording.ts";
import { answerFrom } from "../solver/answer.ts";
import { Drawing, Grid } from "./Drawing.tsx";
import { Given } from "./Given.tsx";
import { fitsByHand, type WorksheetContent } from "./sheet.ts";
import { Tables } from "./Tables.tsx";

const swatch = { scale: 20, left: 0, top: 0, right: 1, bottom: 1 };

/** What follows the question: a line to write on, or on the key the answer. */
function answerOn({ map, task, key }: WorksheetContent, puzzle: Puzzle): string {
  const words = t().paper;
  if (task && task.kind !== "play" && task.kind !== "number") return words.onScreen;
  if (!key) return "_".repeat(14);
  if (task?.kind === "number") return `${key.number ?? t().sets.noAnswer}`;
  const { cost } = key.solved;
  if (cost === null) return puzzle.words.noWay ?? words.noRoute;
  // A game's score counts moves, whatever the judge counts.
  return task ? puzzle.words.cost(cost) : puzzle.phraseAnswer(map, cost).headline;
}

export function Worksheet({ sheet }: { sheet: WorksheetContent }) {
  const { map, title, note, page, task, given, tables, key } = sheet;
  const session = useSession();
  const puzzle = session.puzzleOf(map);
  const { look, words } = puzzle;
  const paper = t().paper;
  const question = task ? sheet.ask || phraseTask(session, map, task) : `${words.question}:`;
  const asksForRoute =
    !task || task.kind === "play" || (task.kind === "number" && task.query.of === "cost");
  const solved = asksForRoute ? key?.solved : undefined;
  const isSmall = fitsByHand(map);
  // A narrow board leaves room for the rules beside it, and a small one for the tables below.
  const across = map.cols <= 16 ? 368 : 620;
  const down = isSmall ? Math.max(240, 23 * (map.rows + 1)) : 620;
  const exact = Math.min(across / map.cols, down / (map.rows + 2 * look.margin), 40);
  // The route's own marks come last in the legend.
  const legend = answerLegend(puzzle, !solved).slice(0, solved ? undefined : -1);
  return (
    <article>
      <header>
        <div class="row spread nowrap">
          <h2>{title || words.name}</h2>
          <b>{key ? paper.key : paper.name}</b>
        </div>
      </header>
      <div>
        {note && <p class="note">{page ? <Note text={note} /> : note}</p>}
        <div class="row">
          <Grid
            map={map}
            scale={exact > 4 ? Math.floor(exact) : exact}
            margin={look.margin}
            isLine={!!puzzle.line}
            scene={answerScene(
              map,
              puzzle,
              solved ? answerFrom(map, solved, puzzle, true) : { current: true },
            )}
          />
          <div class="rules">
            <ul>
              {words.rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
              {puzzle.parameters.map(({ name }, index) => (
                <li key={name}>
                  <b>
                    {words.parameter(name)}: {map.parameters[index]}
                    {name.endsWith("_facing") && ` (${numberedFacings(puzzle)})`}
                  </b>
                </li>
              ))}
              {!task && puzzle.judgeOf(map).adds > 0 && puzzle.exit !== "off_edge" && (
                <li>{paper.countsCells}</li>
              )}
            </ul>
            <p class="legend">
              {legend.map(({ label, draw }) => (
                <span key={label}>
                  <Drawing view={swatch} scene={draw} /> {label}
                </span>
              ))}
            </p>
          </div>
        </div>
        {given && <Given {...given} />}
        <p class="question">
          <b>{question}</b> {answerOn(sheet, puzzle)}
        </p>
        {tables && <Tables tables={tables} answers={key} puzzle={puzzle} />}
        {!isSmall && <p>{paper.tooLarge(t().maps.size(map))}</p>}
      </div>
    </article>
  );
}
