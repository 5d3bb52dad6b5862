import { t } from "../../i18n/index.ts";
import { useSession } from "../../session/session.ts";
import { Message } from "../../ui/Message.tsx";
import { useAsync } from "../../ui/use-async.ts";
import { Catalogue } from "./Catalogue.tsx";
import { FindingView } from "./finding/FindingView.tsx";
import { debugView, showsProgram } from "./view.ts";
// Here, since the styles of what `import()` loads would come after the phone's.
import "./check/check.css";
import "./check/recording/recording.css";
import "./finding/finding.css";
import "./other/other.css";

/** Without the files beside the page there is no editor, and the catalogue stands in. */
function ProgramIfPossible() {
  const screen = useAsync(
    () => import("./check/ProgramView.tsx").catch(() => "missing" as const),
    [],
  );
  if (screen !== "missing") return screen ? <screen.ProgramView /> : <main class="checker" />;
  return (
    <>
      <Message tone="info">{t().check.whatNext.missing}</Message>
      <Catalogue />
    </>
  );
}

function OtherIfPossible() {
  const screen = useAsync(
    () => import("./other/OtherProblem.tsx").catch(() => "missing" as const),
    [],
  );
  if (screen === "missing") return <Message tone="info">{t().check.whatNext.missing}</Message>;
  return screen ? <screen.OtherProblem /> : <main class="checker" />;
}

export function DebugMode() {
  const view = useSession().views.of(debugView);
  if (view.judge) return <OtherIfPossible />;
  if (!showsProgram(view)) return <Catalogue />;
  return view.finding === undefined ? (
    <ProgramIfPossible />
  ) : (
    <FindingView key={view.finding} code={view.finding} />
  );
}
