// Each task turns what is on the screen into work, which is kept and marked.
import { useSignal } from "@preact/signals";
import { CircleCheck } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { GridMap } from "../../wasm/facade/types.ts";
import { t } from "../i18n/index.ts";
import { sameMap } from "../model/grid-map.ts";
import { beginning } from "../model/playback.ts";
import type { Page } from "../model/set.ts";
import { mostAnswers, type Work } from "../model/work.ts";
import { loadChecker } from "../modes/debug/load-checker.ts";
import { playView } from "../modes/play/view.ts";
import { answerListeners } from "../modes/watch/use-quiz.ts";
import { searchView } from "../search/view.ts";
import { codeOf } from "../session/address.ts";
import { type Session, useSession } from "../session/session.ts";
import { Button } from "../ui/Button.tsx";
import { parseInteger } from "../ui/parse-integer.ts";
import { useAsync } from "../ui/use-async.ts";
import { type Mark, markWork } from "./mark.ts";
import { markOfCheck } from "./mark-program.ts";
import { countsCells } from "./wording.ts";

interface Props {
  /** The set's id. */
  set: string;
  page: Page;
  /** The page's map. */
  own: GridMap;
}

/** Work is kept before it is marked. Once some has passed, only more that passes replaces it. */
async function submit(
  session: Session,
  { set, page }: Props,
  work: Work,
  marking: Mark | Promise<Mark> = markWork(session, page, work),
): Promise<Mark> {
  const { sets, progress } = session;
  if (!progress.isDone(set, page.id)) sets.keepWork(set, page.id, work);
  const mark = await marking;
  if (mark.verdict === "passed") {
    sets.keepWork(set, page.id, work);
    progress.markDone(set, page.id);
  }
  return mark;
}

/** It gives way while the learner's latest try is being called wrong. */
function Done({ set, page, missed }: Props & { missed?: boolean }) {
  return (
    <div aria-live="polite">
      {useSession().progress.isDone(set, page.id) && !missed && (
        <p class="done" data-testid="task-done">
          <CircleCheck size={16} aria-hidden /> <strong>{t().lessons.done}</strong> {page.after}
        </p>
      )}
    </div>
  );
}

function PlayTask(props: Props) {
  const session = useSession();
  const { moves } = session.views.of(playView);
  useAsync(
    async () => moves.length > 0 && submit(session, props, { kind: "play", moves }),
    [moves],
  );
  return <Done {...props} />;
}

function QuizTask({ wanted, ...props }: Props & { wanted: number }) {
  const session = useSession();
  const { set, page } = props;
  const kept = () => session.sets.work(set, page.id);
  const right = useSignal<number | undefined>(undefined);
  useEffect(() => {
    function listen(position: number, choice: number): void {
      const work = kept();
      const earlier = work?.kind === "quiz" ? work.answers : [];
      const answers = [...new Map(earlier).set(position, choice)].slice(-mostAnswers);
      // A quiz that was passed may since have come to ask for more.
      if ((right.peek() ?? wanted) < wanted)
        session.sets.keepWork(set, page.id, { kind: "quiz", answers });
      submit(session, props, { kind: "quiz", answers }).catch((error) => session.complain(error));
    }
    answerListeners.add(listen);
    return () => answerListeners.delete(listen);
  }, [wanted]);
  useAsync(async () => {
    const { verdict, got } = await markWork(session, page, kept());
    right.value = got;
    if (verdict === "passed") session.progress.markDone(set, page.id);
  }, [JSON.stringify(kept()), wanted]);
  const isShort = (right.value ?? wanted) < wanted;
  return (
    <>
      {(isShort || !session.progress.isDone(set, page.id)) && (
        <p class="small muted">{t().lessons.quizProgress(right.value ?? 0, wanted)}</p>
      )}
      <Done {...props} missed={isShort} />
    </>
  );
}

