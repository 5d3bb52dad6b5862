// A worksheet's tables: blank, or filled from its key.
import { costOf } from "../../wasm/facade/states.ts";
import type { Algorithm, Layer, Waiting } from "../../wasm/facade/types.ts";
import type { Pen } from "../board/pen.ts";
import { drawTerrain } from "../board/terrain.ts";
import { t } from "../i18n/index.ts";
import { clamp, contains } from "../model/grid-map.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { costLabel, stateName } from "../search/names.ts";
import type { ShownSearch } from "../search/watcher.ts";
import { Grid } from "./Drawing.tsx";
import { listEntries } from "./Given.tsx";
import { popsOnPaper, type WorksheetContent } from "./sheet.ts";

interface Props {
  tables: NonNullable<WorksheetContent["tables"]>;
  answers: WorksheetContent["key"];
  puzzle: Puzzle;
}

function Costs({ tables: { map, layers }, answers, puzzle }: Props) {
  const { rows, cols } = map;
  const end = answers?.end;
  const most = clamp(Math.floor(1400 / (rows * cols)), 2, 8);
  const wanted = (layers.length > 1 ? end?.reachedLayers : undefined) ?? [...layers.keys()];
  // Which of many states are reached is part of the exercise.
  const isUnnamed = !end && wanted.length > most;
  const look = { ...puzzle.look, aside: true, drawScenery: undefined, drawWall: undefined };
  const draw = (layer: number) => (pen: Pen) => {
    pen.faded(0.7, () => drawTerrain(pen, map, look));
    if (contains(map, map.start))
      look.drawStart(pen, map.start.col + 0.2, map.start.row + 0.2, 0.5);
    if (contains(map, map.goal)) look.drawGoal(pen, map.goal.col + 0.2, map.goal.row + 0.2, 0.5);
    for (let row = 0; end && row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const cost = costOf(end.snapshot.states[end.states.at(row, col, layer)] ?? -1);
        const size = Math.min(0.46, 1.4 / `${cost}`.length);
        if (cost >= 0) pen.text(`${cost}`, col + 0.52, row + 0.62, { fill: "text", size });
      }
    }
  };
  // Two abreast, if their cells can still be written in.
  const scale = clamp(Math.floor(285 / cols), 23, 30);
  return (
    <section>
      <h3>{t().paper.costs}</h3>
      {wanted.slice(0, most).map((layer) => (
        <figure key={layer}>
          {layers.length > 1 && (
            <figcaption>
              {isUnnamed ? t().paper.state : puzzle.words.layer(layers[layer] as Layer, cols)}
            </figcaption>
          )}
          <Grid map={map} isLine={!!puzzle.line} scale={scale} wall="#bbb" scene={draw(layer)} />
        </figure>
      ))}
      {end && wanted.length > most && <p>{t().paper.moreTables(wanted.length - most)}</p>}
    </section>
  );
}

const isHeap = (algorithm: Algorithm) => algorithm === "heap" || algorithm === "astar";

function rowOf(search: ShownSearch): string[] {
  const { expansion, frontier } = search.snapshot;
  const [pop] = expansion;
  if (!pop) return [];
  const rank = ({ cost, estimate }: Waiting) => cost + estimate;
  const waiting = [...frontier.head];
  if (isHeap(search.algorithm)) waiting.sort((one, other) => rank(one) - rank(other));
  const cost = costLabel(search, { cost: pop.fromCost, estimate: pop.fromEstimate });
  return [
    stateName(search, pop.from),
    pop.outcome === "stale" ? `${cost} (${t().paper.stale})` : cost,
    listEntries(search, waiting),
  ];
}

export function Tables(props: Props) {
  const { tables, answers: key, puzzle } = props;
  const { algorithm, subject } = tables;
  const words = t().paper;
  const { name, holder } = t().watch.algorithms[algorithm];
  const rows = key?.pops?.map(rowOf) ?? Array<string[]>(popsOnPaper).fill(["", "", ""]);
  const moves = puzzle.moves.map((move) => puzzle.words.play.controls[move] ?? move);
  return (
    <>
      <p>
        {words.search(name, moves.join(", "))}{" "}
        {"mistake" in subject &&
          `${words.withMistake(puzzle.explainMistake(subject.mistake).title)} `}
        {key && isHeap(algorithm) && words.ties}
      </p>
      <Costs {...props} />
      <table>
        <tr>
          {words.heads(holder).map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
        {rows.map((row, index) => (
          <tr key={index}>
            {[index + 1, ...row].map((text, col) => (
              <td key={col}>{text}</td>
            ))}
          </tr>
        ))}
      </table>
    </>
  );
}
