import { ExternalLink, Keyboard, Minimize } from "lucide-preact";
import { t } from "../i18n/index.ts";
import { useShortcuts } from "../platform/keys.ts";
import { pageAddress } from "../platform/url.ts";
import { Button } from "../ui/Button.tsx";
import { useAsync } from "../ui/use-async.ts";
import { codeOf, fragmentWith } from "./address.ts";
import { showDialog } from "./Dialogs.tsx";
import { guidanceOf } from "./guidance.ts";
import { stopPresenting } from "./present.ts";
import { useSession } from "./session.ts";

function OpenInFull() {
  const session = useSession();
  const code = useAsync(() => codeOf(session), [session.map.value]);
  if (!code || session.badLink.value) return null;
  const link = pageAddress() + fragmentWith(code, { ...session.params.value, embed: undefined });
  return (
    <a class="button quiet" href={link} target="_blank" rel="noreferrer">
      {t().app.openInFull}
      <ExternalLink size={16} aria-hidden />
    </a>
  );
}

function PresentActions() {
  const session = useSession();
  const leave = () => stopPresenting(session);
  useShortcuts({ escape: leave });
  return (
    <>
      <Button
        quiet
        iconOnly
        icon={Keyboard}
        label={t().keys.title}
        keys="?"
        onClick={showDialog("keys")}
      />
      <Button quiet icon={Minimize} label={t().app.leavePresent} keys="Esc" onClick={leave} />
    </>
  );
}

/** What stands in for the header when presenting, or inside another page. */
export function FrameBar() {
  const { frame, params, puzzle } = useSession();
  return (
    <header class="frame-bar row nowrap">
      <h1 class="grow">{guidanceOf(params.value).title || t().puzzles[puzzle.value].question}</h1>
      {frame.value === "embed" ? <OpenInFull /> : <PresentActions />}
    </header>
  );
}
