import { t } from "../i18n/index.ts";
import { beginning } from "../model/playback.ts";
import { Emphasised } from "../ui/Emphasised.tsx";
import { narrate } from "./narrate.ts";
import type { Lane } from "./watcher.ts";

/** `quiet` keeps a screen reader from chasing a running search. */
export function Narration({ lane, quiet }: { lane: Lane; quiet: boolean }) {
  const words = t().watch;
  const { position, summary } = lane;
  let where = words.stepOf(position, summary.length - 1);
  if (position === beginning) where = words.beforeStart;
  if (position === summary.length) where = words.result;
  if (position > summary.length)
    where = words.moveOf(position - summary.length, summary.routeMoves);
  return (
    <section class="narration">
      <h2 class="eyebrow">{lane.role === "alone" ? where : `${titleOf(lane)} · ${where}`}</h2>
      <p
        data-testid="narration"
        data-position={position}
        aria-live={quiet ? "off" : "polite"}
        aria-atomic
      >
        <Emphasised text={narrate(lane)} />
      </p>
    </section>
  );
}

export function titleOf({ role, algorithm }: Lane): string {
  return role === "mistaken" || role === "mended"
    ? t().debug.sides[role]
    : t().watch.algorithms[algorithm].short;
}
