import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Shape } from "../../../wasm/facade/types.ts";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { newVersion } from "../../model/document.ts";
import type { Size } from "../../model/grid-map.ts";
import { Button } from "../../ui/Button.tsx";

interface Props {
  kind: "size" | "generate";
  onClose(): void;
}

/** A size, and then either Resize or a shape to generate. It sits above the board, not over it. */
export function MapForm({ kind, onClose }: Props) {
  const session = useSession();
  const document = session.document.value;
  const { map } = document.present.value;
  const form = useRef<HTMLFormElement>(null);
  const busy = useSignal(false);
  const words = t().edit;
  const field = (name: keyof Size) => form.current?.elements.namedItem(name) as HTMLInputElement;

  useLayoutEffect(() => {
    field("rows").valueAsNumber = map.rows;
    field("cols").valueAsNumber = map.cols;
  }, [map.rows, map.cols]);

  async function submit(work: (size: Size) => Promise<void>): Promise<void> {
    if (busy.value || !form.current?.reportValidity()) return;
    busy.value = true;
    const size = { rows: field("rows").valueAsNumber, cols: field("cols").valueAsNumber };
    await work(size).catch((error) => session.complain(error));
    busy.value = false;
  }

  async function resize({ rows, cols }: Size): Promise<void> {
    document.edit(await session.core.call("resize", map, rows, cols));
  }

  const generate = (shape: Shape) => async (size: Size) => {
    const seed = Math.floor(Math.random() * 2 ** 32);
    const made = await session.core.call("generate", { puzzle: map.puzzle, ...size, shape, seed });
    document.replace(newVersion(made.map, "generated"));
    if (!made.solvable)
      session.notice.value = { tone: "warning", text: () => t().shared.unsolvableSize };
  };

  return (
    <form
      ref={form}
      class="map-form"
      aria-busy={busy.value}
      onSubmit={(event) => {
        event.preventDefault();
        void submit(resize);
      }}
    >
      {(["rows", "cols"] as const).map((name) => (
        <label key={name} class="row nowrap">
          {words[name]}
          <input
            class="field"
            name={name}
            type="number"
            required
            min={1}
            max={session.catalogue.maxSide}
          />
        </label>
      ))}
      {kind === "size" ? (
        <Button primary label={words.resize} />
      ) : (
        <fieldset class="row" aria-label={words.generateAs}>
          <span class="muted">{words.generateAs}</span>
          {session.catalogue.shapes.map((shape) => (
            <Button
              key={shape}
              label={words.shapes[shape]}
              disabled={busy.value}
              onClick={() => void submit(generate(shape))}
            />
          ))}
        </fieldset>
      )}
      <span class="push-right">
        <Button quiet iconOnly icon={X} label={t().app.close} onClick={onClose} />
      </span>
    </form>
  );
}
