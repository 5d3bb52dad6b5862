// The pattern from which inputs are made, with a few that it gives.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { code } from "../../../i18n/code.ts";
import { otherWords } from "../../../i18n/other.ts";
import type { OtherProblem } from "../../../model/problem-store.ts";
import { describeError } from "../../../session/errors.ts";
import { useSession } from "../../../session/session.ts";
import { Button } from "../../../ui/Button.tsx";
import { Fold } from "../../../ui/Fold.tsx";
import { Message } from "../../../ui/Message.tsx";
import { Sentence } from "../check/recording/Sentence.tsx";
import { Column } from "./OutcomeView.tsx";
import { patternsIn } from "./outcomes.ts";
import { type Studied, studyPattern } from "./study-pattern.ts";

/** Studying waits for a pause in typing. */
const pauseMs = 250;

/** The last one stays until the next is there. */
function useStudied({ input, pattern }: OtherProblem): Partial<Studied> & { error?: unknown } {
  const session = useSession();
  const [studied, setStudied] = useState({});
  useEffect(() => {
    const job = new AbortController();
    const study = () =>
      session
        .runJob(job.signal, (worker) => studyPattern(patternsIn(worker), { input, pattern }))
        .catch((error) => ({ error }))
        .then((done) => job.signal.aborted || setStudied(done));
    const timer = setTimeout(study, pauseMs);
    return () => {
      clearTimeout(timer);
      job.abort();
    };
  }, [input, pattern]);
  return studied;
}

function Help() {
  const words = otherWords().pattern;
  return (
    <Fold title={words.help} kind="pattern-help" open={useSignal(false)}>
      <dl class="small">
        {words.forms.flatMap(([form, meaning]) => [
          <dt key={form}>
            <code>{form}</code>
          </dt>,
          <dd key={meaning}>{meaning}</dd>,
        ])}
      </dl>
    </Fold>
  );
}

interface Props {
  problem: OtherProblem;
  /** It makes way for a result that needs the room. */
  isWanted: boolean;
  onEdit(pattern: string | undefined): void;
}

export function PatternPanel({ problem, isWanted, onEdit }: Props) {
  const { notice } = useSession();
  const words = otherWords().pattern;
  const { pattern: studied, fault, examples = [], error } = useStudied(problem);
  const open = useSignal(isWanted);
  useMemo(() => {
    open.value = isWanted;
  }, [isWanted]);
  const own = problem.pattern;
  const text = own ?? studied ?? "";
  function proposeAgain(): void {
    onEdit(undefined);
    const undo = () => {
      onEdit(own);
      notice.value = undefined;
    };
    notice.value = {
      tone: "info",
      text: () => otherWords().pattern.replaced,
      choices: () => [{ label: otherWords().undo, onClick: undo }],
    };
  }
  const isUnproposed = own === undefined && fault?.code === "empty";
  const told =
    fault && words.faults[fault.code](fault.line, code(fault.word.slice(0, 40)), fault.inputLine);
  return (
    <Fold title={words.title} kind="pattern" open={open}>
      <p class="small muted">{own === undefined ? words.proposed : words.own}</p>
      <textarea
        class="field mono"
        data-testid="pattern"
        aria-label={words.title}
        spellcheck={false}
        autocapitalize="off"
        wrap="off"
        rows={Math.min(text.split("\n").length + 1, 12)}
        value={text}
        onInput={({ currentTarget }) => onEdit(currentTarget.value)}
      />
      {error !== undefined && <Message tone="error">{describeError(error)}</Message>}
      {told && (
        <Message tone={isUnproposed ? "info" : examples.length > 0 ? "warning" : "error"}>
          <Sentence text={isUnproposed ? words.unproposed : told} />
        </Message>
      )}
      {examples.length > 0 && (
        <div class="printed columns" data-testid="examples">
          <b class="whole">{words.examples}</b>
          {examples.map((example) => (
            <Column key={example} text={example} />
          ))}
        </div>
      )}
      {own !== undefined && (
        <div class="row">
          <Button label={words.proposeAgain} onClick={proposeAgain} />
        </div>
      )}
      <Help />
    </Fold>
  );
}
