// Under the editor: an input, and what the program prints for it.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Failure } from "../../../../wasm/check/check.ts";
import type { JudgeInfo } from "../../../../wasm/facade/types.ts";
import { checkWords } from "../../../i18n/check.ts";
import type { Program } from "../../../model/program.ts";
import { useSession } from "../../../session/session.ts";
import { Emphasised } from "../../../ui/Emphasised.tsx";
import { Select } from "../../../ui/Select.tsx";
import { checkerOf } from "./checker.ts";
import { describeTrial } from "./describe.ts";
import type { Trial } from "./trial.ts";

interface Props {
  judge: JudgeInfo;
  program: Program;
  /** Of this source. */
  failure?: Failure;
  isChecking: boolean;
}

function Output({ trial }: { trial?: Trial }) {
  const words = checkWords().panel;
  const { run, expected } = trial ?? {};
  const note = trial && describeTrial(trial);
  return (
    <div
      class="printed"
      data-testid="output"
      aria-live="polite"
      aria-busy={trial?.isRunning}
      data-output={trial && !trial.isRunning ? (run?.output ?? "") : undefined}
    >
      {run && (
        <div>
          <b>{words.prints}</b>
          <pre class={trial?.isRight === false ? "wrong" : undefined}>{run.output}</pre>
        </div>
      )}
      {run && expected !== undefined && (
        <div>
          <b>{words.answer}</b>
          <pre>{expected}</pre>
        </div>
      )}
      {run?.errors && (
        <div class="whole">
          <b>{words.errors}</b>
          <pre>{run.errors}</pre>
        </div>
      )}
      {note && (
        <p class="whole small">
          <Emphasised text={note.sentence} />
          {note.quoted && <span class="mono"> {note.quoted}</span>}
        </p>
      )}
    </div>
  );
}

export function InputPanel({ judge, program, failure, isChecking }: Props) {
  const session = useSession();
  const checker = checkerOf(session);
  const words = checkWords().panel;
  const own = session.programs.inputFor(judge.id);
  /** It stays while the program is edited, so that an edit can be tried on it. */
  const failing = useSignal<string | undefined>(undefined);
  const chosen = useSignal(own === "" && judge.samples.length > 0 ? "0" : "mine");
  useEffect(() => {
    if (!failure) return;
    failing.value = failure.test.input;
    // Not from under someone who is typing.
    if (!document.activeElement?.matches("[data-testid=input]")) chosen.value = "failing";
  }, [failure?.test.input]);
  const inputs = [
    ...(failing.value === undefined
      ? []
      : [{ value: "failing", label: words.failing, text: failing.value }]),
    ...judge.samples.map(({ input }, at) => ({
      value: String(at),
      label: words.sample(at + 1),
      text: `${input}\n`,
    })),
    { value: "mine", label: words.mine, text: own },
  ];
  const input = inputs.find(({ value }) => value === chosen.value)?.text ?? own;
  const latest = checker.trial.value;
  const isOfThis =
    latest?.input === input && latest.source === program.source && latest.judge === judge;
  const failed = failure?.test.input === input && {
    judge,
    source: program.source,
    input,
    run: failure.run,
    expected: failure.test.output,
    isRight: false,
  };
  const trial: Trial | undefined = isOfThis ? latest : failed || undefined;

  const canRun = !isChecking && !trial?.isRunning;

  return (
    <section class="input-panel" aria-label={words.title}>
      <div class="row spread nowrap">
        <Select
          label={words.which}
          choices={inputs}
          value={chosen.value}
          onChange={(value) => {
            chosen.value = value;
          }}
        />
        <button
          type="button"
          class="button"
          data-testid="run"
          aria-disabled={!canRun || undefined}
          onClick={() => canRun && checker.run(program, input)}
        >
          {words.run}
        </button>
      </div>
      <textarea
        class="mono"
        data-testid="input"
        aria-label={words.input}
        spellcheck={false}
        wrap="off"
        value={input}
        onInput={({ currentTarget }) => {
          session.programs.keepInput(judge.id, currentTarget.value);
          chosen.value = "mine";
        }}
      />
      <Output trial={trial} />
    </section>
  );
}
