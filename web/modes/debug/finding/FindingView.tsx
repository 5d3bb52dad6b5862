// A finding that came in a link. It needs no file beside the page, and runs nothing unless asked.
import { X } from "lucide-preact";
import { useContext, useErrorBoundary } from "preact/hooks";
import { Thumbnail } from "../../../board/Thumbnail.tsx";
import { t } from "../../../i18n/index.ts";
import { programToLink } from "../../../model/program.ts";
import { Notices } from "../../../session/Notices.tsx";
import { PanelTop } from "../../../session/SidePanel.tsx";
import { type Session, useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Emphasised } from "../../../ui/Emphasised.tsx";
import { Message } from "../../../ui/Message.tsx";
import { useAsync } from "../../../ui/use-async.ts";
import { Diagnosis } from "../check/Diagnosis.tsx";
import { verdictData } from "../check/describe-result.ts";
import { Mistakes } from "../check/Mistakes.tsx";
import { MySearch } from "../check/recording/MySearch.tsx";
import { marksFor, useReplay } from "../check/recording/use-replay.ts";
import { loadChecker } from "../load-checker.ts";
import { debugView } from "../view.ts";
import { describeFinding, failureIn, needsRoute } from "./describe.ts";
import { type Finding, findingFromLink } from "./finding.ts";
import { Listing } from "./Listing.tsx";
import { useFindingOnShow } from "./on-show.ts";

const leave = ({ views }: Session, program?: string) =>
  views.of(debugView).set({ finding: undefined, step: undefined, array: undefined, program });

/** It opens as a link's program, so the reader's own stays saved. */
async function checkAgain(session: Session, { program }: Finding): Promise<void> {
  const view = session.views.of(debugView);
  const { finding } = view;
  const [loaded, code] = await Promise.all([loadChecker(), programToLink(program)]);
  // It was pressed twice, or the reader has gone elsewhere.
  if (view.finding !== finding) return;
  if (!loaded) {
    session.notice.value = { tone: "info", text: () => t().check.whatNext.missing };
    return;
  }
  leave(session, code);
  const checker = loaded.checkerOf(session);
  await checker.start(program, { judge: checker.openJudge });
}

function Found({ finding }: { finding: Finding }) {
  const session = useSession();
  const Guidance = useContext(PanelTop);
  const { program, map, mapIs, result, recorded } = finding;
  const puzzle = session.puzzleOf(map);
  const words = t().check.finding;
  const shown = useReplay(recorded);
  useFindingOnShow(finding, shown);
  const isFull = session.layout.value === "full";
  const { verdict, onMap } = describeFinding(finding, puzzle);
  const judged = result?.kind === "judged" ? result : undefined;
  // A frame has no room for a fix beside both the cause and the arrays.
  const fix = isFull || !shown?.replay.search.cause ? judged?.fix : undefined;
  const failure = failureIn(finding);
  const input = (mapIs === "other" ? recorded?.result : failure)?.test.input;
  const errors = result?.kind === "compile" ? result.errors.map(({ line }) => line) : [];
  const isKnown = (mistake: string) =>
    puzzle.judgeOf(map).mistakes.some(({ name }) => name === mistake);
  return (
    <main class="checker finding" data-testid="finding">
      <section class="program">
        <Listing
          source={program.source}
          marks={errors.length > 0 ? { line: errors[0], faults: errors } : marksFor(result, shown)}
        />
        {input !== undefined && (
          <section class="recorded-input">
            <h2 class="eyebrow">{words.input}</h2>
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
            <pre class="mono" tabIndex={0}>
              {input || words.longInput}
            </pre>
          </section>
        )}
      </section>
      <div class="result">
        {isFull && <Guidance />}
        <div class="row nowrap small muted">
          <p class="grow">{words.isRecording}</p>
          {isFull && (
            <Button label={words.checkAgain} onClick={() => void checkAgain(session, finding)} />
          )}
          {isFull && (
            <Button quiet iconOnly icon={X} label={words.leave} onClick={() => leave(session)} />
          )}
        </div>
        <Notices />
        {result && verdict && (
          <section class="verdict" data-testid="verdict" {...verdictData(result)}>
            <h2>
              <Emphasised text={verdict.headline} />
            </h2>
            <p>
              <Emphasised text={verdict.sentences.filter(Boolean).join(" ")} />
            </p>
            {verdict.quoted && <pre class="snippet mono">{verdict.quoted}</pre>}
          </section>
        )}
        <Diagnosis
          replay={shown?.replay}
          repair={fix && { stage: "found", fix }}
          printLine={judged?.printLine}
        />
        {onMap && (
          <p>
            <Emphasised text={onMap} />
          </p>
        )}
        {shown && recorded ? (
          <MySearch
            replay={shown.replay}
            signs={recorded.signs}
            isRight={!needsRoute(finding)}
            position={shown.position}
            onSeek={shown.seek}
          />
        ) : (
          mapIs === "failing" && <Thumbnail map={map} look={puzzle.look} largest={56} />
        )}
        {failure && isFull && (
          <Mistakes failure={{ ...failure, mistakes: failure.mistakes.filter(isKnown) }} />
        )}
      </div>
    </main>
  );
}

export function FindingView({ code }: { code: string }) {
  const session = useSession();
  const map = session.map.value;
  const read = useAsync(() => findingFromLink(code, map, session.localCore), [code, map]);
  // Its parts may each be sound, and still not fit one another.
  const [error] = useErrorBoundary();
  const finding = error ? "damaged" : read;
  if (typeof finding === "object") return <Found finding={finding} />;
  return (
    <main class="blocked">
      {finding && <Message tone="error">{t().check.finding[finding]}</Message>}
      {finding && session.layout.value === "full" && (
        <Button label={t().check.finding.leave} onClick={() => leave(session)} />
      )}
    </main>
  );
}
