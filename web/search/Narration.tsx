import { Emphasised } from "../ui/Emphasised.tsx";
import { narrate, phrasePosition, titleOf } from "./narrate.ts";
import type { Lane } from "./watcher.ts";

/** `quiet` keeps a screen reader from chasing a running search. */
export function Narration({ lane, quiet }: { lane: Lane; quiet: boolean }) {
  const { position } = lane;
  const where = phrasePosition(lane);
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
