import { useSignal } from "@preact/signals";
import { X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { randomSeed } from "../../../wasm/facade/arguments.ts";
import type { GridMap, Shape } from "../../../wasm/facade/types.ts";
import { t } from "../../i18n/index.ts";
import { newVersion } from "../../model/document.ts";
import { useSession } from "../../session/session.ts";
import { useJob } from "../../session/use-job.ts";
import type { RemoteCore } from "../../solver/remote-core.ts";
import { Button } from "../../ui/Button.tsx";

type Size = Pick<GridMap, "rows" | "cols" | "floors">;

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
  const job = useJob(session, [kind, map]);
  const busy = job.seconds !== undefined;
  /** The one that Enter makes. */
  const lastShape = useSignal(session.catalogue.shapes[0] as Shape);
  const words = t().edit;
  const { square } = session.puzzle.value.judgeOf(map);
  const { hasFloors } = session.puzzle.value;
  const sides = (["floors", "rows", "cols"] as const).filter(
    (name) => ({ floors: hasFloors, rows: true, cols: !square })[name],
  );
  const field = (name: keyof Size) =>
    form.current?.elements.namedItem(sides.includes(name) ? name : "rows") as HTMLInputElement;

  useLayoutEffect(() => {
    for (const side of sides)
      field(side).valueAsNumber = side === "rows" ? map.rows / map.floors : map[side];
  }, [map.rows, map.cols, map.floors, square]);
  // The menu that it was opened from has gone. On a phone the keyboard would cover the board.
  useLayoutEffect(() => {
    if (matchMedia("(hover: hover)").matches) field("rows").focus();
  }, [kind]);

  function submit(work: (worker: RemoteCore, size: Size) => Promise<void>): void {
    if (!form.current?.reportValidity()) return;
    const floors = hasFloors ? field("floors").valueAsNumber : 1;
    const size = { rows: field("rows").valueAsNumber, cols: field("cols").valueAsNumber, floors };
    void job.start((worker) => work(worker, size));
  }

  async function resize(worker: RemoteCore, { rows, cols, floors }: Size): Promise<void> {
    document.edit(await worker.call("resize", map, rows, cols, floors));
  }

  function onKeyDown(event: KeyboardEvent): void {
    const inField = event.target instanceof HTMLInputElement;
    if (event.key === "Escape") onClose();
    else if (event.key === "Enter" && inField && kind === "generate")
      submit(generate(lastShape.value));
    else return;
    event.preventDefault();
  }

  const generate = (shape: Shape) => async (worker: RemoteCore, size: Size) => {
    lastShape.value = shape;
    const seed = randomSeed();
    const made = await worker.call("generate", { puzzle: map.judge, ...size, shape, seed });
    for (const [index, value] of map.parameters.entries())
      made.map = await worker.call("withParameter", made.map, index, value);
    document.replace(newVersion(made.map, "generated"));
    if (!made.solvable)
      session.notice.value = { tone: "warning", text: () => t().shared.unsolvableSize };
  };

  return (
    <form
      ref={form}
      class="map-form"
      aria-busy={busy}
      onKeyDown={onKeyDown}
      onSubmit={(event) => {
        event.preventDefault();
        submit(resize);
      }}
    >
      {sides.map((name) => (
        <label key={name} class="row nowrap">
          {square && name === "rows" ? words.side : words[name]}
          <input
            class="field"
            name={name}
            type="number"
            required
            min={1}
            max={session.catalogue.longestSide}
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
              primary={shape === lastShape.value}
              disabled={busy}
              onClick={() => submit(generate(shape))}
            />
          ))}
        </fieldset>
      )}
      <span class="push-right">
        <Button quiet iconOnly icon={X} label={t().app.close} onClick={onClose} />
      </span>
      {!!job.seconds && (
        <div class="row nowrap map-job">
          <progress class="grow" aria-label={words.making} />
          <span class="muted">{words.elapsed(Math.floor(job.seconds))}</span>
          <Button label={words.cancel} onClick={job.cancel} />
        </div>
      )}
    </form>
  );
}
