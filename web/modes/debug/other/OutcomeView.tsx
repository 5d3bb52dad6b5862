// What a run or a comparison found: the verdict, the input, and what was printed for it.
import { checkWords } from "../../../i18n/check.ts";
import { piecesOf } from "../../../i18n/code.ts";
import { otherWords } from "../../../i18n/other.ts";
import { CopyButton } from "../../../ui/CopyButton.tsx";
import { Emphasised } from "../../../ui/Emphasised.tsx";
import type { Description } from "../check/describe-result.ts";
import type { Work } from "./comparer.ts";
import { describeOutcome, describeStanding, verdictOf } from "./describe.ts";
import { abridged, type OneRun, type Outcome } from "./finding.ts";

function Described({ headline, sentences, quoted }: Description) {
  return (
    <>
      <h2 aria-live="polite">
        <Emphasised text={headline} />
      </h2>
      <p>
        {piecesOf(sentences.filter(Boolean).join(" ")).map((piece, at) =>
          at % 2 === 1 ? <code key={at}>{piece}</code> : <Emphasised key={at} text={piece} />,
        )}
      </p>
      {quoted && <pre class="snippet mono">{quoted}</pre>}
    </>
  );
}

export function Column({
  title,
  text,
  isWrong,
}: {
  title?: string;
  text: string;
  isWrong?: boolean;
}) {
  return (
    <div>
      {title && <b>{title}</b>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre class={isWrong ? "wrong" : undefined} tabIndex={0}>
        {abridged(text)}
      </pre>
    </div>
  );
}

function Printed({ kind, input, run, expected, difference }: OneRun) {
  const { panel, finding } = checkWords();
  const words = otherWords();
  return (
    <div class="printed columns" data-testid="output" data-output={run.output}>
      <Column title={panel.input} text={input || (kind === "ran" ? "" : finding.longInput)} />
      <Column
        title={kind === "untrusted" ? words.secondPrints : panel.prints}
        text={run.output}
        isWrong={difference !== undefined}
      />
      {expected !== undefined && (
        <Column title={kind === "differs" ? words.secondPrints : words.expected} text={expected} />
      )}
      {kind === "differs" && input && (
        <CopyButton quiet label={words.copyInput} text={async () => input} />
      )}
      {run.errors && (
        <div class="whole">
          <Column title={panel.errors} text={run.errors} />
        </div>
      )}
    </div>
  );
}

export function OutcomeView({ outcome, line }: { outcome: Outcome; line?: number }) {
  const verdict = verdictOf(outcome);
  const isFailure = "run" in outcome && verdict !== "ok" && verdict !== "unjudged";
  return (
    <>
      <section
        class="verdict"
        data-testid="verdict"
        data-verdict={verdict}
        data-input={isFailure ? outcome.input : ""}
        data-mistakes=""
        data-line={line}
      >
        <Described {...describeOutcome(outcome)} />
      </section>
      {"run" in outcome && <Printed {...outcome} />}
      {(outcome.kind === "differs" || outcome.kind === "compared") && (
        <p class="small muted">{otherWords().caveat}</p>
      )}
    </>
  );
}

export function StandingView({ standing, isBusy }: Work) {
  const fetching =
    standing.kind === "preparing" && standing.progress?.stage === "fetching" && standing.progress;
  const tally = standing.kind === "testing" && standing.tally;
  return (
    <section class="verdict" data-testid="verdict" aria-busy={isBusy}>
      <Described {...describeStanding(standing)} />
      {isBusy && (
        <progress
          aria-label={checkWords().checking}
          {...(fetching && { value: fetching.bytes, max: fetching.total })}
          {...(tally && { value: tally.passed, max: tally.of })}
        />
      )}
    </section>
  );
}
