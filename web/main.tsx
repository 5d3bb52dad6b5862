// First, so that a component's own styles come later and win.
import "./styles/tokens.css";
import "./styles/controls.css";
import "./styles/layout.css";
import { render } from "preact";
import { App } from "./app/App.tsx";
import { startSession } from "./app/start.ts";
import { t } from "./i18n/index.ts";

const root = document.getElementById("app") as HTMLElement;

startSession().then(
  (session) => render(<App session={session} />, root),
  (error: unknown) => {
    console.error(error);
    const reason = typeof WebAssembly === "undefined" ? t().app.noWebAssembly : t().app.cannotStart;
    render(
      <p class="blocked" role="alert">
        {reason}
      </p>,
      root,
    );
  },
);
