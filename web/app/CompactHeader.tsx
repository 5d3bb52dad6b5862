import { ExternalLink, Minimize } from "lucide-preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { debugView } from "../modes/debug/view.ts";
import { useShortcuts } from "../platform/keys.ts";
import { pageAddress } from "../platform/url.ts";
import { codeOf, fragmentWith } from "../session/address.ts";
import { writeView } from "../session/fields.ts";
import { pageView } from "../session/page-view.ts";
import { useSession } from "../session/session.ts";
import { FittedNote } from "../sets/FittedNote.tsx";
import { placeOf } from "../sets/navigation.ts";
import { PageBar } from "../sets/PageBar.tsx";
import { Button } from "../ui/Button.tsx";
import { useAsync } from "../ui/use-async.ts";
import { useWidth } from "../ui/use-width.ts";
import { KeysButton } from "./Dialogs.tsx";
import { togglePresenting } from "./present.ts";

function OpenInFull() {
  const session = useSession();
  const code = useAsync(() => codeOf(session), [session.map.value]);
  if (!code || session.badLink.value) return null;
  const link =
    pageAddress() +
    fragmentWith(code, { ...session.views.params, ...writeView(pageView, { embed: false }) });
  return (
    <a class="button quiet" href={link} target="_blank" rel="noreferrer">
      {t().app.openInFull}
      <ExternalLink size={16} aria-hidden />
    </a>
  );
}

function PresentActions() {
  const session = useSession();
  const leave = () => togglePresenting(session);
  useShortcuts({ escape: leave });
  return (
    <>
      <KeysButton />
      <Button quiet icon={Minimize} label={t().app.leavePresent} keys="Esc" onClick={leave} />
    </>
  );
}

/** Two lines of it, and the rest on request. */
function Note({ text }: { text: string }) {
  const [paragraph, width] = useWidth<HTMLParagraphElement>();
  const [unfolded, setUnfolded] = useState(false);
  const [isCut, setCut] = useState(false);
  useLayoutEffect(() => {
    const { scrollHeight = 0, clientHeight = 0 } = paragraph.current ?? {};
    setCut(scrollHeight > clientHeight + 1);
  }, [text, width, unfolded]);
  return (
    <div class="frame-note">
      <p ref={paragraph} class={unfolded ? undefined : "folded"}>
        {text}
      </p>
      {(isCut || unfolded) && (
        <Button
          quiet
          label={unfolded ? t().share.lessOfNote : t().share.moreOfNote}
          expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        />
      )}
    </div>
  );
}

/** What stands in for the header when presenting, or inside another page. */
export function CompactHeader() {
  const session = useSession();
  const { layout, views, puzzle, mode } = session;
  const { title, note } = views.page;
  const { mistake, judge } = views.of(debugView);
  const subject =
    mode.value === "debug" && mistake
      ? puzzle.value.explainMistake(mistake).title
      : puzzle.value.words.question;
  if (layout.value === "present" && placeOf(session)?.page)
    return (
      <PageBar>
        <PresentActions />
      </PageBar>
    );
  return (
    <header class="frame-bar row">
      <h1 class="grow">{title || (judge ? t().picker.other : subject)}</h1>
      {layout.value === "embed" ? <OpenInFull /> : <PresentActions />}
      {note &&
        (layout.value === "embed" ? (
          <Note key={note} text={note} />
        ) : (
          <FittedNote>{note}</FittedNote>
        ))}
    </header>
  );
}
