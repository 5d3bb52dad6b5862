import { t } from "../i18n/index.ts";
import { EditMode } from "../modes/edit/EditMode.tsx";
import { Button } from "../ui/Button.tsx";
import { Header } from "./Header.tsx";
import { type Session, SessionContext } from "./session.ts";
import { useImports } from "./use-imports.ts";

export function App({ session }: { session: Session }) {
  useImports(session);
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
        <EditMode />
      )}
    </SessionContext.Provider>
  );
}
