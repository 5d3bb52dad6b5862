import { X } from "lucide-preact";
import { t } from "../../i18n/index.ts";
import { codeOf } from "../../session/address.ts";
import { cases, keepCases } from "../../session/cases.ts";
import { useSession } from "../../session/session.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { useAsync } from "../../ui/use-async.ts";

/** The judge's line for each map of a text that held several. Each puts its map on the board. */
export function Cases() {
  const session = useSession();
  const { puzzle, list = [] } = cases.value ?? {};
  const onBoard = useAsync(() => codeOf(session), [session.document.value.present.value]);
  if (puzzle !== session.puzzle.value.name) return null;
  const show = (code: string) =>
    session.core.call("decode", code).then(
      (map) => session.showMap(map, "opened"),
      (error) => session.complain(error),
    );
  return (
    <section class="cases-read">
      <div class="row nowrap">
        <h2 class="eyebrow grow">{t().edit.cases(list.length)}</h2>
        <CopyButton
          quiet
          label={t().edit.copyOutput}
          text={async () => list.map(({ line }) => line).join("")}
        />
        <Button
          quiet
          iconOnly
          icon={X}
          label={t().app.dismiss}
          onClick={() => keepCases(undefined)}
        />
      </div>
      <div class="row mono">
        {list.map(({ code, line }, index) => (
          <Button key={index} label={line} pressed={code === onBoard} onClick={() => show(code)} />
        ))}
      </div>
    </section>
  );
}
