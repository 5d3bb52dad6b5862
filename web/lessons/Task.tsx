import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useSession } from "../app/session.ts";
import { t } from "../i18n/index.ts";
import { sameMap } from "../model/grid-map.ts";
import type { Query } from "../solver/facts.ts";
import { Button } from "../ui/Button.tsx";
import { parseInteger } from "../ui/parse-integer.ts";
import { useAsync } from "../ui/use-async.ts";
import type { Part } from "./lessons.ts";

interface Props {
  part: Part;
  onDone(): void;
}

function useDone(isDone: boolean | undefined, onDone: () => void): void {
  useEffect(() => {
    if (isDone) onDone();
  }, [isDone]);
}

function PlayTask({ part, onDone }: Props) {
  const { core, feats } = useSession();
  const win = feats.win.value;
  const isBest = useAsync(async () => {
    const { map } = await core.call("open", part.rows);
    return (
      win && sameMap(win.map, map) && win.spent === (await core.call("fact", map, { of: "cost" }))
    );
  }, [win]);
  useDone(isBest, onDone);
  return null;
}

function QuizTask({ wanted, onDone }: Props & { wanted: number }) {
  const { rightAnswers } = useSession().feats;
  const right = rightAnswers.value - useMemo(() => rightAnswers.peek(), []);
  useDone(right >= wanted, onDone);
  return right < wanted ? (
    <p class="small muted">{t().lessons.quizProgress(right, wanted)}</p>
  ) : null;
}

function NumberTask({ part, query, onDone }: Props & { query: Query }) {
  const session = useSession();
  const misses = useSignal(0);
  const given = useSignal<number | null>(null);
  const words = t().lessons;
  async function check(form: HTMLFormElement): Promise<void> {
    // An answer may come with its unit, as in "2 walls".
    const typed = parseInteger(
      String(new FormData(form).get("answer")).replace(/[\p{L}\s]+$/u, ""),
    );
    const { map } = await session.core.call("open", part.rows);
    const answer = await session.core.call("fact", map, query);
    misses.value = typed === answer ? 0 : misses.value + 1;
    given.value = misses.value >= 3 ? answer : null;
    if (typed === answer) onDone();
  }
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        check(event.currentTarget).catch((error) => session.complain(error));
      }}
    >
      <input class="field mono" name="answer" autocomplete="off" aria-label={words.answer} />
      <Button label={words.check} />
      <p class="small" role="status">
        {misses.value > 0 && (given.value === null ? words.notYet : words.itIs(given.value))}
      </p>
    </form>
  );
}

function FoolTask({ part, mistake, onDone }: Props & { mistake: string }) {
  const session = useSession();
  const { map } = session.document.value.present.value;
  const outputs = useAsync(async () => {
    const { core } = session;
    if (map.puzzle !== (await core.call("open", part.rows)).map.puzzle) return undefined;
    const printed = await core.call("fact", map, { of: "printed", mistake });
    return { printed: printed ?? -1, answer: (await core.call("fact", map, { of: "cost" })) ?? -1 };
  }, [map]);
  const fooled = outputs && outputs.printed !== outputs.answer;
  useDone(fooled, onDone);
  const words = t().lessons;
  return (
    <p class="small verdict" role="status">
      {outputs &&
        (fooled
          ? words.fooled(outputs.printed, outputs.answer)
          : words.stillRight(outputs.printed))}
    </p>
  );
}

/** Watches for the part's task to be done. The solver is the judge of each. */
export function Task(props: Props) {
  const { task } = props.part;
  if (task?.kind === "play") return <PlayTask {...props} />;
  if (task?.kind === "quiz") return <QuizTask {...props} wanted={task.right} />;
  if (task?.kind === "number") return <NumberTask {...props} query={task.query} />;
  return task ? <FoolTask {...props} mistake={task.mistake} /> : null;
}
