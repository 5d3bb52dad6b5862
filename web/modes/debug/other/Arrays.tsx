// A recorded run with no map: its arrays, and the controls to step through it.
import { useSignal } from "@preact/signals";
import { isUpdate, type Value } from "../../../../wasm/facade/recording.ts";
import type { Cell } from "../../../../wasm/facade/types.ts";
import { code } from "../../../i18n/code.ts";
import { t } from "../../../i18n/index.ts";
import { otherWords } from "../../../i18n/other.ts";
import { CellTable } from "../check/recording/CellTable.tsx";
import { Sentence } from "../check/recording/Sentence.tsx";
import { Stepper } from "../check/recording/Stepper.tsx";
import { elementText, textOf } from "../check/recording/values.ts";
import type { ArraySteps, Table } from "./tables.ts";
import type { StepsOnShow } from "./use-steps.ts";

const longestCell = 20;

/** Exact, since with no rules a large number may be a real answer. */
function cellText(value: Value): string {
  if (typeof value === "boolean") return value ? "✓" : "·";
  const text = typeof value === "string" ? value : textOf(value);
  return text.length > longestCell ? `${text.slice(0, longestCell)}…` : text;
}

const isRemade = ({ events }: ArraySteps, event: number) => {
  const update = events[event];
  return !update || !isUpdate(update) || update.kind === "set";
};

interface GridProps extends Omit<StepsOnShow, "seek"> {
  table: Table;
  onChoose(key: Value[]): void;
}

function Grid({ steps, position, table, onChoose }: GridProps) {
  const { rows, cols } = table;
  const name = steps.nameOf(table.variable);
  const keyOf = ({ row, col }: Cell) => [...(rows ? [row] : []), cols[col] ?? null];
  const lineBefore = steps.lines.findLast((line) => line < position) ?? -1;
  const contents = (rows ?? [0]).map((row) =>
    cols.map((_, col) => {
      const cell = table.cellAt(keyOf({ row, col }));
      if (!cell) return { text: "", marks: ["absent"] };
      const isWritten = !isRemade(steps, cell.writer);
      return {
        text: cellText(cell.value),
        marks: [isWritten && "reached", isWritten && cell.writer > lineBefore && "visiting"],
      };
    }),
  );
  const layout = {
    size: { rows: contents.length, cols: cols.length },
    rowText: (row: number) => (rows ? String(row) : ""),
    colText: (col: number) => cellText(cols[col] ?? null),
    cellText: (cell: Cell) => elementText(name, keyOf(cell)),
    isWall: () => false,
  };
  const widest = Math.max(0, ...contents.flat().map(({ text }) => text.length));
  const { empty, inPart } = otherWords().arrays;
  return (
    <div data-testid="my-array" data-name={name} style={{ "--widest": widest }}>
      <h3>
        <code>{name}</code>{" "}
        <span class="small muted">{cols.length === 0 ? empty : table.isPart && inPart}</span>
      </h3>
      {cols.length > 0 && (
        <CellTable
          {...{ layout }}
          label={name}
          signAt={() => ""}
          contentOf={({ row, col }) => contents[row]?.[col] ?? { marks: [] }}
          onChoose={(cell) => onChoose(keyOf(cell))}
        />
      )}
    </div>
  );
}

/** Which line last wrote a cell. If none has yet, one that will. */
function whoWrote({ steps, position }: StepsOnShow, variable: number, key: Value[]) {
  const [now, final] = [position, steps.last].map((at) => steps.tableAt(variable, at)?.cellAt(key));
  const cell = [now, final].find((one) => one && !isRemade(steps, one.writer)) ?? now;
  const line = cell && steps.lineAt(cell.writer);
  if (!cell || !line) return undefined;
  const element = elementText(steps.nameOf(variable), key);
  if (isRemade(steps, cell.writer))
    return { position, sentence: otherWords().arrays.unchanged(code(element), line) };
  return {
    position: steps.positionOf(cell.writer),
    sentence: t().check.recording.writes(line, code(`${element} = ${textOf(cell.value)}`)),
  };
}

export function Arrays(shown: StepsOnShow) {
  const { steps, position, seek } = shown;
  const { arrays, strides } = otherWords();
  const words = { ...t().check.recording, ...strides };
  const answer = useSignal<(ReturnType<typeof whoWrote> & { steps: ArraySteps }) | undefined>(
    undefined,
  );
  const isAnswered = answer.value?.position === position && answer.value.steps === steps;
  const isAtEnd = position >= (steps.lines.at(-1) ?? 0);
  const hint = steps.arrays.length > 0 ? words.clickACell : arrays.none;
  function ask(variable: number, key: Value[]): void {
    const told = whoWrote(shown, variable, key);
    answer.value = told && { ...told, steps };
    if (told) seek(told.position);
  }
  return (
    <section class="my-search other-arrays" data-testid="my-search" data-steps={steps.lines.length}>
      <div class="tables">
        {steps.arrays.map((variable) => {
          const table = steps.tableAt(variable, position);
          const onChoose = (key: Value[]) => ask(variable, key);
          return table && <Grid key={variable} {...{ steps, position, table, onChoose }} />;
        })}
      </div>
      <footer>
        <p data-testid="narration" class={isAnswered ? undefined : "muted"} aria-live="polite">
          <Sentence
            text={
              (isAnswered && answer.value?.sentence) ||
              (steps.recording.isCut && isAtEnd ? words.cut : hint)
            }
          />
        </p>
        <Stepper replay={steps} {...{ position, words }} onSeek={seek} />
      </footer>
    </section>
  );
}
