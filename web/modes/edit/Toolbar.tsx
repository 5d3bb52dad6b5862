import { type Signal, useSignal } from "@preact/signals";
import {
  Brush,
  ChevronDown,
  Dices,
  Eraser,
  Hand,
  type LucideIcon,
  PaintBucket,
  Redo2,
  Scaling,
  Slash,
  Square,
  Trash2,
  Undo2,
} from "lucide-preact";
import { t } from "../../i18n/index.ts";
import { newVersion } from "../../model/document.ts";
import { cleared } from "../../model/drawing.ts";
import type { Content } from "../../model/grid-map.ts";
import { useShortcuts } from "../../platform/keys.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { MapForm } from "./MapForm.tsx";
import { BrushSwatch, brushesOf, NumberBrush, nameOfBrush, Palette } from "./Palette.tsx";
import { canDraw, type ToolName, toolNames } from "./tools.ts";

const tools: Record<ToolName, { icon: LucideIcon; keys: string }> = {
  wall: { icon: Brush, keys: "W" },
  erase: { icon: Eraser, keys: "E" },
  line: { icon: Slash, keys: "L" },
  box: { icon: Square, keys: "B" },
  fill: { icon: PaintBucket, keys: "F" },
  pan: { icon: Hand, keys: "H" },
};
const toolsOut: readonly ToolName[] = ["wall", "erase"];

type Form = "size" | "generate";

/** The brush, the eraser and undo are out, with the tool in hand. The rest is in a menu. */
export function Toolbar({ tool, brush }: { tool: Signal<ToolName>; brush: Signal<Content> }) {
  const session = useSession();
  const puzzle = session.puzzle.value;
  const document = session.document.value;
  const { map } = document.present.value;
  const form = useSignal<Form | undefined>(undefined);
  const words = t().edit;
  const brushes = brushesOf(puzzle);
  const hasPalette = brushes.length > 1;

  const choose = (name: ToolName) => {
    tool.value = name;
  };
  const dip = (chosen: Content) => {
    brush.value = chosen;
    if (tool.value === "erase" || tool.value === "pan") choose("wall");
  };
  const dipNext = (by: number) => () =>
    hasPalette &&
    dip(brushes.at((brushes.indexOf(brush.value) + by) % brushes.length) ?? brush.value);
  const show = (name?: Form) => () => {
    form.value = name;
  };
  const undo = () => document.undo();
  const redo = () => document.redo();
  // A version of its own, so that the drawing stays among the saved maps.
  const clear = () => document.replace(newVersion(cleared(map, puzzle), "cleared"));
  useShortcuts({
    ...Object.fromEntries([
      ...toolNames.map((name) => [tools[name].keys.toLowerCase(), () => choose(name)]),
      // The other signs' keys are taken: 0 fits the board, and letters choose tools.
      ...puzzle.kinds.flatMap(({ sign }, kind) =>
        /[1-9]/.test(sign) ? [[sign, () => dip(kind)]] : [],
      ),
    ]),
    "[": dipNext(-1),
    "]": dipNext(1),
    "mod+z": undo,
    "mod+shift+z": redo,
    "mod+y": redo,
    escape: form.value && show(),
  });

  const choices = (canDraw(puzzle) ? toolNames : []).map((value) => ({
    value,
    label:
      value === "wall" && (hasPalette || puzzle.numbers || puzzle.look.wallInk)
        ? words.brush
        : words.tools[value],
    ...tools[value],
  }));
  const isOut = ({ value }: { value: ToolName }) =>
    toolsOut.includes(value) || value === tool.value;
  const palette = <Palette puzzle={puzzle} brush={brush} onChoose={dip} />;
  return (
    <>
      <div class="toolbar">
        {choices.length > 0 && (
          <Segmented
            label={words.toolsLabel}
            choices={choices.filter(isOut)}
            value={tool.value}
            onChange={choose}
          />
        )}
        {puzzle.numbers && (
          <NumberBrush key={map.judge} puzzle={puzzle} brush={brush} onChoose={dip} />
        )}
        {hasPalette && (
          <>
            <div class="palette-out">{palette}</div>
            <div class="palette-in">
              <Menu iconOnly icon={ChevronDown} label={words.palette}>
                {palette}
              </Menu>
              <BrushSwatch puzzle={puzzle} brush={brush.value} />
            </div>
            <span class="visually-hidden" aria-live="polite">
              {nameOfBrush(puzzle, brush.value)}
            </span>
          </>
        )}
        <Button
          iconOnly
          icon={Undo2}
          label={words.undo}
          keys="Ctrl+Z"
          disabled={!document.canUndo.value}
          onClick={undo}
        />
        <Menu icon={ChevronDown} label={words.more}>
          {choices
            .filter((choice) => !isOut(choice))
            .map((choice) => (
              <Button key={choice.value} {...choice} onClick={() => choose(choice.value)} />
            ))}
          {choices.length > 0 && <hr />}
          <Button
            icon={Redo2}
            label={words.redo}
            keys="Ctrl+Y"
            disabled={!document.canRedo.value}
            onClick={redo}
          />
          {!puzzle.line && <Button icon={Scaling} label={words.size(map)} onClick={show("size")} />}
          {!puzzle.line && (
            <Button icon={Dices} label={words.generate} onClick={show("generate")} />
          )}
          {canDraw(puzzle) && <Button icon={Trash2} label={words.clear} onClick={clear} />}
        </Menu>
      </div>
      {form.value && !puzzle.line && <MapForm kind={form.value} onClose={show()} />}
    </>
  );
}
