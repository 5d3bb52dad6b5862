import type { FunctionComponent } from "preact";
import { t } from "../i18n/index.ts";
import { DebugMode } from "../modes/debug/DebugMode.tsx";
import { EditMode } from "../modes/edit/EditMode.tsx";
import { PlayMode } from "../modes/play/PlayMode.tsx";
import { WatchMode } from "../modes/watch/WatchMode.tsx";
import { Button } from "../ui/Button.tsx";
import { Header } from "./Header.tsx";
import { type Mode, type Session, SessionContext } from "./session.ts";
import { useImports } from "./use-imports.ts";

const screens: Record<Mode, FunctionComponent> = {
  edit: EditMode,
  play: PlayMode,
  watch: WatchMode,
  debug: DebugMode,
};

export function App({ session }: { session: Session }) {
  useImports(session);
  const Screen = screens[session.mode.value];
  const badLink = session.badLink.value;
  return (
    <SessionContext.Provider value={session}>
      <Header />
      {badLink ? (
        <main class="blocked">
          <div role="alert">
            <h2>{t().link.cannotOpen}</h2>
            <p>{badLink.text()}</p>
          </div>
          <Button
            primary
            label={t().link.backToMine}
            onClick={() => session.switchTo(session.puzzle.value)}
          />
        </main>
      ) : (
        <Screen />
      )}
    </SessionContext.Provider>
  );
}
