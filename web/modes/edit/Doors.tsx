import { Bug, Footprints, Gamepad2 } from "lucide-preact";
import { asksRoute } from "../../../wasm/facade/answers.ts";
import { t } from "../../i18n/index.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";

const doors = [
  ["play", Gamepad2],
  ["watch", Footprints],
  ["debug", Bug],
] as const;

/** The ways on from the first screen. */
export function Doors() {
  const session = useSession();
  return (
    <div class="doors">
      {doors.slice(asksRoute(session.puzzle.value) ? 0 : 1).map(([mode, icon]) => (
        <Button
          key={mode}
          icon={icon}
          label={t().edit.doors[mode]}
          onClick={() => {
            session.setMode(mode);
            // On a phone they may have been scrolled to.
            scrollTo(0, 0);
          }}
        />
      ))}
    </div>
  );
}