function NumberTask({
  practice,
  ofStep,
  ...props
}: Props & { practice?: boolean; ofStep: boolean }) {
  const session = useSession();
  const step = practice && ofStep ? (session.views.of(searchView).step ?? beginning) : undefined;
  const missed = useSignal<{ step?: number; times: number; mark?: Mark } | undefined>(undefined);
  // A miss is about one step, and goes when that does.
  const miss = missed.value?.step === step ? missed.value : undefined;
  const kept = session.sets.work(props.set, props.page.id);
  const typed = useSignal(kept?.kind === "number" && !practice ? String(kept.answer) : "");
  const words = t().lessons;
  async function check(): Promise<void> {
    // An answer may come with its unit, as in "2 walls".
    const answer = parseInteger(typed.value.replace(/[\p{L}\s]+$/u, ""));
    const mark = Number.isSafeInteger(answer)
      ? await submit(session, props, { kind: "number", answer: Number(answer), step })
      : undefined;
    missed.value =
      mark?.verdict === "passed" ? undefined : { step, times: (miss?.times ?? 0) + 1, mark };
  }
  function reply({ times, mark }: NonNullable<typeof miss>): string {
    if (!mark) return words.notANumber;
    if (mark.wanted === undefined) return practice ? words.searchOver : t().sets.noAnswer;
    const { task } = props.page;
    const isCost = task?.kind === "number" && task.query.of === "cost";
    if (
      isCost &&
      countsCells(session, props.own) &&
      mark.wanted >= 0 &&
      mark.got === mark.wanted + 1
    )
      return words.countedCells;
    return times < 3 || !practice ? words.notYet : words.itIs(mark.wanted);
  }
  return (
    <>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          check().catch((error) => session.complain(error));
        }}
      >
        <input
          class="field mono"
          autocomplete="off"
          aria-label={words.answer}
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        <Button label={words.check} />
        <p class="small" role="status">
          {miss && reply(miss)}
        </p>
      </form>
      <Done {...props} missed={miss !== undefined} />
    </>
  );
}

function FoolTask(props: Props) {
  const session = useSession();
  const { map } = session.document.value.present.value;
  const mark = useAsync(async () => {
    const work = { kind: "fool", map: await codeOf(session) } as const;
    const marking = markWork(session, props.page, work);
    // The page's own map is nobody's work, and must not replace a drawing.
    const isUntouched = sameMap(map, props.own) && (await marking).verdict !== "passed";
    return isUntouched ? marking : submit(session, props, work, marking);
  }, [map]);
  const fooled = mark?.verdict === "passed";
  const words = t().lessons;
  return (
    <>
      <p class="small outputs" role="status">
        {mark?.got !== undefined &&
          (fooled ? words.fooled(mark.got, mark.wanted ?? -1) : words.stillRight(mark.got))}
      </p>
      <Done {...props} missed={!fooled} />
    </>
  );
}

/** Debug has just examined the program, so that is not done a second time. */
function ProgramTask(props: Props) {
  const session = useSession();
  const check = useAsync(loadChecker, [])?.checkerOf(session).check.value;
  useEffect(() => {
    const { source, language } = session.programs.ofTask(props.set, props.page.id);
    // The latest check outlives a page, and may be of another task's program, or a student's.
    if (check?.judge.id !== props.own.judge || check.source !== source) return;
    const mark = markOfCheck(check) ?? { verdict: "unjudged" };
    const kept = session.sets.work(props.set, props.page.id);
    const isHelped =
      (kept?.kind === "program" && kept.helped) ||
      (check.isHelped && !session.progress.isDone(props.set, props.page.id));
    void submit(
      session,
      props,
      { kind: "program", source, language, ...(isHelped && { helped: true }) },
      mark,
    );
  }, [check?.source, check?.outcome.kind, check?.isHelped]);
  return <Done {...props} />;
}

export function Task(props: Props) {
  const { task } = props.page;
  if (task?.kind === "play") return <PlayTask {...props} />;
  if (task?.kind === "quiz") return <QuizTask {...props} wanted={task.right} />;
  if (task?.kind === "number")
    return <NumberTask {...props} practice={task.practice} ofStep={"step" in task.query} />;
  return task?.kind === "fool" ? <FoolTask {...props} /> : <ProgramTask {...props} />;
}
