import { useSignal } from "@preact/signals";
import { Dices } from "lucide-preact";
import { useSession } from "../../app/session.ts";
import { t } from "../../i18n/index.ts";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/Select.tsx";

export function Challenge() {
  const session = useSession();
  const optimum = useSignal(3);
  const busy = useSignal(false);
  const puzzle = session.puzzle.value;
  const words = t().play;

  async function make(): Promise<void> {
    busy.value = true;
    try {
      const map = await session.core.call(
        "challenge",
        puzzle,
        optimum.value,
        Math.floor(Math.random() * 2 ** 32),
      );
      if (map) session.showMap(map, "generated");
      else session.notice.value = { tone: "warning", text: () => t().play.noChallenge };
    } catch (error) {
      session.complain(error);
    }
    busy.value = false;
    // On a phone the board is above, out of sight.
    scrollTo({ top: 0 });
  }

  const { minOptimum, maxOptimum } = session.catalogue;
  const choices = Array.from({ length: maxOptimum - minOptimum + 1 }, (_, index) => ({
    value: minOptimum + index,
    label: t().shared.puzzles[puzzle].cost(minOptimum + index),
  }));
  return (
    <section class="challenge">
      <h2 class="eyebrow">{words.challenge}</h2>
      <div class="row">
        <Select
          label={words.optimum}
          choices={choices}
          value={optimum.value}
          onChange={(value) => {
            optimum.value = value;
          }}
        />
        <Button
          icon={Dices}
          label={words.newChallenge}
          disabled={busy.value}
          onClick={() => void make()}
        />
      </div>
      <p class="small muted">{words.challengeIs}</p>
    </section>
  );
}
