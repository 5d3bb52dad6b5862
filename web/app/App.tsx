import { useSignalEffect } from "@preact/signals";
import { useCallback } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { isOtherProblem } from "../modes/debug/view.ts";
import { Paper } from "../paper/Paper.tsx";
import { useShortcuts } from "../platform/keys.ts";
import { OpenFiles } from "../session/imports.ts";
import { Notices } from "../session/Notices.tsx";
import { pageTitle } from "../session/page-view.ts";
import { PanelTop } from "../session/SidePanel.tsx";
import { type Notice, type Session, SessionContext, useSession } from "../session/session.ts";
import { Clicker } from "../sets/Clicker.tsx";
import { Button } from "../ui/Button.tsx";
import { CompactHeader } from "./CompactHeader.tsx";
import { Dialogs } from "./Dialogs.tsx";
import { DownloadHelp } from "./DownloadHelp.tsx";
import { Guidance } from "./Guidance.tsx";
import { Header } from "./Header.tsx";
import { modes } from "./modes.ts";
import { togglePresenting } from "./present.ts";
import { openFiles, useImports } from "./use-imports.ts";
import { useKeptFocus } from "./use-kept-focus.ts";

function BadLink({ notice }: { notice: Notice }) {
  const session = useSession();
  return (
    <main class="blocked">
      <div role="alert">
        <h2>{t().link.cannotOpen}</h2>
        <p>{notice.text()}</p>
      </div>
      {session.layout.value !== "embed" && (
        <Button
          primary
          label={t().link.backToMine}
          onClick={() => session.switchTo(session.puzzle.value.name)}
        />
      )}
      <Notices />
    </main>
  );
}

export function App({ session }: { session: Session }) {
  useImports(session);
  useKeptFocus();
  const open = useCallback(
    (files: File[]) => void openFiles(session, files).catch((error) => session.complain(error)),
    [],
  );
  useSignalEffect(() => {
    document.title = pageTitle(session.views.page.title);
  });
  const { Screen } = modes[session.mode.value];
  const badLink = session.badLink.value;
  const layout = session.layout.value;
  // In Edit the key is the Fill tool's.
  const mayPresent =
    layout !== "embed" && !badLink && session.mode.value !== "edit" && !isOtherProblem(session);
  useShortcuts({ f: mayPresent ? () => togglePresenting(session) : undefined });
  return (
    <SessionContext.Provider value={session}>
      <OpenFiles.Provider value={open}>
        <div class={layout === "full" ? "page full" : `page bare ${layout}`}>
          {layout === "full" ? <Header /> : <CompactHeader />}
          <PanelTop.Provider value={Guidance}>
            {badLink ? <BadLink notice={badLink} /> : <Screen />}
          </PanelTop.Provider>
        </div>
        <Clicker />
        <Dialogs />
        <DownloadHelp />
        <Paper />
      </OpenFiles.Provider>
    </SessionContext.Provider>
  );
}
