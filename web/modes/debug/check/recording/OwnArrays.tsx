// One of the program's arrays on the map, with tabs for the others and for its layers.
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Cell } from "../../../../../wasm/facade/types.ts";
import { t } from "../../../../i18n/index.ts";
import { useSession } from "../../../../session/session.ts";
import { Segmented } from "../../../../ui/Segmented.tsx";
import { Select } from "../../../../ui/Select.tsx";
import { debugView } from "../../view.ts";
import { CellTable } from "./CellTable.tsx";
import { arrayContents, arrayOnShow } from "./contents.ts";
import { ArrayHistory } from "./history.ts";
import type { Replay } from "./replay.ts";

interface Props {
  replay: Replay;
  position: number;
  signAt(cell: Cell): string;
  onChoose(history: ArrayHistory, cell: Cell, layer: string): void;
}

const mostLayerTabs = 4;

export function OwnArrays({ replay, position, signAt, onChoose }: Props) {
  const { layout, arrays } = replay;
  const words = t().check.recording;
  const view = useSession().views.of(debugView);
  /** A chosen layer stays until the step changes. Then the program's own is followed again. */
  const pinned = useSignal<{ layer: string; position: number } | undefined>(undefined);
  const axes = arrayOnShow(replay, view.array);
  const history = useMemo(() => axes && new ArrayHistory(replay, axes), [replay, axes]);
  const layers = history?.layers ?? [""];
  const pin =
    pinned.value?.position === position && layers.includes(pinned.value.layer) && pinned.value;
  const layer = pin ? pin.layer : (history?.layerAt(position) ?? "");
  const name = axes ? replay.nameOf(axes.variable) : undefined;
  const layerChoice = {
    label: words.layer,
    choices: layers.map((value) => ({ value, label: `[${value}]` })),
    value: layer,
    onChange(value: string) {
      pinned.value = { layer: value, position };
    },
  };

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
            onChange={(array) => view.set({ array })}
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
        contentOf={arrayContents(replay, position, history, layer)}
        onChoose={history && ((cell) => onChoose(history, cell, layer))}
      />
    </div>
  );
}
