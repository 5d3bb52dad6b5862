// One of the program's arrays on the map, with tabs for the others and for its layers.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Value } from "../../../../../wasm/facade/recording.ts";
import type { Cell } from "../../../../../wasm/facade/types.ts";
import { checkWords } from "../../../../i18n/check.ts";
import { sameCell } from "../../../../model/grid-map.ts";
import { Segmented } from "../../../../ui/Segmented.tsx";
import { Select } from "../../../../ui/Select.tsx";
import { CellTable } from "./CellTable.tsx";
import { ArrayHistory } from "./history.ts";
import type { Replay } from "./replay.ts";
import { textOf } from "./values.ts";

interface Props {
  replay: Replay;
  position: number;
  signAt(cell: Cell): string;
  onChoose(history: ArrayHistory, cell: Cell, layer: string): void;
}

const mostLayerTabs = 4;
/** Programs write "not yet reached" as some huge number, which would not fit. */
const huge = 1e6;

function cellText(value: Value | undefined): string {
  if (typeof value === "boolean") return value ? "✓" : "·";
  if (typeof value === "number" && Math.abs(value) >= huge)
    return value.toExponential(0).replace("+", "");
  return value === undefined
    ? ""
    : textOf(value)
        .replace(/^inf(inity)?$/i, "∞")
        .replace(/^undefined$/, "–");
}

export function OwnArrays({ replay, position, signAt, onChoose }: Props) {
  const { layout, search, arrays } = replay;
  const words = checkWords().recording;
  const chosen = useSignal<number | undefined>(undefined);
  /** A chosen layer stays until the step changes. Then the program's own is followed again. */
  const pinned = useSignal<{ layer: string; position: number } | undefined>(undefined);
  const wanted = chosen.value ?? (search.cause?.kind === "refused" ? -1 : search.cause?.variable);
  const axes = arrays.find(({ variable }) => variable === wanted) ?? arrays[0];
  const history = useMemo(() => axes && new ArrayHistory(replay, axes), [replay, axes]);
  const layers = history?.layers ?? [""];
  const pin =
    pinned.value?.position === position && layers.includes(pinned.value.layer) && pinned.value;
  const layer = pin ? pin.layer : (history?.layerAt(position) ?? "");
  const valueAt = history?.valuesAt(position, layer);
  const { visit, trying } = replay.stepsAt(position);
  const { cause } = search;
  const isAtCause = cause && replay.positionOf(cause.event) === position;
  const name = axes ? replay.nameOf(axes.variable) : undefined;
  const layerChoice = {
    label: words.layer,
    choices: layers.map((value) => ({ value, label: `[${value}]` })),
    value: layer,
    onChange(value: string) {
      pinned.value = { layer: value, position };
    },
  };
  const isReached = (cell: Cell) =>
    history
      ? history
          .writesTo(cell, layer)
          .some(({ event, isInSearch }) => isInSearch && event <= position)
      : replay.visits.some((one) => one.event <= position && sameCell(one.cell, cell));

  return (
    <div {...(name && { "data-testid": "my-array", "data-name": name })}>
      <div class="row tabs">
        <h3>{name ? words.yours : words.yourVisits}</h3>
        {axes && (
          <Segmented
            label={words.array}
            choices={arrays.map(({ variable }) => ({
              value: String(variable),
              label: replay.nameOf(variable),
            }))}
            value={String(axes.variable)}
            onChange={(value) => {
              chosen.value = Number(value);
            }}
          />
        )}
        {layer !== "" &&
          (layers.length > mostLayerTabs ? (
            <Select {...layerChoice} />
          ) : (
            <Segmented {...layerChoice} />
          ))}
      </div>
      <CellTable
        {...{ layout, signAt }}
        label={name ?? words.yourVisits}
        contentOf={(cell) => {
          const isWrong =
            isAtCause &&
            !/^(reached|noRoute|sharedRows)$/.test(cause.kind) &&
            sameCell(cause.to, cell);
          return {
            text: cellText(valueAt?.(cell)),
            marks: [
              isReached(cell) && "reached",
              visit && sameCell(visit.cell, cell) && "visiting",
              trying && sameCell(trying.cell, cell) && "trying",
              isWrong && "wrong",
            ],
          };
        }}
        onChoose={history && ((cell) => onChoose(history, cell, layer))}
      />
    </div>
  );
}
